//! What a listing leaves open, and what makes staff look at it.

use contract::crawl::Doubt;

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
    world.shop.serve("shop.example/p/lamp", Reply::status(500));
    for listed in [1, 0] {
        world.read_after(DAY, page(&[other()], None)).await;
        assert_eq!(
            (world.outcome(source).await, world.deals().await.len()),
            (ReadOutcome::Complete, listed)
        );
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
