//! What became of mail that could not be sent, and more of what the owners' form sends.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// Only a link that was given up sent a proved request to a person. Why it was is not known.
const LINKS_GIVEN_UP: &str = "
    UPDATE owner_requests SET link_failure = 'given_up' WHERE proved AND state = 'waiting_for_person'";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        for (table, column) in [
            ("owner_requests", text_null("typed_domain")),
            ("owner_requests", text_null("page_key")),
            ("owner_requests", text_null("link_failure")),
            ("owner_requests", text_null("reply_failure")),
            ("outbox", boolean("is_our_trouble").default(false).take()),
        ] {
            schema.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let undelivered = Table::create()
            .table("undelivered_mail")
            .col(big_pk_auto("id"))
            .col(text("recipient"))
            .col(text("failure"))
            .col(text("error"))
            .col(big_integer("failed_at"))
            .take();
        schema.create_table(undelivered).await?;
        schema.get_connection().execute_unprepared(LINKS_GIVEN_UP).await.map(drop)
    }
}
