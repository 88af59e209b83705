//! Pages as shops write them, and what visitors are then told.

use backend::deals::Deals;
use sea_orm::{DbBackend, Statement};
use service::DealApi;

use super::*;

pub fn card(link: &str, title: &str, price: &str, was: &str) -> String {
    let was = if was.is_empty() { String::new() } else { format!("<del>€{was}</del>") };
    format!(
        r#"<li class="product"><h2><a href="{link}">{title}</a></h2> {was} <span>€{price}</span></li>"#
    )
}

/// With a picture that goes by its title.
pub fn pictured(link: &str, title: &str, price: &str, was: &str) -> String {
    let image = format!(r#"<img src="/i/{}.jpg"><h2>"#, title.replace(' ', "-"));
    card(link, title, price, was).replace("<h2>", &image)
}

/// Reduced from €9.
pub fn coded(link: &str, title: &str, price: &str, sku: &str) -> String {
    let data = serde_json::json!({"@type": "Product", "name": title, "url": link, "sku": sku});
    format!(
        r#"<script type="application/ld+json">{data}</script>{}"#,
        card(link, title, price, "9")
    )
}

/// Not reduced. One card alone would not look like a listing.
pub fn other() -> String {
    card("/p/spoon", "Spoon", "2", "") + &card("/p/fork", "Fork", "3", "")
}

pub fn html(cards: &[String], next_page: Option<&str>) -> String {
    let next = next_page.map(|url| format!(r#"<a rel="next" href="{url}">Next</a>"#));
    let (cards, next) = (cards.concat(), next.unwrap_or_default());
    format!("<html><title>Sale</title><body><main><ul>{cards}</ul>{next}</main></body></html>")
}

pub fn page(cards: &[String], next_page: Option<&str>) -> Reply {
    Reply::html(html(cards, next_page))
}

pub fn feed(items: &[String]) -> Reply {
    let items: String = items.iter().map(|item| format!("<item>{item}</item>")).collect();
    Reply::text(format!(
        r#"<rss xmlns:g="http://base.google.com/ns/1.0"><channel>{items}</channel></rss>"#
    ))
    .header("content-type", "application/xml")
}

/// One shirt. Each size is its id, price, previous price and whether it is in stock.
pub fn shopify(sizes: &[(u32, &str, &str, bool)]) -> Reply {
    let size = |(id, price, was, available): &(u32, &str, &str, bool)| {
        let was = Some(was).filter(|was| !was.is_empty());
        serde_json::json!({"id": id, "price": price, "compare_at_price": was, "available": available})
    };
    let variants: Vec<_> = sizes.iter().map(size).collect();
    let shirt =
        serde_json::json!({"id": 9, "title": "Shirt", "handle": "shirt", "variants": variants});
    Reply::text(format!(r#"{{"products":[{shirt}]}}"#)).header("content-type", "application/json")
}

/// Its price, its verdict, and the price that this rests on.
pub fn told(deal: &Deal) -> String {
    let lowest = deal.lowest_prior_price.map(|lowest| format!(" {lowest}"));
    format!("{} {}{}", deal.price, deal.verdict.code(), lowest.unwrap_or_default())
}

impl World {
    pub async fn read_after(&self, wait: Duration, sale: Reply) {
        self.shop.serve(SALE, sale);
        self.tick_after(wait).await;
    }

    pub async fn only_deal(&self) -> Deal {
        let [deal] = self.deals().await.try_into().unwrap();
        deal
    }

    pub fn visitors(&self) -> Deals {
        Deals {
            database: self.database.clone(),
            clock: self.clock.clone(),
            suffixes: Suffixes::default(),
        }
    }

    /// In days from the first sighting: `0-41 50.00, 41-42 40.00`.
    pub async fn history(&self, deal: i64) -> String {
        let history = self.visitors().detail(deal, None).await.unwrap().unwrap().history;
        let day = |time: model::time::Utc| (time.0 - history[0].since.0 + 43_200) / 86_400;
        let spans =
            history.iter().map(|it| format!("{}-{} {}", day(it.since), day(it.until), it.price));
        spans.collect::<Vec<_>>().join(", ")
    }

    /// Every row of each table, spelled out.
    pub async fn rows(&self, tables: &[&str]) -> Vec<Vec<String>> {
        let (pool, mut all) = (self.database.pool(), Vec::new());
        let backend = pool.get_database_backend();
        let texts = async |query: String| {
            let rows = pool.query_all_raw(Statement::from_string(backend, query)).await.unwrap();
            rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect::<Vec<String>>()
        };
        for table in tables {
            let row = match backend {
                // With the transaction that wrote it, so that a rewrite of the same values shows.
                DbBackend::Postgres => format!("xmin::text || {table}::text"),
                _ => texts(format!(
                    "SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"
                ))
                .await
                .join(" || "),
            };
            all.push(texts(format!("SELECT {row} FROM {table} ORDER BY 1")).await);
        }
        all
    }
}
