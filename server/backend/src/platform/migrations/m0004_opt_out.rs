//! Owners' requests, the hashes of their mailed links, and the outbox.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let requests = Table::create()
            .table("owner_requests")
            .col(big_pk_auto("id"))
            .col(text("purpose"))
            .col(text("domain"))
            .col(text("domain_above"))
            .col(text("email"))
            .col(boolean("proved"))
            .col(text_null("note"))
            .col(text_null("note_standing"))
            .col(text("language"))
            .col(big_integer("created_at"))
            .col(text("ip_hash"))
            .col(text("state"))
            .col(big_integer_null("listed_at"))
            .col(big_integer_null("decided_at"))
            .to_owned();
        schema.create_table(requests).await?;

        let links = Table::create()
            .table("owner_links")
            .col(text("token_hash").primary_key())
            .col(big_integer("request_id"))
            .col(big_integer("expires_at"))
            .foreign_key(
                ForeignKey::create()
                    .from("owner_links", "request_id")
                    .to("owner_requests", "id")
                    .on_delete(ForeignKeyAction::Cascade),
            )
            .to_owned();
        schema.create_table(links).await?;

        let outbox = Table::create()
            .table("outbox")
            .col(big_pk_auto("id"))
            .col(text("recipient"))
            .col(text("language"))
            .col(text("letter"))
            .col(big_integer("created_at"))
            .col(integer("attempts"))
            .col(big_integer("due_at"))
            .col(text_null("last_error"))
            .to_owned();
        schema.create_table(outbox).await?;

        for (table, column) in [
            ("owner_requests", "created_at"),
            ("owner_requests", "state"),
            ("owner_links", "request_id"),
            ("outbox", "due_at"),
            ("outbox", "recipient"),
        ] {
            let name = format!("{table}_by_{column}");
            let index = Index::create().name(name).table(table).col(column).to_owned();
            schema.create_index(index).await?;
        }
        Ok(())
    }
}
