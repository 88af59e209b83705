//! Verdicts, as reads and time bring them about.

use service::DealApi;

use super::{cards::*, *};

/// Reads a kettle at this price on each of the days, which count from the last call's last.
async fn kettle(world: &World, days: &[u32], price: &str, was: &str) {
    for wait in days {
        let page = page(&[card("/p/kettle", "Kettle", price, was), other()], None);
        world.read_after(*wait * DAY, page.header("etag", &format!("{price}-{was}"))).await;
    }
}

async fn world() -> World {
    let world = World::new().await;
    world.source(SALE).await;
    world
}

#[tokio::test]
async fn a_price_from_before_a_long_absence_accuses_nobody() {
    let world = world().await;
    kettle(&world, &[0, 1], "50", "").await;
    for wait in [1, 1, 100] {
        world.read_after(wait * DAY, page(&[other()], None)).await;
    }
    kettle(&world, &[77], "55", "80").await;
    let deal = world.only_deal().await;
    assert_eq!(told(&deal), "55.00 unknown");
    assert_eq!(world.history(deal.id).await, "0-1 50.00, 180-180 55.00");
}

#[tokio::test]
async fn reads_too_far_apart_leave_a_gap_also_when_the_page_is_unchanged() {
    let world = world().await;
    kettle(&world, &[0, 10, 15, 10], "50", "80").await;
    let deal = world.only_deal().await;
    assert_eq!(told(&deal), "50.00 unknown");
    assert_eq!(world.history(deal.id).await, "0-10 50.00, 25-35 50.00");
}

#[tokio::test]
async fn a_price_raised_for_a_few_days_does_not_raise_the_30_day_low() {
    for (price, verdict, percent) in
        [("190", "190.00 real 200.00", Some(5)), ("210", "210.00 no_saving 200.00", None)]
    {
        let world = world().await;
        kettle(&world, &[0, 12, 12], "200", "").await;
        kettle(&world, &[11], "260", "").await;
        kettle(&world, &[4], price, "260").await;
        let deal = world.only_deal().await;
        assert_eq!(
            (told(&deal).as_str(), deal.real_discount_percent),
            (verdict, percent.map(Into::into))
        );
    }
}

#[tokio::test]
async fn a_price_that_is_only_called_reduced_later_is_no_saving() {
    let world = world().await;
    kettle(&world, &[0, 5], "190", "").await;
    kettle(&world, &[1], "190", "260").await;
    assert_eq!(told(&world.only_deal().await), "190.00 no_saving 190.00");
}

#[tokio::test]
async fn one_read_in_another_currency_forgets_nothing() {
    let world = world().await;
    kettle(&world, &[0, 10, 10], "83", "").await;
    kettle(&world, &[1], "61", "83").await;
    let pounds = html(&[card("/p/kettle", "Kettle", "52", "70"), other()], None).replace('€', "£");
    world.read_after(DAY, Reply::html(pounds)).await;
    assert_eq!(told(&world.only_deal().await), "52.00 unknown");
    kettle(&world, &[1], "61", "83").await;
    assert_eq!(told(&world.only_deal().await), "61.00 real 83.00");
}

#[tokio::test]
async fn a_price_becomes_the_usual_one_at_the_read_that_sees_it_for_60_days() {
    let world = world().await;
    kettle(&world, &[0, 10, 10, 10, 10, 10, 9], "299", "1199").await;
    assert_eq!(told(&world.only_deal().await), "299.00 unknown");
    kettle(&world, &[1], "299", "1199").await;
    assert_eq!(told(&world.only_deal().await), "299.00 usual_price");
}

#[tokio::test]
async fn a_real_fall_of_a_tenth_is_a_deal_for_30_days() {
    let world = world().await;
    kettle(&world, &[0, 10, 10], "1499", "").await;
    kettle(&world, &[1], "1400", "").await;
    assert_eq!(world.deals().await, []);
    kettle(&world, &[1], "899", "").await;
    let deal = world.only_deal().await;
    assert_eq!(told(&deal), "899.00 real 1499.00");
    assert_eq!((deal.previous_price, deal.discount_percent), (None, None));
    assert_eq!(deal.real_discount_percent, Some(40.into()));
    kettle(&world, &[12, 12, 5], "899", "").await;
    assert_eq!(told(&world.only_deal().await), "899.00 real 1400.00", "the first fall is too old");
    kettle(&world, &[1], "899", "").await;
    assert_eq!(world.deals().await, []);
}

#[tokio::test]
async fn sale_dates_take_effect_to_the_minute_without_a_read() {
    let world = world().await;
    let item = |name, dates| {
        format!(
            "<g:id>{name}</g:id><title>{name}</title><link>http://shop.example/{name}</link>
             <g:price>90 EUR</g:price><g:sale_price>60 EUR</g:sale_price>
             <g:sale_price_effective_date>{dates}</g:sale_price_effective_date>"
        )
    };
    let items = [
        item("early", "2027-01-01T00:00+01:00/2027-01-06T18:30+01:00"),
        item("late", "2027-01-09T09:15-05:00/2027-02-01T00:00-05:00"),
    ];
    world.read_after(Duration::ZERO, feed(&items).header("etag", "1")).await;
    for (time, listed) in [
        ("2027-01-06T17:29:00Z", &["early"][..]),
        ("2027-01-06T17:31:00Z", &[]),
        ("2027-01-09T14:14:00Z", &[]),
        ("2027-01-09T14:15:00Z", &["late"]),
    ] {
        world
            .clock
            .advance(time.parse::<Timestamp>().unwrap().duration_since(world.now()).unsigned_abs());
        if !listed.is_empty() {
            backend::deals::refresh(&world.database, world.now()).await.unwrap();
        }
        assert_eq!(world.titles().await, listed, "{time}");
    }
    assert_eq!(world.shop.times(SALE).len(), 1);

    world.tick_after(5 * DAY).await;
    let late = world.only_deal().await;
    assert_eq!(late.previous_price, Some(90.into()));
    assert_eq!(world.history(late.id).await, "0-5 90.00, 5-10 60.00");
}

#[tokio::test]
async fn old_prices_and_unseen_products_go_and_a_published_deal_keeps_its_page() {
    let world = world().await;
    kettle(&world, &[0], "300", "").await;
    kettle(&world, &[10], "200", "").await;
    kettle(&world, &[10], "100", "300").await;
    let deal = world.only_deal().await.id;
    for (days, counts) in [(354, [3, 5]), (2, [3, 4]), (10, [1, 0])] {
        world.clock.advance(days * DAY);
        backend::deals::refresh(&world.database, world.now()).await.unwrap();
        backend::operations::retention::sweep(&world.database, world.now()).await.unwrap();
        let rows = world.rows(&["products", "prices"]).await;
        assert_eq!([rows[0].len(), rows[1].len()], counts);
    }
    assert_eq!(world.history(deal).await, "");
    kettle(&world, &[1], "100", "300").await;
    let later = world.only_deal().await.id;
    assert_eq!(
        world.visitors().detail(deal, None).await.unwrap().unwrap().offered_now.unwrap().deal,
        Some(later)
    );
}
