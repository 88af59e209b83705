//! Renamed addresses: a product that turned up as another went may be that one.

use std::collections::{BTreeMap, HashMap};

use sea_orm::{ConnectionTrait, DbErr};
use url::Url;

use super::{
    agreement::{differ, same_condition},
    batch::Batch,
    identity::slug,
    keys,
    parameters::bare_address,
    product,
    record::ProductRecord,
    titles,
};
use crate::platform::database::{Moment, sql};

/// Loads the products with these `ids`, each merged with any that it has become or used to be.
pub async fn load(
    connection: &impl ConnectionTrait,
    ids: &[i64],
    now: Moment,
) -> Result<Batch, DbErr> {
    let relatives = relatives(connection, ids).await?;
    let all = ids.iter().copied().chain(relatives.keys().flat_map(|(old, new)| [*old, *new]));
    let mut batch = Batch::load(connection, all.collect::<Vec<_>>(), now).await?;
    let (mut successions, mut mentions) = (Vec::new(), HashMap::<i64, usize>::new());
    for ((old, new), shared) in relatives {
        if batch
            .get(old)
            .zip(batch.get(new))
            .is_some_and(|(old, new)| is_successor(old, new, &shared))
        {
            successions.push((old, new));
            [old, new].into_iter().for_each(|id| *mentions.entry(id).or_default() += 1);
        }
    }
    // Of two alike that went or came, nobody knows which is which.
    for (old, new) in
        successions.into_iter().filter(|(old, new)| mentions[old] + mentions[new] == 2)
    {
        batch.change(old).into_iter().for_each(|old| old.offers.clear());
        batch.merge(old, new);
    }
    Ok(batch)
}

fn is_successor(old: &ProductRecord, new: &ProductRecord, shared: &SharedKeys) -> bool {
    let (before, after) = (&old.row, &new.row);
    if before.last_seen_at >= after.first_seen_at
        || !same_condition(before.condition, after.condition)
        || !old.market.may_be(&new.market)
    {
        return false;
    }
    let is_missed = old.offers.iter().all(|offer| offer.passes_missed > 0);
    let has_the_price = old.offers.iter().any(|old| {
        let prices = (old.price, old.previous_price, &old.currency);
        new.offers.iter().any(|new| prices == (new.price, new.previous_price, &new.currency))
    });
    let codes = [
        (&before.gtin, &after.gtin),
        (&before.sku, &after.sku),
        (&before.group_id, &after.group_id),
    ];
    if codes.iter().any(|(old, new)| old.is_some() && old == new) {
        let is_alike = has_the_price || is_missed && titles::resemble(&before.title, &after.title);
        return is_alike && !differ(&before.gtin, &after.gtin);
    }
    if codes.iter().any(|(old, new)| differ(old, new)) || has_another_id(before, after) {
        return false;
    }
    let reporting_site = if after.seller == shared.shop { "" } else { &shared.shop };
    let look = |image| {
        shared.keys.contains(&keys::of_look(&after.seller, reporting_site, &after.title, image))
    };
    match after.image_url.as_deref() {
        Some(image) if look(Some(image)) => is_missed || has_the_price,
        _ => look(None) && is_missed && has_the_price,
    }
}

/// Where only a parameter tells products apart, another value is another product.
fn has_another_id(before: &product::Model, after: &product::Model) -> bool {
    let [Ok(old), Ok(new)] = [before, after].map(|row| Url::parse(&row.url)) else { return true };
    bare_address(&old) == bare_address(&new) && !titles::is_named_in(&after.title, slug(&new))
}

#[derive(Default)]
struct SharedKeys {
    shop: String,
    keys: Vec<String>,
}

/// The pairs of an older product that is on no page and a newer one that share a code or a look,
/// and of which one is among `ids`.
async fn relatives(
    connection: &impl ConnectionTrait,
    ids: &[i64],
) -> Result<BTreeMap<(i64, i64), SharedKeys>, DbErr> {
    let ids = ids.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    let pairs = |own: &str, other: &str| {
        format!(
            "SELECT old.product_id, new.product_id, old.key, domain
             FROM product_keys AS {own} CROSS JOIN product_keys AS {other} CROSS JOIN products CROSS JOIN shops
             WHERE {own}.product_id IN ({ids}) AND {own}.url IS NULL AND old.key = new.key
               AND old.product_id < new.product_id AND products.id = new.product_id AND shops.id = shop_id
               AND NOT EXISTS (SELECT 1 FROM offers WHERE product_id = old.product_id AND page_id IS NOT NULL)"
        )
    };
    let query = format!("{} UNION {}", pairs("old", "new"), pairs("new", "old"));
    let mut relatives = BTreeMap::<_, SharedKeys>::new();
    for row in connection.query_all_raw(sql(connection, &query, [])).await? {
        let (old, new, key, shop): (i64, i64, String, String) = row.try_get_many_by_index()?;
        let shared = relatives.entry((old, new)).or_default();
        shared.shop = shop;
        shared.keys.push(key);
    }
    Ok(relatives)
}
