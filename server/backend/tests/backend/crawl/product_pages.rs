//! What a listing leaves open, and what makes staff look at it.

use model::crawl::Doubt;
use service::DealApi;

use super::{cards::*, *};

fn lamp_sale() -> Reply {
    page(&[card("/p/lamp", "lamp", "45", "60"), other()], None)
}

#[tokio::test]
async fn a_deal_that_leaves_the_sale_is_settled_by_its_own_page_in_that_read() {
    for (price, former, listed) in [("60", "", 0), ("45", "60", 1)] {
        let world = World::new().await;
        world.source(SALE).await;
        world.read_after(DAY, lamp_sale()).await;
        let deal = world.only_deal().await.id;
        world
            .shop
            .serve("shop.example/p/lamp", Reply::html(listing(&[("lamp", price, former)], None)));
        for _ in 0..3 {
            world.read_after(DAY, page(&[other()], None)).await;
            assert_eq!(world.deals().await.len(), listed);
        }
        assert!(world.history(deal).await.ends_with(&format!("{price}.00")));
        assert_eq!(world.shop.times("shop.example/p/lamp").len(), if listed == 0 { 1 } else { 3 });
    }
}

#[tokio::test]
async fn a_product_page_that_fails_leaves_the_deal_to_the_second_pass() {
    let world = World::new().await;
    let source = world.source(SALE).await;
    world.read_after(DAY, lamp_sale()).await;
    let on_front_page =
        async || world.visitors().browse(&Default::default(), None).await.unwrap().deals.len();
    assert_eq!(on_front_page().await, 1);
    world.shop.serve("shop.example/p/lamp", Reply::status(500));
    for listed in [1, 0] {
        world.read_after(DAY, page(&[other()], None)).await;
        assert_eq!(
            (world.outcome(source).await, world.deals().await.len()),
            (ReadOutcome::Complete, listed)
        );
        assert_eq!(on_front_page().await, 0);
    }
}

#[tokio::test]
async fn a_server_that_answers_304_for_ever_is_asked_in_full_within_seven_days() {
    let world = World::new().await;
    world.approved(&SourceDraft::new(format!("http://{SALE}"))).await;
    world.shop.serve(SALE, lamp_sale().header("etag", "same"));
    world.next_day().await;
    let over = page(&[card("/p/lamp", "lamp", "60", ""), other()], None);
    world.shop.serve(SALE, over.header("etag", "same"));
    for day in 1..=7 {
        world.next_day().await;
        assert_eq!(world.deals().await.len(), usize::from(day < 7), "day {day}");
    }
}

#[tokio::test]
async fn cards_that_lose_their_former_prices_need_attention_unless_their_prices_rise() {
    for (price, doubts) in [("45", vec![Doubt::FormerPricesLost]), ("50", vec![])] {
        let world = World::new().await;
        let source = world.source(SALE).await;
        let cards = |changed: usize| {
            let one = |number| {
                let (price, was) = if number < changed { (price, "") } else { ("45", "50") };
                card(&format!("/p/{number}"), &format!("Lamp {number}"), price, was)
            };
            page(&Vec::from_iter((0..30).map(one)), None)
        };
        world.read_after(DAY, cards(0)).await;
        for _ in 0..3 {
            world.read_after(DAY, cards(24)).await;
            assert_eq!(world.last_read(source).await.doubts, doubts);
        }
        world.read_after(DAY, cards(0)).await;
        assert_eq!(world.last_read(source).await.doubts, []);
    }
}

#[tokio::test]
async fn a_network_s_feed_is_published_only_once_it_is_tied_to_the_real_shop() {
    const FEED: &str = "network.example/feed.csv";
    let world = World::new().await;
    let rows = "product_name,aw_deep_link,search_price,old_price,currency\n\
        Lamp,https://network.example/pclick.php?p=1&a=7,45,60,EUR\n";
    world.shop.serve(FEED, Reply::text(rows));
    let source = world.source(FEED).await;
    world.tick().await;
    assert_eq!(
        (world.last_read(source).await.doubts, world.deals().await),
        (vec![Doubt::TrackingLinks], vec![])
    );

    world
        .edit(source, &SourceDraft { seller: Some("www.shop.example".into()), ..hourly(FEED) })
        .await;
    world.tick_after(HOUR).await;
    assert_eq!(world.last_read(source).await.doubts, []);
    assert_eq!(world.only_deal().await.shop.to_string(), "shop.example");

    world.list("shop.example").await;
    world.tick_after(HOUR).await;
    assert_eq!(
        (world.outcome(source).await, world.shop.times(FEED).len()),
        (ReadOutcome::Blocklisted, 2)
    );
    backend::deals::take_down(&world.database, &staff(), &domain("shop.example"), world.now())
        .await
        .unwrap();
    assert_eq!(world.deals().await, []);
}
