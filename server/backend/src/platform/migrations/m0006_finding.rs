//! Finding deals: the indexes of lists and search, votes, reports and saved searches.
//!
//! The database itself keeps the text index and each deal's score up to date, so no code that
//! writes a deal or deletes an account can forget to.

use sea_orm_migration::{prelude::*, schema::*, sea_orm::DbBackend};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// Each order's index ends in what the filters test, so that a walk along it skips deals without
/// reading them.
const INDEXES: &str = "
    ALTER TABLE deals ADD COLUMN score bigint NOT NULL DEFAULT 0;
    DROP INDEX deals_published;
    CREATE INDEX deals_published ON deals (published_at, id, {filtered}, {saving}) WHERE {shown};
    CREATE INDEX deals_by_heat ON deals ({heat}, id, {filtered}, {saving}) WHERE {shown};
    CREATE INDEX deals_by_saving ON deals ({saving}, id, {filtered}) WHERE {shown};
    CREATE INDEX deals_by_shop ON deals (shop, published_at, id) WHERE {shown};
    CREATE INDEX deals_by_currency ON deals (currency, published_at, id) WHERE {shown};
    CREATE INDEX deals_by_price ON deals (price) WHERE {shown};
    CREATE INDEX deals_by_id ON deals (id) WHERE {shown};
    CREATE INDEX votes_by_account ON votes (account_id);
    CREATE INDEX reports_by_deal ON reports (deal_id);
    CREATE INDEX reports_by_account ON reports (account_id, created_at);
    CREATE UNIQUE INDEX reports_open ON reports (deal_id, account_id) WHERE resolved_at IS NULL;
    CREATE UNIQUE INDEX saved_searches_by_account ON saved_searches (account_id, query);
    CREATE INDEX saved_searches_due ON saved_searches (due_at);
    CREATE INDEX mailed_deals_by_deal ON mailed_deals (deal_id);
    CREATE INDEX unsubscribe_links_by_search ON unsubscribe_links (search_id);
";

const SQLITE: &str = "
    CREATE VIRTUAL TABLE deal_words USING fts5(
        words, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
    CREATE TRIGGER deal_added AFTER INSERT ON deals BEGIN {index_words} END;
    CREATE TRIGGER deal_changed AFTER UPDATE OF words, on_sale, expired, taken_down, review
    ON deals WHEN (old.words, old.on_sale, old.expired, old.taken_down, old.review)
        <> (new.words, new.on_sale, new.expired, new.taken_down, new.review)
    BEGIN
        DELETE FROM deal_words WHERE rowid = old.id;
        {index_words}
    END;
    CREATE TRIGGER deal_deleted AFTER DELETE ON deals BEGIN
        DELETE FROM deal_words WHERE rowid = old.id;
    END;
    CREATE TRIGGER vote_cast AFTER INSERT ON votes BEGIN {recount} new.deal_id; END;
    CREATE TRIGGER vote_withdrawn AFTER DELETE ON votes BEGIN {recount} old.deal_id; END;
";

const POSTGRES: &str = "
    ALTER TABLE deals ADD COLUMN word_set tsvector
        GENERATED ALWAYS AS (array_to_tsvector(string_to_array(btrim(words), ' '))) STORED;
    CREATE INDEX deals_by_words ON deals USING gin (word_set) WITH (gin_pending_list_limit = 256)
        WHERE {shown};
    CREATE STATISTICS deals_saving ON {saving} FROM deals;
    CREATE FUNCTION recount_votes() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        PERFORM 1 FROM deals WHERE id = coalesce(new.deal_id, old.deal_id) FOR NO KEY UPDATE;
        {recount} coalesce(new.deal_id, old.deal_id);
        RETURN NULL;
    END $$;
    CREATE TRIGGER votes_changed AFTER INSERT OR DELETE ON votes
        FOR EACH ROW EXECUTE FUNCTION recount_votes();
";

const PARTS: [(&str, &str); 6] = [
    (
        "{index_words}",
        "INSERT INTO deal_words (rowid, words)
            SELECT id, words FROM deals WHERE id = new.id AND {shown};",
    ),
    ("{shown}", "on_sale AND NOT expired AND NOT taken_down AND review = 'accepted'"),
    ("{filtered}", "price, currency, shop"),
    ("{saving}", "(coalesce(stated_discount, computed_discount, 0))"),
    // A vote is worth twelve hours of being newer.
    ("{heat}", "(published_at + score * 43200000000)"),
    (
        "{recount}",
        "UPDATE deals SET score =
            (SELECT coalesce(sum(value), 0) FROM votes WHERE deal_id = deals.id) WHERE id =",
    ),
];

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        for table in tables() {
            schema.create_table(table).await?;
        }
        let own =
            if schema.get_database_backend() == DbBackend::Postgres { POSTGRES } else { SQLITE };
        let statements = PARTS
            .iter()
            .fold([INDEXES, own].concat(), |text, (name, part)| text.replace(name, part));
        schema.get_connection().execute_unprepared(&statements).await.map(drop)
    }
}

fn tables() -> [TableCreateStatement; 5] {
    [
        Table::create()
            .table("votes")
            .col(big_integer("deal_id"))
            .col(big_integer("account_id"))
            .col(integer("value"))
            .primary_key(Index::create().col("deal_id").col("account_id"))
            .foreign_key(&mut goes_with("deal_id", "deals"))
            .foreign_key(&mut goes_with("account_id", "accounts"))
            .take(),
        Table::create()
            .table("reports")
            .col(big_pk_auto("id"))
            .col(big_integer("deal_id"))
            .col(big_integer("account_id"))
            .col(text("reason"))
            .col(text_null("note"))
            .col(big_integer("created_at"))
            .col(big_integer_null("resolved_at"))
            .foreign_key(&mut goes_with("deal_id", "deals"))
            .foreign_key(&mut goes_with("account_id", "accounts"))
            .take(),
        Table::create()
            .table("saved_searches")
            .col(big_pk_auto("id"))
            .col(big_integer("account_id"))
            .col(text("query"))
            .col(text("language"))
            .col(big_integer("created_at"))
            .col(big_integer_null("due_at"))
            .foreign_key(&mut goes_with("account_id", "accounts"))
            .take(),
        Table::create()
            .table("mailed_deals")
            .col(big_integer("account_id"))
            .col(big_integer("deal_id"))
            .primary_key(Index::create().col("account_id").col("deal_id"))
            .foreign_key(&mut goes_with("account_id", "accounts"))
            .foreign_key(&mut goes_with("deal_id", "deals"))
            .take(),
        Table::create()
            .table("unsubscribe_links")
            .col(text("token_hash").primary_key())
            .col(big_integer("search_id"))
            .foreign_key(&mut goes_with("search_id", "saved_searches"))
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
