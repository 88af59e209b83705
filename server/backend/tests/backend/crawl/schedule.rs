//! Which sources are read, and when.

use backend::crawl::{ledger::DatabaseLedger, sources::SourceError};
use gate::{Gate, ReadTerms};
use model::crawl::SourceState;

use super::*;

#[tokio::test]
async fn only_approved_sources_are_read() {
    let world = World::new().await;
    world.add(&hourly(SALE)).await;
    for state in [SourceState::Paused, SourceState::Retired, SourceState::Unapproved] {
        let source = world.source(&format!("shop.example/{}", state.code())).await;
        sources::set_state(&world.database, &staff(), source, state, world.now()).await.unwrap();
    }
    world.tick_after(48 * HOUR).await;
    assert_eq!(world.shop.asked(), [""; 0]);
}

#[tokio::test]
async fn another_host_withdraws_the_approval_and_another_path_does_not() {
    let world = World::new().await;
    let (moved, renamed) = (world.source(SALE).await, world.source("shop.example/old").await);
    world.edit(moved, &hourly("eu.shop.example/sale")).await;
    world.edit(renamed, &hourly("shop.example/new")).await;
    world.tick().await;
    assert_eq!(world.shop.asked(), [ROBOTS, "shop.example/new"]);
    assert_eq!(sources::get(&world.database, moved).await.unwrap().state, SourceState::Unapproved);
}

#[tokio::test]
async fn a_source_is_due_by_its_own_calendar() {
    let world = World::new().await;
    let (schedule, time_zone) = ("0 18 * * *".to_owned(), "Europe/Rome".to_owned());
    world.approved(&SourceDraft { schedule, time_zone, ..hourly(SALE) }).await;
    world.tick().await;
    world.tick_after(6 * HOUR).await;
    assert_eq!(world.shop.times(SALE).len(), 1);
    world.tick_after(HOUR).await;
    assert_eq!(world.shop.times(SALE).len(), 2);
}

#[tokio::test]
async fn due_times_count_from_the_wake_and_not_from_the_end_of_the_read() {
    let world = World::new().await;
    world.clock.advance(HOUR - seconds(1.0));
    world.read(SALE).await;
    world.tick().await;
    assert_eq!(world.shop.times(SALE), [3601.0, 3603.0]);
}

#[tokio::test]
async fn after_downtime_a_source_is_read_once() {
    let world = World::new().await;
    world.read(SALE).await;
    world.tick_after(10 * HOUR).await;
    world.tick().await;
    assert_eq!(world.shop.times(SALE).len(), 2);
}

#[tokio::test]
async fn the_scheduler_wakes_at_start_up_and_on_the_hour_whatever_a_slow_host_does() {
    let world = World::new().await;
    world.shop.serve("slow.example/robots.txt", Reply::text("User-agent: *\nCrawl-delay: 80000"));
    world.source("slow.example/").await;
    let source = world.source(SALE).await;
    let running = Running::start(&world.crawler);
    world.shop.until_asked(SALE, 1).await;
    eventually(async || world.last_read(source).await.outcome).await;
    world.clock.advance(HOUR);
    world.shop.until_asked(SALE, 2).await;
    running.stop().await;
    assert_eq!(world.shop.times("slow.example/").len(), 0);
}

#[tokio::test]
async fn a_host_that_never_answers_holds_up_no_other() {
    let world = World::new().await;
    let answer = CancellationToken::new();
    for host in 0..60 {
        let answer = answer.clone();
        let held = Reply::status(500).meanwhile(move || answer.clone().cancelled_owned());
        world.shop.serve(&format!("slow{host}.example/robots.txt"), held);
        world.source(&format!("slow{host}.example/")).await;
    }
    world.source(SALE).await;
    let meanwhile = async {
        world.shop.until_asked(ROBOTS, 1).await;
        answer.cancel();
    };
    tokio::join!(world.tick(), meanwhile);
    assert_eq!(world.shop.times(SALE).len(), 1);
}

#[tokio::test]
async fn scheduled_reads_wait_while_fetched_pages_pile_up_and_reads_by_hand_do_not() {
    let world = World::new().await;
    world.shop.serve(SALE, Reply::html(vec![b' '; gate::BACKLOG_BYTES / 8]));
    let (ledger, site) = (
        Arc::new(DatabaseLedger::new(&world.database, Suffixes::default())),
        "https://deals.example",
    );
    let connect_to = world.shop.connect_to().parse().unwrap();
    let gate = Gate::new(
        ledger,
        world.clock.clone(),
        site.parse::<url::Url>().unwrap().into(),
        connect_to,
    )
    .unwrap();
    let fetch = async |by_hand| {
        let (domain, cancel) = (domain("shop.example"), CancellationToken::new());
        let terms = ReadTerms { domain, language: None, by_hand, patience: None, cancel };
        gate.reader(terms).page(&format!("http://{SALE}").parse().unwrap(), None).await.unwrap()
    };
    let mut pile = Vec::new();
    for _ in 0..8 {
        pile.push(fetch(false).await);
    }

    let mut ninth = Box::pin(fetch(false));
    assert!(tokio::time::timeout(seconds(1.0), &mut ninth).await.is_err());
    assert_eq!(world.shop.times(SALE).len(), 8);
    let staff_then_room = async {
        fetch(true).await;
        assert_eq!(world.shop.times(SALE).len(), 9);
        pile.pop();
    };
    tokio::join!(ninth, staff_then_room);
    assert_eq!(world.shop.times(SALE).len(), 10);
}

#[tokio::test]
async fn a_source_that_staff_stop_in_mid_read_gets_no_further_request() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nCrawl-delay: 600"));
    let source = world.source(SALE).await;
    let running = Running::start(&world.crawler);
    world.clock.until_a_long_sleep().await;
    let paused = SourceState::Paused;
    sources::set_state(&world.database, &staff(), source, paused, world.now()).await.unwrap();
    eventually(async || (!world.clock.has_a_long_sleep()).then_some(())).await;
    world.clock.advance(HOUR);
    running.stop().await;
    assert_eq!(world.shop.asked(), [ROBOTS]);
    assert_eq!(world.outcome(source).await, ReadOutcome::Interrupted);
}

#[tokio::test]
async fn a_bad_source_is_refused_with_its_reason() {
    let world = World::new().await;
    world.add(&hourly(SALE)).await;
    for (draft, reason) in [
        (hourly("SHOP.example./sale#top"), "already has this address"),
        (hourly("127.0.0.1/"), "not on the public internet"),
        (hourly("co.uk/"), "public suffix"),
        (SourceDraft { schedule: "0 0 31 2 *".to_owned(), ..hourly("a.example") }, "never comes"),
        (SourceDraft { language: Some("italian".to_owned()), ..hourly("a.example") }, "not a tag"),
    ] {
        let suffixes = Suffixes::default();
        let added = sources::add(&world.database, &staff(), &suffixes, &draft, world.now()).await;
        let message = added.unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
    let approved = sources::approve(&world.database, &staff(), 99, world.now()).await;
    assert!(matches!(approved, Err(SourceError::Unknown(99))));
}
