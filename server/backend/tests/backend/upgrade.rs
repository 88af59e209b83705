//! What 0.1.0 stored of offers, as the catalogue takes it over.

use std::sync::Arc;

use backend::{
    deals::{self, Deals},
    members::saved_searches::{RunSearch, SavedSearches},
    platform::{database::Database, jobs::Worker},
};
use contract::{detail::DealDetail, search::Search};
use model::{clock::Clock, language::Language};
use sea_orm::{ConnectionTrait, Statement};
use service::DealApi;
use testkit::{FakeShop, Reply, SkippingClock, TestDatabase, listing};

use crate::{crawl::crawler, open, storage::as_released};

const PRICES: &str = "prices JOIN variants ON variants.id = variant_id";
const DAY: i64 = 86_400_000_000;
/// A few days after the release's own rows.
const TODAY: i64 = 1_798_500_000_000_000;

/// A row of source 1 with its prices, each since so many days ago. `state` is `on_sale, expired`.
fn old_deal(
    id: i64,
    path: &str,
    prices: &[(i64, i64)],
    was: &str,
    state: &str,
    seen: i64,
) -> String {
    let time = |days: i64| TODAY - days * DAY;
    let (first, (since, price)) = (time(prices[0].0), prices[prices.len() - 1]);
    let published = if was == "NULL" { was.to_owned() } else { time(since).to_string() };
    let (title, seen) = (path.split([';', '?']).next().unwrap(), time(seen));
    let points = prices.iter().enumerate().map(|(index, (days, price))| {
        format!("({id}{index}, {id}, {}, {price}000, 'EUR')", time(*days))
    });
    format!(
        "INSERT INTO deals (id, key, url, host_path, shop, title, words, image_url, price, previous_price,
             currency, on_sale, expired, taken_down, review, first_seen_at, published_at, last_seen_at,
             expires_at, source_id)
         VALUES ({id}, 'k{id}', 'http://lamps.example/p/{path}', 'example.lamps.', 'lamps.example', '{title}',
             ' {title} lamps ', 'http://lamps.example/i/{title}.jpg', {price}000, {was}, 'EUR', {state}, false,
             'accepted', {first}, {published}, {seen}, {seen} + {}, 1);
         INSERT INTO price_history VALUES {};",
        14 * DAY,
        points.collect::<Vec<_>>().join(", ")
    )
}

struct Upgraded {
    database: Database,
    clock: Arc<SkippingClock>,
    _test: TestDatabase,
}

impl Upgraded {
    /// The release's one member has a saved search for lamps, and has had all that it found.
    async fn with(rows: &[String]) -> Self {
        let test = as_released("0.1.0").await;
        test.execute(&format!(
            "DELETE FROM pause; UPDATE saved_searches SET created_at = 0; {}",
            rows.concat()
        ))
        .await;
        let clock = SkippingClock::at(
            &jiff::Timestamp::from_microsecond(TODAY + DAY / 2).unwrap().to_string(),
        );
        let database = open(&test).await;
        deals::refresh(&database, clock.now()).await.unwrap();
        Self { database, clock, _test: test }
    }

    async fn detail(&self, id: i64) -> Option<DealDetail> {
        let deals = Deals {
            database: self.database.clone(),
            clock: self.clock.clone(),
            suffixes: Default::default(),
        };
        deals.detail(id, None).await.unwrap()
    }

    /// Its verdict, and its prices with their days before today.
    async fn told(&self, id: i64) -> String {
        let DealDetail { deal, history, .. } = self.detail(id).await.unwrap();
        let ago = |time: model::time::Utc| (TODAY - time.0 * 1_000_000) / DAY;
        let spans = history
            .iter()
            .map(|it| format!(", {}-{} {}", ago(it.since), ago(it.until), it.price.normalize()));
        format!("{}{}", deal.verdict.code(), spans.collect::<String>())
    }

    async fn count(&self, rows: &str) -> i64 {
        let pool = self.database.pool();
        let query = Statement::from_string(
            pool.get_database_backend(),
            format!("SELECT count(*) FROM {rows}"),
        );
        pool.query_one_raw(query).await.unwrap().unwrap().try_get_by_index(0).unwrap()
    }

    async fn digests(&self) -> i64 {
        let (database, clock) = (self.database.clone(), self.clock.clone());
        let searches = Arc::new(SavedSearches { database, clock, suffixes: Default::default() });
        assert!(
            Worker::new(&self.database, self.clock.clone())
                .with::<RunSearch>(searches)
                .run_next()
                .await
                .unwrap()
        );
        self.count("outbox WHERE content LIKE '%digest%'").await
    }
}

#[tokio::test]
async fn histories_keep_their_prices_and_claim_no_time_that_speaks_against_them() {
    let site = Upgraded::with(&[
        old_deal(101, "fell", &[(40, 83), (3, 61)], "83000", "true, false", 0),
        old_deal(102, "came-back", &[(50, 50), (3, 55)], "80000", "true, false", 0),
        old_deal(103, "long-ago", &[(200, 90), (3, 55)], "80000", "true, false", 0),
        old_deal(104, "always", &[(40, 299)], "999000", "true, false", 0),
        old_deal(105, "marked-up", &[(40, 200), (9, 260), (3, 210)], "260000", "true, false", 0),
        old_deal(106, "ended", &[(40, 10)], "20000", "true, true", 20),
        old_deal(107, "plain", &[(40, 10)], "NULL", "false, false", 0),
    ])
    .await;
    for (id, told) in [
        (101, "real, 40-3 83, 3-0 61"),
        (102, "unknown, 50-50 50, 3-0 55"),
        (103, "unknown, 200-200 90, 3-0 55"),
        (104, "unknown, 40-0 299"),
        (105, "no_saving, 40-9 200, 9-3 260, 3-0 210"),
        (106, "unknown, 40-20 10"),
    ] {
        assert_eq!(site.told(id).await, told);
        assert_eq!(site.detail(id).await.unwrap().current, id != 106);
    }
    assert_eq!(site.count("deals WHERE id = 107").await, 0);
    assert_eq!(site.count(&format!("{PRICES} WHERE product_id = 107")).await, 1);
    assert_eq!(
        site.count(&format!("{PRICES} WHERE product_id <= 14")).await,
        13,
        "a member's price is in no history"
    );
}

#[tokio::test]
async fn old_deals_are_found_in_the_new_ways_and_that_is_no_news() {
    let site = Upgraded::with(&[
        old_deal(101, "usb-c-batteries", &[(1, 10)], "20000", "true, false", 0),
        "UPDATE saved_searches SET query = 'q=battery+usbc', language = 'fr';".to_owned(),
    ])
    .await;
    let (database, clock) = (site.database.clone(), site.clock.clone());
    let deals = Deals { database, clock, suffixes: Default::default() };
    let (search, _) = Search::parse("q=battery+usbc", Language::Fr).unwrap();
    let found = deals.find(&search, None, 10).await.unwrap().deals;
    assert_eq!(Vec::from_iter(found.iter().map(|found| found.deal.id)), [101]);
    assert_eq!(site.digests().await, 0);
}

#[tokio::test]
async fn duplicates_become_one_deal_and_nobody_is_mailed_an_old_one() {
    let site = Upgraded::with(&[
        old_deal(101, "kettle;jsessionid=a", &[(3, 45)], "60000", "true, true", 3),
        old_deal(102, "kettle;jsessionid=b", &[(2, 45)], "60000", "true, true", 2),
        old_deal(103, "kettle;jsessionid=c", &[(1, 40)], "60000", "true, false", 0),
        old_deal(104, "quiet", &[(40, 100), (3, 70)], "NULL", "false, false", 0),
        old_deal(105, "rug?visit=1", &[(2, 10)], "20000", "true, false", 2),
        old_deal(106, "rug?visit=2", &[(1, 10)], "20000", "true, false", 1),
        old_deal(107, "mat?visit=2", &[(1, 10)], "20000", "true, false", 1),
        "INSERT INTO votes VALUES (101, 1, 1), (102, 1, 1), (106, 1, 1);
         INSERT INTO reports (id, deal_id, account_id, reason, created_at)
             VALUES (101, 101, 1, 'spam', 0), (102, 102, 1, 'expired', 0);
         INSERT INTO mailed_deals VALUES (1, 101), (1, 105), (1, 106), (1, 107);"
            .to_owned(),
    ])
    .await;
    for id in [101, 102, 103] {
        let detail = site.detail(id).await.unwrap();
        assert_eq!((detail.deal.id, detail.tally.score, detail.current), (103, 1, true));
        assert_eq!(detail.deal.url, "http://lamps.example/p/kettle");
    }
    assert_eq!(site.told(103).await, "unknown, 3-1 45, 1-0 40");
    assert_eq!(site.count("reports WHERE deal_id = 103").await, 2);
    let sofa = site.detail(104).await.unwrap().deal;
    assert_eq!((sofa.discount_percent, sofa.real_discount_percent), (None, Some(30.into())));
    assert_eq!(site.digests().await, 0);

    let shop = FakeShop::start(&site.clock).await;
    let read = async |products: &[_]| {
        let page = listing(products, None).replace(r#"","image""#, r#"?visit=3","image""#);
        shop.serve("lamps.example/sale", Reply::html(page));
        site.clock.advance(std::time::Duration::from_hours(25));
        crawler(site.database.clone(), site.clock.clone(), &shop).tick().await.unwrap();
    };
    let mut products =
        vec![("kettle", "40", "60"), ("quiet", "70", ""), ("rug", "10", "20"), ("mat", "10", "20")];
    read(&products).await;
    let listed = deals::published(&site.database, None, 100, site.clock.now()).await.unwrap().deals;
    let mut ids: Vec<_> = listed.iter().map(|deal| deal.id).filter(|id| *id > 14).collect();
    ids.sort_unstable();
    assert_eq!(ids, [103, 104, 105, 107]);
    let rug = site.detail(106).await.unwrap();
    assert_eq!((rug.deal.id, rug.tally.score), (105, 1));
    assert_eq!(site.digests().await, 0);

    products.push(("new", "10", "20"));
    read(&products).await;
    assert_eq!(site.digests().await, 1);
}
