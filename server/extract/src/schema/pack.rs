//! What schema.org says about the contents of one item.

use model::pack::Pack;

use super::{Graph, first_text, is_a, items::local};
use crate::{json::Value, pack};

impl<'a> Graph<'a> {
    /// Of a product or an offer.
    pub(super) fn pack(&self, holder: &'a Value<'a>) -> Pack {
        let parts = holder.get("includesObject").list();
        let count = match parts {
            [only] => first_text(self.resolve(only).get("amountOfThisGood")).and_then(pack::count),
            _ => None,
        };
        let specifications = self.specifications(holder);
        // With a `valueReference` to compare by, the quantity is that of the pack.
        let quantities = specifications.iter().map(|it| it.get("referenceQuantity"));
        let measure = quantities
            .filter(|it| !it.get("valueReference").is_null())
            .chain([holder.get("netContent")])
            .find_map(|it| {
                let Some(unit) = unit_of(it) else { return Some(it.text()?.to_owned()) };
                Some(format!("{} {unit}", first_text(it.get("value"))?))
            });
        let is_subscription = |it: &&Value| {
            first_text(it.get("priceComponentType")).map(local) == Some("Subscription")
        };
        Pack {
            is_bundle: parts.len() > 1
                || (parts.is_empty() && is_a(holder, &["ProductCollection"])),
            needs_contract: specifications.iter().any(is_subscription),
            ..pack::measured(&measure.unwrap_or_default(), count)
        }
    }
}

pub(super) fn unit_of<'v>(quantity: &'v Value) -> Option<&'v str> {
    first_text(quantity.get("unitCode")).or_else(|| first_text(quantity.get("unitText")))
}
