//! What a page costs that is as it was.

use std::sync::Mutex;

use backend::platform::database::Location;

use super::{cards::*, *};

const GATE_TABLES: [&str; 4] = ["hosts", "requests", "robots_copies", "blocklist"];
const CATALOGUE: [&str; 6] = ["shops", "products", "product_keys", "offers", "prices", "deals"];

#[tokio::test]
async fn an_unchanged_page_is_one_statement_on_one_row_beside_the_gate_s() {
    let world = World::new().await;
    let statements = Arc::new(Mutex::new(Vec::new()));
    let (log, location) = (statements.clone(), Location::Url(world.test.url().to_owned()));
    let database =
        Database::open_watched(&location, move |text| log.lock().unwrap().push(text.to_owned()));
    let crawler = crawler(database.await.unwrap(), world.clock.clone(), &world.shop);
    for number in 1..=6 {
        let lamp = |place| {
            card(&format!("/p/{number}-{place}"), &format!("Lamp {number} {place}"), "45", "60")
        };
        let next = (number < 6).then(|| format!("/{}", number + 1));
        let mut page = page(&Vec::from_iter((0..12).map(lamp)), next.as_deref());
        if number % 2 == 0 {
            page = page.header("etag", "1");
        }
        let log = statements.clone();
        let mark = move || {
            log.lock().unwrap().push("request".to_owned());
            std::future::ready(())
        };
        world.shop.serve(&format!("shop.example/{number}"), page.meanwhile(mark));
    }
    world.read("shop.example/1").await;
    let before = world.rows(&CATALOGUE).await;

    world.clock.advance(HOUR);
    statements.lock().unwrap().clear();
    crawler.tick().await.unwrap();
    assert_eq!(world.rows(&CATALOGUE).await, before);
    let deals = world.deals().await;
    assert_eq!(deals.len(), 72);
    assert!(deals.iter().all(|deal| world.now().as_second() - deal.last_seen.0 < 60));

    // The scheduler's heartbeat goes on beside the read, in real time.
    let others = ["nodes", "\"sources\"", "signing_keys", "pg_advisory", "wal_checkpoint"]
        .iter()
        .chain(&GATE_TABLES);
    let statements = statements.lock().unwrap();
    let pages: Vec<_> = statements.split(|text| text == "request").collect();
    assert_eq!(pages.len(), 7);
    for between in &pages[1..6] {
        let own = between.iter().filter(|text| !others.clone().any(|table| text.contains(table)));
        let own: Vec<_> = own.map(|text| text.split(" SET ").next().unwrap()).collect();
        assert_eq!(own, [r#"UPDATE "pages""#]);
    }
}

#[tokio::test]
async fn the_same_bytes_are_not_parsed_again_but_their_new_validator_is_kept() {
    /// A count that no parsing would give.
    const MARK: &str = "987654321";
    let world = World::new().await;
    let lamp = |price| page(&[card("/p/lamp", "Lamp", price, "60"), other()], None);
    let stored = async || world.rows(&["pages"]).await.concat().concat();
    world.source(SALE).await;
    // The first read learns the shop's currency, which is a setting of the next.
    for _ in 0..2 {
        world.read_after(HOUR, lamp("45")).await;
    }
    world.test.execute(&format!(r#"UPDATE pages SET summary = '{{"offers":{MARK}}}'"#)).await;
    world.read_after(HOUR, lamp("45").header("etag", "new")).await;
    assert!(stored().await.contains(MARK));

    world.read_after(HOUR, lamp("44")).await;
    assert_eq!(world.shop.log().last().unwrap().header("if-none-match"), Some("new"));
    assert!(!stored().await.contains(MARK));
    assert_eq!(world.deals().await[0].price, 44.into());
}
