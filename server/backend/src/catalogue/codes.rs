//! What a product's own page adds to the card that it bears out.

use model::{domain::Domain, offer::Offer};
use sea_orm::{DatabaseTransaction, DbErr};

use super::{batch::Batch, changes::Changes, shop};
use crate::platform::database::Moment;

#[derive(Clone, Debug)]
pub struct ProductCodes {
    pub product_id: i64,
    pub variant_id: i64,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
    pub brand: Option<String>,
}

impl ProductCodes {
    /// Those that `page` gives for the variant that is `wanted`. If several may be that, the barcode
    /// stays unknown.
    pub fn of(
        page: &Offer,
        (product_id, variant_id): (i64, i64),
        wanted: impl Fn(&model::offer::Variant) -> bool,
    ) -> Self {
        let mut alike = page.variants.iter().filter(|variant| wanted(variant));
        let (gtin, mpn) = match (alike.next(), alike.next()) {
            (Some(only), None) => (only.gtin, only.mpn.clone()),
            _ if page.variants.is_empty() => (page.gtin, page.mpn.clone()),
            _ => (None, None),
        };
        let (gtin, brand) = (gtin.map(|gtin| gtin.to_string()), page.brand.clone());
        Self { product_id, variant_id, gtin, mpn, brand }
    }
}

/// Fills the gaps in what is known. The card's offer stays the only one, so its next change counts.
pub async fn add_codes(
    transaction: &DatabaseTransaction,
    shop: &Domain,
    codes: &ProductCodes,
    now: Moment,
) -> Result<Changes, DbErr> {
    shop::lock(transaction, shop).await?;
    let mut batch = Batch::load(transaction, vec![codes.product_id], now).await?;
    if let Some(record) = batch.change(codes.product_id) {
        record.row.brand = record.row.brand.take().or(codes.brand.clone());
        if let Some(variant) = record.variants.get_mut(&codes.variant_id) {
            variant.gtin = variant.gtin.take().or(codes.gtin.clone());
            variant.mpn = variant.mpn.take().or(codes.mpn.clone());
        }
    }
    batch.settle(transaction).await?.save(transaction).await
}
