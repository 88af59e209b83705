//! Reading a source because staff ask.

use super::*;

async fn by_hand(world: &World, source: i64) -> ReadOutcome {
    world.crawler.read_by_hand(&staff(), source).await.unwrap().outcome
}

#[tokio::test]
async fn a_read_by_hand_shows_the_offers_sends_no_validators_and_publishes_nothing() {
    let world = World::new().await;
    world.shop.serve_in_turn(SALE, [lamp(), sale(&["chair"], None)].map(|r| r.header("etag", "1")));
    let source = world.source(SALE).await;
    world.tick().await;

    let preview = world.crawler.read_by_hand(&staff(), source).await.unwrap();
    assert_eq!(preview.reading.unwrap().offers[0].title.as_deref(), Some("chair"));
    assert!(preview.robots.unwrap().allowed);
    assert_eq!(world.titles().await, ["lamp"]);
    assert!(world.last_read(source).await.by_hand);
}

#[tokio::test]
async fn a_read_by_hand_of_an_unapproved_source_obeys_robots_txt() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nDisallow: /sale\nCrawl-delay: 7"));
    assert_eq!(by_hand(&world, world.add(&hourly(SALE)).await).await, ReadOutcome::Disallowed);
    by_hand(&world, world.add(&hourly("shop.example/lights")).await).await;
    assert_eq!(world.shop.asked(), [ROBOTS, "shop.example/lights"]);
    assert_eq!(world.shop.times("shop.example/lights"), [7.0]);
}

#[tokio::test]
async fn a_read_by_hand_asks_again_for_a_failed_file_and_reads_on_only_if_it_gets_it() {
    let world = World::new().await;
    world.shop.serve_in_turn(ROBOTS, [500, 500, 404].map(Reply::status));
    world.shop.serve("shop.example:8080/", lamp());
    let source = world.source(SALE).await;
    world.tick().await;
    assert_eq!(by_hand(&world, source).await, ReadOutcome::RobotsUnobtainable);
    assert_eq!(world.shop.asked(), [ROBOTS, ROBOTS]);

    let on_another_port = world.add(&hourly("shop.example:8080/")).await;
    assert_eq!(by_hand(&world, on_another_port).await, ReadOutcome::Complete);
    assert_eq!(world.shop.times(ROBOTS).len(), 3);
}

#[tokio::test]
async fn a_read_by_hand_does_not_wait_for_hours_behind_a_scheduled_one() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nCrawl-delay: 80000"));
    let source = world.add(&hourly(SALE)).await;
    assert_eq!(by_hand(&world, source).await, ReadOutcome::Postponed);

    // The scheduled read now waits for its turn to renew the copy.
    world.clock.advance(23 * HOUR);
    world.check("shop.example/link").await;
    world.clock.advance(2 * HOUR);
    world.source("shop.example/lights").await;
    let running = Running::start(&world.crawler);
    world.clock.until_a_long_sleep().await;
    let time_passes = async {
        loop {
            tokio::time::sleep(Duration::from_millis(20)).await;
            world.clock.advance(seconds(10.0));
        }
    };
    tokio::select! {
        outcome = by_hand(&world, source) => assert_eq!(outcome, ReadOutcome::Postponed),
        () = time_passes => {}
    }
    running.stop().await;
}
