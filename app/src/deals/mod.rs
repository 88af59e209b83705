//! Finding deals.

mod card;
mod list;

pub use list::FrontPage;
