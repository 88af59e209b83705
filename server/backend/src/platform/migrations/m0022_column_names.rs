//! Columns get the names that the code has for them.

use sea_orm_migration::prelude::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

const RENAMES: &str = "
    ALTER TABLE shops RENAME COLUMN passing_parameters TO ignored_parameters;
    ALTER TABLE pages RENAME COLUMN flaw TO read_error;
    ALTER TABLE owner_requests RENAME COLUMN note_standing TO note_trust;
    ALTER TABLE owner_requests RENAME COLUMN listed_at TO blocklisted_at;
    ALTER TABLE blocklist RENAME COLUMN listed_at TO blocklisted_at;
    ALTER TABLE blocklist RENAME COLUMN listed_by TO blocklisted_by;
    ALTER TABLE outbox RENAME COLUMN letter TO content;
    ALTER TABLE link_checks RENAME COLUMN visitor_id TO account_id;
    ALTER TABLE submissions RENAME COLUMN told TO notified;
    DROP INDEX link_checks_by_visitor;
    CREATE INDEX link_checks_by_account ON link_checks (account_id, created_at);
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(RENAMES).await.map(drop)
    }
}
