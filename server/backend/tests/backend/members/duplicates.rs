use backend::crawl::sources;
use contract::{limits::LIMITS, problem::Duplicate};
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
    let link_status = LinkStatus { check: None, duplicate: Some(published(lamp, "Lamp")) };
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
    let (ana, staff) = (club.add("ana", Role::Visitor).await, Staff::at_command_line());
    let products = [("lamp", "10", "20"), ("desk", "80", "")];
    club.shop.serve("shop.example/sale", Reply::html(listing(&products, None)));
    let (draft, now) = (hourly("shop.example/sale"), club.clock.now());
    let source = sources::add(&club.database, &staff, &Suffixes::default(), &draft, now).await;
    sources::approve(&club.database, &staff, source.unwrap(), now).await.unwrap();
    club.crawler.tick().await.unwrap();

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

    let (second, stage) = club.send(ana, "short.example/2").await;
    assert_eq!(stage, held(Hold::Duplicate));
    assert_eq!(
        club.submissions.status(ana, second).await.unwrap().unwrap().1.duplicate,
        Some(twin)
    );
}

#[tokio::test]
async fn a_short_link_is_published_as_the_page_that_it_led_to() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    club.shop.serve("short.example/1", Reply::redirect(&format!("http://{LAMP}")));
    let (id, _) = club.send(ana, "short.example/1").await;
    let deal = club.submissions.status(ana, id).await.unwrap().unwrap().0.deal;
    assert_eq!([deal.url, deal.shop], ["http://shop.example/lamp", "shop.example"]);
    for address in [LAMP, "short.example/1"] {
        assert_eq!(club.submit(ana, address).await, Err(Problem::Duplicate(published(id, "Lamp"))));
    }
}

#[tokio::test]
async fn links_that_end_on_a_front_page_are_not_one_product() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Visitor).await;
    club.shop.serve("shop.example/", Reply::html("Welcome"));
    for address in ["shop.example/desk", "shop.example/chair"] {
        club.shop.serve(address, Reply::redirect("/"));
        assert_eq!(club.send(ana, address).await.1, held(Hold::NewMember));
    }
}
