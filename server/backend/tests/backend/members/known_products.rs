//! Members' deals for products that we read.

use backend::{blocklist, deals::Deals};
use model::category::Category;
use service::DealApi;

use super::{duplicates::crawl, *};

const CRAWLED: &str = "shop.example/p/lamp";

#[tokio::test]
async fn the_form_learns_of_a_known_product_without_a_request_unless_its_shop_opted_out() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    crawl(&site, &[("lamp", "40", "")]).await;
    let (asked, url) = (site.shop.asked(), format!("www.{CRAWLED}?utm_source=x"));
    let product = site.submissions.link_status(ana, &url).await.unwrap().product.unwrap();
    assert_eq!((&*product.title, product.price, product.history.len()), ("lamp", 40.into(), 1));
    assert_eq!(site.shop.asked(), asked);

    let (staff, shop) = (Staff::at_command_line(), [crate::domain("shop.example")]);
    blocklist::add(&site.database, &staff, &shop, site.clock.now()).await.unwrap();
    assert_eq!(site.submissions.link_status(ana, &url).await.unwrap().product, None);
}

#[tokio::test]
async fn a_voucher_that_makes_a_crawled_deal_cheaper_is_shown_with_our_picture_and_record() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    site.shop.serve(CRAWLED, Reply::html("A lamp"));
    crawl(&site, &[("lamp", "40", "50")]).await;
    let offer = |price: &str, code: &str| SubmissionForm {
        price: price.into(),
        voucher_code: code.into(),
        category: "kids".into(),
        ..proposal(CRAWLED)
    };
    for no_better in [offer("36", ""), offer("40", "TEN")] {
        assert!(matches!(
            site.submissions.submit(ana, &no_better).await,
            Err(Problem::Duplicate(_))
        ));
    }
    let id = site.submissions.submit(ana, &offer("36", "TEN")).await.unwrap();
    assert!(site.settled(ana, id).await.is_listed());
    assert_eq!(site.published().await.len(), 2);

    let (database, clock) = (site.database.clone(), site.clock.clone());
    let deals = Deals { database, clock, suffixes: Suffixes::default() };
    let page = deals.detail(id, None).await.unwrap().unwrap();
    let (deal, product) = (page.deal, page.known_product.unwrap());
    assert_eq!(deal.image_url.as_deref(), Some("http://shop.example/i/lamp.jpg"));
    assert_eq!(
        (deal.price, deal.needs_voucher, deal.category),
        (36.into(), true, Some(Category::Kids))
    );
    assert_eq!(Vec::from_iter(product.history.iter().map(|span| span.price)), [40.into()]);
}
