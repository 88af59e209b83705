//! The queue of background jobs, filled with the work that waits in the features' own tables.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

const INDEXES: &str = "
    CREATE UNIQUE INDEX jobs_by_payload ON jobs (kind, payload);
    CREATE INDEX jobs_due ON jobs (kind, run_at, id) WHERE node_id IS NULL;
    CREATE INDEX jobs_by_node ON jobs (node_id) WHERE node_id IS NOT NULL;
";

const WAITING_WORK: &str = r#"
    INSERT INTO jobs (kind, payload, run_at, attempts)
    SELECT CASE WHEN letter LIKE '{"letter":"digest"%' THEN 'digest_mail'
                WHEN letter LIKE '{"letter":"account_link"%' THEN 'account_mail'
                ELSE 'owner_mail' END,
        CAST(id AS text), due_at, attempts FROM outbox ORDER BY id;

    INSERT INTO jobs (kind, payload, run_at, attempts)
    SELECT 'check_link', CAST(id AS text), created_at, 0 FROM link_checks WHERE verdict IS NULL;

    INSERT INTO jobs (kind, payload, run_at, attempts)
    SELECT 'link_checked', CAST(id AS text), created_at, 0 FROM link_checks
    WHERE verdict IS NOT NULL AND id IN (
        SELECT link_check_id FROM submissions JOIN deals ON deals.id = deal_id WHERE NOT settled
    );

    INSERT INTO jobs (kind, payload, run_at, attempts)
    SELECT 'run_search', CAST(id AS text), due_at, 0 FROM saved_searches WHERE due_at IS NOT NULL;
"#;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let mut claim = ForeignKey::create();
        claim.from_col("node_id").to("nodes", "id").on_delete(ForeignKeyAction::SetNull);
        let jobs = Table::create()
            .table("jobs")
            .col(big_pk_auto("id"))
            .col(text("kind"))
            .col(text("payload"))
            .col(big_integer("run_at"))
            .col(integer("attempts"))
            .col(big_integer_null("node_id"))
            .foreign_key(&mut claim)
            .take();
        schema.create_table(jobs).await?;
        schema.get_connection().execute_unprepared(INDEXES).await?;
        schema.get_connection().execute_unprepared(WAITING_WORK).await.map(drop)
    }
}
