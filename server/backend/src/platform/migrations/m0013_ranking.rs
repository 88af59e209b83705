//! The order `best`, filters by country, category and verdict, products' colours, the vocabulary
//! of search, and the same product at other shops.

use model::{offer::ProductDetails, product_family::family, words::deal_words};
use sea_orm_migration::{prelude::*, sea_orm::DbBackend};

use crate::platform::stored::sql;

#[derive(DeriveMigrationName)]
pub struct Migration;

/// Deals to a statement.
const BATCH: usize = 200;
const REPORT_EVERY: usize = 100_000;

/// Every deal is about to be rewritten, and building an index is far quicker than keeping it up.
const PREPARE: &str = "
    DROP INDEX deals_published;
    DROP INDEX deals_by_heat;
    DROP INDEX deals_by_saving;
    DROP INDEX deals_by_shop;
    DROP INDEX deals_by_currency;
    DROP INDEX deals_by_price;
    ALTER TABLE deals ADD COLUMN family bigint;
    ALTER TABLE deals ADD COLUMN updated_at bigint NOT NULL DEFAULT 0;
    ALTER TABLE deals ADD COLUMN fell_at bigint;
";
const PREPARE_SQLITE: &str = "DROP TRIGGER deal_added; DROP TRIGGER deal_changed;";
const PREPARE_POSTGRES: &str = "DROP INDEX deals_by_words; DROP STATISTICS deals_saving;";

/// Each order's index ends in what the filters test, so that a walk along it skips deals without
/// reading them.
const INDEXES: &str = "
    CREATE INDEX deals_published ON deals (published_at, id, {filtered}, {saving}) WHERE {shown};
    CREATE INDEX deals_by_rank ON deals ({best}, id, {filtered}, {saving}) WHERE {shown};
    CREATE INDEX deals_by_heat ON deals ({heat}, id, {filtered}, {saving}) WHERE {shown};
    CREATE INDEX deals_by_saving ON deals ({saving}, id, {filtered}) WHERE {shown};
    CREATE INDEX deals_by_price ON deals ((-price), id, {filtered}) WHERE {shown};
    CREATE INDEX deals_by_shop ON deals (shop, published_at, id, verdict) WHERE {shown};
    CREATE INDEX deals_by_currency ON deals (currency, published_at, id) WHERE {shown};
    CREATE INDEX deals_by_country ON deals (country, published_at, id) WHERE {shown};
    CREATE INDEX deals_by_category ON deals (category, country) WHERE {shown};
    CREATE INDEX deals_by_verdict ON deals (verdict, published_at, id) WHERE {shown};
    CREATE INDEX deals_by_family ON deals (family) WHERE {shown};
    CREATE INDEX deals_by_update ON deals ({updated}, id) WHERE published_at IS NOT NULL;
    CREATE INDEX products_by_gtin ON products (gtin) WHERE gtin IS NOT NULL;
    CREATE INDEX products_by_mpn ON products ((lower(mpn))) WHERE mpn IS NOT NULL;
";

/// The vocabulary has the words that a typed beginning can be completed to.
const SQLITE: &str = r#"
    CREATE TABLE vocabulary (word text NOT NULL PRIMARY KEY) WITHOUT ROWID;
    INSERT INTO deal_words (deal_words) VALUES ('delete-all');
    INSERT INTO deal_words (rowid, words) SELECT id, words FROM deals WHERE {shown};
    CREATE VIRTUAL TABLE temp.indexed_words USING fts5vocab(main, deal_words, row);
    INSERT INTO vocabulary
        SELECT term FROM temp.indexed_words WHERE substr(term, 1, 3) NOT GLOB '*[0-9]*';
    DROP TABLE temp.indexed_words;
    CREATE TRIGGER deal_added AFTER INSERT ON deals WHEN {new_shown} BEGIN {index_words} END;
    CREATE TRIGGER deal_changed AFTER UPDATE OF words, on_sale, expired, taken_down, review
    ON deals WHEN (old.words, old.on_sale, old.expired, old.taken_down, old.review)
        <> (new.words, new.on_sale, new.expired, new.taken_down, new.review)
    BEGIN
        DELETE FROM deal_words WHERE rowid = old.id;
        {index_words}
    END;
"#;
const INDEX_WORDS: &str = r#"
    INSERT INTO deal_words (rowid, words) SELECT new.id, new.words WHERE {new_shown};
    INSERT INTO vocabulary
        SELECT value FROM json_each('["' || replace(trim(new.words), ' ', '","') || '"]')
        WHERE {new_shown} AND substr(value, 1, 3) NOT GLOB '*[0-9]*' ON CONFLICT DO NOTHING;
"#;

/// Its vocabulary may have a word twice, so that no writer waits for another.
const POSTGRES: &str = r#"
    CREATE INDEX deals_by_words ON deals USING gin (word_set) WITH (gin_pending_list_limit = 256)
        WHERE {shown};
    CREATE STATISTICS deals_saving ON {saving} FROM deals;
    CREATE STATISTICS deals_rank ON {best} FROM deals;
    CREATE STATISTICS deals_price ON (-price) FROM deals;
    CREATE STATISTICS deals_update ON {updated} FROM deals;
    CREATE STATISTICS deals_department (mcv) ON category, country FROM deals;
    CREATE STATISTICS products_mpn ON (lower(mpn)) FROM products;
    CREATE TABLE vocabulary (word text COLLATE "C" NOT NULL);
    INSERT INTO vocabulary SELECT word
        FROM (SELECT DISTINCT unnest(tsvector_to_array(word_set)) AS word FROM deals WHERE {shown}) AS words
        WHERE left(word, 3) !~ '[0-9]';
    CREATE INDEX vocabulary_by_word ON vocabulary (word);
    CREATE FUNCTION learn_words() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
    BEGIN
        INSERT INTO vocabulary SELECT given FROM unnest(tsvector_to_array(new.word_set)) AS given
        WHERE left(given, 3) !~ '[0-9]'
            AND (SELECT 1 FROM vocabulary WHERE word = given LIMIT 1) IS NULL;
        RETURN NULL;
    END $$;
    CREATE TRIGGER deal_added AFTER INSERT ON deals
        FOR EACH ROW WHEN ({new_shown}) EXECUTE FUNCTION learn_words();
    CREATE TRIGGER deal_changed AFTER UPDATE ON deals FOR EACH ROW
        WHEN ({new_shown} AND (old.words, old.on_sale, old.expired, old.taken_down, old.review)
            <> (new.words, new.on_sale, new.expired, new.taken_down, new.review))
        EXECUTE FUNCTION learn_words();
"#;

const PARTS: [(&str, &str); 8] = [
    ("{index_words}", INDEX_WORDS),
    ("{shown}", "on_sale AND NOT expired AND NOT taken_down AND review = 'accepted'"),
    (
        "{new_shown}",
        "new.on_sale AND NOT new.expired AND NOT new.taken_down AND new.review = 'accepted'",
    ),
    ("{filtered}", "(-price), currency, shop, country, category, verdict"),
    ("{heat}", "(published_at + score * 43200000000)"),
    ("{updated}", "(CASE WHEN updated_at > published_at THEN updated_at ELSE published_at END)"),
    (
        "{best}",
        "((CASE WHEN verdict IN ('no_saving', 'usual_price') THEN
                CASE WHEN currency IS NOT NULL AND coalesce(stated_discount, computed_discount) >= 10000
                THEN 1 ELSE 0 END
            WHEN currency IS NULL OR {saving} < 10000 THEN 2
            WHEN verdict = 'real' THEN 4 ELSE 3 END) * 100000000000000000 + 10000000000000000
            + published_at + score * 86400000000
            + CASE WHEN verdict = 'real' THEN {saving} * 14400000
                ELSE (CASE WHEN {saving} < 30000 THEN {saving} ELSE 30000 END) * 3600000
                    + id % 1200 * 743 % 1200 * 60000000 END
            - CASE WHEN image_url IS NULL THEN 172800000000 ELSE 0 END)",
    ),
    (
        "{saving}",
        "(coalesce(CASE verdict
            WHEN 'real' THEN 1000 * CAST(round(
                100.0 * (lowest_prior_price - price) / nullif(lowest_prior_price, 0)) AS bigint)
            WHEN 'unknown' THEN coalesce(stated_discount, computed_discount) END, 0))",
    ),
];

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let connection = schema.get_connection();
        let (prepare, own) = match schema.get_database_backend() {
            DbBackend::Postgres => (PREPARE_POSTGRES, POSTGRES),
            _ => (PREPARE_SQLITE, SQLITE),
        };
        connection.execute_unprepared(&[PREPARE, prepare].concat()).await?;
        let has_deals = rewrite_deals(connection).await?;
        let statements = PARTS
            .iter()
            .fold([INDEXES, own].concat(), |text, (name, part)| text.replace(name, part));
        connection.execute_unprepared(&statements).await?;
        if has_deals && schema.get_database_backend() == DbBackend::Postgres {
            connection.execute_unprepared("ANALYZE deals, vocabulary").await?;
        }
        Ok(())
    }
}

/// Search now finds more than it did, and none of that is news. Returns whether there was a deal.
async fn rewrite_deals(connection: &impl ConnectionTrait) -> Result<bool, DbErr> {
    let next = format!(
        "SELECT id, title, shop, coalesce(previous_price, price), product_id FROM deals
         WHERE id > $1 ORDER BY id LIMIT {BATCH}"
    );
    let (mut after, mut done) = (0_i64, 0);
    loop {
        let rows = connection.query_all_raw(sql(connection, &next, [after.into()])).await?;
        let (first, mut places, mut values) = (after, Vec::new(), Vec::<Value>::new());
        for row in &rows {
            let (id, title, shop, regular, product): (i64, String, String, i64, Option<i64>) =
                row.try_get_many_by_index()?;
            let at = values.len();
            places.push(format!("(${}, ${}, ${})", at + 1, at + 2, at + 3));
            let words = deal_words(&title, &shop, &ProductDetails::default());
            let family =
                product.map(|_| family(&shop, &title, regular, &ProductDetails::default(), None));
            values.extend([id.into(), words.into(), family.into()]);
            after = id;
        }
        if rows.is_empty() {
            return Ok(done > 0);
        }
        let range = format!("id BETWEEN ${} AND ${}", values.len() + 1, values.len() + 2);
        values.extend([first.into(), after.into()]);
        let rewrite = format!(
            "UPDATE deals SET words = column2, family = column3, is_old_news = (review = 'accepted')
             FROM (VALUES {}) AS rewritten WHERE id = column1 AND {range}",
            places.join(", ")
        );
        connection.execute_raw(sql(connection, &rewrite, values)).await?;
        done += rows.len();
        if done % REPORT_EVERY == 0 {
            tracing::info!("upgrading the search index: {done} deals done");
        }
    }
}
