//! The robots.txt tester.

use backend::owners::OwnerTools;
use contract::owner_tools::parse_tested_address;
use service::OwnerToolsApi;

use super::*;

#[tokio::test]
async fn the_tester_says_what_it_judged_and_whether_the_domain_is_blocklisted() {
    let site = OptOutSite::new().await;
    site.owners.confirm(&site.token("").await, ConfirmForm::default()).await.unwrap();
    let tools = OwnerTools::new(site.owners.database.clone(), site.clock.clone());
    for (typed, would_read, path, blocklisted_as) in [
        ("index.php?route=sale", false, "/index.php?route=sale", None),
        ("offers.html", true, "/offers.html", None),
        ("other.example/offers.html", true, "/offers.html", None),
        ("eu.shop.example/offers.html", false, "/offers.html", Some("shop.example")),
    ] {
        let (file, address) = ("User-agent: *\nDisallow: /*route=", parse_tested_address(typed));
        let verdict = tools.test_robots(file.into(), address.unwrap(), [192, 0, 2, 1].into());
        let verdict = verdict.await.unwrap();
        let expected = (would_read, path, blocklisted_as.map(crate::domain));
        assert_eq!(
            (verdict.would_read, &*verdict.path, verdict.blocklisted_as),
            expected,
            "{typed}"
        );
    }
}
