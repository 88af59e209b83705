//! What a document says about its shop as a whole, and where more of the shop's products are.

pub mod api_paging;
pub mod catalogue_address;
pub mod market;
pub mod outline;
mod platform;
pub mod profile;
pub mod sale_section;
pub mod sitemap;
pub mod suggest;
pub mod tracking_link;
