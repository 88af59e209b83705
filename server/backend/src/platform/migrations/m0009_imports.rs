//! Imports that come into force at once however long they take to write, the count of a shop's link
//! checks, and a table to try writing to.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

const CHANGES: &str = "
    ALTER TABLE blocklist ADD COLUMN import_id bigint;
    CREATE INDEX blocklist_by_import ON blocklist (import_id) WHERE import_id IS NOT NULL;
    CREATE INDEX requests_for_links ON requests (host_path, at) WHERE reason = 'link_check';
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let mut claim = ForeignKey::create();
        claim.from_col("node_id").to("nodes", "id").on_delete(ForeignKeyAction::SetNull);
        let imports = Table::create()
            .table("unfinished_imports")
            .col(big_integer("id").primary_key())
            .col(big_integer_null("node_id"))
            .foreign_key(&mut claim)
            .take();
        schema.create_table(imports).await?;
        schema
            .create_table(Table::create().table("write_probe").col(text("filler")).take())
            .await?;
        schema.get_connection().execute_unprepared(CHANGES).await.map(drop)
    }
}
