//! What is kept of our own requests, and what is not kept at all.

use backend::crawl::request_record::for_domain;
use model::crawl::{RequestOutcome, RequestReason};

use super::*;

#[tokio::test]
async fn an_owner_sees_every_request_to_the_domain_and_no_other() {
    let world = World::new().await;
    world.shop.serve("shop.example/sale?page=1", lamp().dripping());
    world.read("shop.example/sale?page=1").await;
    for other in ["notshop.example/", "shop.example.example/", "shop-a.example/"] {
        world.check(other).await;
    }
    world.check("eu.shop.example/p/lamp?customer=ana").await;

    let shop = domain("shop.example");
    let page = async |before| for_domain(&world.database, &shop, before, 2, world.now()).await;
    let mut record = page(None).await.unwrap();
    record.extend(page(Some(record[1].id)).await.unwrap());
    let lines: Vec<_> = record.iter().map(|r| (&*r.url, r.reason, r.outcome, r.status)).collect();
    let answered = RequestOutcome::Answered;
    let expected = [
        ("http://eu.shop.example/p/lamp?…", RequestReason::LinkCheck, answered, Some(404)),
        ("http://shop.example/sale?page=1", RequestReason::Source, RequestOutcome::TimedOut, None),
        ("http://shop.example/robots.txt", RequestReason::Robots, answered, Some(404)),
    ];
    assert_eq!(lines, expected);
    assert_eq!(record[1].at.plain(), "2027-01-04 10:00:02");
}

#[tokio::test]
async fn records_are_deleted_after_30_days() {
    let world = World::new().await;
    world.check(SALE).await;
    let rows = async |table: &str| {
        let column = if table == "link_checks" { "created_at" } else { "at" };
        let touch = format!("UPDATE {table} SET {column} = {column}");
        world.execute(&touch).await
    };
    for (wait, expected) in [(30 * 24 * HOUR - HOUR, 1), (2 * HOUR, 0)] {
        world.tick_after(wait).await;
        for table in ["requests", "hosts", "link_checks"] {
            assert_eq!(rows(table).await, expected, "{table}");
        }
    }
}

#[tokio::test]
async fn no_page_body_reaches_the_database() {
    let folder = tempfile::tempdir().unwrap();
    let file = backend::platform::database::Location::SqliteFile(folder.path().join("data.sqlite"));
    let mut world = World::new().await;
    world.database = Database::open(&file).await.unwrap();
    world.crawler = crawler(world.database.clone(), world.clock.clone(), &world.shop);
    let page = |name| Reply::html(listing(&[(name, "10", "20")], None) + "<p>Our opening hours");
    world.shop.serve(SALE, page("read-lamp"));
    world.shop.serve("shop.example/link", page("linked-lamp"));
    world.read(SALE).await;
    world.check("shop.example/link").await;

    let files = std::fs::read_dir(folder.path()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    let found = ["read-lamp", "opening hours", "linked-lamp"].map(|text| stored.contains(text));
    assert_eq!(found, [true, false, false]);
}
