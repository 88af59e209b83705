//! The crate's tests, through its public interface.

mod absence;
mod cards;
mod cases;
mod catalogues;
mod categories;
mod conditions;
mod corpus;
mod details;
mod documents;
mod embedded;
mod explanations;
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
mod rewrites;
mod sales;
mod selectors;
mod shop_words;
mod shops;
mod structured;
mod whole_list;

#[path = "../../benchmark/accuracy.rs"]
mod accuracy;
#[path = "../../benchmark/priced_listings.rs"]
mod priced_listings;
#[path = "../../benchmark/sets.rs"]
mod sets;
