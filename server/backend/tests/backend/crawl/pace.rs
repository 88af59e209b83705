//! Spacing, time and size limits, retries and redirects for sources.

use super::*;

#[tokio::test]
async fn requests_to_one_host_start_two_seconds_apart_whatever_their_port_or_spelling() {
    let world = World::new().await;
    world.shop.serve(SALE, Reply::redirect("http://SHOP.Example.:8080/sale"));
    world.read(SALE).await;
    let times: Vec<_> = world.shop.log().iter().map(|arrival| arrival.at.as_secs_f64()).collect();
    assert_eq!(times, [0.0, 2.0, 4.0, 6.0]);
}

#[tokio::test]
async fn a_slow_connection_does_not_squeeze_two_arrivals_together() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::status(404).arriving_after(seconds(1.5)));
    world.read(SALE).await;
    assert_eq!((world.shop.times(ROBOTS), world.shop.times(SALE)), (vec![1.5], vec![3.5]));
}

#[tokio::test]
async fn a_request_is_abandoned_after_15_seconds() {
    let world = World::new().await;
    world.shop.serve(SALE, lamp().after(seconds(14.9)));
    world.shop.serve("slow.example/", lamp().after(seconds(15.1)));
    assert_eq!(world.read(SALE).await, ReadOutcome::Complete);
    assert_eq!(world.read("slow.example/").await, ReadOutcome::TimedOut);
}

#[tokio::test]
async fn the_time_limit_includes_the_body() {
    let world = World::new().await;
    world.shop.serve(SALE, lamp().dripping());
    assert_eq!(world.read(SALE).await, ReadOutcome::TimedOut);
    assert_eq!(world.titles().await, [""; 0]);
}

#[tokio::test]
async fn only_the_first_two_million_bytes_are_taken_after_decompression() {
    let world = World::new().await;
    let source = world.source(SALE).await;
    let spaces = |bytes| Reply::html(" ".repeat(bytes));
    for (reply, cut) in [
        (spaces(2_000_000).gzipped(), false),
        (spaces(2_000_001), true),
        (spaces(1).inflating_for_ever(), true),
    ] {
        world.shop.serve(SALE, reply);
        let page = world.crawler.read_by_hand(&staff(), source).await.unwrap().page.unwrap();
        assert_eq!((page.body.len(), page.cut), (2_000_000, cut));
    }
}

#[tokio::test]
async fn a_refusal_is_retried_four_times_and_then_left_to_the_calendar() {
    for status in [429, 503] {
        let world = World::new().await;
        world.shop.serve(SALE, Reply::status(status));
        let source = world.source(SALE).await;
        world.tick().await;
        world.tick_after(HOUR / 2).await;
        assert_eq!(world.shop.times(SALE), [2.0, 4.0, 6.0, 10.0, 18.0]);
        let read = world.last_read(source).await;
        assert_eq!((read.outcome, read.status), (Some(ReadOutcome::Refused), Some(status)));

        world.shop.serve(SALE, lamp());
        world.tick_after(HOUR / 2).await;
        assert_eq!(world.titles().await, ["lamp"]);
    }
}

#[tokio::test]
async fn other_errors_are_not_retried() {
    for reply in [Reply::status(500), Reply::status(403), lamp().broken_off()] {
        let world = World::new().await;
        world.shop.serve(SALE, reply);
        world.read(SALE).await;
        assert_eq!(world.shop.asked(), [ROBOTS, SALE]);
    }
}

#[tokio::test]
async fn retry_after_only_ever_lengthens_a_wait() {
    let world = World::new().await;
    let refusal = |seconds| Reply::status(429).header("retry-after", seconds);
    world.shop.serve_in_turn(SALE, [refusal("60"), refusal("0"), refusal("1"), lamp()]);
    assert_eq!(world.read(SALE).await, ReadOutcome::Complete);
    assert_eq!(world.shop.times(SALE), [2.0, 62.0, 64.0, 68.0]);
}

#[tokio::test]
async fn a_long_retry_after_leaves_the_whole_host_alone() {
    let world = World::new().await;
    world.shop.serve(SALE, Reply::status(429).header("retry-after", "900"));
    assert_eq!(world.read(SALE).await, ReadOutcome::Refused);
    world.clock.advance(seconds(899.0));
    world.shop.serve("shop.example/lights", lamp());
    assert_eq!(world.read("shop.example/lights").await, ReadOutcome::HostResting);
    assert_eq!(world.check("shop.example/p/lamp").await.0, LinkVerdict::NotChecked);
    assert_eq!(world.shop.asked(), [ROBOTS, SALE]);

    world.tick_after(seconds(1.0)).await;
    assert_eq!(world.titles().await, ["lamp"]);
}

#[tokio::test]
async fn retry_after_keeps_us_away_for_seven_days_at_most() {
    let world = World::new().await;
    world.shop.serve_in_turn(SALE, [Reply::status(503).header("retry-after", "31536000"), lamp()]);
    world.read(SALE).await;
    world.tick_after(7 * 24 * HOUR - seconds(1.0)).await;
    assert_eq!(world.shop.asked(), [ROBOTS, SALE]);
    world.tick_after(HOUR).await;
    assert_eq!(world.titles().await, ["lamp"]);
}

#[tokio::test]
async fn a_source_may_redirect_five_times() {
    let world = World::new().await;
    for hop in 1..=6 {
        world.shop.serve(&format!("shop.example/{hop}"), Reply::redirect(&format!("{}", hop - 1)));
    }
    world.shop.serve("shop.example/0", lamp());
    assert_eq!(world.read("shop.example/6").await, ReadOutcome::TooManyRedirects);
    assert_eq!(world.shop.times("shop.example/0").len(), 0);
    assert_eq!(world.read("shop.example/5").await, ReadOutcome::Complete);
}

/// Every host, IP addresses included, is dialled at the fake shop, so its log would show a slip.
#[tokio::test]
async fn a_hop_is_not_followed_out_of_the_domain_or_to_a_bad_address() {
    for (location, outcome) in [
        ("http://notshop.example/", ReadOutcome::LeftDomain),
        ("http://me:secret@shop.example/", ReadOutcome::BadAddress),
        ("ftp://shop.example/", ReadOutcome::BadAddress),
        ("http://127.0.0.1/", ReadOutcome::NotPublic),
    ] {
        let world = World::new().await;
        world.shop.serve(SALE, Reply::redirect(location));
        assert_eq!(world.read(SALE).await, outcome);
        assert_eq!(world.shop.asked(), [ROBOTS, SALE]);
    }
}

#[tokio::test]
async fn a_read_keeps_one_connection_and_sends_only_the_declared_headers() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("").header("set-cookie", "session=1"));
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")));
    world.shop.serve("shop.example/2", sale(&["chair"], Some("/3")));
    world.approved(&SourceDraft { language: Some("pt_br".to_owned()), ..hourly(SALE) }).await;
    world.tick().await;

    let log = world.shop.log();
    // Not all of them: on a stalled machine an idle connection may time out.
    assert!(log.windows(2).any(|pair| pair[0].peer == pair[1].peer));
    let mut names: Vec<_> = log[1].headers.keys().map(|name| name.as_str()).collect();
    names.sort_unstable();
    let declared = "accept accept-encoding accept-language host signature signature-agent \
                    signature-input user-agent";
    assert_eq!(names.join(" "), declared);
    assert_eq!(log[1].header("accept-language"), Some("pt-BR"));
    assert_eq!(log[1].header("accept-encoding"), Some("gzip,deflate,br"));
    let version = env!("CARGO_PKG_VERSION");
    let agent = format!("dealsforme-fetch/{version} (source; +https://deals.example/bot)");
    assert!(log.iter().all(|arrival| arrival.header("user-agent") == Some(&agent)));
}
