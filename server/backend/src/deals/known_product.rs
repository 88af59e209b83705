//! What our own reads say of the product at a member's address. It sends no request.

use contract::known_product::KnownProduct;
use jiff::Timestamp;
use sea_orm::{DatabaseConnection, DbErr};

use super::products;
use crate::catalogue::{self, VariantChoice};

/// `None` unless it can be bought, and neither its shop nor staff keep it back.
pub(crate) async fn at(
    pool: &DatabaseConnection,
    address_key: &str,
    now: Timestamp,
) -> Result<Option<KnownProduct>, DbErr> {
    let Some(id) = catalogue::product_at(pool, address_key).await? else { return Ok(None) };
    let record = products::record(pool, (id, VariantChoice::Best), now).await?;
    Ok(record.and_then(|record| {
        let product = record.product;
        Some(KnownProduct {
            id: product.id,
            price: product.price?,
            title: product.title,
            category: product.category,
            is_from_price: product.is_from_price,
            currency: product.currency,
            last_seen: product.last_seen,
            history: record.history,
        })
    }))
}
