//! A shop's name, country and currency, and what follows from them for its deals.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

const COLUMNS: &str = "
    ALTER TABLE deals ADD COLUMN category text;
    ALTER TABLE deals ADD COLUMN country text;
    ALTER TABLE shops ADD COLUMN name text;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(COLUMNS).await.map(drop)
    }
}
