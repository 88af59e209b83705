//! Several crawlers on one database, with clocks that disagree.

use async_trait::async_trait;
use jiff::SignedDuration;

use super::*;

struct SkewedClock(Arc<SkippingClock>, SignedDuration);

#[async_trait]
impl Clock for SkewedClock {
    fn now(&self) -> Timestamp {
        self.0.now() + self.1
    }

    async fn sleep(&self, duration: Duration) {
        self.0.sleep(duration).await;
    }

    async fn time_limit(&self, duration: Duration) {
        self.0.time_limit(duration).await;
    }
}

pub async fn skewed(world: &World, by_seconds: i64) -> Crawler {
    let clock = SkewedClock(world.clock.clone(), SignedDuration::from_secs(by_seconds));
    crawler(open(&world.test).await, Arc::new(clock), &world.shop)
}

#[tokio::test]
async fn processes_that_wake_together_read_each_source_once() {
    let world = World::new().await;
    let addresses: Vec<_> = (0..30).map(|n| format!("shop{}.example/{n}", n % 10)).collect();
    for address in &addresses {
        world.approved(&SourceDraft::new(format!("http://{address}"))).await;
    }
    let (second, third) = (world.another_process().await, world.another_process().await);
    let tallies = tokio::try_join!(world.crawler.tick(), second.tick(), third.tick()).unwrap();

    assert_eq!(tallies.0.read + tallies.1.read + tallies.2.read, 30);
    assert!(addresses.iter().all(|address| world.shop.times(address).len() == 1));
    assert_eq!(world.shop.log().len(), 40);
}

#[tokio::test]
async fn spacing_and_crawl_delay_hold_between_machines_whose_clocks_differ() {
    for (robots, gap) in [("", 2.0), ("User-agent: *\nCrawl-delay: 30", 30.0)] {
        let world = World::new().await;
        world.shop.serve(ROBOTS, Reply::text(robots));
        let source = world.add(&hourly(SALE)).await;
        for skew in [0, 50, 0, -50, 0] {
            skewed(&world, skew).await.read_by_hand(&staff(), source).await.unwrap();
        }
        assert_eq!(world.shop.times(SALE), [1.0, 2.0, 3.0, 4.0, 5.0].map(|turn| turn * gap));
    }
}

#[tokio::test]
async fn processes_that_ask_one_host_at_once_take_turns() {
    let world = World::new().await;
    world.shop.serve_in_turn(SALE, [lamp(), lamp().arriving_after(seconds(3.0)), lamp()]);
    let source = world.add(&hourly(SALE)).await;
    world.crawler.read_by_hand(&staff(), source).await.unwrap();
    let read = async |skew| skewed(&world, skew).await.read_by_hand(&staff(), source).await;
    tokio::try_join!(read(-20), read(0), read(20)).unwrap();
    assert_eq!(world.shop.times(SALE).len(), 4);
}

#[tokio::test]
async fn the_turn_of_a_dead_process_is_waited_out() {
    let world = World::new().await;
    world.check("shop.example/").await;
    world.execute("UPDATE hosts SET held = TRUE").await;
    world.read(SALE).await;
    // Its request may have started 5 s into the turn, and taken 15 s to arrive.
    assert_eq!(world.shop.times(ROBOTS), [22.0]);
}

#[tokio::test]
async fn a_link_check_gets_in_between_the_pages_of_a_read() {
    let world = World::new().await;
    for page in 1..=20 {
        let reply = sale(&[&format!("lamp-{page}")], Some(&format!("/{}", page + 1)));
        // The reader knows first when a slow answer has ended, so left alone it wins every turn.
        world.shop.serve(&format!("shop.example/{page}"), reply.after(seconds(0.1)));
    }
    world.source("shop.example/1").await;
    let other = world.another_process().await;
    let link = async {
        world.shop.until_asked("shop.example/1", 1).await;
        let standstill = world.clock.standstill();
        let id = other.check_link(MEMBER, "http://shop.example/link").await.unwrap();
        let running = Running::start(&other);
        let wanted = "UPDATE hosts SET wanted = wanted WHERE wanted";
        eventually(async || (world.execute(wanted).await == 1).then_some(())).await;
        drop(standstill);
        world.verdict(MEMBER, id).await;
        running.stop().await;
    };
    tokio::join!(world.tick(), link);
    assert!(world.shop.times("shop.example/link")[0] < world.shop.times("shop.example/20")[0]);
}

#[tokio::test]
async fn a_read_leaves_room_once_for_a_link_check_that_wants_the_turn() {
    let world = World::new().await;
    let database = world.database.clone();
    let wanted = Reply::status(404).meanwhile(move || {
        let database = database.clone();
        async move { _ = database.pool().execute_unprepared("UPDATE hosts SET wanted = TRUE").await }
    });
    world.shop.serve(ROBOTS, wanted);
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")));
    world.read(SALE).await;
    assert_eq!(
        (world.shop.times(SALE), world.shop.times("shop.example/2")),
        (vec![5.0], vec![7.0])
    );
}
