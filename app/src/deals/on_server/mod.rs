//! The parts of the shoppers' pages that reach the browser as [`crate::layout::Markup`].

mod breadcrumbs;
pub mod deal;
mod facts;
pub mod matches;
mod other_shops;
mod price_level;
pub mod product;
mod product_card;
mod related;
pub mod shops;
mod structured_data;
pub mod verdicts;
