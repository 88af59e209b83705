//! Bans, the links mailed to members, and the deals that they send in.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

const INDEXES: &str = "
    CREATE INDEX account_links_by_email ON account_links (email);
    CREATE INDEX account_links_by_expiry ON account_links (expires_at);
    CREATE INDEX submissions_by_product ON submissions (product);
    CREATE INDEX submissions_by_final_product ON submissions (final_product);
    CREATE INDEX submissions_unsettled ON submissions (deal_id) WHERE NOT settled;
    CREATE INDEX deals_by_submitter ON deals (submitted_by, id) WHERE submitted_by IS NOT NULL;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let bans =
            Table::alter().table("accounts").add_column(big_integer_null("banned_at")).take();
        schema.alter_table(bans).await?;

        let links = Table::create()
            .table("account_links")
            .col(text("token_hash").primary_key())
            .col(text("email"))
            .col(big_integer("expires_at"))
            .take();
        schema.create_table(links).await?;

        // A submitted deal is a row of `deals` with `submitted_by` and no source. It begins with
        // the review `waiting` and no `published_at`; this table holds what only such a deal has.
        let submissions = Table::create()
            .table("submissions")
            .col(big_integer("deal_id").primary_key())
            .col(text("product"))
            .col(text_null("final_product"))
            .col(boolean("settled"))
            .col(text_null("hold"))
            .foreign_key(
                ForeignKey::create()
                    .from("submissions", "deal_id")
                    .to("deals", "id")
                    .on_delete(ForeignKeyAction::Cascade),
            )
            .take();
        schema.create_table(submissions).await?;
        schema.get_connection().execute_unprepared(INDEXES).await.map(drop)
    }
}
