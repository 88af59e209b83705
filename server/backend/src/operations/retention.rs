//! Deletes what has outlived the period that the legal page gives for it. The crawler clears its
//! own working records.

use contract::mail::UNDELIVERED_RECORD;
use jiff::Timestamp;
use model::limits::LIMITS;
use sea_orm::DbErr;

use crate::{
    blocklist, catalogue, owners,
    platform::{
        batches::{delete_old, delete_rare},
        database::Database,
    },
};

/// A deal that was once published keeps its page, and a moderator's decision stands.
const HAS_A_DEAL: &str = "EXISTS (SELECT 1 FROM deals WHERE product_id = products.id)";

pub async fn sweep(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    for table in
        [("sessions", "id_hash"), ("account_links", "token_hash"), ("setup_links", "token_hash")]
    {
        delete_old(database, table, "expires_at <= $1", now).await?;
    }
    blocklist::import::clear_abandoned(database).await?;
    let ended = format!("coalesce(decided_at, created_at) < $1 AND NOT ({})", owners::WAITING);
    delete_rare(database, "owner_requests", &ended, now - LIMITS.owner_request_record).await?;
    delete_rare(database, "undelivered_mail", "failed_at < $1", now - UNDELIVERED_RECORD).await?;
    catalogue::forget_old(database, now - LIMITS.price_record, HAS_A_DEAL).await
}
