//! The `<meta>` tags that describe a page: Open Graph's, with its product extension, and Twitter's.

use model::{money::Currency, offer::Origin};

use crate::{
    candidate::{ProductCandidate, VariantCandidate},
    dates::Validity,
    details::{self, Details},
    html::{Tag, Tree},
    json::Value,
    price::Price,
    schema,
    setting::Setting,
    title,
};

pub struct OpenGraph<'t> {
    tags: Vec<(&'t str, &'t str)>,
    /// Those that had a prefix. A bare `brand` may be the microdata of a recommended product.
    prefixed: Vec<(&'t str, &'t str)>,
}

impl<'t> OpenGraph<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let metas = tree.tagged(Tag::Meta);
        let mut prefixed = Vec::new();
        let tags = metas.filter_map(|meta| {
            let name = meta
                .attr("property")
                .or_else(|| meta.attr("name"))
                .or_else(|| meta.attr("itemprop"))?;
            let local = name.strip_prefix("og:").unwrap_or(name);
            let tag = (local.strip_prefix("product:").unwrap_or(local), meta.attr("content")?);
            prefixed.extend((tag.0 != name).then_some(tag));
            Some(tag)
        });
        Self { tags: tags.collect(), prefixed }
    }

    /// A tag's content, by its name without `og:` and `product:`.
    pub fn get(&self, name: &str) -> Option<&'t str> {
        self.tags
            .iter()
            .find(|(own, content)| *own == name && !content.is_empty())
            .map(|(_, content)| *content)
    }

    pub fn currency(&self) -> Option<Currency> {
        ["price:currency", "sale_price:currency", "priceCurrency"]
            .into_iter()
            .find_map(|name| self.get(name)?.parse().ok())
    }

    pub fn is_product(&self) -> bool {
        self.get("type").is_some_and(|kind| {
            let kind = kind.to_ascii_lowercase();
            kind.ends_with("product") || kind == "product.item"
        })
    }

    pub fn candidate(&self, setting: &Setting) -> ProductCandidate {
        let price =
            |name| Price::stated(&Value::String(self.get(name)?.into()), self.currency(), setting);
        let (start, end) = (self.get("sale_price_dates:start"), self.get("sale_price_dates:end"));
        let dates = Validity::between(start, end, setting);
        // A lone `<meta itemprop="price">` outside any item is the page's; of many, none is.
        let is_only_price = self.tags.iter().filter(|(name, _)| *name == "price").count() == 1;
        let regular = price("price:amount").or_else(|| price("price").filter(|_| is_only_price));
        let sale = price("sale_price:amount").map(|price| (price, dates));
        let former = price("original_price:amount").or_else(|| price("price:standard_amount"));
        let mut variant = VariantCandidate::priced(regular, sale, former, setting);
        variant.availability =
            variant.availability.or(self.get("availability").and_then(schema::availability));
        ProductCandidate {
            title: self.get("title").and_then(title::clean),
            image_url: ["image:secure_url", "image", "twitter:image"]
                .into_iter()
                .find_map(|name| setting.link(self.get(name)?)),
            details: self.details(),
            variants: vec![variant],
            ..ProductCandidate::new(Origin::OpenGraph)
        }
    }

    fn details(&self) -> Details {
        let get = |name: &str| self.prefixed.iter().find(|it| it.0 == name).map(|it| it.1);
        Details {
            sku: get("retailer_item_id").and_then(details::code),
            gtin: ["gtin", "ean", "upc", "isbn"]
                .into_iter()
                .find_map(|name| details::gtin(get(name)?)),
            mpn: get("mfr_part_no").and_then(details::code),
            group_id: get("item_group_id").and_then(details::code),
            brand: get("brand").and_then(details::brand),
            condition: get("condition").and_then(details::condition),
            category: get("category").and_then(details::category),
            ..Details::default()
        }
    }
}
