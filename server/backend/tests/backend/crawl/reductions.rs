//! A reduction from its first fall to its end, and what stays of it afterwards.

use contract::deal::Vote;
use model::price_history::PriceVerdict;
use service::DealApi;

use super::{cards::*, variants::item, *};

/// Reads a feed with one kettle after each of these waits in days. `more` is added to its item.
async fn kettle(world: &World, days: &[u32], (price, was): (&str, &str), more: &str) {
    for wait in days {
        let items =
            [item("kettle", "Kettle", price, was, more), item("spoon", "Spoon", "2", "", "")];
        world.read_after(*wait * DAY, feed(&items)).await;
    }
}

/// The kettle has cost this for 20 days.
async fn known_at(price: &str) -> World {
    let world = World::new().await;
    world.source(SALE).await;
    kettle(&world, &[0, 10, 10], (price, ""), "").await;
    world
}

const SOLD_OUT: &str = "<g:availability>out_of_stock</g:availability>";

#[tokio::test]
async fn a_deal_that_gets_cheaper_stays_the_same_deal_and_is_measured_from_its_first_fall() {
    for (regular, was, first, second, told_then, percent) in [
        ("229.99", "", "179.99", "179.90", "179.90 real 229.99", 22),
        ("100", "100", "70", "65", "65.00 real 100.00", 35),
    ] {
        let world = known_at(regular).await;
        kettle(&world, &[1], (first, was), "").await;
        let before = world.only_deal().await;
        kettle(&world, &[10], (second, was), "").await;
        let deal = world.only_deal().await;
        assert_eq!(
            (told(&deal).as_str(), deal.real_discount_percent),
            (told_then, Some(percent.into()))
        );
        assert_eq!((deal.id, deal.reduced_since), (before.id, Some(before.last_seen)));
        let evidence =
            world.visitors().detail(deal.id, None).await.unwrap().unwrap().evidence.unwrap();
        assert_eq!(
            (evidence.began.day() - evidence.prior_read.day(), evidence.known_days),
            (1, 21)
        );
    }
}

#[tokio::test]
async fn a_small_saving_becomes_a_deal_on_the_day_that_a_later_fall_is_its_measure() {
    let world = known_at("80").await;
    kettle(&world, &[1], ("102", ""), "").await;
    kettle(&world, &[1, 14, 14], ("100", ""), "").await;
    kettle(&world, &[1], ("75", ""), "").await;
    assert_eq!(world.deals().await, [], "by the fall to 100, it is 6% below 80");
    kettle(&world, &[1], ("75", ""), "").await;
    assert_eq!(told(&world.only_deal().await), "75.00 real 100.00");
}

#[tokio::test]
async fn a_long_sale_is_real_for_60_days_and_stays_so_in_its_shop_s_record() {
    let world = World::new().await;
    world.source(SALE).await;
    let read = async |days: &[u32], price, was| {
        let items = (0..12).map(|n| item(&format!("p{n}"), &format!("Lamp {n}"), price, was, ""));
        let items: Vec<_> = items.collect();
        for wait in days {
            world.read_after(*wait * DAY, feed(&items)).await;
        }
        let shop = world.visitors().shop(&domain("shop.example")).await.unwrap();
        let verdict = world.deals().await.first().map(|deal| deal.verdict);
        (verdict, shop.and_then(|shop| shop.reductions).map(|counts| counts[0]))
    };
    let twelve_real = Some((PriceVerdict::Real, 12));
    read(&[0, 14], "100", "").await;
    assert_eq!(
        read(&[1, 14, 14, 14, 14, 3], "70", "100").await,
        (Some(PriceVerdict::Real), twelve_real)
    );
    assert_eq!(read(&[1], "70", "100").await, (Some(PriceVerdict::UsualPrice), twelve_real));
    assert_eq!(read(&[1, 364], "100", "").await, (None, twelve_real));
    assert_eq!(read(&[2], "100", "").await, (None, None));
}

#[tokio::test]
async fn the_second_sale_is_a_new_deal_and_the_first_keeps_its_price_verdict_and_votes() {
    let world = known_at("100").await;
    world.execute("INSERT INTO accounts (email, password_hash, role, language, created_at) VALUES ('a@mail.example', '', 'visitor', 'en', 0)").await;
    kettle(&world, &[1], ("70", "100"), "").await;
    let first = world.only_deal().await;
    world.visitors().vote(MEMBER, first.id, Vote::Up).await.unwrap();
    kettle(&world, &[1], ("100", ""), "").await;
    let detail = async |id| world.visitors().detail(id, None).await.unwrap().unwrap();
    assert_eq!(detail(first.id).await.offered_now.unwrap().price, Some(100.into()));
    kettle(&world, &[5], ("80", "100"), "").await;

    let second = world.only_deal().await;
    assert_eq!(
        (told(&second).as_str(), second.product_id),
        ("80.00 no_saving 70.00", first.product_id)
    );
    let (old, new) = (detail(first.id).await, detail(second.id).await);
    assert_eq!((told(&old.deal).as_str(), old.current), ("70.00 real 100.00", false));
    assert_eq!(
        (old.offered_now.unwrap().deal, old.tally.score, new.tally.score),
        (Some(second.id), 1, 0)
    );
}

#[tokio::test]
async fn selling_out_or_a_short_gap_only_interrupts_a_deal_and_a_long_gap_ends_it() {
    let world = known_at("100").await;
    kettle(&world, &[1], ("70", "100"), "").await;
    let first = world.only_deal().await.id;
    let without_it = async |days| {
        world.read_after(DAY, feed(&[item("spoon", "Spoon", "2", "", "")])).await;
        assert_eq!(world.deals().await, [], "a complete feed ends at once what it lacks");
        kettle(&world, &[days], ("70", "100"), "").await;
        let deal = world.only_deal().await;
        (told(&deal), deal.id == first)
    };
    kettle(&world, &[1, 10], ("70", "100"), SOLD_OUT).await;
    assert_eq!(world.deals().await, []);
    kettle(&world, &[1], ("70", "100"), "").await;
    assert_eq!(without_it(3).await, ("70.00 real 100.00".to_owned(), true));
    assert_eq!(without_it(4).await, ("70.00 unknown".to_owned(), false));
}

#[tokio::test]
async fn an_empty_feed_must_come_twice() {
    let world = known_at("100").await;
    kettle(&world, &[1], ("70", "100"), "").await;
    for left in [1, 0] {
        world.read_after(DAY, feed(&[])).await;
        assert_eq!(world.deals().await.len(), left);
    }
}

#[tokio::test]
async fn a_price_shown_while_sold_out_is_no_price() {
    for (placeholder, then, listed) in
        [("499", ("79", ""), None), ("10", ("59", "79"), Some("59.00 real 79.00"))]
    {
        let world = known_at("79").await;
        kettle(&world, &[1, 4], (placeholder, ""), SOLD_OUT).await;
        kettle(&world, &[1], ("79", ""), "").await;
        kettle(&world, &[1], then, "").await;
        assert_eq!(world.deals().await.first().map(told).as_deref(), listed);
    }
}

#[tokio::test]
async fn a_misread_price_counts_for_nothing_and_a_one_day_sale_does() {
    for (once, listed_then, told_later) in
        [("1.29", 0, "89.00 real 129.00"), ("79", 1, "89.00 no_saving 79.00")]
    {
        let world = known_at("129").await;
        kettle(&world, &[1], (once, ""), "").await;
        assert_eq!(world.deals().await.len(), listed_then);
        kettle(&world, &[1], ("129", ""), "").await;
        kettle(&world, &[5], ("89", "129"), "").await;
        assert_eq!(told(&world.only_deal().await), told_later);
    }
}

#[tokio::test]
async fn reads_14_days_apart_know_the_price_between_them_whatever_their_minute() {
    for drift in [-600.0_f64, 600.0] {
        let world = World::new().await;
        world.source(SALE).await;
        world.clock.advance(HOUR / 2);
        kettle(&world, &[0], ("100", ""), "").await;
        world.clock.advance(seconds(14.0 * 86_400.0 + drift));
        kettle(&world, &[0], ("70", "100"), "").await;
        assert_eq!(told(&world.only_deal().await), "70.00 real 100.00", "{drift}");
    }
}

#[tokio::test]
async fn with_weekly_reads_a_price_last_seen_35_days_before_does_not_count() {
    let world = known_at("60").await;
    kettle(&world, &[7; 4], ("100", ""), "").await;
    kettle(&world, &[7], ("70", "100"), "").await;
    assert_eq!(told(&world.only_deal().await), "70.00 real 100.00");
}

#[tokio::test]
async fn a_recommended_price_makes_a_deal_that_counts_in_no_record() {
    let world = World::new().await;
    world.source(SALE).await;
    let rows: String = (0..12)
        .map(|n| format!("{n},Lamp {n},http://shop.example/p/{n},70 EUR,100 EUR\n"))
        .collect();
    let feed =
        Reply::text(format!("id,title,link,price,rrp\n{rows}")).header("content-type", "text/csv");
    for wait in [0, 14, 14, 14, 14, 14] {
        world.read_after(wait * DAY, feed.clone()).await;
    }
    let deal = world.deals().await.remove(0);
    assert!(deal.is_beside_recommended_price() && deal.verdict == PriceVerdict::UsualPrice);
    let shop = world.visitors().shop(&domain("shop.example")).await.unwrap().unwrap();
    assert_eq!((shop.shop.deals, shop.reductions), (12, None));
}

#[tokio::test]
async fn a_rise_ends_a_real_reduction_although_the_shop_goes_on_announcing_one() {
    let world = known_at("100").await;
    let mut ids = Vec::new();
    for prices in [("70", "100"), ("95", "130"), ("99", "130"), ("85", "130")] {
        kettle(&world, &[2], prices, "").await;
        ids.push(world.only_deal().await.id);
    }
    assert_ne!(ids[0], ids[1]);
    assert_eq!(ids[1..], [ids[1]; 3]);
    let first = world.visitors().detail(ids[0], None).await.unwrap().unwrap();
    assert_eq!(told(&first.deal), "70.00 real 100.00");
}

#[tokio::test]
async fn the_price_of_a_contract_is_the_ground_for_no_verdict() {
    let world = World::new().await;
    world.source(SALE).await;
    let plan =
        "<g:subscription_cost><g:period>month</g:period><g:period_length>24</g:period_length>
        <g:amount>30 EUR</g:amount></g:subscription_cost>";
    kettle(&world, &[0, 10, 10], ("199", ""), plan).await;
    kettle(&world, &[1], ("99", ""), plan).await;
    assert_eq!(world.deals().await, []);
    kettle(&world, &[1], ("99", "199"), plan).await;
    assert_eq!(told(&world.only_deal().await), "99.00 unknown");
}
