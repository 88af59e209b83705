//! The do-not-fetch list and the pause switch, both consulted before every request.

use backend::{
    audit::Admin,
    crawl::{pause, request_record},
};

use super::*;

#[tokio::test]
async fn a_blocklisted_domain_and_its_subdomains_get_no_request_of_any_kind() {
    let world = World::new().await;
    world.list("quiet.example").await;
    let source = world.source("EU.Quiet.example./sale").await;
    world.tick().await;
    assert_eq!(world.outcome(source).await, ReadOutcome::Blocklisted);
    let by_hand = world.crawler.read_by_hand(&staff(), source).await.unwrap();
    assert_eq!(by_hand.outcome, ReadOutcome::Blocklisted);
    assert_eq!(world.check("quiet.example/p/1").await.0, LinkVerdict::OptedOut);
    assert_eq!(world.shop.asked(), [""; 0]);
}

#[tokio::test]
async fn a_redirect_from_elsewhere_does_not_reach_a_blocklisted_domain() {
    let world = World::new().await;
    world.list("quiet.example").await;
    world.shop.serve("short.example/a", Reply::redirect("http://EU.Quiet.example./"));
    world.shop.serve("short.example/b", Reply::redirect("http://notquiet.example/"));
    assert_eq!(world.check("short.example/a").await.0, LinkVerdict::OptedOut);
    assert_eq!(world.check("short.example/b").await.0, LinkVerdict::Gone);
    assert_eq!(world.shop.asked(), ["short.example/a", "short.example/b", "notquiet.example/"]);
}

#[tokio::test]
async fn a_new_entry_stops_the_next_retry_hop_or_page() {
    for reply in [Reply::status(503), Reply::redirect("/2"), sale(&["lamp"], Some("/2"))] {
        let world = World::new().await;
        world.shop.serve(SALE, world.listing_meanwhile("shop.example", reply));
        assert_eq!(world.read(SALE).await, ReadOutcome::Blocklisted);
        assert_eq!(world.shop.asked(), [ROBOTS, SALE]);
    }
}

/// Leaves a read asleep until its turn, ten minutes off.
async fn waiting_for_its_turn() -> (World, Running, i64) {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nCrawl-delay: 600"));
    world.shop.serve(SALE, lamp());
    let source = world.source(SALE).await;
    let running = Running::start(&world.crawler);
    world.clock.until_a_long_sleep().await;
    (world, running, source)
}

#[tokio::test]
async fn an_entry_made_during_the_wait_for_a_turn_counts() {
    let (world, running, source) = waiting_for_its_turn().await;
    world.list("shop.example").await;
    world.clock.advance(seconds(600.0));
    let outcome = eventually(async || world.last_read(source).await.outcome).await;
    running.stop().await;

    assert_eq!(outcome, ReadOutcome::Blocklisted);
    assert_eq!(world.shop.asked(), [ROBOTS]);
    let shop = domain("shop.example");
    let record = request_record::for_domain(&world.database, &shop, None, 9, world.now());
    assert_eq!(record.await.unwrap().len(), 1);
}

#[tokio::test]
async fn nothing_is_sent_while_the_list_cannot_be_read() {
    let (world, running, _) = waiting_for_its_turn().await;
    world.execute("ALTER TABLE blocklist RENAME TO away").await;
    world.clock.advance(seconds(600.0));
    // The turn was taken and given back.
    let given_back = "UPDATE hosts SET held = held WHERE turn = 2 AND NOT held";
    eventually(async || (world.execute(given_back).await == 1).then_some(())).await;
    running.stop().await;
    assert_eq!(world.shop.asked(), [ROBOTS]);

    world.execute("ALTER TABLE away RENAME TO blocklist").await;
    world.tick_after(HOUR).await;
    assert_eq!(world.titles().await, ["lamp"]);
}

#[tokio::test]
async fn the_pause_stops_the_next_request_of_every_kind_and_loses_no_read() {
    let world = World::new().await;
    let (database, now) = (world.database.clone(), world.now());
    let pausing = sale(&["lamp"], Some("/2")).meanwhile(move || {
        let database = database.clone();
        async move {
            assert!(pause::set(&database, &Admin::at_command_line(), true, now).await.unwrap())
        }
    });
    world.shop.serve(SALE, pausing);
    let source = world.source(SALE).await;
    world.source("other.example/").await;
    world.tick().await;
    let asked = world.shop.asked();
    assert_eq!(world.shop.times("shop.example/2").len(), 0);

    world.tick_after(HOUR).await;
    let by_hand = world.crawler.read_by_hand(&staff(), source).await.unwrap();
    assert_eq!(by_hand.outcome, ReadOutcome::Paused);
    assert_eq!(world.check("third.example/").await.0, LinkVerdict::NotChecked);
    assert_eq!(world.shop.asked(), asked);

    pause::set(&world.database, &Admin::at_command_line(), false, world.now()).await.unwrap();
    world.tick().await;
    assert_eq!((world.shop.times(SALE).len(), world.shop.times("shop.example/2").len()), (1, 1));
}
