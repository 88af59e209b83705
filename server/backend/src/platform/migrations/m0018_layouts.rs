//! What the reader has learnt about each source's cards.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let sql = "ALTER TABLE sources ADD COLUMN layout text";
        schema.get_connection().execute_unprepared(sql).await.map(drop)
    }
}
