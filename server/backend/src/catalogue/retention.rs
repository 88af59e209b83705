//! Deleting what is older than the legal page says that we keep.

use jiff::Timestamp;
use sea_orm::{DbErr, entity::prelude::*};

use super::page;
use crate::platform::{
    batches::delete_rare,
    database::{Database, Moment},
};

/// `is_published` is a condition on `products.id`. Such a product keeps its page.
pub async fn forget_old(
    database: &Database,
    before: Timestamp,
    is_published: &str,
) -> Result<(), DbErr> {
    let old = page::Column::SeenAt.lt(Moment::from(before));
    if page::Entity::find().filter(old.clone()).one(database.pool()).await?.is_some() {
        let transaction = database.write().await?;
        page::forget(&transaction, old).await?;
        transaction.commit().await?;
    }
    let is_unseen = format!(
        "last_seen_at < $1 AND due_at IS NULL AND NOT ({is_published}) AND NOT EXISTS (
             SELECT 1 FROM offers WHERE product_id = products.id AND page_id IS NOT NULL)
         AND NOT EXISTS (SELECT 1 FROM products AS whole WHERE whole.id = products.merged_into)"
    );
    delete_rare(database, "products", &is_unseen, before).await?;
    delete_rare(database, "prices", "until < $1", before).await?;
    delete_rare(database, "reductions", "left_at < $1", before).await?;
    let is_unused = "since < $1 AND corrections IS NULL
        AND NOT EXISTS (SELECT 1 FROM prices WHERE variant_id = variants.id)
        AND NOT EXISTS (
            SELECT 1 FROM offers WHERE product_id = variants.product_id AND variant_id = variants.id)";
    delete_rare(database, "variants", is_unused, before).await
}
