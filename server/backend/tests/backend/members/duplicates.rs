use backend::crawl::sources;
use contract::{deal::DealOrigin, problem::Duplicate};
use model::limits::LIMITS;
use testkit::listing;

use super::*;
use crate::crawl::hourly;

fn published(id: i64, title: &str) -> Duplicate {
    Duplicate::Published { id, title: title.to_owned() }
}

#[tokio::test]
async fn tracking_makes_a_duplicate_before_any_request_and_a_variant_does_not() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Admin).await, site.add("bo", Role::Member).await);
    let (lamp, _) = site.send(ana, LAMP).await;

    let tracked = "www.shop.example/lamp/?utm_source=x";
    let link_status =
        LinkStatus { check: None, duplicate: Some(published(lamp, "Lamp")), product: None };
    assert_eq!(site.submissions.check(bo, tracked).await, Ok(link_status.clone()));
    assert_eq!(site.submit(bo, tracked).await, Err(Problem::Duplicate(published(lamp, "Lamp"))));
    assert_eq!(site.submissions.link_status(bo, &proposal(tracked).url).await, Ok(link_status));

    site.send(bo, "shop.example/lamp?colour=red").await;
    assert_eq!(site.shop.asked(), [LAMP, "shop.example/lamp?colour=red"]);

    site.clock.advance(LIMITS.deal_unseen);
    assert!(site.submit(bo, tracked).await.is_ok(), "the first deal is over");
}

#[tokio::test]
async fn a_source_s_deal_is_a_duplicate_but_its_undiscounted_product_is_not() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    crawl(&site, &[("lamp", "10", "20"), ("desk", "80", "")]).await;

    let duplicate = Problem::Duplicate(published(site.published().await[0], "lamp"));
    assert_eq!(site.submit(ana, "shop.example/p/lamp?gclid=1").await, Err(duplicate));
    assert!(site.submit(ana, "shop.example/p/desk").await.is_ok());
}

#[tokio::test]
async fn of_one_deal_sent_twice_at_once_one_is_taken_and_others_learn_nothing_of_it() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Member).await, site.add("bo", Role::Member).await);
    let ((Ok(id), Err(problem)) | (Err(problem), Ok(id))) =
        tokio::join!(site.submit(ana, LAMP), site.submit(ana, LAMP))
    else {
        panic!("both or neither were taken")
    };
    assert_eq!(problem, Problem::Duplicate(Duplicate::Own { id }));
    assert_eq!(site.submit(bo, LAMP).await, Err(Problem::Duplicate(Duplicate::Waiting)));
}

#[tokio::test]
async fn a_redirect_to_a_known_product_is_a_duplicate_whenever_it_comes_to_light() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    let (lamp, _) = site.send(ana, LAMP).await;
    let twin = published(lamp, "Lamp");
    site.shop.serve("shop.example/lamp?utm_medium=mail", Reply::html("A lamp"));
    for short in ["short.example/1", "short.example/2"] {
        site.shop.serve(short, Reply::redirect("http://shop.example/lamp?utm_medium=mail"));
    }
    assert_eq!(site.checked(ana, "short.example/1").await.duplicate, Some(twin.clone()));
    assert_eq!(site.submit(ana, "short.example/1").await, Err(Problem::Duplicate(twin.clone())));

    let (second, state) = site.send(ana, "short.example/2").await;
    assert_eq!(state, held(Hold::Duplicate));
    assert_eq!(
        site.submissions.status(ana, second).await.unwrap().unwrap().1.duplicate,
        Some(twin)
    );
}

pub async fn crawl(site: &MemberSite, products: &[(&str, &str, &str)]) {
    site.shop.serve("shop.example/sale", Reply::html(listing(products, None)));
    let (staff, now) = (Staff::at_command_line(), site.clock.now());
    let draft = hourly("shop.example/sale");
    let source = sources::add(&site.database, &staff, &Suffixes::default(), &draft, now).await;
    sources::approve(&site.database, &staff, source.unwrap(), now).await.unwrap();
    site.crawler.tick().await.unwrap();
}

#[tokio::test]
async fn a_short_link_to_a_product_that_we_know_is_published_as_that_page() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    crawl(&site, &[("lamp", "80", "")]).await;
    site.shop.serve("shop.example/p/lamp", Reply::html("A lamp"));
    for short in ["short.example/1", "short.example/2"] {
        site.shop.serve(short, Reply::redirect("http://shop.example/p/lamp"));
    }
    let (id, state) = site.send(ana, "short.example/1").await;
    let own = site.submissions.status(ana, id).await.unwrap().unwrap().0;
    assert_eq!((state.is_listed(), &*own.sent.url), (true, "http://short.example/1"));
    assert_eq!([own.shown.url, own.shop], ["http://shop.example/p/lamp", "shop.example"]);
    for address in ["shop.example/p/lamp", "short.example/1"] {
        assert_eq!(site.submit(ana, address).await, Err(Problem::Duplicate(published(id, "Lamp"))));
    }
    assert_eq!(site.send(ana, "short.example/2").await.1, held(Hold::Duplicate));
}

#[tokio::test]
async fn links_that_end_on_one_page_that_is_no_product_keep_their_addresses_and_are_all_taken() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    crawl(&site, &[("desk", "80", "")]).await;
    for (number, (end, status, state)) in [
        ("botguard.example/captcha", 403, held(Hold::LeftDomain)),
        ("consent.example/cookies", 200, held(Hold::LeftDomain)),
        ("shop.example/", 200, held(Hold::FrontPage)),
        ("shop.example/it-it/", 200, held(Hold::FrontPage)),
        ("shop.example/not-found", 404, held(Hold::LinkUnconfirmed)),
        ("shop.example/choose-country", 200, held(Hold::OtherPage)),
        ("shop.example/captcha", 200, held(Hold::OtherPage)),
        ("shop.example/404.html", 200, held(Hold::OtherPage)),
        ("shop.example/p/desk", 200, held(Hold::OtherPage)),
    ]
    .into_iter()
    .enumerate()
    {
        site.shop.serve(end, Reply::status(status));
        for product in ["rug", "chair"] {
            let address = format!("shop.example/{product}-{number}");
            site.shop.serve(&address, Reply::redirect(&format!("http://{end}")));
            let (id, settled) = site.send(ana, &address).await;
            let deal = site.submissions.status(ana, id).await.unwrap().unwrap().0.shown;
            assert_eq!((settled, deal.url), (state.clone(), format!("http://{address}")), "{end}");
        }
    }
}

#[tokio::test]
async fn a_member_s_deal_becomes_the_source_s_unless_its_voucher_makes_it_cheaper() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    let mut sent = Vec::new();
    for (product, code) in [("lamp", ""), ("rug", "TEN")] {
        let address = format!("shop.example/p/{product}");
        site.shop.serve(&address, Reply::html(product));
        let form = SubmissionForm { voucher_code: code.into(), ..proposal(&address) };
        sent.push(site.submissions.submit(ana, &form).await.unwrap());
        site.settled(ana, sent[sent.len() - 1]).await;
    }
    crawl(&site, &[("lamp", "40", "50"), ("rug", "40", "50")]).await;
    let listed = site.published().await;
    assert_eq!(
        (listed.len(), listed.contains(&sent[0]), listed.contains(&sent[1])),
        (3, false, true)
    );
    let replaced = site.state(ana, sent[0]).await;
    assert!(
        matches!(replaced, DealState::Replaced { by, origin: DealOrigin::Shop } if listed.contains(&by))
    );
}

#[tokio::test]
async fn a_short_link_that_ends_at_a_captcha_among_a_shop_s_products_keeps_its_address() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    crawl(&site, &[("desk", "80", ""), ("rug", "30", "")]).await;
    site.shop.serve("shop.example/p/captcha", Reply::html("Are you human?"));
    for short in ["short.example/1", "short.example/2"] {
        site.shop.serve(short, Reply::redirect("http://shop.example/p/captcha"));
        let (id, state) = site.send(ana, short).await;
        assert_eq!(
            (state, site.own(ana, id).await.shown.url),
            (held(Hold::LeftDomain), format!("http://{short}"))
        );
    }
}

#[tokio::test]
async fn a_link_that_ends_at_the_same_product_is_confirmed() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    site.shop.serve(LAMP, Reply::redirect("http://www.shop.example/it/lamp.html"));
    site.shop.serve("www.shop.example/it/lamp.html", Reply::html("A lamp"));
    let (id, state) = site.send(ana, LAMP).await;
    assert_eq!(state, LISTED);
    let duplicate = Err(Problem::Duplicate(published(id, "Lamp")));
    assert_eq!(site.submit(ana, "shop.example/it/lamp.html").await, duplicate);
}
