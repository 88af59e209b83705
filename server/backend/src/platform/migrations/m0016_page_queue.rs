//! The kinds of source, the columns that make a source's pages its queue of addresses, and what
//! product pages can say against a deal.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A listing's pages had their place as their key, and its detail pages a long hash.
const SCHEMA: &str = "
    ALTER TABLE sources ADD COLUMN kind text NOT NULL DEFAULT 'listing';
    ALTER TABLE sources ADD COLUMN method text;
    ALTER TABLE sources ADD COLUMN excluded_sections text NOT NULL DEFAULT '[]';
    ALTER TABLE sources ADD COLUMN seller text;
    ALTER TABLE sources ADD COLUMN pass_read_id bigint NOT NULL DEFAULT 0;
    ALTER TABLE pages ADD COLUMN parsed_at bigint;
    ALTER TABLE pages ADD COLUMN reader_version text;
    ALTER TABLE pages ADD COLUMN url text;
    ALTER TABLE pages ADD COLUMN role text NOT NULL DEFAULT 'list';
    ALTER TABLE pages ADD COLUMN section text NOT NULL DEFAULT '';
    ALTER TABLE pages ADD COLUMN due_at bigint;
    ALTER TABLE pages ADD COLUMN is_sale boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE pages ADD COLUMN depth integer NOT NULL DEFAULT 0;
    ALTER TABLE pages ADD COLUMN idle_reads integer NOT NULL DEFAULT 0;
    ALTER TABLE pages ADD COLUMN asked_product bigint;
    ALTER TABLE pages ADD COLUMN card_price bigint;
    ALTER TABLE pages ADD COLUMN disagrees boolean;
    ALTER TABLE deals ADD COLUMN is_missed boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE deals ADD COLUMN is_disputed boolean NOT NULL DEFAULT FALSE;

    UPDATE pages SET role = 'detail' WHERE length(key) > 4;
    INSERT INTO pages (source_id, key, read_id, seen_at, expires_at, products, incomplete_offers, url, due_at)
    SELECT source_id, CAST(next_place AS text), 0, seen_at, seen_at, '[]', '[]', next_page, 0
    FROM sources JOIN pages ON source_id = sources.id AND key = CAST(next_place - 1 AS text)
    WHERE next_page IS NOT NULL
    ON CONFLICT (source_id, key) DO UPDATE SET url = excluded.url, due_at = 0;
    ALTER TABLE sources DROP COLUMN next_place;

    CREATE INDEX pages_due ON pages (source_id, due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX pages_by_section ON pages (source_id, section) WHERE role = 'list';
    CREATE INDEX pages_by_product ON pages (source_id, asked_product) WHERE asked_product IS NOT NULL;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(SCHEMA).await.map(drop)
    }
}
