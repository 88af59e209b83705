//! Watches, and the prices that a member has been mailed.

use sea_orm_migration::{prelude::*, schema::*};

#[derive(DeriveMigrationName)]
pub struct Migration;

const SET_ASIDE: &str = "
    CREATE TEMPORARY TABLE mailed_before AS SELECT account_id, deal_id FROM mailed_deals;
    DROP TABLE mailed_deals;
";

/// What was mailed counts as mailed at its present price. A digest put the next one off by a day.
const FILL: &str = "
    INSERT INTO mailed_deals (account_id, deal_id, price, mailed_at)
        SELECT account_id, deal_id, price, coalesce(published_at, 0)
        FROM mailed_before JOIN deals ON id = deal_id;
    DROP TABLE mailed_before;
    ALTER TABLE saved_searches ADD COLUMN mailed_at bigint;
    UPDATE saved_searches SET mailed_at = due_at - 86400000000 WHERE due_at > created_at;
    CREATE INDEX mailed_deals_by_deal ON mailed_deals (deal_id);
    CREATE UNIQUE INDEX watches_by_account ON watches (account_id, deal_id);
    CREATE INDEX watches_by_deal ON watches (deal_id);
    CREATE INDEX watch_links_by_watch ON watch_links (watch_id);
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.get_connection().execute_unprepared(SET_ASIDE).await?;
        for table in tables() {
            schema.create_table(table).await?;
        }
        schema.get_connection().execute_unprepared(FILL).await.map(drop)
    }
}

fn tables() -> [TableCreateStatement; 3] {
    [
        Table::create()
            .table("mailed_deals")
            .col(big_integer("account_id"))
            .col(big_integer("deal_id"))
            .col(big_integer("price"))
            .col(big_integer("mailed_at"))
            .primary_key(Index::create().col("account_id").col("deal_id").col("price"))
            .foreign_key(&mut goes_with("account_id", "accounts"))
            .foreign_key(&mut goes_with("deal_id", "deals"))
            .take(),
        Table::create()
            .table("watches")
            .col(big_pk_auto("id"))
            .col(big_integer("account_id"))
            .col(big_integer("deal_id"))
            .col(big_integer_null("max_price"))
            .col(text_null("currency"))
            .col(big_integer_null("known_price"))
            .col(text("language"))
            .col(big_integer("created_at"))
            .col(boolean("mails"))
            .foreign_key(&mut goes_with("account_id", "accounts"))
            .foreign_key(&mut goes_with("deal_id", "deals"))
            .take(),
        Table::create()
            .table("watch_links")
            .col(text("token_hash").primary_key())
            .col(big_integer("watch_id"))
            .foreign_key(&mut goes_with("watch_id", "watches"))
            .take(),
    ]
}

fn goes_with(column: &'static str, table: &'static str) -> ForeignKeyCreateStatement {
    ForeignKey::create()
        .from_col(column)
        .to(table, "id")
        .on_delete(ForeignKeyAction::Cascade)
        .take()
}
