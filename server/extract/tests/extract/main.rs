//! The crate's tests, through its public interface.

mod absence;
mod cards;
mod cases;
mod categories;
mod conditions;
mod details;
mod documents;
mod embedded;
mod feeds;
mod fixture;
mod limits;
mod listings;
mod prices;
mod products;
mod properties;
mod sales;
mod selectors;
mod shops;
mod structured;
