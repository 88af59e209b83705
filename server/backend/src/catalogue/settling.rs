//! Settling products without a change to their pages: a sale starts or ends, an offer goes unseen
//! too long, a read has ended, or the rules have changed. Like a page, this is worked out without a
//! lock, a bounded number of offers at a time.

use model::domain::Domain;
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use super::{
    OFFERS_AT_ONCE,
    changes::Changes,
    product::{Column, Entity},
    shop::{self, ShopVersion},
    succession,
    update::Update,
};
use crate::platform::database::{Moment, sql};

/// Which products to settle.
#[derive(Clone, Copy)]
pub enum Unsettled<'a> {
    /// Those whose time has come.
    Due,
    /// Those of a shop that waited for a read to end.
    AfterRead(&'a Domain),
    All,
}

/// Some products of one shop, settled and not yet stored.
pub struct Settlement {
    shop: ShopVersion,
    update: Update,
    /// The id after which to go on.
    pub last: i64,
}

/// When a product next becomes [`Unsettled::Due`].
pub async fn next_due(connection: &impl ConnectionTrait) -> Result<Option<Moment>, DbErr> {
    let due =
        Entity::find().select_only().column(Column::DueAt).filter(Column::DueAt.is_not_null());
    due.order_by_asc(Column::DueAt).into_tuple().one(connection).await
}

impl Unsettled<'_> {
    /// The next of them after the id `after`, or `None` if there are no more. It writes nothing.
    pub async fn settle(
        self,
        connection: &impl ConnectionTrait,
        after: i64,
        now: Moment,
    ) -> Result<Option<Settlement>, DbErr> {
        let (wanted, values) = match self {
            Self::Due => ("due_at <= $1 ORDER BY due_at", vec![now.into()]),
            // Not by the primary key, whose walk would pass every other shop's products.
            Self::AfterRead(domain) => (
                "shop_id = (SELECT id FROM shops WHERE domain = $1) AND recheck_at <= $2
                 AND id + 0 > $3 ORDER BY id + 0",
                vec![domain.as_str().into(), now.into(), after.into()],
            ),
            Self::All => ("id > $1 AND merged_into IS NULL ORDER BY id", vec![after.into()]),
        };
        let query = format!(
            "SELECT id, shop_id, (SELECT count(*) FROM offers WHERE product_id = found.id)
             FROM (SELECT id, shop_id FROM products WHERE {wanted} LIMIT {OFFERS_AT_ONCE}) AS found
             ORDER BY id"
        );
        let (mut ids, mut shop, mut offers) = (Vec::new(), None, 0);
        for row in connection.query_all_raw(sql(connection, &query, values)).await? {
            let (id, shop_id, count): (i64, i64, i64) = row.try_get_many_by_index()?;
            if *shop.get_or_insert(shop_id) == shop_id && offers < OFFERS_AT_ONCE {
                ids.push(id);
                offers += count.unsigned_abs() as usize;
            } else if !matches!(self, Self::Due) {
                break;
            }
        }
        let Some((shop, &last)) = shop.zip(ids.last()) else { return Ok(None) };
        let shop = shop::version(connection, shop).await?;
        let mut batch = succession::load(connection, &ids, now).await?;
        for id in ids {
            let record = batch.change(id).filter(|_| matches!(self, Self::All));
            record.into_iter().for_each(|record| record.describe_variants_by_title());
        }
        Ok(Some(Settlement { shop, update: batch.settle(connection).await?, last }))
    }
}

impl Settlement {
    /// `None`, having changed nothing, if the shop's products have changed since it was worked out.
    pub async fn save(&self, transaction: &DatabaseTransaction) -> Result<Option<Changes>, DbErr> {
        match self.shop.advance(transaction).await? {
            true => self.update.save(transaction).await.map(Some),
            false => Ok(None),
        }
    }
}
