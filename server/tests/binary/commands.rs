use serde_json::json;

use super::*;

#[tokio::test]
async fn a_source_goes_from_added_to_published_deals() {
    let site = Site::new().await;
    site.shop.serve(SALE, sale("lamp", None));
    assert_eq!(site.run("source add http://shop.example/sale --schedule monthly").await, "1");
    assert_eq!(site.run("tick").await, "0 read, 0 postponed");
    assert_eq!(site.rows("source read 1").await[0]["price"], "34.90");
    assert_eq!(site.rows("deals").await.len(), 0);

    site.run("source approve 1").await;
    assert_eq!(site.run("tick").await, "1 read, 0 postponed");
    let deal = site.rows("deals").await.remove(0);
    let fields = ["title", "price", "previous_price", "currency", "discount_percent"];
    assert_eq!(
        json!(fields.map(|name| &deal[name])),
        json!(["lamp", "34.90", "49.90", "EUR", 30.0])
    );
    assert_eq!(site.rows("source list").await[0]["outcome"], "complete");
    assert_eq!(site.rows("source history 1").await.len(), 2);

    site.run("deals take-down shop.example").await;
    assert_eq!(site.rows("deals").await.len(), 0);
    site.run("deals restore shop.example").await;
    assert_eq!(site.rows("deals").await.len(), 1);
    let edited = site.run("source edit 1 --url other.example").await;
    assert_eq!(edited, "source 1 is changed, and unapproved");
}

#[tokio::test]
async fn a_read_that_may_not_be_sent_says_why() {
    let site = Site::new().await;
    site.source(SALE).await;
    site.run("fetching pause").await;
    assert!(site.run("tick").await.starts_with("Fetching is paused"));
    assert!(site.error("source read 1").await.ends_with("all fetching is paused"));
    site.run("fetching resume").await;
    site.run("blocklist add shop.example").await;
    assert!(site.error("source read 1").await.ends_with("on the do-not-fetch list"));
    assert_eq!(site.error("source read 2").await, "error: there is no source 2");
    assert_eq!(site.shop.asked(), [""; 0]);
}

#[tokio::test]
async fn robots_judges_each_address_of_a_saved_file() {
    let site = Site::new().await;
    let file = "User-agent: DealsForMeBot\nDisallow: /cart\nCrawl-delay: 4.5";
    std::fs::write(site.database.folder().join("robots.txt"), file).unwrap();
    let rows = site.rows("robots robots.txt https://shop.example/sale /cart").await;
    let row = |url, allowed| {
        json!({
            "url": url, "allowed": allowed, "group": "DealsForMeBot", "crawl_delay": 4.5,
            "delay_too_long": false,
        })
    };
    assert_eq!(rows, [row("https://shop.example/sale", true), row("/cart", false)]);
}

#[tokio::test]
async fn a_rotated_key_is_listed_beside_the_old_one() {
    let site = Site::new().await;
    let old = site.rows("signing-key list").await.remove(0);
    let new = site.run("signing-key rotate").await;
    let ids: Vec<_> = site.rows("signing-key list").await.iter().map(|k| k["id"].clone()).collect();
    assert_eq!(ids, [json!(new), old["id"].clone()]);
}

/// Only on Linux do trusted certificates come from a file that a test can name.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn https_is_read_only_with_a_certificate_for_the_host() {
    let site = Site::new().await;
    let front = site.shop.behind_tls("shop.example").await;
    std::fs::write(site.database.folder().join("trusted.pem"), &front.certificate).unwrap();
    site.shop.serve(SALE, sale("lamp", None));
    for (address, is_read) in [(SALE, true), ("other.example/sale", false)] {
        let id = site.run(&format!("source add {address}")).await;
        let mut read = site.command(&format!("source read {id}"));
        read.env("DEALSFORME_CONNECT_TO", &front.connect_to).env("SSL_CERT_FILE", "trusted.pem");
        assert_eq!(read.output().await.unwrap().status.success(), is_read, "{address}");
    }
    assert_eq!(site.shop.asked(), [ROBOTS, SALE]);
}

#[tokio::test]
async fn extract_prints_a_products_details_and_variants() {
    let site = Site::new().await;
    let now = model::clock::Clock::now(&backend::platform::clock::SystemClock);
    let last_day = model::time::Utc::from(now).civil().date() + jiff::Span::new().days(10);
    let feed = format!(
        "id,title,price,sale_price,sale_price_effective_date,item_group_id,gtin,condition\n\
        s,Tee S,30,24,2020-01-01/{last_day}T10:00+01:00,T,4006381333931,used\n\
        m,Tee M,30,,,T,,used\n"
    );
    std::fs::write(site.database.folder().join("feed.csv"), feed).unwrap();
    let offer = site.rows("extract feed.csv --url https://shop.example/feed").await.remove(0);
    let fields = ["gtin", "condition", "group_id", "brand"];
    assert_eq!(json!(fields.map(|name| &offer[name])), json!(["4006381333931", "used", "T", null]));
    assert_eq!(offer["sale"]["ends_at"], format!("{last_day}T09:00:00Z"));
    assert_eq!(offer["variants"][0]["sale"], offer["sale"]);
    assert_eq!(offer["variants"][1]["price"], "30.00");
}

#[tokio::test]
async fn extract_names_the_shops_own_words_and_explains_each_amount() {
    let site = Site::new().await;
    let page = "<h1>Lamp</h1><p class=price>70 €</p><p>RRP 100 €</p><button>Add to cart</button>";
    std::fs::write(site.database.folder().join("lamp.html"), page).unwrap();
    let command = "extract lamp.html --url https://shop.example/lamp";
    let offer = site.rows(command).await.remove(0);
    assert_eq!(offer["previous_price_kind"], "recommended");
    assert_eq!(offer["stated_lowest_price"], json!(null));
    let amounts = site.rows(&format!("{command} --explain")).await;
    assert_eq!([&amounts[0]["taken"], &amounts[1]["taken"]], ["price", "recommended_price"]);
    assert!(amounts[0]["signals"].as_str().unwrap().contains("price_class +2"));
}

#[tokio::test]
async fn extract_takes_a_currency_and_suggests_sources() {
    let site = Site::new().await;
    let page = "<a href=/rebajas>Rebajas</a><h1>Desk lamp</h1><p class=price>$20</p>";
    std::fs::write(site.database.folder().join("page.html"), page).unwrap();
    let command = "extract page.html --url https://shop.example/lamp";
    assert_eq!(site.rows(&format!("{command} --currency mxn")).await[0]["currency"], "MXN");
    assert_eq!(
        site.rows(&format!("{command} --suggest")).await,
        [json!({"url": "https://shop.example/rebajas", "why": "sale"})]
    );
}
