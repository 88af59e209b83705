//! schema.org products, in any of the three syntaxes.

mod delivery;
mod description;
mod items;
mod pack;
mod site;
mod terms;

use std::{cell::Cell, collections::HashMap};

use items::local;
pub use items::{Syntax, items};
use model::offer::Origin;
pub use site::{MOST_BREADCRUMBS, SiteData};
pub use terms::availability;
use url::Url;

use crate::{
    ReadError,
    candidate::{MOST_OFFERS, MOST_VARIANTS, ProductCandidate, VariantCandidate},
    details::Details,
    json::Value,
    setting::Setting,
    title,
};

/// References let a small text name the same offers again and again. Reading an offer costs about
/// ten of these steps, so this is more than a page can spell out in full.
const MOST_STEPS: usize = 500_000;

/// The products that a value describes, in order.
pub fn products(
    value: &Value,
    origin: Origin,
    setting: &Setting,
) -> Result<Vec<ProductCandidate>, ReadError> {
    let mut graph = Graph { by_id: HashMap::default(), origin, setting, steps: Cell::new(0) };
    graph.index(value);
    let mut candidates = Vec::new();
    graph.collect(value, false, &mut candidates);
    if graph.spend(0) { Ok(candidates) } else { Err(ReadError::TooTangled) }
}

struct Graph<'a> {
    by_id: HashMap<&'a str, &'a Value<'a>>,
    origin: Origin,
    setting: &'a Setting<'a>,
    steps: Cell<usize>,
}

fn is_a(value: &Value, kinds: &[&str]) -> bool {
    let types = [value.get("@type"), value.get("type")].into_iter().flat_map(Value::list).take(8);
    types
        .filter_map(Value::text)
        .flat_map(str::split_ascii_whitespace)
        .any(|own| kinds.iter().any(|kind| local(own).eq_ignore_ascii_case(kind)))
}

fn is_product(value: &Value) -> bool {
    const PRODUCTS: &[&str] = &[
        "Product",
        "ProductGroup",
        "ProductModel",
        "IndividualProduct",
        "SomeProducts",
        "ProductCollection",
    ];
    const SELLERS: &[&str] = &[
        "Organization",
        "Store",
        "OnlineStore",
        "LocalBusiness",
        "WebSite",
        "WebPage",
        "CollectionPage",
        "AggregateOffer",
    ];
    // Books, games, events and cars are sold too.
    is_a(value, PRODUCTS)
        || (!value.get("offers").is_null() && !value.get("name").is_null() && !is_a(value, SELLERS))
}

fn is_offer(value: &Value) -> bool {
    is_a(value, &["Offer", "AggregateOffer", "Offering"])
}

/// Gives offers the details of the one variant that they are offers of.
fn describe(offers: &mut [VariantCandidate], variant: &Details) {
    offers.iter_mut().for_each(|offer| offer.details.fill(variant));
}

/// The first text among a property's values.
fn first_text<'a>(value: &'a Value) -> Option<&'a str> {
    value.list().iter().take(8).find_map(|it| it.text().or_else(|| it.get("@value").text()))
}

impl<'a> Graph<'a> {
    /// Whether reading may go on after this many more steps.
    fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get() + steps);
        self.steps.get() <= MOST_STEPS
    }

    fn index(&mut self, value: &'a Value<'a>) {
        if let Some(id) =
            value.get("@id").text().filter(|_| (3..=64).contains(&value.members().len()))
        {
            self.by_id.entry(id).or_insert(value);
        }
        value.children().for_each(|child| self.index(child));
    }

    /// What a bare `{"@id": …}` refers to; any other value is itself.
    fn resolve(&self, value: &'a Value<'a>) -> &'a Value<'a> {
        let id =
            value.get("@id").text().filter(|_| value.members().len() <= 2).or_else(|| value.text());
        let found = id.and_then(|id| self.by_id.get(id).copied());
        found.filter(|it| self.spend(it.members().len())).unwrap_or(value)
    }

    fn collect(&self, value: &'a Value<'a>, is_in_list: bool, found: &mut Vec<ProductCandidate>) {
        if found.len() > MOST_OFFERS || !self.spend(0) {
            return;
        }
        let is_product = is_product(value);
        if is_product || (is_offer(value) && value.get("offers").get("itemOffered").is_null()) {
            if let Some(candidate) = self.candidate(value, is_product).filter(|_| !value.is_cut()) {
                self.add(ProductCandidate { is_in_list, ..candidate }, value, found);
            }
            for key in ["isRelatedTo", "isSimilarTo", "isAccessoryOrSparePartFor"] {
                self.collect(value.get(key), true, found);
            }
            return;
        }
        // A list whose entries are only addresses and names has no prices, and is left to the cards.
        let lists = is_a(value, &["ItemList", "OfferCatalog"]);
        match value {
            Value::Array(items) => {
                items.iter().for_each(|item| self.collect(item, is_in_list, found))
            }
            _ => {
                for (_, member) in value.members().iter().filter(|(key, _)| key != "itemReviewed") {
                    let before = found.len();
                    self.collect(member, is_in_list || lists, found);
                    if let [entry] = &mut found[before..]
                        && entry.url.is_none()
                        && is_a(value, &["ListItem"])
                    {
                        entry.url = self.address(value.get("url"));
                    }
                }
            }
        }
    }

    /// Variants that stand beside their group, instead of inside it, join the one before them.
    fn add(
        &self,
        mut candidate: ProductCandidate,
        value: &Value,
        found: &mut Vec<ProductCandidate>,
    ) {
        let is_variant =
            !value.get("isVariantOf").is_null() || !value.get("inProductGroupWithID").is_null();
        let place = |it: &ProductCandidate| it.url.as_ref().map(crate::address::place);
        match found.last_mut() {
            Some(group)
                if is_variant
                    && group
                        .details
                        .group_id
                        .as_ref()
                        .zip(candidate.details.group_id.as_ref())
                        .is_none_or(|(one, other)| one == other)
                    && !candidate.is_in_list
                    && (group.variants.is_empty()
                        || place(group) == place(&candidate)
                        || candidate.url.is_none()) =>
            {
                let room = MOST_VARIANTS.saturating_sub(group.variants.len());
                if group.variants.len() == 1 {
                    describe(&mut group.variants, &group.details);
                }
                describe(&mut candidate.variants, &candidate.details);
                group.variants.extend(candidate.variants.into_iter().take(room));
            }
            _ => found.push(candidate),
        }
    }

    fn candidate(&self, value: &'a Value<'a>, is_product: bool) -> Option<ProductCandidate> {
        let mut candidate = ProductCandidate::new(self.origin);
        let mut product = value;
        if is_product {
            self.read_variants(value, &mut candidate.variants);
            let models =
                [value.get("hasVariant"), value.get("model")].into_iter().flat_map(Value::list);
            for model in models.take(MOST_VARIANTS).map(|model| self.resolve(model)) {
                let before = candidate.variants.len();
                self.read_variants(model, &mut candidate.variants);
                describe(&mut candidate.variants[before..], &self.details(model));
                candidate.image_url =
                    candidate.image_url.take().or_else(|| self.address(model.get("image")));
            }
        } else {
            self.read_terms(value, value, &mut candidate.variants);
            let offered = value.get("itemOffered").list().first();
            product = offered.map_or(value, |it| self.resolve(it));
        }
        candidate.is_range =
            value.get("offers").list().first().is_some_and(|it| !it.get("lowPrice").is_null());
        candidate.details = self.details(product);
        let field = |key| [product.get(key), value.get(key)];
        candidate.title = field("name").into_iter().find_map(first_text).and_then(title::clean);
        candidate.url = field("url")
            .into_iter()
            .find_map(|url| self.address(url))
            .and_then(|url| crate::address::past_tracker(url, self.setting.url));
        candidate.image_url =
            field("image").into_iter().find_map(|it| self.address(it)).or(candidate.image_url);
        (candidate.title.is_some() || candidate.amounts().next().is_some()).then_some(candidate)
    }

    fn address(&self, value: &'a Value<'a>) -> Option<Url> {
        value.list().iter().take(8).map(|it| self.resolve(it)).find_map(|it| {
            let inner =
                || ["url", "contentUrl", "@id"].into_iter().find_map(|key| first_text(it.get(key)));
            let text =
                it.text().filter(|text| !matches!(it, Value::Shown(_)) || text.starts_with("http"));
            let text = text.or_else(inner).filter(|text| self.spend(text.len() / 64))?;
            self.setting.link(&text.replace("&amp;", "&"))
        })
    }
}
