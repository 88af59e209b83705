//! The crate's tests, through its public interface.

mod cases;
mod documents;
mod embedded;
mod feeds;
mod fixture;
mod limits;
mod listings;
mod prices;
mod products;
mod properties;
mod selectors;
mod structured;
