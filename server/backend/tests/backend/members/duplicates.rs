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
    let club = Club::new().await;
    let (ana, bo) = (club.add("ana", Role::Admin).await, club.add("bo", Role::Visitor).await);
    let (lamp, _) = club.send(ana, LAMP).await;

    let tracked = "www.shop.example/lamp/?utm_source=x";
    let link_status =
        LinkStatus { check: None, duplicate: Some(published(lamp, "Lamp")), product: None };
    assert_eq!(club.submissions.check(bo, tracked).await, Ok(link_status.clone()));
    assert_eq!(club.submit(bo, tracked).await, Err(Problem::Duplicate(published(lamp, "Lamp"))));
    assert_eq!(club.submissions.link_status(bo, &proposal(tracked).url).await, Ok(link_status));

    club.send(bo, "shop.example/lamp?colour=red").await;
    assert_eq!(club.shop.asked(), [LAMP, "shop.example/lamp?colour=red"]);

    club.clock.advance(LIMITS.deal_unseen);
    assert!(club.submit(bo, tracked).await.is_ok(), "the first deal is over");
}

#[tokio::test]
async fn a_source_s_deal_is_a_duplicate_but_its_undiscounted_product_is_not() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Visitor).await;
    crawl(&club, &[("lamp", "10", "20"), ("desk", "80", "")]).await;

    let duplicate = Problem::Duplicate(published(club.published().await[0], "lamp"));
    assert_eq!(club.submit(ana, "shop.example/p/lamp?gclid=1").await, Err(duplicate));
    assert!(club.submit(ana, "shop.example/p/desk").await.is_ok());
}

#[tokio::test]
async fn of_one_deal_sent_twice_at_once_one_is_taken_and_others_learn_nothing_of_it() {
    let club = Club::new().await;
    let (ana, bo) = (club.add("ana", Role::Visitor).await, club.add("bo", Role::Visitor).await);
    let ((Ok(id), Err(problem)) | (Err(problem), Ok(id))) =
        tokio::join!(club.submit(ana, LAMP), club.submit(ana, LAMP))
    else {
        panic!("both or neither were taken")
    };
    assert_eq!(problem, Problem::Duplicate(Duplicate::Own { id }));
    assert_eq!(club.submit(bo, LAMP).await, Err(Problem::Duplicate(Duplicate::Waiting)));
}

#[tokio::test]
async fn a_redirect_to_a_known_product_is_a_duplicate_whenever_it_comes_to_light() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    let (lamp, _) = club.send(ana, LAMP).await;
    let twin = published(lamp, "Lamp");
    club.shop.serve("shop.example/lamp?utm_medium=mail", Reply::html("A lamp"));
    for short in ["short.example/1", "short.example/2"] {
        club.shop.serve(short, Reply::redirect("http://shop.example/lamp?utm_medium=mail"));
    }
    assert_eq!(club.checked(ana, "short.example/1").await.duplicate, Some(twin.clone()));
    assert_eq!(club.submit(ana, "short.example/1").await, Err(Problem::Duplicate(twin.clone())));

    let (second, state) = club.send(ana, "short.example/2").await;
    assert_eq!(state, held(Hold::Duplicate));
    assert_eq!(
        club.submissions.status(ana, second).await.unwrap().unwrap().1.duplicate,
        Some(twin)
    );
}

pub async fn crawl(club: &Club, products: &[(&str, &str, &str)]) {
    club.shop.serve("shop.example/sale", Reply::html(listing(products, None)));
    let (staff, now) = (Staff::at_command_line(), club.clock.now());
    let draft = hourly("shop.example/sale");
    let source = sources::add(&club.database, &staff, &Suffixes::default(), &draft, now).await;
    sources::approve(&club.database, &staff, source.unwrap(), now).await.unwrap();
    club.crawler.tick().await.unwrap();
}

#[tokio::test]
async fn a_short_link_to_a_product_that_we_know_is_published_as_that_page() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    crawl(&club, &[("lamp", "80", "")]).await;
    club.shop.serve("shop.example/p/lamp", Reply::html("A lamp"));
    for short in ["short.example/1", "short.example/2"] {
        club.shop.serve(short, Reply::redirect("http://shop.example/p/lamp"));
    }
    let (id, state) = club.send(ana, "short.example/1").await;
    let own = club.submissions.status(ana, id).await.unwrap().unwrap().0;
    assert_eq!((state.is_listed(), &*own.sent.url), (true, "http://short.example/1"));
    assert_eq!([own.shown.url, own.shop], ["http://shop.example/p/lamp", "shop.example"]);
    for address in ["shop.example/p/lamp", "short.example/1"] {
        assert_eq!(club.submit(ana, address).await, Err(Problem::Duplicate(published(id, "Lamp"))));
    }
    assert_eq!(club.send(ana, "short.example/2").await.1, held(Hold::Duplicate));
}

#[tokio::test]
async fn links_that_end_on_one_page_that_is_no_product_keep_their_addresses_and_are_all_taken() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    crawl(&club, &[("desk", "80", "")]).await;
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
        club.shop.serve(end, Reply::status(status));
        for product in ["rug", "chair"] {
            let address = format!("shop.example/{product}-{number}");
            club.shop.serve(&address, Reply::redirect(&format!("http://{end}")));
            let (id, settled) = club.send(ana, &address).await;
            let deal = club.submissions.status(ana, id).await.unwrap().unwrap().0.shown;
            assert_eq!((settled, deal.url), (state.clone(), format!("http://{address}")), "{end}");
        }
    }
}

#[tokio::test]
async fn a_member_s_deal_becomes_the_source_s_unless_its_voucher_makes_it_cheaper() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    let mut sent = Vec::new();
    for (product, code) in [("lamp", ""), ("rug", "TEN")] {
        let address = format!("shop.example/p/{product}");
        club.shop.serve(&address, Reply::html(product));
        let form = SubmissionForm { voucher_code: code.into(), ..proposal(&address) };
        sent.push(club.submissions.submit(ana, &form).await.unwrap());
        club.settled(ana, sent[sent.len() - 1]).await;
    }
    crawl(&club, &[("lamp", "40", "50"), ("rug", "40", "50")]).await;
    let listed = club.published().await;
    assert_eq!(
        (listed.len(), listed.contains(&sent[0]), listed.contains(&sent[1])),
        (3, false, true)
    );
    let replaced = club.state(ana, sent[0]).await;
    assert!(
        matches!(replaced, DealState::Replaced { by, origin: DealOrigin::Shop } if listed.contains(&by))
    );
}

#[tokio::test]
async fn a_short_link_that_ends_at_a_captcha_among_a_shop_s_products_keeps_its_address() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    crawl(&club, &[("desk", "80", ""), ("rug", "30", "")]).await;
    club.shop.serve("shop.example/p/captcha", Reply::html("Are you human?"));
    for short in ["short.example/1", "short.example/2"] {
        club.shop.serve(short, Reply::redirect("http://shop.example/p/captcha"));
        let (id, state) = club.send(ana, short).await;
        assert_eq!(
            (state, club.own(ana, id).await.shown.url),
            (held(Hold::LeftDomain), format!("http://{short}"))
        );
    }
}

#[tokio::test]
async fn a_link_that_ends_at_the_same_product_is_confirmed() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    club.shop.serve(LAMP, Reply::redirect("http://www.shop.example/it/lamp.html"));
    club.shop.serve("www.shop.example/it/lamp.html", Reply::html("A lamp"));
    let (id, state) = club.send(ana, LAMP).await;
    assert_eq!(state, LISTED);
    let duplicate = Err(Problem::Duplicate(published(id, "Lamp")));
    assert_eq!(club.submit(ana, "shop.example/it/lamp.html").await, duplicate);
}
