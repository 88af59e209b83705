//! Deletes what has outlived the period that the legal page gives for it. The crawler clears its
//! own working records.

use jiff::Timestamp;
use model::limits::LIMITS;
use sea_orm::DbErr;

use crate::{
    blocklist, catalogue,
    members::accounts,
    owners,
    platform::{database::Database, mail::undelivered},
};

/// A deal that was once published keeps its page, and a moderator's decision stands.
const HAS_A_DEAL: &str = "EXISTS (SELECT 1 FROM deals WHERE product_id = products.id)";

pub async fn sweep(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    accounts::forget_expired(database, now).await?;
    blocklist::import::clear_abandoned(database).await?;
    owners::forget_old(database, now).await?;
    undelivered::forget_old(database, now).await?;
    catalogue::forget_old(database, now - LIMITS.price_record, HAS_A_DEAL).await
}
