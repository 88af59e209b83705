//! The `<meta>` tags that describe a page: Open Graph's, with its product extension, and Twitter's.

use contract::{money::Currency, offer::Origin};

use crate::{
    candidate::{ProductCandidate, Variant},
    html::{Tag, Tree},
    json::Value,
    price::Price,
    schema,
    setting::Setting,
    title,
};

pub struct OpenGraph<'t> {
    tags: Vec<(&'t str, &'t str)>,
}

impl<'t> OpenGraph<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let metas = tree.tagged(Tag::Meta);
        let tags = metas.filter_map(|meta| {
            let name = meta
                .attr("property")
                .or_else(|| meta.attr("name"))
                .or_else(|| meta.attr("itemprop"))?;
            let name = name.strip_prefix("og:").unwrap_or(name);
            Some((name.strip_prefix("product:").unwrap_or(name), meta.attr("content")?))
        });
        Self { tags: tags.collect() }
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
        let is_over =
            self.get("sale_price_dates:end").is_some_and(|end| schema::has_passed(end, setting));
        // A lone `<meta itemprop="price">` outside any item is the page's; of many, none is.
        let is_only_price = self.tags.iter().filter(|(name, _)| *name == "price").count() == 1;
        let regular = price("price:amount").or_else(|| price("price").filter(|_| is_only_price));
        let sale = price("sale_price:amount").filter(|_| !is_over);
        let former = price("original_price:amount").or_else(|| price("price:standard_amount"));
        let variant = Variant {
            price: sale.or(regular),
            previous: former.or(sale.and(regular)).map(|price| price.amount),
            availability: self.get("availability").and_then(schema::availability),
            ..Variant::default()
        };
        ProductCandidate {
            title: self.get("title").and_then(title::clean),
            image_url: ["image:secure_url", "image", "twitter:image"]
                .into_iter()
                .find_map(|name| setting.link(self.get(name)?)),
            variants: vec![variant],
            ..ProductCandidate::new(Origin::OpenGraph)
        }
    }
}
