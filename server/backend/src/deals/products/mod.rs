//! Any product of the catalogue as visitors reach it, whether or not it is a deal.

mod api;
mod detail;
mod exact;
mod look_up;
mod showing;
mod sitemap;

pub(super) use detail::record;
pub(super) use exact::deals_named_by;
pub(crate) use showing::{ShownProduct, show, show_variants};
