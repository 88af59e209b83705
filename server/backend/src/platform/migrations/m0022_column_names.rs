//! Three columns get the names that the code has for them.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

const RENAMES: &str = "
    ALTER TABLE shops RENAME COLUMN passing_parameters TO ignored_parameters;
    ALTER TABLE pages RENAME COLUMN flaw TO read_error;
    ALTER TABLE owner_requests RENAME COLUMN note_standing TO note_trust;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(RENAMES).await.map(drop)
    }
}
