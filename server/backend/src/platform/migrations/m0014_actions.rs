//! What the audit log says of each change, and what members may add to a deal or change in it.

use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

#[derive(DeriveMigrationName)]
pub struct Migration;

const SCHEMA: &str = "
    ALTER TABLE audit_log ADD COLUMN subject_key text;
    ALTER TABLE audit_log ADD COLUMN changes text;
    ALTER TABLE audit_log ADD COLUMN undo text;
    ALTER TABLE account_links ADD COLUMN next_page text;
    ALTER TABLE submissions ADD COLUMN typed_url text;
    ALTER TABLE submissions ADD COLUMN told text;
    ALTER TABLE deals ADD COLUMN voucher_code text;
    ALTER TABLE deals ADD COLUMN conditions text;
    ALTER TABLE deals ADD COLUMN ends_on text;
    ALTER TABLE deals ADD COLUMN replaces bigint;
    ALTER TABLE deals ADD COLUMN address_key text;
    DROP INDEX reports_open;
    CREATE INDEX reports_open ON reports (deal_id, account_id) WHERE resolved_at IS NULL;
    CREATE INDEX deals_expired ON deals (id) WHERE expired AND on_sale;
    CREATE INDEX deals_of_members ON deals (shop) WHERE address_key IS NOT NULL AND on_sale AND NOT expired;

    UPDATE deals SET address_key = (
        SELECT coalesce(final_product, product) FROM submissions WHERE deal_id = deals.id
    ) WHERE id IN (SELECT deal_id FROM submissions);
    UPDATE audit_log SET subject_key = 'source:' || (SELECT id FROM sources WHERE url = subject)
    WHERE action LIKE 'source.%';
    UPDATE audit_log SET subject_key = 'listing:' || subject
    WHERE action LIKE 'blocklist.%' AND subject NOT LIKE '% %';
    UPDATE audit_log SET subject_key = 'takedown:' || subject WHERE action LIKE 'deals.%';
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let connection = schema.get_connection();
        connection.execute_unprepared(SCHEMA).await?;
        let is_postgres = schema.get_database_backend() == DbBackend::Postgres;
        let position = if is_postgres { "strpos" } else { "instr" };
        // 0.1.0 wrote `deal 28 of shop.example`, `account 5` and `request 7 for shop.example`.
        for kind in ["deal", "account", "request"] {
            let rest = format!("substr(subject, {}) || ' '", kind.len() + 2);
            let number = format!("substr({rest}, 1, {position}({rest}, ' ') - 1)");
            let link = format!(
                "UPDATE audit_log SET subject_key = '{kind}:' || {number} WHERE subject LIKE '{kind} %'"
            );
            connection.execute_unprepared(&link).await?;
        }
        Ok(())
    }
}
