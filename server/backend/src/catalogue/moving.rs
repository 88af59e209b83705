//! A shop that moves to another host. Its products get the keys that they would have there, and each
//! moves when a page of the new host shows it. So a source that is given to an unrelated shop takes
//! no history along.

use model::domain::Domain;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use serde::{Deserialize, Serialize};
use url::Url;

use super::{keys, product, shop};
use crate::platform::bulk;

/// The shop's home page, before and after.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShopMove {
    pub from: Url,
    pub to: Url,
}

impl ShopMove {
    /// `None` for an address on another host.
    fn new_address(&self, old: &str) -> Option<Url> {
        let old = Url::parse(old).ok()?;
        let site = |url: &Url| url.host_str().map(|it| it.trim_start_matches("www.").to_owned());
        let rest = &old[url::Position::BeforePath..];
        let rest = rest.strip_prefix(self.from.path()).unwrap_or(rest.trim_start_matches('/'));
        format!("{}{rest}", self.to).parse().ok().filter(|_| site(&old) == site(&self.from))
    }
}

/// `seller` is the shop's new domain.
pub async fn add_moved_keys(
    transaction: &DatabaseTransaction,
    products: &[i64],
    shop_move: &ShopMove,
    seller: &Domain,
) -> Result<(), DbErr> {
    shop::lock(transaction, seller).await?;
    let ids = || products.iter().copied();
    let mut moved = Vec::new();
    for old in
        keys::Entity::find().filter(keys::Column::ProductId.is_in(ids())).all(transaction).await?
    {
        let Some(url) = old.url.as_deref().and_then(|it| shop_move.new_address(it)) else {
            continue;
        };
        let both = [keys::offer_key(url.as_str()), keys::address_key(&url)];
        moved.extend(both.map(|key| keys::Model {
            key,
            url: Some(url.to_string()),
            ..old.clone()
        }));
    }
    for row in
        product::Entity::find().filter(product::Column::Id.is_in(ids())).all(transaction).await?
    {
        let codes = [("group", &row.group_id), ("gtin", &row.gtin), ("sku", &row.sku)];
        let keys = codes.into_iter().filter_map(|(name, code)| {
            Some(keys::of_code(seller.as_str(), "", name, code.as_ref()?))
        });
        moved.extend(keys.map(|key| keys::Model {
            key,
            product_id: row.id,
            url: None,
            by_staff: false,
        }));
    }
    bulk::add_missing(transaction, moved).await
}
