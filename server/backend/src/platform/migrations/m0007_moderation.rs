//! Reply templates, the first admin's links, and an index for each of the moderators' queues.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

const INDEXES: &str = "
    CREATE INDEX owner_requests_undecided ON owner_requests (id) WHERE decided_at IS NULL;
    CREATE INDEX deals_waiting ON deals (id) WHERE review = 'waiting' AND on_sale AND NOT expired;
    CREATE INDEX deals_refused ON deals (id) WHERE review = 'refused';
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let templates = Table::create()
            .table("reply_templates")
            .col(text("decision"))
            .col(text("language"))
            .col(text("text"))
            .primary_key(Index::create().col("decision").col("language"))
            .take();
        schema.create_table(templates).await?;

        let links = Table::create()
            .table("setup_links")
            .col(text("token_hash").primary_key())
            .col(big_integer("expires_at"))
            .take();
        schema.create_table(links).await?;
        schema.get_connection().execute_unprepared(INDEXES).await.map(drop)
    }
}
