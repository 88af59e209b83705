//! Checks of submitted links.

use backend::crawl::{link_checks, link_checks::LinkCheckError};
use model::crawl::AddressError;

use super::*;

const LINK: &str = "shop.example/p/lamp";

#[tokio::test]
async fn a_link_check_is_one_request_that_ignores_robots_txt_and_reads_no_body() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nDisallow: /"));
    world.shop.serve(LINK, sale(&["lamp"], Some("/2")).dripping());
    assert_eq!(
        world.check(LINK).await,
        (LinkVerdict::Responds, Some(200), format!("http://{LINK}"))
    );
    world.check(LINK).await;
    world.tick_after(48 * HOUR).await;

    assert_eq!(world.shop.asked(), [LINK]);
    assert!(world.shop.log()[0].header("user-agent").unwrap().contains("(link check; +https://"));
    assert_eq!(world.titles().await, [""; 0]);
}

#[tokio::test]
async fn each_answer_has_its_verdict() {
    let world = World::new().await;
    let challenge = |status| Reply::status(status).header("cf-mitigated", "challenge");
    let cases = [
        (Reply::status(404), LinkVerdict::Gone, Some(404)),
        (Reply::status(410), LinkVerdict::Gone, Some(410)),
        (challenge(403), LinkVerdict::RefusesBots, Some(403)),
        (challenge(503), LinkVerdict::NoAnswer, Some(503)),
        (Reply::status(500), LinkVerdict::NoAnswer, Some(500)),
        (Reply::redirect("http://127.0.0.1/"), LinkVerdict::NotChecked, Some(302)),
        (Reply::redirect("http://shop.example:8080/"), LinkVerdict::NotChecked, Some(302)),
    ];
    for (number, (reply, verdict, status)) in cases.into_iter().enumerate() {
        let address = format!("shop.example/{number}");
        world.shop.serve(&address, reply);
        assert_eq!(world.check(&address).await, (verdict, status, format!("http://{address}")));
    }
    assert!(world.shop.asked().iter().all(|address| address.starts_with("shop.example/")));
}

#[tokio::test]
async fn a_link_gets_eight_seconds() {
    let world = World::new().await;
    world.shop.serve("a.example/", lamp().after(seconds(7.9)));
    world.shop.serve("b.example/", lamp().after(seconds(8.1)));
    assert_eq!(world.check("a.example/").await.0, LinkVerdict::Responds);
    assert_eq!(world.check("b.example/").await.0, LinkVerdict::TooSlow);
}

#[tokio::test]
async fn a_link_may_redirect_three_times() {
    let world = World::new().await;
    for hop in 1..=4 {
        let next = format!("http://hop{}.example/", hop - 1);
        world.shop.serve(&format!("hop{hop}.example/"), Reply::redirect(&next));
    }
    world.shop.serve("hop0.example/", lamp());
    assert_eq!(world.check("hop4.example/").await.0, LinkVerdict::NoAnswer);
    assert_eq!(world.shop.times("hop0.example/").len(), 0);
    let responds = (LinkVerdict::Responds, Some(200), "http://hop0.example/".to_owned());
    assert_eq!(world.check("hop3.example/").await, responds);
}

#[tokio::test]
async fn instant_refusals_are_tried_at_0_2_4_8_and_16_seconds() {
    let world = World::new().await;
    world.shop.serve(LINK, Reply::status(429));
    assert_eq!(world.check(LINK).await.0, LinkVerdict::NoAnswer);
    assert_eq!(world.shop.times(LINK), [0.0, 2.0, 4.0, 8.0, 16.0]);
}

#[tokio::test]
async fn a_link_check_keeps_the_plain_spacing_beside_a_long_crawl_delay() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nCrawl-delay: 600"));
    world.source(SALE).await;
    let running = Running::start(&world.crawler);
    world.clock.until_a_long_sleep().await;
    world.check(LINK).await;
    assert_eq!(world.shop.times(LINK), [2.0]);

    world.clock.advance(seconds(600.0));
    world.shop.until_asked(SALE, 1).await;
    running.stop().await;
    assert!(world.shop.times(SALE)[0] >= 602.0);
}

#[tokio::test]
async fn a_closed_host_still_gets_link_checks() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::status(500));
    world.read(SALE).await;
    assert_eq!(world.check(LINK).await.0, LinkVerdict::Gone);
}

#[tokio::test]
async fn a_member_sees_each_state_and_a_restart_loses_nothing() {
    let world = World::new().await;
    let answer = CancellationToken::new();
    let waiting = answer.clone();
    let refusal = Reply::status(429).header("retry-after", "30");
    let refusal = refusal.meanwhile(move || waiting.clone().cancelled_owned());
    world.shop.serve_in_turn(LINK, [refusal, lamp()]);
    let id = world.crawler.check_link(MEMBER, &format!(" http://{LINK} ")).await.unwrap();
    let state = async || world.link_state(MEMBER, id).await;
    assert_eq!(state().await, LinkState::Waiting);
    let for_another = link_checks::state(&world.database, MEMBER + 1, id, world.now());
    assert_eq!(for_another.await.unwrap(), None);

    let running = Running::start(&world.crawler);
    world.shop.until_asked(LINK, 1).await;
    assert_eq!(state().await, LinkState::Asking);
    let standstill = world.clock.standstill();
    answer.cancel();
    let retrying = LinkState::Retrying { in_seconds: 30 };
    eventually(async || (state().await == retrying).then_some(())).await;
    running.stop().await;
    assert_eq!(state().await, LinkState::Waiting);

    drop(standstill);
    let running = Running::start(&world.another_process().await);
    assert_eq!(world.verdict(MEMBER, id).await.0, LinkVerdict::Responds);
    running.stop().await;
    assert_eq!(world.shop.times(LINK), [0.0, 30.0]);
}

#[tokio::test]
async fn a_link_that_gets_no_turn_in_two_minutes_is_not_checked() {
    let world = World::new().await;
    let mut ids = Vec::new();
    for number in 0..20 {
        let address = format!("shop.example/{number}");
        world.shop.serve(&address, lamp().after(seconds(7.0)));
        ids.push(world.crawler.check_link(MEMBER, &format!("http://{address}")).await.unwrap());
    }
    let running = Running::start(&world.crawler);
    let mut not_checked = 0;
    for id in ids {
        not_checked += usize::from(world.verdict(MEMBER, id).await.0 == LinkVerdict::NotChecked);
    }
    running.stop().await;
    // Nine seconds a turn leave room for 14 at the very most.
    assert!(not_checked >= 6, "{not_checked}");
    assert_eq!(world.shop.log().len(), 20 - not_checked);
}

#[tokio::test]
async fn a_bad_link_is_refused_before_it_is_queued() {
    let world = World::new().await;
    for (url, reason) in [
        ("http://shop.example:22/", AddressError::Port),
        ("http://[::1]/", AddressError::NotPublic),
        ("http://me@shop.example/", AddressError::Credentials),
    ] {
        let refused = world.crawler.check_link(MEMBER, url).await;
        assert!(matches!(refused, Err(LinkCheckError::Address(error)) if error == reason), "{url}");
    }
}

#[tokio::test]
async fn the_daily_caps_hold_under_concurrent_requests() {
    let world = World::new().await;
    let crawler = &world.crawler;
    let taken = async |links: Vec<(i64, String)>| {
        let checks = links.iter().map(|(member, url)| crawler.check_link(*member, url));
        futures::future::join_all(checks).await.iter().filter(|check| check.is_ok()).count()
    };
    assert_eq!(taken((0..25).map(|n| (MEMBER, format!("shop{n}.example"))).collect()).await, 20);
    assert_eq!(taken((10..65).map(|n| (n, format!("{n}a.shop.example"))).collect()).await, 50);

    let member = crawler.check_link(MEMBER, "new.example").await;
    assert!(matches!(member, Err(LinkCheckError::AccountCapped)));
    assert!(matches!(crawler.check_link(2, LINK).await, Err(LinkCheckError::DomainCapped)));
    world.clock.advance(24 * HOUR);
    crawler.check_link(MEMBER, LINK).await.unwrap();
}

#[tokio::test]
async fn a_redirect_does_not_get_round_the_cap_of_a_shop() {
    let world = World::new().await;
    for number in 0..10 {
        world.shop.serve(&format!("shop.example/{number}"), Reply::status(503));
        world.check(&format!("shop.example/{number}")).await;
    }
    world.shop.serve("short.example/", Reply::redirect("http://eu.shop.example/"));
    assert_eq!(world.check("short.example/").await.0, LinkVerdict::NotChecked);
    assert_eq!(world.shop.times("eu.shop.example/").len(), 0);
}

#[tokio::test]
async fn a_shop_logs_fifty_requests_however_links_and_processes_reach_it() {
    let world = World::new().await;
    let nodes = [world.crawler.clone(), world.another_process().await];
    let mut checks = Vec::new();
    for number in 0..60 {
        let target = format!("h{}.shop.example/{number}", number % 20);
        let short = format!("short{number}.example/");
        world.shop.serve(&short, Reply::redirect(&format!("http://{target}")));
        world.shop.serve_in_turn(&target, [Reply::status(503), lamp()]);
        let link = format!("http://{}", if number % 4 == 0 { target } else { short });
        checks.push((number, world.crawler.check_link(number, &link).await.unwrap()));
    }
    let running = nodes.each_ref().map(Running::start);
    for (member, id) in checks {
        let verdict = world.verdict(member, id).await.0;
        assert!(matches!(verdict, LinkVerdict::Responds | LinkVerdict::NotChecked), "{verdict:?}");
    }
    for node in running {
        node.stop().await;
    }
    let log = world.shop.log();
    assert_eq!(log.iter().filter(|line| line.host.ends_with("shop.example")).count(), 50);

    let direct = world.crawler.check_link(MEMBER, LINK).await;
    assert!(matches!(direct, Err(LinkCheckError::DomainCapped)));
    world.clock.advance(25 * HOUR);
    assert_eq!(world.check(LINK).await.0, LinkVerdict::Gone);
}
