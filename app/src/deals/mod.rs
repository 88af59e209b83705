//! Finding deals.

mod card;
mod chart;
mod filters;
mod list;
mod page;
mod report;
mod saved;
mod unpublished;
mod unsubscribe;
mod vote;

pub use list::FrontPage;
pub use page::DealSheet;
pub use saved::SearchesPage;
pub use unpublished::unpublished_cards;
pub use unsubscribe::UnsubscribePage;

use crate::visit::link;

/// The login page, which leads back to `page`.
fn login_then(page: &str) -> String {
    link(&format!("/login?next={}", leptos_router::location::Url::escape(page)))
}
