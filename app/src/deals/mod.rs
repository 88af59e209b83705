//! Finding deals and products.

mod alerts;
mod card;
mod card_text;
mod chart;
mod chart_drawing;
mod corrected;
mod filter_chips;
mod filters;
pub mod known_product;
mod list;
mod list_state;
mod look_up;
mod menus;
#[cfg(feature = "ssr")]
mod on_server;
mod page;
mod picture;
mod product_page;
mod rendered_page;
mod report;
mod results;
mod return_point;
mod search_box;
mod shops;
mod unpublished;
mod unsubscribe;
mod verdicts;
mod vote;
mod voucher;
mod watch;

pub use alerts::AlertsPage;
pub use list::{CategoryPage, FrontPage};
pub use look_up::LookUpPage;
pub use page::DealDetailPage;
pub use product_page::ProductDetailPage;
pub use shops::{ShopDetailPage, ShopsPage};
pub use unpublished::unpublished_cards;
pub use unsubscribe::UnsubscribePage;
pub use verdicts::VerdictsPage;

use crate::visit::link;

/// The login page, which leads back to `page`.
fn login_then(page: &str) -> String {
    crate::forms::leading_to(&link("/login"), page)
}
