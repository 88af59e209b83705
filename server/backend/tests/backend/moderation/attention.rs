//! Sources that doubt themselves, and how staff hear of it.

use model::crawl::{Doubt, ReadOutcome, RequestReason};
use service::staff::{SourceEntry, SourceFilter};

use super::*;
use crate::crawl::cards::{card, html, page};

fn lamps(count: usize, price: &str, was: &str) -> Vec<String> {
    let lamp = |number| card(&format!("/p/{number}"), &format!("Lamp {number}"), price, was);
    (0..count).map(lamp).collect()
}

async fn needing_attention(session: &dyn StaffApi) -> Vec<SourceEntry> {
    session.sources(SourceFilter::Failing, &search("")).await.unwrap().rows
}

async fn read_well(world: &World, session: &dyn StaffApi) -> i64 {
    let id = add_source(session).await;
    session.act(&press(StaffAction::ApproveSource, &[id], &[])).await.unwrap();
    world.read_again(page(&lamps(12, "45", "60"), None)).await;
    assert!(needing_attention(session).await.is_empty());
    id
}

#[tokio::test]
async fn a_read_that_looks_wrong_needs_attention_until_it_looks_right() {
    let world = World::new().await;
    let session = world.moderator().await;
    read_well(&world, &*session).await;
    let label = |number| card(&format!("/p/{number}"), "Home delivery kit", "45", "60");
    let stated = html(&lamps(12, "45", "60"), None).replace("<ul>", "<p>300 products</p><ul>");
    for (reply, doubt) in [
        (page(&lamps(12, "45", ""), None), Doubt::NoFormerPrices),
        (page(&Vec::from_iter((0..12).map(label)), None), Doubt::EqualTitles),
        (page(&lamps(5, "45", "60"), None), Doubt::FewerOffers),
        (page(&lamps(12, "4500", "6000"), None), Doubt::PricesJumped),
        (Reply::html(stated), Doubt::FewerThanStated),
    ] {
        world.read_again(reply).await;
        assert_eq!(needing_attention(&*session).await.pop().map(|it| it.doubts), Some(vec![doubt]));
        for _ in 0..2 {
            world.read_again(page(&lamps(12, "45", "60"), None)).await;
        }
        assert!(needing_attention(&*session).await.is_empty(), "{doubt:?}");
    }
}

#[tokio::test]
async fn staff_get_one_mail_a_day_while_a_source_needs_attention() {
    let world = World::new().await;
    let session = world.moderator().await;
    let id = read_well(&world, &*session).await;
    assert!(world.mail().await.is_empty());
    world.read_again(Reply::status(403)).await;
    let [mail] = &world.mail().await[..] else { panic!("not one mail") };
    assert_eq!(mail.to, "mia@deals.example");
    assert!(mail.text.contains(&format!("/en/moderation/source/{id}")), "{}", mail.text);

    world.read_again(Reply::status(403)).await;
    assert!(world.mail().await.is_empty());
    world.clock.advance(23 * HOUR);
    assert_eq!(world.mail().await.len(), 1);
    world.read_again(page(&lamps(12, "45", "60"), None)).await;
    world.clock.advance(24 * HOUR);
    assert!(world.mail().await.is_empty());
}

#[tokio::test]
async fn a_feed_that_is_cut_is_mailed_with_the_advice_to_load_it_as_a_file() {
    let world = World::new().await;
    let session = world.moderator().await;
    read_well(&world, &*session).await;
    let row = |number| {
        format!("{number}\tLamp {number}\t/p/{number}\t9 EUR\t5 EUR\t{}\n", "x".repeat(20_000))
    };
    let rows: String = (0..110).map(row).collect();
    world
        .read_again(Reply::text(format!("id\ttitle\tlink\tprice\tsale_price\tdescription\n{rows}")))
        .await;
    let source = needing_attention(&*session).await.remove(0);
    assert_eq!(source.last_read.unwrap().outcome, Some(ReadOutcome::Cut));
    assert!(world.mail().await[0].text.contains("load it as a file"));
}

#[tokio::test]
async fn a_repaired_source_shows_its_latest_result_and_can_be_read_at_once() {
    let world = World::new().await;
    let session = world.moderator().await;
    let id = read_well(&world, &*session).await;
    world.read_again(Reply::redirect("http://moved.example/sale")).await;
    let read = needing_attention(&*session).await.remove(0).last_read.unwrap();
    assert_eq!(read.left_for.as_deref(), Some("moved.example"));

    world.shop.serve(SALE, page(&lamps(13, "45", "60"), None));
    session.act(&press(StaffAction::ReadSource, &[id], &[])).await.unwrap();
    while session.source(id).await.unwrap().unwrap().is_being_read_by_hand {}
    assert!(needing_attention(&*session).await.is_empty());

    let forward = press(StaffAction::BringReadForward, &[id], &[]);
    assert_eq!(session.act(&forward).await, Ok(ActionResult::Done));
    assert_eq!(session.act(&forward).await, Ok(ActionResult::Unchanged));
    world.crawler.tick().await.unwrap();
    assert_eq!(world.published().await.len(), 13);
    let by_hand =
        format!("UPDATE requests SET id = id WHERE reason = '{}'", RequestReason::ByHand.code());
    let counted = world.database.pool().execute_unprepared(&by_hand).await.unwrap();
    assert_eq!(counted.rows_affected(), 2);
}
