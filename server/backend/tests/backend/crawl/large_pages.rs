//! A page of many offers is stored in several writes, and may be interrupted between any two.

use super::{cards::*, variants::item, *};

const OFFERS: usize = 250;

/// Lamps from the number `first` on, at this price and reduced from 100.
fn lamps(first: usize, price: &str) -> Reply {
    let lamp = |n| item(&format!("lamp-{n}"), &format!("Lamp {n}"), price, "100", "");
    feed(&Vec::from_iter((first..OFFERS).map(lamp))).header("etag", price)
}

#[tokio::test]
async fn a_page_that_is_interrupted_midway_ends_nothing_and_is_finished_by_the_next_read() {
    let world = World::new().await;
    let source = world.source(SALE).await;
    world.read_after(DAY, lamps(0, "70")).await;
    let ids = |deals: &[Deal]| std::collections::BTreeSet::from_iter(deals.iter().map(|it| it.id));
    let before = ids(&world.deals().await);
    // The second write fails, since it would give a lamp from the middle its new price.
    let is_sqlite = world.test.url().starts_with("sqlite");
    let (refuse, allow) = match is_sqlite {
        true => (
            "CREATE TRIGGER refuse BEFORE UPDATE ON deals WHEN new.title = 'Lamp 150' BEGIN SELECT raise(FAIL, 'no'); END",
            "DROP TRIGGER refuse",
        ),
        false => (
            "ALTER TABLE deals ADD CONSTRAINT refuse CHECK (title <> 'Lamp 150' OR price = 70000)",
            "ALTER TABLE deals DROP CONSTRAINT refuse",
        ),
    };
    world.execute(refuse).await;
    world.shop.serve(SALE, lamps(10, "60"));
    world.clock.advance(DAY);
    let _ = world.crawler.tick().await;
    let deals = world.deals().await;
    assert_eq!(ids(&deals), before);
    let repriced = deals.iter().filter(|deal| deal.price == 60.into()).count();
    assert!((1..140).contains(&repriced), "{repriced}");

    world.execute(allow).await;
    world.tick_after(DAY).await;
    let deals = world.deals().await;
    assert!(ids(&deals).is_subset(&before) && deals.iter().all(|deal| deal.price == 60.into()));
    assert_eq!((deals.len(), world.last_read(source).await.offers), (OFFERS - 10, 240));
}
