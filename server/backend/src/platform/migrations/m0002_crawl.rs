//! Everything that the crawler keeps. Times are microseconds since 1970, amounts are thousandths.

use sea_orm_migration::{prelude::*, schema::*, sea_orm::DbBackend};

#[derive(DeriveMigrationName)]
pub struct Migration;

const INDEXES: &str = "
    CREATE INDEX robots_copies_by_host ON robots_copies (host);
    CREATE INDEX requests_by_host ON requests (host_path, id);
    CREATE INDEX requests_by_time ON requests (at);
    CREATE INDEX sources_due ON sources (state, due_at);
    CREATE INDEX sources_by_node ON sources (node_id, host);
    CREATE INDEX sources_by_domain ON sources (domain);
    CREATE INDEX reads_by_source ON reads (source_id, id);
    CREATE INDEX reads_by_time ON reads (ended_at);
    CREATE INDEX link_checks_by_visitor ON link_checks (visitor_id, created_at);
    CREATE INDEX link_checks_by_domain ON link_checks (domain, created_at);
    CREATE INDEX link_checks_open ON link_checks (node_id) WHERE verdict IS NULL;
    CREATE INDEX deals_published ON deals (published_at, id)
        WHERE on_sale AND NOT expired AND NOT taken_down AND review = 'accepted';
    CREATE INDEX deals_by_source ON deals (source_id);
    CREATE INDEX deals_by_host ON deals (host_path);
    CREATE INDEX deals_by_link_check ON deals (link_check_id) WHERE link_check_id IS NOT NULL;
    CREATE INDEX price_history_by_deal ON price_history (deal_id, since);
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let backend = schema.get_database_backend();
        for table in [gate_tables(backend), work_tables(), deal_tables(backend)].concat() {
            schema.create_table(table).await?;
        }
        schema.get_connection().execute_unprepared(INDEXES).await.map(drop)
    }
}

fn gate_tables(backend: DbBackend) -> Vec<TableCreateStatement> {
    vec![
        Table::create()
            .table("hosts")
            .col(text("host").primary_key())
            .col(big_integer("turn"))
            .col(boolean("held"))
            .col(big_integer("at"))
            .col(big_integer_null("rest_until"))
            .col(boolean("wanted"))
            .take(),
        Table::create()
            .table("robots_copies")
            .col(text("origin").primary_key())
            .col(text("host"))
            .col(big_integer("fetched_at"))
            .col(big_integer_null("crawl_delay"))
            .col(text_null("closure"))
            .col(blob("body"))
            .take(),
        Table::create()
            .table("requests")
            .col(big_pk_auto("id"))
            .col(big_integer("at"))
            .col(host_path(backend))
            .col(text("url"))
            .col(text("reason"))
            .col(text("outcome"))
            .col(integer_null("status"))
            .take(),
        Table::create()
            .table("signing_keys")
            .col(big_pk_auto("id"))
            .col(blob("seed"))
            .col(big_integer("signs_from"))
            .col(big_integer_null("listed_until"))
            .take(),
        Table::create().table("pause").col(big_integer("since")).take(),
    ]
}

fn work_tables() -> Vec<TableCreateStatement> {
    vec![
        Table::create()
            .table("nodes")
            .col(big_integer("id").primary_key())
            .col(big_integer("beat"))
            .take(),
        Table::create()
            .table("sources")
            .col(big_pk_auto("id"))
            .col(text("url").unique_key())
            .col(text("host"))
            .col(text("domain"))
            .col(text("schedule"))
            .col(text("time_zone"))
            .col(text_null("language"))
            .col(text("selectors"))
            .col(text("state"))
            .col(big_integer("added_at"))
            .col(big_integer_null("approved_at"))
            .col(big_integer_null("due_at"))
            .col(big_integer_null("node_id"))
            .foreign_key(&mut refers("node_id", "nodes", ForeignKeyAction::SetNull))
            .take(),
        Table::create()
            .table("reads")
            .col(big_pk_auto("id"))
            .col(big_integer("source_id"))
            .col(boolean("by_hand"))
            .col(big_integer("started_at"))
            .col(big_integer_null("ended_at"))
            .col(text_null("outcome"))
            .col(integer_null("status"))
            .col(integer("pages"))
            .col(integer("offers"))
            .col(integer("deals"))
            .foreign_key(&mut refers("source_id", "sources", ForeignKeyAction::Cascade))
            .take(),
        Table::create()
            .table("source_pages")
            .col(big_integer("source_id"))
            .col(text("key"))
            .col(big_integer("read_id"))
            .col(text_null("validated_url"))
            .col(text_null("etag"))
            .col(text_null("last_modified"))
            .col(text_null("next_page"))
            .col(text("deal_ids"))
            .col(text("incomplete_offers"))
            .col(text_null("flaw"))
            .primary_key(Index::create().col("source_id").col("key"))
            .foreign_key(&mut refers("source_id", "sources", ForeignKeyAction::Cascade))
            .take(),
        Table::create()
            .table("link_checks")
            .col(big_pk_auto("id"))
            .col(big_integer_null("visitor_id"))
            .col(text("url"))
            .col(text("domain"))
            .col(big_integer("created_at"))
            .col(text("step"))
            .col(big_integer_null("retry_at"))
            .col(text_null("verdict"))
            .col(integer_null("status"))
            .col(text_null("final_url"))
            .col(big_integer_null("node_id"))
            .foreign_key(&mut refers("node_id", "nodes", ForeignKeyAction::SetNull))
            .take(),
    ]
}

fn deal_tables(backend: DbBackend) -> Vec<TableCreateStatement> {
    vec![
        Table::create()
            .table("deals")
            .col(big_pk_auto("id"))
            .col(text("key").unique_key())
            .col(text("url"))
            .col(host_path(backend))
            .col(text("shop"))
            .col(text("title"))
            .col(text("words"))
            .col(text_null("image_url"))
            .col(big_integer("price"))
            .col(big_integer_null("previous_price"))
            .col(text_null("currency"))
            .col(big_integer_null("stated_discount"))
            .col(big_integer_null("computed_discount"))
            .col(boolean("on_sale"))
            .col(boolean("expired"))
            .col(boolean("taken_down"))
            .col(text("review"))
            .col(text_null("review_note"))
            .col(big_integer("first_seen_at"))
            .col(big_integer_null("published_at"))
            .col(big_integer("last_seen_at"))
            .col(big_integer("expires_at"))
            .col(big_integer_null("source_id"))
            .col(big_integer_null("submitted_by"))
            .col(big_integer_null("link_check_id"))
            .foreign_key(&mut refers("source_id", "sources", ForeignKeyAction::SetNull))
            .foreign_key(&mut refers("link_check_id", "link_checks", ForeignKeyAction::SetNull))
            .take(),
        Table::create()
            .table("price_history")
            .col(big_pk_auto("id"))
            .col(big_integer("deal_id"))
            .col(big_integer("since"))
            .col(big_integer("price"))
            .col(text_null("currency"))
            .foreign_key(&mut refers("deal_id", "deals", ForeignKeyAction::Cascade))
            .take(),
        Table::create()
            .table("takedowns")
            .col(text("domain").primary_key())
            .col(big_integer("since"))
            .take(),
    ]
}

fn refers(
    column: &'static str,
    table: &'static str,
    on_delete: ForeignKeyAction,
) -> ForeignKeyCreateStatement {
    ForeignKey::create().from_col(column).to(table, "id").on_delete(on_delete).take()
}

/// Searched by range, so it must sort by bytes and not by a language's rules.
fn host_path(backend: DbBackend) -> ColumnDef {
    match backend {
        DbBackend::Postgres => custom("host_path", r#"text COLLATE "C""#),
        _ => text("host_path"),
    }
}
