//! From offers to published deals, and their expiry.

use backend::deals::{lift_takedown, published, take_down};
use service::DealApi;

use super::*;

#[tokio::test]
async fn a_due_source_is_read_and_its_discounted_offers_are_published() {
    let world = World::new().await;
    let page = listing(&[("lamp", "34.9", "49.90"), ("chair", "80", "")], None);
    world.shop.serve(SALE, Reply::html(page).gzipped());
    let source = world.source(SALE).await;
    world.tick().await;

    assert_eq!(world.shop.asked(), [ROBOTS, SALE]);
    let deals = serde_json::to_value(world.deals().await).unwrap();
    let expected = serde_json::json!([{
        "id": deals[0]["id"], "title": "lamp", "shop": "shop.example",
        "url": "http://shop.example/p/lamp", "image_url": "http://shop.example/i/lamp.jpg",
        "price": "34.90", "previous_price": "49.90", "currency": "EUR", "category": "home", "country": null,
        "discount_percent": "30", "stated_discount": null, "last_seen": world.now().as_second(),
        "origin": "shop", "verdict": "unknown", "lowest_prior_price": null,
        "real_discount_percent": null, "ends": null, "product": deals[0]["product"],
        "product_id": 1, "variant_id": 1, "is_from_price": false, "only_for": null, "reduced_since": null,
        "previous_price_kind": "former", "stated_lowest_price": null, "delivery_cost": null,
        "needs_voucher": false,
    }]);
    assert_eq!(deals, expected);
    let read = world.last_read(source).await;
    assert_eq!(read.outcome, Some(ReadOutcome::Complete));
    assert_eq!((read.pages, read.offers, read.deals), (1, 2, 1));
}

#[tokio::test]
async fn a_product_is_one_deal_with_the_prices_from_before_its_discount() {
    let world = World::new().await;
    let prices = [("200", ""), ("200", ""), ("260", ""), ("190", "260"), ("180", "260")];
    let pages = prices.map(|(now, was)| Reply::html(listing(&[("lamp", now, was)], None)));
    world.shop.serve_in_turn(SALE, pages);
    world.source(SALE).await;
    let mut shown = Vec::new();
    for _ in prices {
        world.tick_after(HOUR).await;
        shown.push(world.deals().await.iter().map(|deal| deal.id).collect::<Vec<_>>());
    }

    let id = shown[3][0];
    assert_eq!(shown, [vec![], vec![], vec![], vec![id], vec![id]]);
    let history = world.visitors().detail(id, None).await.unwrap().unwrap().history;
    let history: Vec<_> = history.iter().map(|point| point.price.to_string()).collect();
    assert_eq!(history, ["200.00", "260.00", "190.00", "180.00"]);
}

#[tokio::test]
async fn a_deal_that_two_whole_passes_lack_ends_until_it_is_back() {
    let world = World::new().await;
    let both = sale(&["chair", "lamp"], None);
    world.shop.serve_in_turn(SALE, [both.clone(), lamp(), lamp(), both]);
    world.read(SALE).await;
    for listed in [&["chair", "lamp"][..], &["lamp"], &["chair", "lamp"]] {
        world.tick_after(HOUR).await;
        assert_eq!(world.titles().await, listed);
    }
}

#[tokio::test]
async fn a_deal_stays_while_another_source_of_the_shop_lists_it() {
    let world = World::new().await;
    world.shop.serve("shop.example/lights", lamp());
    let weekly = SourceDraft { schedule: "weekly".to_owned(), ..hourly("shop.example/lights") };
    world.approved(&weekly).await;
    world.tick().await;
    world.shop.serve_in_turn(SALE, [sale(&["chair", "lamp"], None), sale(&["chair"], None)]);
    world.read(SALE).await;
    world.tick_after(HOUR).await;
    world.tick_after(HOUR).await;

    assert_eq!(world.shop.times(SALE).len(), 3);
    assert_eq!(world.titles().await, ["chair", "lamp"]);
}

#[tokio::test]
async fn a_cut_failed_or_empty_read_expires_nothing() {
    let world = World::new().await;
    world.shop.serve(SALE, sale(&["chair", "lamp"], None));
    world.shop.serve("shop.example/2", Reply::status(500));
    let source = world.source(SALE).await;
    world.tick().await;
    for (reply, outcome) in [
        (lamp().inflating_for_ever(), ReadOutcome::Cut),
        (lamp().broken_off(), ReadOutcome::NetworkError),
        (sale(&[], None), ReadOutcome::Empty),
        (Reply::status(404), ReadOutcome::ErrorStatus),
        (Reply::status(304), ReadOutcome::ErrorStatus),
        (Reply::status(403).header("cf-mitigated", "challenge"), ReadOutcome::BotWall),
        (sale(&["lamp"], Some("/2")), ReadOutcome::ErrorStatus),
    ] {
        world.shop.serve(SALE, reply);
        world.tick_after(HOUR).await;
        world.tick_after(HOUR).await;
        assert_eq!(world.outcome(source).await, outcome);
        assert_eq!(world.titles().await, ["chair", "lamp"], "{outcome:?}");
    }
}

#[tokio::test]
async fn an_unseen_deal_leaves_after_14_days_or_two_periods() {
    let world = World::new().await;
    world.shop.serve(SALE, lamp());
    world.shop.serve("slow.example/", sale(&["chair"], None));
    world
        .approved(&SourceDraft { schedule: "0 0 4 * *".to_owned(), ..hourly("slow.example/") })
        .await;
    world.read(SALE).await;

    world.clock.advance(14 * DAY - HOUR);
    assert_eq!(world.titles().await, ["chair", "lamp"]);
    world.clock.advance(HOUR);
    assert_eq!(world.titles().await, ["chair"]);
    world.clock.advance(44 * DAY);
    assert_eq!(world.titles().await, ["chair"]);
    world.clock.advance(2 * DAY);
    assert_eq!(world.titles().await, [""; 0]);
}

#[tokio::test]
async fn an_absurd_discount_is_not_published() {
    let world = World::new().await;
    let page = listing(&[("lamp", "10", "100"), ("sofa", "1.29", "1490")], None);
    world.shop.serve(SALE, Reply::html(page));
    world.read(SALE).await;
    assert_eq!(world.titles().await, ["lamp"]);
}

#[tokio::test]
async fn listing_a_shop_keeps_its_deals_and_withholds_their_images() {
    let world = World::new().await;
    let page = listing(&[("lamp", "10", "20")], None).replace("/i/", "//img.cdn.example/");
    world.shop.serve("other.example/", Reply::html(page));
    world.shop.serve(SALE, lamp());
    world.source("other.example/").await;
    world.read(SALE).await;
    let with_image = async || {
        let deals = world.deals().await;
        assert_eq!(deals.len(), 2);
        let deals = deals.into_iter().filter(|deal| deal.image_url.is_some());
        deals.map(|deal| deal.shop).collect::<Vec<_>>()
    };

    world.list("cdn.example").await;
    assert_eq!(with_image().await, ["shop.example"]);
    world.list("shop.example").await;
    assert_eq!(with_image().await, [""; 0]);
}

#[tokio::test]
async fn a_takedown_hides_old_deals_and_bars_new_ones_until_it_is_lifted() {
    let world = World::new().await;
    world.shop.serve_in_turn("eu.shop.example/", [lamp(), sale(&["chair", "lamp"], None)]);
    world.shop.serve("notshop.example/", sale(&["sofa"], None));
    world.source("notshop.example/").await;
    world.read("eu.shop.example/").await;

    let shop = domain("shop.example");
    assert!(take_down(&world.database, &staff(), &shop, world.now()).await.unwrap().is_some());
    world.tick_after(HOUR).await;
    assert_eq!(world.titles().await, ["sofa"]);
    assert!(lift_takedown(&world.database, &staff(), &shop, world.now()).await.unwrap());
    assert_eq!(world.titles().await, ["chair", "lamp", "sofa"]);
}

#[tokio::test]
async fn one_shop_cannot_overwrite_the_deal_of_another() {
    let world = World::new().await;
    world.shop.serve(SALE, lamp());
    world.read(SALE).await;
    let own = world.deals().await.remove(0);
    let claim = listing(&[("lamp", "5", "20")], None).replace("/p/", "//shop.example/p/");
    world.shop.serve("other.example/", Reply::html(claim));
    world.read("other.example/").await;
    assert!(world.deals().await.contains(&own));
}

#[tokio::test]
async fn paging_gives_every_deal_of_a_large_page_once() {
    let world = World::new().await;
    let names: Vec<String> = (0..450).map(|number| format!("lamp-{number:03}")).collect();
    world.shop.serve(SALE, sale(&names.iter().map(String::as_str).collect::<Vec<_>>(), None));
    world.read(SALE).await;

    let (mut titles, mut after) = (Vec::new(), None);
    for _ in 0..3 {
        let page = published(&world.database, after, 150, world.now()).await.unwrap();
        titles.extend(page.deals.into_iter().map(|deal| deal.title));
        after = page.next;
    }
    titles.sort();
    assert_eq!((titles, after), (names, None));
}
