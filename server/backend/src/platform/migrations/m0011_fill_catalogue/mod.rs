//! Moves what 0.1.0 kept in `deals` and `price_history` into the catalogue, shop by shop.
//!
//! Each product gets the id of its deal. Its offer is on no page until the next read, which sends no
//! validators because 0.1.0 kept no brands, codes or dates.

mod old_deal;
mod products;
mod spans;
mod verdicts;

use std::time::Duration;

use sea_orm_migration::{
    prelude::*,
    sea_orm::{DbBackend, Statement},
};
use tokio::time::Instant;

pub struct Migration;

impl MigrationName for Migration {
    fn name(&self) -> &str {
        "m0011_fill_catalogue"
    }
}

const REPORT_EVERY: Duration = Duration::from_secs(2);

const COPY: &str = "
    INSERT INTO shops (domain, passing_parameters) SELECT DISTINCT domain, '[]' FROM sources;
    INSERT INTO products (id, shop_id, seller, url, title, variant, image_url, first_seen_at,
            last_seen_at, due_at)
        SELECT deals.id, shops.id, shop, deals.url, title, '', image_url, first_seen_at, last_seen_at,
            CASE WHEN NOT expired THEN expires_at END
        FROM deals JOIN sources ON sources.id = source_id JOIN shops ON shops.domain = sources.domain
        ORDER BY deals.id;
    CREATE TEMPORARY TABLE twins (id bigint PRIMARY KEY, survivor bigint NOT NULL);
    CREATE TEMPORARY TABLE findings (id bigint PRIMARY KEY, verdict text NOT NULL, lowest bigint,
        fall bigint, url text NOT NULL, first_seen_at bigint NOT NULL, published_at bigint, review text NOT NULL,
        review_note text);
";

/// Its offers have the digest 1, which no page will have.
const OFFERS: &str = "
    INSERT INTO offers (product_id, source_id, digest, variant, url, title, image_url, price,
            previous_price, currency, stated_discount, sold_out, last_seen_at, expires_at, passes_missed)
        SELECT id, source_id, 1, '', coalesce((SELECT url FROM findings WHERE findings.id = deals.id), url),
            title, image_url, price, previous_price, currency,
            stated_discount,
            NOT on_sale AND (coalesce(previous_price, 0) > price OR coalesce(stated_discount, 0) > 0),
            last_seen_at, expires_at, 0
        FROM deals WHERE source_id IS NOT NULL AND NOT expired
            AND NOT EXISTS (SELECT 1 FROM twins WHERE twins.id = deals.id)
        ORDER BY id;
    CREATE INDEX product_keys_by_product ON product_keys (product_id);
    CREATE UNIQUE INDEX pages_by_source ON pages (source_id, key);
    CREATE INDEX offers_by_product ON offers (product_id);
    CREATE INDEX offers_by_page ON offers (page_id) WHERE page_id IS NOT NULL;
    CREATE INDEX offers_off_page ON offers (source_id) WHERE page_id IS NULL;
    CREATE INDEX prices_by_product ON prices (product_id);
    CREATE INDEX prices_doubted ON prices (doubted_by) WHERE doubted_by IS NOT NULL;
    CREATE INDEX products_due ON products (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX products_to_recheck ON products (shop_id, recheck_at) WHERE recheck_at IS NOT NULL;
    DROP TABLE price_history;
    DROP TABLE source_pages;
    DROP INDEX deals_by_source;
";

/// A crawled deal now expires only at the end that its shop gives.
const LINK_ON_SQLITE: &str = "UPDATE deals SET product_id = id, expires_at = 9223372036854775807 WHERE source_id IS NOT NULL";
/// There an `UPDATE` would enter every row in every index a second time.
const LINK_ON_POSTGRES: &str = "
    ALTER TABLE deals
        ALTER COLUMN product_id TYPE bigint USING CASE WHEN source_id IS NOT NULL THEN id END,
        ALTER COLUMN expires_at TYPE bigint
            USING CASE WHEN source_id IS NULL THEN expires_at ELSE 9223372036854775807 END;
    SELECT setval(pg_get_serial_sequence('products', 'id'), max(id)) FROM products;
    ANALYZE deals, products, product_keys, offers, prices, twins, findings";

/// Of a member's votes or open reports on deals that become one, the one on the newest counts.
const MERGE_TWINS: &str = "
    INSERT INTO votes (deal_id, account_id, value)
        SELECT survivor, account_id, value FROM votes JOIN twins ON id = deal_id
        WHERE TRUE ORDER BY id DESC ON CONFLICT DO NOTHING;
    DELETE FROM votes WHERE deal_id IN (SELECT id FROM twins);
    INSERT INTO mailed_deals (account_id, deal_id)
        SELECT account_id, survivor FROM mailed_deals JOIN twins ON id = deal_id
        WHERE TRUE ON CONFLICT DO NOTHING;
    DELETE FROM mailed_deals WHERE deal_id IN (SELECT id FROM twins);
    UPDATE reports SET resolved_at = created_at WHERE resolved_at IS NULL AND id NOT IN (
        SELECT max(reports.id) FROM reports LEFT JOIN twins ON twins.id = deal_id
        WHERE resolved_at IS NULL GROUP BY coalesce(survivor, deal_id), account_id);
    UPDATE reports SET deal_id = survivor FROM twins WHERE twins.id = deal_id;
    UPDATE deals SET merged_into = survivor, product_id = NULL, on_sale = FALSE
        FROM twins WHERE twins.id = deals.id;
    DELETE FROM products WHERE id IN (SELECT id FROM twins);
    DROP TABLE twins;
";

/// A fall that the shop did not announce is a deal now, and no news. Only staff expire a crawled
/// deal from here on, and what was never published is no deal.
const PUBLISH: &str = "
    UPDATE deals SET verdict = findings.verdict, lowest_prior_price = lowest, url = findings.url,
        first_seen_at = findings.first_seen_at, published_at = findings.published_at,
        review = findings.review, review_note = findings.review_note,
        computed_discount = coalesce(fall, computed_discount),
        on_sale = on_sale OR fall IS NOT NULL, is_old_news = fall IS NOT NULL
        FROM findings WHERE findings.id = deals.id;
    UPDATE products SET first_seen_at = findings.first_seen_at, url = findings.url
        FROM findings WHERE findings.id = products.id
            AND (findings.first_seen_at < products.first_seen_at OR findings.url <> products.url);
    DROP TABLE findings;
    DELETE FROM deals WHERE source_id IS NOT NULL AND published_at IS NULL AND review = 'accepted';
    UPDATE deals SET on_sale = FALSE, expired = FALSE WHERE source_id IS NOT NULL AND expired;
    CREATE UNIQUE INDEX deals_by_product ON deals (product_id) WHERE product_id IS NOT NULL;
    CREATE INDEX deals_merged ON deals (merged_into) WHERE merged_into IS NOT NULL;
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let (connection, backend) = (schema.get_connection(), schema.get_database_backend());
        let query = |text: &str| connection.query_all_raw(Statement::from_string(backend, text));
        let counted = query("SELECT count(*) FROM deals WHERE source_id IS NOT NULL").await?;
        let total: i64 = counted.first().map_or(Ok(0), |row| row.try_get_by_index(0))?;
        let report = |step: &str| {
            if total > 0 {
                tracing::info!("upgrading {total} stored offers: {step}");
            }
        };
        report("copying them; other processes must wait until this is done");
        connection.execute_unprepared(COPY).await?;

        let (mut done, mut next_report) = (0, Instant::now() + REPORT_EVERY);
        for shop in query("SELECT domain FROM shops").await? {
            done += products::convert(connection, &shop.try_get_by_index::<String>(0)?).await?;
            if Instant::now() >= next_report {
                report(&format!(
                    "price histories, {}% done",
                    100 * done as i64 / Ord::max(total, 1)
                ));
                next_report = Instant::now() + REPORT_EVERY;
            }
        }
        let link = if backend == DbBackend::Postgres { LINK_ON_POSTGRES } else { LINK_ON_SQLITE };
        for (step, statements) in [
            ("indexing, step 1 of 4", OFFERS),
            ("linking deals, step 2 of 4", link),
            ("merging duplicates, step 3 of 4", MERGE_TWINS),
            ("giving verdicts, step 4 of 4", PUBLISH),
        ] {
            report(step);
            connection.execute_unprepared(statements).await?;
        }
        report("done");
        Ok(())
    }
}
