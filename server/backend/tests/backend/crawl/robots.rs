//! Obtaining robots.txt, keeping its copy, and obeying it.

use super::*;

async fn world_with(robots: &str) -> World {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text(robots));
    world.shop.serve(SALE, lamp());
    world
}

#[tokio::test]
async fn nothing_is_read_that_the_group_of_our_former_name_forbids() {
    let world = world_with("\u{feff}User-agent: DealsForMeBot\nDisallow: /").await;
    assert_eq!(world.read(SALE).await, ReadOutcome::Disallowed);
    assert_eq!(world.shop.asked(), [ROBOTS]);
}

#[tokio::test]
async fn next_pages_and_hops_are_each_checked() {
    let world = world_with("User-agent: *\nDisallow: /*page=").await;
    world.shop.serve(SALE, sale(&["lamp"], Some("?page=2")));
    assert_eq!(world.read(SALE).await, ReadOutcome::Disallowed);
    assert_eq!(world.titles().await, ["lamp"]);

    world.shop.serve("shop.example/old", Reply::redirect("//eu.shop.example/sale"));
    world.shop.serve("eu.shop.example/robots.txt", Reply::text("User-agent: *\nDisallow: /sale"));
    assert_eq!(world.read("shop.example/old").await, ReadOutcome::Disallowed);
    let asked = [ROBOTS, SALE, "shop.example/old", "eu.shop.example/robots.txt"];
    assert_eq!(world.shop.asked(), asked);
}

#[tokio::test]
async fn a_crawl_delay_is_kept_to_the_fraction() {
    let world = world_with("User-agent: dealsforme-fetch\nCrawl-delay: 4.5").await;
    world.shop.serve_in_turn(SALE, [Reply::status(503), lamp()]);
    world.read(SALE).await;
    assert_eq!(world.shop.times(SALE), [4.5, 9.0]);
}

#[tokio::test]
async fn a_crawl_delay_below_our_spacing_does_not_shorten_it() {
    let world = world_with("User-agent: *\nCrawl-delay: 0.1").await;
    world.read(SALE).await;
    assert_eq!(world.shop.times(SALE), [2.0]);
}

#[tokio::test]
async fn a_crawl_delay_covers_every_origin_of_the_host() {
    let world = world_with("User-agent: *\nCrawl-delay: 10").await;
    world.shop.serve(SALE, Reply::redirect("http://shop.example:8080/sale"));
    world.read(SALE).await;
    assert_eq!(world.shop.times("shop.example:8080/robots.txt"), [20.0]);
    assert_eq!(world.shop.times("shop.example:8080/sale"), [30.0]);
}

#[tokio::test]
async fn a_host_that_asks_for_more_than_a_day_is_not_read() {
    for delay in ["86401", "inf", "1e400", "NaN"] {
        let world = world_with(&format!("User-agent: *\nCrawl-delay: {delay}")).await;
        assert_eq!(world.read(SALE).await, ReadOutcome::CrawlDelayTooLong, "{delay}");
        assert_eq!(world.shop.asked(), [ROBOTS]);
    }
}

#[tokio::test]
async fn a_long_crawl_delay_postpones_the_read_and_it_goes_on_where_it_stopped() {
    let world = world_with("User-agent: *\nCrawl-delay: 1800").await;
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")));
    world.shop.serve("shop.example/2", sale(&["chair"], None));
    let source = world.source(SALE).await;

    assert_eq!(world.crawler.tick().await.unwrap().postponed, 1);
    world.tick_after(seconds(1_000.0)).await;
    assert_eq!(world.shop.asked(), [ROBOTS]);
    world.tick_after(HOUR).await;
    world.tick_after(HOUR).await;
    assert_eq!(world.shop.asked(), [ROBOTS, SALE, "shop.example/2"]);
    assert_eq!(world.outcome(source).await, ReadOutcome::Complete);
    assert_eq!(world.titles().await, ["chair", "lamp"]);
}

#[tokio::test]
async fn a_copy_is_used_for_24_hours_by_every_process() {
    let world = world_with("").await;
    world.read(SALE).await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nDisallow: /"));
    world.clock.advance(24 * HOUR - seconds(60.0));
    world.another_process().await.tick().await.unwrap();
    assert_eq!(world.shop.asked(), [ROBOTS, SALE, SALE]);
    world.tick_after(seconds(60.0)).await;
    assert_eq!(world.shop.asked(), [ROBOTS, SALE, SALE, ROBOTS]);
}

#[tokio::test]
async fn a_copy_that_runs_out_during_a_wait_is_asked_for_again() {
    let world = world_with("User-agent: *\nCrawl-delay: 90").await;
    world.read(SALE).await;
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")));
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nDisallow: /2"));
    world.tick_after(24 * HOUR - seconds(120.0)).await;
    assert_eq!(world.shop.asked(), [ROBOTS, SALE, SALE, ROBOTS]);
}

#[tokio::test]
async fn reads_that_meet_on_one_origin_ask_for_its_file_once() {
    let world = World::new().await;
    for host in ["a", "b", "c"] {
        let source = format!("{host}.shop.example/");
        world.shop.serve(&source, Reply::redirect(&format!("//{SALE}")));
        world.source(&source).await;
    }
    world.shop.serve(ROBOTS, Reply::redirect("/robots"));
    world.tick().await;
    assert_eq!((world.shop.times(ROBOTS).len(), world.shop.times(SALE).len()), (1, 3));
}

#[tokio::test]
async fn a_client_error_or_an_html_page_is_a_file_without_rules() {
    let html = Reply::html("<!doctype html><h1>Not found</h1><p>Disallow: /</p>");
    for reply in [Reply::status(404), Reply::status(401), Reply::status(403), html] {
        let world = world_with("").await;
        world.shop.serve(ROBOTS, reply);
        assert_eq!(world.read(SALE).await, ReadOutcome::Complete);
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_obtained_closes_the_host() {
    for (reply, requests) in [
        (Reply::status(500), 1),
        (Reply::status(429), 5),
        (Reply::status(503), 5),
        (Reply::status(302), 1),
        (Reply::text("").dripping(), 1),
        (Reply::text("").broken_off(), 1),
        (Reply::redirect("/robots.txt"), 6),
        (Reply::redirect("//quiet.example/robots.txt"), 1),
        (Reply::redirect("ftp://shop.example/robots.txt"), 1),
    ] {
        let world = world_with("").await;
        world.list("quiet.example").await;
        world.shop.serve(ROBOTS, reply);
        assert_eq!(world.read(SALE).await, ReadOutcome::RobotsUnobtainable);
        assert_eq!(world.shop.asked(), vec![ROBOTS; requests]);
    }
}

#[tokio::test]
async fn a_closed_host_gets_nothing_on_any_port_for_24_hours_even_after_a_restart() {
    let world = world_with("").await;
    world.shop.serve_in_turn(ROBOTS, [Reply::status(500), Reply::status(404)]);
    world.read(SALE).await;
    world.clock.advance(24 * HOUR - seconds(1.0));
    let other = world.source("shop.example:8080/").await;
    world.source("shop.example/lights").await;
    world.another_process().await.tick().await.unwrap();
    assert_eq!(world.shop.asked(), [ROBOTS]);
    assert_eq!(world.outcome(other).await, ReadOutcome::RobotsUnobtainable);

    world.tick_after(seconds(1.0)).await;
    assert_eq!(world.titles().await, ["lamp"]);
}

#[tokio::test]
async fn five_redirects_lead_to_the_file_even_on_another_domain() {
    let world = world_with("").await;
    world.shop.serve(ROBOTS, Reply::redirect("//cdn.example/1"));
    for hop in 1..5 {
        world.shop.serve(&format!("cdn.example/{hop}"), Reply::redirect(&format!("/{}", hop + 1)));
    }
    world.shop.serve("cdn.example/5", Reply::text("User-agent: *\nDisallow: /sale"));
    assert_eq!(world.read(SALE).await, ReadOutcome::Disallowed);
}

#[tokio::test]
async fn a_rule_that_the_size_limit_cuts_in_half_does_not_count() {
    let start = "User-agent: *\nDisallow: /s\n#";
    let half = "\nAllow: /sale";
    let padding = "x".repeat(2_000_000 - start.len() - half.len());
    let world = world_with(&format!("{start}{padding}{half}-archive\n")).await;
    assert_eq!(world.read(SALE).await, ReadOutcome::Disallowed);
}

#[tokio::test]
async fn a_crawl_delay_that_is_learnt_during_a_wait_counts() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nCrawl-delay: 600"));
    world.source(SALE).await;
    let running = Running::start(&world.crawler);
    world.clock.until_a_long_sleep().await;
    let longer = "UPDATE robots_copies SET crawl_delay = 2 * crawl_delay";
    world.execute(longer).await;
    world.clock.advance(seconds(600.0));
    world.clock.until_a_long_sleep().await;
    running.stop().await;
    assert_eq!(world.shop.asked(), [ROBOTS]);
}
