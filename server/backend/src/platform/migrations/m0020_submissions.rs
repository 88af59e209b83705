//! A submission becomes the record of what its member typed, and the lists learn whose deal each is.

use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

#[derive(DeriveMigrationName)]
pub struct Migration;

const SCHEMA: &str = "
    ALTER TABLE listed_deals ADD COLUMN is_submitted boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE listed_deals ADD COLUMN needs_voucher boolean NOT NULL DEFAULT FALSE;
    UPDATE listed_deals SET is_submitted = TRUE,
        needs_voucher = (SELECT voucher_code IS NOT NULL FROM deals WHERE deals.id = listed_deals.id)
    WHERE id IN (SELECT deal_id FROM submissions);
    CREATE INDEX listed_submitted_by_rank ON listed_deals (rank, id) WHERE is_submitted;
    CREATE INDEX listed_submitted_by_heat ON listed_deals (heat, id) WHERE is_submitted;
    CREATE INDEX listed_with_voucher ON listed_deals (id) WHERE needs_voucher;

    DROP INDEX deals_of_members;
    CREATE INDEX deals_of_members ON deals (shop, address_key) WHERE address_key IS NOT NULL AND NOT expired;
    CREATE INDEX deals_by_address ON deals (address_key) WHERE address_key IS NOT NULL;
    CREATE INDEX deals_changing ON deals (replaces) WHERE replaces IS NOT NULL;

    ALTER TABLE submissions ADD COLUMN title text NOT NULL DEFAULT '';
    ALTER TABLE submissions ADD COLUMN price bigint NOT NULL DEFAULT 0;
    ALTER TABLE submissions ADD COLUMN previous_price bigint;
    ALTER TABLE submissions ADD COLUMN currency text;
    ALTER TABLE submissions ADD COLUMN voucher_code text;
    ALTER TABLE submissions ADD COLUMN conditions text;
    ALTER TABLE submissions ADD COLUMN ends_on text;
    ALTER TABLE submissions ADD COLUMN category text;
    ALTER TABLE submissions ADD COLUMN sent_at bigint NOT NULL DEFAULT 0;
    UPDATE submissions
    SET (title, price, previous_price, currency, voucher_code, conditions, ends_on, sent_at) = (
        SELECT title, price, previous_price, currency, voucher_code, conditions, ends_on, last_seen_at
        FROM deals WHERE id = deal_id);

    -- Only its own member changes a deal. Another member's lower price is a deal of its own.
    UPDATE deals SET replaces = NULL WHERE replaces IS NOT NULL AND (
        review = 'accepted' AND merged_into IS NULL OR NOT EXISTS (
            SELECT 1 FROM deals AS original
            WHERE original.id = deals.replaces AND original.submitted_by = deals.submitted_by));

    -- Members know how their deals stand, unless a mail about that is on its way.
    UPDATE submissions SET told = (
        SELECT CASE WHEN merged_into IS NOT NULL AND replaces IS NULL THEN 'replaced'
            WHEN review = 'accepted' AND taken_down THEN 'taken_down'
            WHEN review <> 'refused' AND expired THEN 'expired'
            ELSE nullif(review, 'waiting') END
        FROM deals WHERE id = deal_id
    ) WHERE CAST(deal_id AS text) NOT IN (SELECT payload FROM jobs WHERE kind = 'deal_decided');
";

/// A deal that is still on runs until its last day, if that is within 90 days of its sending.
const LAST_DAYS: &str = "
    UPDATE deals SET expires_at = {end}
    WHERE address_key IS NOT NULL AND NOT expired AND ends_on IS NOT NULL
        AND {end} - last_seen_at <= 7862400000000;
    UPDATE listed_deals SET expires_at = (SELECT expires_at FROM deals WHERE deals.id = listed_deals.id)
    WHERE is_submitted;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let end = match schema.get_database_backend() {
            DbBackend::Postgres => "(CAST(ends_on AS date) + 1 - DATE '1970-01-01') * 86400000000",
            _ => "unixepoch(ends_on, '+1 day') * 1000000",
        };
        let statements = [SCHEMA, &LAST_DAYS.replace("{end}", end)].concat();
        schema.get_connection().execute_unprepared(&statements).await.map(drop)
    }
}
