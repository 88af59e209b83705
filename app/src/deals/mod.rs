//! Finding deals.

mod alerts;
mod card;
mod chart;
mod filters;
pub mod known_product;
mod list;
mod list_state;
mod menus;
mod other_shops;
mod page;
mod report;
mod results;
mod return_point;
mod shops;
mod terms;
mod unpublished;
mod unsubscribe;
mod verdicts;
mod vote;
mod watch;

pub use alerts::AlertsPage;
pub use list::{CategoryPage, FrontPage};
pub use page::DealSheet;
pub use shops::{ShopSheet, ShopsPage};
pub use terms::terms;
pub use unpublished::unpublished_cards;
pub use unsubscribe::UnsubscribePage;
pub use verdicts::VerdictsPage;

use crate::visit::link;

/// The login page, which leads back to `page`.
fn login_then(page: &str) -> String {
    crate::forms::leading_to(&link("/login"), page)
}
