//! Giving stored products the defaults that their source has now.

use model::{domain::Domain, money::Currency};
use sea_orm::{DatabaseTransaction, entity::prelude::*};

use super::{batch::Batch, changes::Changes, observed::OfferDefaults, shop};
use crate::platform::database::{Moment, sql};

/// The products that a source has offers of.
pub async fn products_of(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<Vec<i64>, DbErr> {
    let query = "SELECT product_id FROM pages JOIN offers ON page_id = pages.id
                 WHERE pages.source_id = $1
                 UNION SELECT product_id FROM offers WHERE page_id IS NULL AND source_id = $1";
    let rows = connection.query_all_raw(sql(connection, query, [source_id.into()])).await?;
    rows.iter().map(|row| row.try_get_by_index(0)).collect()
}

/// Gives stored products the defaults that their source has now. `mistaken` is a currency that was
/// only assumed for it, and wrongly.
pub async fn apply_defaults(
    transaction: &DatabaseTransaction,
    (source_id, shop): (i64, &Domain),
    products: &[i64],
    (defaults, mistaken): (OfferDefaults, Option<Currency>),
    now: Moment,
) -> Result<Changes, DbErr> {
    shop::lock(transaction, shop).await?;
    let mut batch = Batch::load(transaction, products.to_vec(), now).await?;
    for id in products {
        let Some(record) = batch.change(*id) else { continue };
        record.take_defaults(defaults);
        let Some(currency) = defaults.currency.map(String::from) else { continue };
        for wrong in [None, mistaken.map(String::from)] {
            let own = record.offers.iter_mut().filter(|offer| offer.source_id == source_id);
            let unnamed = own.filter(|offer| offer.currency == wrong);
            let renamed = unnamed.map(|offer| offer.currency = Some(currency.clone())).count();
            if renamed > 0 || wrong.is_none() {
                record.rename_currency(&wrong, &currency);
            }
        }
    }
    batch.settle(transaction).await?.save(transaction).await
}
