//! The do-not-fetch list and the audit log.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let blocklist = Table::create()
            .table("blocklist")
            .col(text("domain").primary_key())
            .col(big_integer("listed_at"))
            .col(text("listed_by"))
            .to_owned();
        schema.create_table(blocklist).await?;

        let audit_log = Table::create()
            .table("audit_log")
            .col(big_pk_auto("id"))
            .col(big_integer("at"))
            .col(text("actor"))
            .col(text("action"))
            .col(text("subject"))
            .col(text_null("reason"))
            .to_owned();
        schema.create_table(audit_log).await
    }
}
