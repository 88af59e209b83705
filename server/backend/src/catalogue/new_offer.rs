//! An offer between being read and being given its variant.

use model::pack::Pack;

use super::offer;

/// What a page says of one variant.
#[derive(Clone, Debug)]
pub struct NewOffer {
    /// Not yet of any product, variant or page.
    pub row: offer::Model,
    /// The page gives it no name of its own, so the next read may give its name to another.
    pub is_named_by_place: bool,
    pub label: Option<String>,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
}

impl NewOffer {
    pub(super) fn pack(&self) -> Pack {
        self.row.pack.unwrap_or_default().0
    }
}
