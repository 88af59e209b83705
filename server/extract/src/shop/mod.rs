//! What a document says about its shop as a whole, and where more of the shop's deals are.

pub mod api_paging;
mod platform;
pub mod profile;
pub mod sale_section;
pub mod suggest;
