//! Accounts and their sessions.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let accounts = Table::create()
            .table("accounts")
            .col(big_pk_auto("id"))
            .col(text_uniq("email"))
            .col(text("password_hash"))
            .col(text("role"))
            .col(text("language"))
            .col(big_integer("created_at"))
            .to_owned();
        schema.create_table(accounts).await?;

        let sessions = Table::create()
            .table("sessions")
            .col(text("id_hash").primary_key())
            .col(big_integer_null("account_id"))
            .col(text("data"))
            .col(big_integer("expires_at"))
            .foreign_key(
                ForeignKey::create()
                    .from("sessions", "account_id")
                    .to("accounts", "id")
                    .on_delete(ForeignKeyAction::Cascade),
            )
            .to_owned();
        schema.create_table(sessions).await?;
        for column in ["account_id", "expires_at"] {
            let name = format!("sessions_by_{column}");
            let index = Index::create().name(name).table("sessions").col(column).to_owned();
            schema.create_index(index).await?;
        }
        Ok(())
    }
}
