//! A submission becomes the record of what its member typed, and the lists learn whose deal each is.

use sea_orm_migration::prelude::*;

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
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(SCHEMA).await.map(drop)
    }
}
