//! A shop's name, country and currency, what follows from them for its deals, and what a read
//! knows of its own coverage.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

const COLUMNS: &str = "
    ALTER TABLE deals ADD COLUMN category text;
    ALTER TABLE deals ADD COLUMN country text;
    ALTER TABLE products ADD COLUMN own_category text;
    ALTER TABLE products ADD COLUMN source_category text;
    ALTER TABLE products ADD COLUMN country text;
    ALTER TABLE pages ADD COLUMN summary text;
    ALTER TABLE shops ADD COLUMN name text;
    ALTER TABLE shops ADD COLUMN country text;
    ALTER TABLE shops ADD COLUMN currency text;
    ALTER TABLE sources ADD COLUMN shop_name text;
    ALTER TABLE sources ADD COLUMN country text;
    ALTER TABLE sources ADD COLUMN currency text;
    ALTER TABLE sources ADD COLUMN category text;
    ALTER TABLE sources ADD COLUMN stated_shop text;
    ALTER TABLE sources ADD COLUMN known_country text;
    ALTER TABLE sources ADD COLUMN known_currency text;
    ALTER TABLE sources ADD COLUMN next_place integer;
    ALTER TABLE sources ADD COLUMN is_brought_forward boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE reads ADD COLUMN stated_total integer;
    ALTER TABLE reads ADD COLUMN goes_on boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE reads ADD COLUMN lacks_currency boolean NOT NULL DEFAULT FALSE;
    ALTER TABLE reads ADD COLUMN doubts text;
    ALTER TABLE reads ADD COLUMN left_for text;
    CREATE TABLE notices (kind text NOT NULL PRIMARY KEY, sent_at bigint NOT NULL);
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(COLUMNS).await.map(drop)
    }
}
