//! A site with many published deals, faster than a crawl would give them: they are written as 0.1.0
//! kept them, and upgraded.

use anyhow::Result;
use sea_orm::sea_query::Value;

use crate::{
    Setup,
    installation::{Engine, Installation},
    process::Cost,
    products::GeneratedProduct,
    shops,
};

const SHOPS: usize = 1_000;
/// Deals to a statement.
const BATCH: usize = 2_000;
/// Deals that come from one page share a shop and a time.
const PAGE: usize = 25;
/// All times are microseconds since 1970.
const FIRST_PUBLISHED: usize = 1_780_000_000_000_000;
const PUBLISHED_WITHIN: usize = 14 * 86_400_000_000;
const EXPIRES: usize = 2 * FIRST_PUBLISHED;

/// With what its upgrade cost.
pub async fn site(setup: &Setup, engine: Engine, deals: usize) -> Result<(Installation, Cost)> {
    let site = Installation::as_released(setup, engine).await?;
    fill(&site, engine, deals).await?;
    tidy(&site, engine).await?;
    let upgrade = site.migrate().await?;
    tidy(&site, engine).await?;
    Ok((site, upgrade))
}

/// What each database would have done by itself in time.
pub async fn tidy(site: &Installation, engine: Engine) -> Result<()> {
    site.execute(match engine {
        Engine::Sqlite => "PRAGMA wal_checkpoint(TRUNCATE)",
        Engine::Postgres => "VACUUM ANALYZE",
    })
    .await
}

async fn fill(site: &Installation, engine: Engine, deals: usize) -> Result<()> {
    let source = |shop| {
        let (id, host) = (shop + 1, shops::name(shop));
        format!(
            "({id}, 'https://{host}/sale', '{host}', '{host}', '0 4 * * *', 'UTC', '{{}}', 'paused', 0)"
        )
    };
    site.execute(&format!(
        "DELETE FROM deals; DELETE FROM sources; DELETE FROM outbox; DELETE FROM saved_searches;
         INSERT INTO sources (id, url, host, domain, schedule, time_zone, selectors, state, added_at)
         VALUES {}",
        (0..SHOPS).map(source).collect::<Vec<_>>().join(",")
    ))
    .await?;
    let indexes = match engine {
        Engine::Sqlite => {
            site.execute("PRAGMA cache_size = -500000; PRAGMA synchronous = OFF").await?;
            "SELECT name, sql FROM sqlite_schema
             WHERE tbl_name = 'deals' AND type = 'index' AND sql IS NOT NULL"
        }
        Engine::Postgres => {
            "SELECT indexname::text, indexdef FROM pg_indexes
             WHERE tablename = 'deals' AND indexdef NOT LIKE 'CREATE UNIQUE%'"
        }
    };
    // Building an index afterwards is far quicker than keeping it up.
    let indexes = site.query(indexes).await?;
    for index in &indexes {
        site.execute(&format!("DROP INDEX {}", index.try_get_by_index::<String>(0)?)).await?;
    }
    for first in (0..deals).step_by(BATCH) {
        let rows: Vec<_> = (first..deals.min(first + BATCH)).map(|n| row(n, deals)).collect();
        site.execute(&format!(
            "INSERT INTO deals (key, url, host_path, shop, title, words, image_url, price, previous_price,
                 currency, computed_discount, on_sale, expired, taken_down, review, first_seen_at,
                 published_at, last_seen_at, expires_at, score, source_id) VALUES {}",
            rows.join(",")
        ))
        .await?;
    }
    for index in &indexes {
        site.execute(&index.try_get_by_index::<String>(1)?).await?;
    }
    // One in four was known at its previous price for three weeks.
    site.execute(
        "INSERT INTO price_history (deal_id, since, price, currency)
             SELECT id, published_at - 1814400000000, previous_price, currency FROM deals WHERE id % 4 = 0;
         INSERT INTO price_history (deal_id, since, price, currency)
             SELECT id, published_at, price, currency FROM deals",
    )
    .await
}

fn row(number: usize, deals: usize) -> String {
    let GeneratedProduct { title, price, previous_price, .. } =
        GeneratedProduct::numbered(number as u64);
    let page = number / PAGE;
    let shop = page % SHOPS;
    let (host, key) = (shops::name(shop), format!("{number:024}"));
    let [words, title] = [backend::deals::search_words(&title, &host), title].map(Value::from);
    let currency = match shop % 100 {
        0 => "CHF",
        1..=10 => "GBP",
        _ => "EUR",
    };
    // One page in twenty is of products that were known long before they went on sale.
    let place = if page.is_multiple_of(20) { page * 7_919 % (deals / PAGE) } else { page };
    let at = FIRST_PUBLISHED + PUBLISHED_WITHIN / deals * PAGE * place;
    let discount = (previous_price - price) * 100 / previous_price * 1_000;
    let score = if number.is_multiple_of(50) { number / 50 % 9 } else { 0 };
    format!(
        "('{key}', 'https://{host}/products/{key}', 'example.shop{shop}.', '{host}', {title}, {words},
          'https://{host}/cdn/files/{number}_front.jpg', {price}0, {previous_price}0, '{currency}',
          {discount}, TRUE, FALSE, FALSE, 'accepted', {at}, {at}, {at}, {EXPIRES}, {score}, {})",
        shop + 1
    )
}
