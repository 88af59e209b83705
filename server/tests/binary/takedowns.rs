//! What the public sees after a shop is taken down or listed.

use backend::platform::clock::SystemClock;
use model::clock::Clock;
use serde_json::Value;
use testkit::Reply;

use super::{SALE, Site, sale, serving::Serving};

async fn site_with(address: &str, reply: Reply) -> Site {
    let site = Site::new().await;
    site.shop.serve(address, reply);
    site.source(address).await;
    site.run("tick").await;
    assert_eq!(site.rows("deals").await.len(), 1);
    site
}

#[tokio::test]
async fn a_takedown_or_its_lifting_that_was_killed_is_finished_when_it_is_repeated() {
    let site = site_with(SALE, sale("Lamp", None)).await;
    // Each as a process leaves it that dies after its decision and before the deals are marked.
    site.database.execute("INSERT INTO takedowns (domain, since) VALUES ('shop.example', 0)").await;
    assert!(site.run("deals take-down shop.example").await.contains("out of the lists: 1"));
    assert_eq!(site.rows("deals").await.len(), 0);

    site.database.execute("DELETE FROM takedowns").await;
    assert!(site.error("deals restore shop.example").await.contains("no takedown"));
    assert_eq!(site.rows("deals").await.len(), 1);
}

#[tokio::test]
async fn a_deal_is_reported_as_changed_when_its_shop_or_its_images_host_enters_or_leaves_the_list()
{
    let site = site_with(SALE, sale("Lamp", None)).await;
    site.database.execute("UPDATE deals SET image_url = 'https://img.cdn.example/lamp.jpg'").await;
    std::fs::write(site.path("list.txt"), "cdn.example").unwrap();
    for (line, has_image) in [
        ("blocklist add shop.example", Some(false)),
        ("blocklist add other.example", None),
        ("blocklist remove shop.example --reason asked", Some(true)),
        ("blocklist import list.txt", Some(false)),
    ] {
        let request = format!("GET /api/v1/changes?since={}", SystemClock.now());
        site.run(line).await;
        // A server that ran meanwhile could take the job from the command.
        let answer = Serving::start(&site, "serve").await.ask(&request, "").await;
        let body: Value = answer.split_once("\r\n\r\n").unwrap().1.parse().unwrap();
        let shown = body["changes"].get(0).map(|change| change["deal"]["image_url"].is_string());
        assert_eq!(shown, has_image, "{line}");
    }
}

#[tokio::test]
async fn marks_that_turn_text_round_are_dropped_from_a_shop_apis_title() {
    let products = r#"{"products":[{"id":1,"title":"Lamp \u202egpj\u2066.exe","handle":"lamp",
        "variants":[{"id":2,"price":"10.00","compare_at_price":"20.00","available":true}]}]}"#;
    let site = site_with("shop.example/feed", Reply::html(products)).await;
    let server = Serving::start(&site, "serve").await;
    assert!(server.ask("GET /api/v1/deals", "").await.contains("Lamp gpj.exe"));

    site.database.execute("UPDATE deals SET title = 'Stored \u{202e}earlier'").await;
    assert!(site.run("deals").await.contains("Stored earlier"));
}
