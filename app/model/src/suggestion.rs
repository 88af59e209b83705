//! Why an address that a shop's page names is worth adding as a source.

use crate::code::codes;

codes! {
    SuggestionKind {
        /// All the shop's products, as a source of that kind.
        Catalogue = "catalogue",
        Sale = "sale",
        Outlet = "outlet",
        /// The catalogue that the shop's platform serves as JSON.
        ProductApi = "product_api",
        Feed = "feed",
    }
}
