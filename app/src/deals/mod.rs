//! Finding deals and products.

mod alerts;
mod breadcrumbs;
mod card;
mod card_text;
mod chart;
mod chart_drawing;
mod facts;
mod filter_chips;
mod filters;
pub mod known_product;
mod list;
mod list_state;
mod look_up;
mod menus;
mod other_shops;
mod page;
mod picture;
mod price_level;
mod product_card;
mod product_page;
mod related;
mod report;
mod results;
mod return_point;
mod search_box;
mod shops;
mod structured_data;
mod terms;
mod unpublished;
mod unsubscribe;
mod verdicts;
mod vote;
mod watch;

pub use alerts::AlertsPage;
pub use list::{CategoryPage, FrontPage};
pub use look_up::LookUpPage;
pub use page::DealDetailPage;
pub use product_page::ProductDetailPage;
pub use shops::{ShopDetailPage, ShopsPage};
use terms::terms;
pub use unpublished::unpublished_cards;
pub use unsubscribe::UnsubscribePage;
pub use verdicts::VerdictsPage;

use crate::visit::link;

/// The login page, which leads back to `page`.
fn login_then(page: &str) -> String {
    crate::forms::leading_to(&link("/login"), page)
}
