//! The crate's tests, through its public interface.

mod absence;
mod cards;
mod cases;
mod catalogues;
mod categories;
mod conditions;
mod details;
mod documents;
mod embedded;
mod feed_formats;
mod feeds;
mod fixture;
mod former_prices;
mod limits;
mod listings;
mod main_list;
mod open_sets;
mod packs;
mod prices;
mod products;
mod properties;
mod sales;
mod selectors;
mod shops;
mod structured;

#[path = "../../benchmark/accuracy.rs"]
mod accuracy;
#[path = "../../benchmark/priced_listings.rs"]
mod priced_listings;
#[path = "../../benchmark/sets.rs"]
mod sets;
