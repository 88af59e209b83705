//! A schema.org product's codes, brand, condition and category.

use super::{Graph, first_text, is_a};
use crate::{
    details::{self, Details},
    json::Value,
};

const GTINS: [&str; 8] = ["gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn", "ean", "upc"];

impl<'a> Graph<'a> {
    /// Of a product or an offer.
    pub(super) fn details(&self, holder: &'a Value<'a>) -> Details {
        let text = |key| first_text(holder.get(key));
        // `productID` may name its kind: `sku:A1`, `upc:036000291452`.
        let (kind, id) = text("productID").map(|it| it.split_once(':').unwrap_or(("", it))).unzip();
        let id_of = |kinds: &[&str]| id.filter(|_| kind.is_some_and(|it| kinds.contains(&it)));
        let condition = holder.get("itemCondition");
        Details {
            sku: text("sku").or(id_of(&["sku"])).and_then(details::code),
            gtin: GTINS.into_iter().filter_map(text).chain(id_of(&GTINS)).find_map(details::gtin),
            mpn: text("mpn").or(id_of(&["mpn"])).and_then(details::code),
            group_id: self.group_id(holder).and_then(details::code),
            brand: ["brand", "manufacturer"]
                .into_iter()
                .find_map(|key| details::brand(self.name_of(holder.get(key))?)),
            condition: first_text(condition)
                .or_else(|| condition.get("@id").text())
                .and_then(details::condition),
            category: self.name_of(holder.get("category")).and_then(details::category),
            pack: self.pack(holder),
            canonical_url: None,
        }
    }

    /// What tells a variant from the others of its group.
    pub(super) fn label(&self, holder: &'a Value<'a>) -> Option<String> {
        let choices = |keys: [&str; 2]| {
            details::label(keys.into_iter().filter_map(|key| self.name_of(holder.get(key))))
        };
        choices(["size", "color"]).or_else(|| choices(["material", "pattern"]))
    }

    fn group_id(&self, holder: &'a Value<'a>) -> Option<&'a str> {
        let of_group = |group: &'a Value<'a>| {
            first_text(group.get("productGroupID"))
                .or_else(|| first_text(group.get("sku")).filter(|_| is_a(group, &["ProductGroup"])))
        };
        of_group(holder)
            .or_else(|| first_text(holder.get("inProductGroupWithID")))
            .or_else(|| of_group(self.resolve(holder.get("isVariantOf").list().first()?)))
    }

    /// A value that is a name, or a thing that has one.
    pub(super) fn name_of(&self, value: &'a Value<'a>) -> Option<&'a str> {
        let named = self.resolve(value.list().first()?);
        let name = first_text(named).or_else(|| first_text(named.get("name")))?;
        self.spend(name.len() / 64).then_some(name)
    }
}
