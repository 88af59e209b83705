//! What linked data says about the site and the page, apart from its products.

use model::country::Country;

use super::{first_text, is_a};
use crate::{json::Value, title};

/// These items stand at the top of a block, in its `@graph`, or in the item for the page.
const DEEPEST: usize = 5;
pub const MOST_BREADCRUMBS: usize = 8;

#[derive(Default)]
pub struct SiteData {
    pub name: Option<String>,
    pub country: Option<Country>,
    pub breadcrumbs: Vec<String>,
    /// Of the page's list, which may count only the entries that are on this page.
    pub number_of_items: Option<u32>,
}

impl SiteData {
    pub fn of(value: &Value) -> Self {
        let mut site = Self::default();
        site.visit(value, 0);
        site
    }

    fn visit(&mut self, value: &Value, depth: usize) {
        if depth > DEEPEST {
            return;
        }
        if let Value::Array(items) = value {
            return items.iter().for_each(|item| self.visit(item, depth + 1));
        }
        let name = |of: &Value| first_text(of.get("name")).and_then(title::clean);
        if is_a(value, &["Organization", "OnlineStore", "Store", "Corporation", "WebSite"]) {
            self.name = self.name.take().or_else(|| name(value));
            let country = value.get("address").get("addressCountry");
            self.country = self.country.or_else(|| first_text(country)?.parse().ok());
        } else if is_a(value, &["BreadcrumbList"]) && self.breadcrumbs.is_empty() {
            let crumbs = value.get("itemListElement").list().iter().take(MOST_BREADCRUMBS);
            self.breadcrumbs.extend(crumbs.filter_map(|it| name(it).or(name(it.get("item")))));
        } else if is_a(value, &["ItemList", "OfferCatalog"]) {
            let number = first_text(value.get("numberOfItems")).and_then(|it| it.parse().ok());
            self.number_of_items = self.number_of_items.max(number);
        }
        for key in ["@graph", "breadcrumb", "mainEntity", "publisher", "isPartOf"] {
            if let inner @ (Value::Array(_) | Value::Object(_)) = value.get(key) {
                self.visit(inner, depth + 1);
            }
        }
    }
}
