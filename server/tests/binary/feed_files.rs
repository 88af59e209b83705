//! `source load`.

use super::Site;

const FEED: &str = "title,link,price,sale_price
Kettle,http://shop.example/p/kettle,50.00 EUR,35.00 EUR
Toaster,http://shop.example/p/toaster,40.00 EUR,
";

#[tokio::test]
async fn a_feed_file_is_tried_refused_and_loaded() {
    let site = Site::new().await;
    site.run("source add http://shop.example/ --kind file").await;
    std::fs::write(site.path("feed.csv"), FEED).unwrap();
    let read = "2 rows read, 0 wrong; 2 products, 1 of them reduced";
    let tried = site.run("source load 1 feed.csv --dry-run").await;
    assert_eq!(tried, format!("{read}; nothing was written"));
    assert!(site.error("source load 1 feed.csv").await.ends_with("source 1 is not approved"));

    site.run("source approve 1").await;
    std::fs::write(site.path("cut.csv"), format!("{FEED}\"Blender,http://shop.ex")).unwrap();
    let refusal = site.error("source load 1 cut.csv").await;
    assert!(refusal.contains("ine 4") && refusal.contains("nothing was loaded"), "{refusal}");
    assert!(site.rows("deals").await.is_empty());

    assert_eq!(site.run("source load 1 feed.csv").await, format!("{read}; 2 loaded"));
    assert_eq!(site.rows("deals").await[0]["title"], "Kettle");
}
