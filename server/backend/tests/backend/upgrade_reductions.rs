//! What 0.2.0 stored of products and deals, as variants and reductions take it over.

use std::sync::Arc;

use backend::{
    deals::{self, Deals},
    members::{
        saved_searches::{RunSearch, SavedSearches},
        watches::{CheckWatch, Watches},
    },
    platform::jobs::Worker,
};
use contract::{detail::DealDetail, search::Search};
use model::{
    clock::Clock,
    offer::ProductDetails,
    product_address::{image_address, offer_address, product_address, without_session},
    product_family::family,
    words::deal_words,
};
use sea_orm::{ConnectionTrait, Statement};
use service::{DealApi, ProductApi, WatchApi};
use testkit::SkippingClock;

use crate::{open, storage::as_released};

const DAY: i64 = 86_400_000_000;
/// A few days after the release's own rows.
const TODAY: i64 = 1_799_000_000_000_000;

/// A product of source 1 that was seen today, with its deal. Each price is in cents, since so many
/// days ago. `deal` is its `on_sale, verdict`.
fn old_product(id: i64, sizes: &[&str], prices: &[(i64, i64)], was: &str, deal: &str) -> String {
    let time = |days: i64| TODAY - days * DAY;
    let (first, (since, price)) = (time(prices[0].0), prices[prices.len() - 1]);
    let (since, url, size) = (time(since), format!("http://lamps.example/p/{id}"), sizes[0]);
    let spans = prices.iter().enumerate().map(|(at, (days, price))| {
        let until = prices.get(at + 1).map_or("NULL".to_owned(), |next| time(next.0).to_string());
        let announced = at > 0 && was != "NULL";
        format!(
            "({id}{at}, {id}, '', 'k', {}, {until}, {price}0, 'EUR', {announced}, false)",
            time(*days)
        )
    });
    let offers = sizes.iter().enumerate().map(|(at, size)| {
        format!("({id}{at}, {id}, 1, 1, '{size}', '{url}', 'Lamp {id}', {price}0, {was}, 'EUR', false, {TODAY}, {TODAY} + {DAY}, 0)")
    });
    format!(
        "INSERT INTO products (id, shop_id, seller, url, title, variant, gtin, first_seen_at, last_seen_at)
             SELECT {id}, id, domain, '{url}', 'Lamp {id}', '{size}', '4006381333931', {first}, {TODAY}
             FROM shops WHERE domain = 'lamps.example';
         INSERT INTO offers (id, product_id, source_id, digest, variant, url, title, price, previous_price,
             currency, sold_out, last_seen_at, expires_at, passes_missed) VALUES {};
         INSERT INTO prices (id, product_id, variant, address_key, since, until, price, currency, announced,
             struck) VALUES {};
         INSERT INTO deals (id, key, url, host_path, shop, title, words, price, previous_price, currency,
             on_sale, verdict, expired, taken_down, review, first_seen_at, published_at, last_seen_at,
             expires_at, source_id, product_id)
         VALUES ({id}, 'k{id}', '{url}', 'example.lamps.', 'lamps.example', 'Lamp {id}', ' lamp ', {price}0,
             {was}, 'EUR', {deal}, false, false, 'accepted', {first}, {since}, {since}, 9223372036854775807, 1, {id});",
        offers.collect::<Vec<_>>().join(", "),
        spans.collect::<Vec<_>>().join(", ")
    )
}

#[tokio::test]
async fn deals_keep_their_ids_and_all_that_was_said_of_them_and_new_verdicts_mail_nobody() {
    let test = as_released("0.2.0").await;
    let rows = [
        old_product(101, &[""], &[(60, 22_999), (9, 17_999), (3, 17_990)], "NULL", "false, 'real'"),
        old_product(102, &["38", "39"], &[(70, 10_000), (33, 7_000)], "100000", "true, 'usual_price'"),
        old_product(103, &["a1"], &[(60, 210_600), (2, 28_800)], "NULL", "true, 'real'"),
        old_product(104, &["b1"], &[(5, 129_000)], "1490000", "true, 'unknown'"),
        r#"UPDATE offers SET price = 1290 WHERE product_id = 104;
           UPDATE prices SET announced = true WHERE product_id = 104;
           UPDATE products SET corrections = '{"title":{"read":"Lamp 104","right":"Oak sofa"},
               "price":{"read":1290,"right":1290000}}' WHERE id = 104;
           INSERT INTO votes VALUES (101, 1, 1), (102, 1, -1);
           DELETE FROM pause; DELETE FROM outbox; DELETE FROM jobs;
           INSERT INTO mailed_deals SELECT 1, id, price, 0 FROM deals WHERE id < 100 ON CONFLICT DO NOTHING;
           INSERT INTO saved_searches (id, account_id, query, language, created_at, due_at)
               VALUES (100, 1, 'q=lamp&max_price=1000', 'en', 0, 0);
           INSERT INTO watches (id, account_id, deal_id, currency, known_price, language, created_at, mails)
               VALUES (100, 1, 102, 'EUR', 100000, 'en', 0, true);
           INSERT INTO jobs (kind, payload, run_at, attempts)
               VALUES ('run_search', '100', 0, 0), ('check_watch', '100', 0, 0);"#
            .to_owned(),
    ];
    test.execute(&rows.concat()).await;
    let database = open(&test).await;
    let clock =
        SkippingClock::at(&jiff::Timestamp::from_microsecond(TODAY + 1).unwrap().to_string());
    let visitors =
        Deals { database: database.clone(), clock: clock.clone(), suffixes: Default::default() };
    let listed = async || {
        let deals = deals::published(&database, None, 100, clock.now()).await.unwrap().deals;
        std::collections::BTreeSet::from_iter(deals.iter().map(|it| it.id).filter(|id| *id > 100))
    };
    assert_eq!(listed().await, [102, 103, 104].into(), "the lists are whole before the rebuild");
    deals::refresh(&database, clock.now()).await.unwrap();
    assert_eq!(listed().await, [101, 102, 104].into());

    for (id, told) in [
        (101, "Lamp 101: 179.90 real Some(229.99), score 1, 3 prices"),
        (102, "Lamp 102: 70.00 real Some(100.00), score -1, 2 prices"),
        (104, "Oak sofa: 1290.00 unknown None, score 0, 1 prices"),
    ] {
        let DealDetail { deal, tally, history, .. } =
            visitors.detail(id, None).await.unwrap().unwrap();
        let (verdict, prior, score) = (deal.verdict.code(), deal.lowest_prior_price, tally.score);
        let found = format!(
            "{}: {} {verdict} {prior:?}, score {score}, {} prices",
            deal.title,
            deal.price,
            history.len()
        );
        assert_eq!((found.as_str(), deal.product.gtin.as_deref()), (told, Some("4006381333931")));
    }

    let sofas = Search { text: Some("sofa oak".into()), ..Search::default() };
    assert_eq!(visitors.look_up(&sofas, None, 9).await.unwrap().products[0].id, 104);
    let Deals { database, clock, suffixes } = visitors;
    let watches = Arc::new(Watches { database: database.clone(), clock: clock.clone() });
    let watched = watches.of(1).await.unwrap().remove(0);
    assert_eq!((watched.watch.id, watched.product.unwrap().title.as_str()), (100, "Lamp 102"));
    let searches =
        Arc::new(SavedSearches { database: database.clone(), clock: clock.clone(), suffixes });
    let worker =
        Worker::new(&database, clock).with::<RunSearch>(searches).with::<CheckWatch>(watches);
    for _ in 0..2 {
        assert!(worker.run_next().await.unwrap());
    }
    let pool = database.pool();
    let mails = Statement::from_string(pool.get_database_backend(), "SELECT content FROM outbox");
    let mails = pool.query_all_raw(mails).await.unwrap();
    let mails = mails.iter().map(|row| row.try_get_by_index::<String>(0).unwrap());
    assert_eq!(Vec::from_iter(mails), [""; 0]);
}

/// Released migrations call these. Before any of them changes, the migration needs its own copy.
#[test]
fn the_live_code_that_released_migrations_call_gives_what_it_gave() {
    let url = "https://WWW.Shop.example/collections/sale/products/Lamp;jsessionid=1?variant=7&utm_source=x#top";
    let url = without_session(&url.parse().unwrap());
    let title = "L’été WH-1000XM5 Case, 1.5m - Forest Green";
    let given = [
        url.to_string(),
        product_address(&url),
        offer_address(&url),
        image_address("https://cdn.example/i/lamp.jpg?v=2").to_owned(),
        deal_words(title, "shop.example", &ProductDetails::default()),
        family("shop.example", title, 1_000, &ProductDetails::default(), None).to_string(),
    ];
    assert_eq!(
        given,
        [
            "https://www.shop.example/collections/sale/products/Lamp?variant=7&utm_source=x#top",
            "shop.example/products/Lamp?#",
            "shop.example/collections/sale/products/Lamp?variant=7#",
            "cdn.example/i/lamp.jpg",
            " lete l ete wh1000xm5 wh 1000xm5 1000 xm 5 case 1 5m m forest green shop shopexample §accessory ",
            "1106180237763321644"
        ]
    );
}
