//! Random mixes of sources, link checks, redirects, refusals, slow answers, codings, nearly spent
//! caps and new list entries, worked by two processes. Whatever happens, the shops' log must
//! show every promise kept.

use std::collections::BTreeSet;

use backend::crawl::{link_checks::LinkCheckError, request_record::for_domain};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use testkit::Arrival;

use super::*;

/// The first three share a registrable domain, so that sources may redirect among them.
const HOSTS: [&str; 4] = ["shop.example", "eu.shop.example", "us.shop.example", "other.example"];
const PAGES: usize = 4;
const LINK_CAP: usize = 50;
/// A host of the first domain, which has had link checks before the mix begins.
const EARLIER: &str = "earlier.shop.example";

#[derive(Clone, Copy, Debug)]
struct Place {
    host: usize,
    page: usize,
}

impl Place {
    fn address(self) -> String {
        format!("{}/{}", HOSTS[self.host], self.page)
    }
}

#[derive(Clone, Debug)]
enum Answer {
    Listing {
        next_page: usize,
    },
    Redirect(Place),
    Refusal {
        retry_after: u64,
    },
    SlowToArrive,
    Dripping,
    /// The host's owner opts out while this request is being answered.
    OptOut,
}

#[derive(Clone, Debug)]
enum Robots {
    Rules { forbidden_page: usize, delay: u64, coding: Option<&'static str> },
    Failing,
    Undecodable,
}

#[derive(Clone, Debug)]
struct Mix {
    robots: Vec<Robots>,
    /// By host, then by page.
    answers: Vec<Vec<Answer>>,
    sources: Vec<Place>,
    links: Vec<Place>,
    skew: i64,
    /// What is left of the first domain's cap.
    links_left: usize,
}

fn mix() -> impl Strategy<Value = Mix> {
    let place = || (0..HOSTS.len(), 0..PAGES).prop_map(|(host, page)| Place { host, page });
    let answer = prop_oneof![
        4 => (0..PAGES).prop_map(|next_page| Answer::Listing { next_page }),
        4 => place().prop_map(Answer::Redirect),
        2 => prop_oneof![Just(0), Just(7), Just(900)]
            .prop_map(|retry_after| Answer::Refusal { retry_after }),
        2 => Just(Answer::SlowToArrive),
        1 => Just(Answer::Dripping),
        1 => Just(Answer::OptOut),
    ];
    let coding = prop_oneof![Just(None), Just(Some("x-gzip")), Just(Some("GZIP"))];
    let links_left = prop_oneof![1..6usize, Just(LINK_CAP)];
    let robots = prop_oneof![
        8 => (0..2 * PAGES, 0..6u64, coding)
            .prop_map(|(forbidden_page, delay, coding)| Robots::Rules { forbidden_page, delay, coding }),
        1 => Just(Robots::Failing),
        1 => Just(Robots::Undecodable),
    ];
    let answers = vec(vec(answer, PAGES), HOSTS.len());
    (
        vec(robots, HOSTS.len()),
        answers,
        vec(place(), 3..8),
        vec(place(), 2..8),
        0..50i64,
        links_left,
    )
        .prop_map(|(robots, answers, sources, links, skew, links_left)| Mix {
            robots,
            answers,
            sources,
            links,
            skew,
            links_left,
        })
}

proptest! {
    #![proptest_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn every_promise_holds_in_any_mix(mix in mix()) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let world = World::new().await;
            stock(&world, &mix);
            spend_cap(&world, LINK_CAP - mix.links_left).await;
            crawl(&world, &mix).await;
            let to_the_shop = world.shop.log().into_iter().filter(|arrival| {
                arrival.host.ends_with("shop.example") && !is_for_a_source(arrival)
            });
            assert!(to_the_shop.count() <= mix.links_left);
            for (index, host) in HOSTS.into_iter().enumerate() {
                let log = world.shop.log().into_iter().filter(|arrival| arrival.host == host);
                judge(&log.collect::<Vec<_>>(), &mix.robots[index], &mix.answers[index]);
            }
            compare_with_the_record(&world).await;
        });
    }
}

fn stock(world: &World, mix: &Mix) {
    for (host, name) in HOSTS.into_iter().enumerate() {
        let robots = match mix.robots[host] {
            Robots::Rules { forbidden_page, delay, coding } => {
                let file =
                    format!("User-agent: *\nDisallow: /{forbidden_page}\nCrawl-delay: {delay}");
                let coded = |file: Reply, coding| file.in_gzip().header("content-encoding", coding);
                coding.into_iter().fold(Reply::text(file), coded)
            }
            Robots::Undecodable => Reply::text("User-agent: *").header("content-encoding", "zstd"),
            Robots::Failing => Reply::status(500),
        };
        world.shop.serve(&format!("{name}/robots.txt"), robots);
        for (page, answer) in mix.answers[host].iter().enumerate() {
            let reply = match answer {
                Answer::Listing { next_page } => sale(&["lamp"], Some(&format!("/{next_page}"))),
                Answer::Redirect(place) => Reply::redirect(&format!("//{}", place.address())),
                Answer::Refusal { retry_after } => {
                    Reply::status(429).header("retry-after", &retry_after.to_string())
                }
                Answer::SlowToArrive => lamp().arriving_after(seconds(3.0)),
                Answer::Dripping => lamp().dripping(),
                Answer::OptOut => world.listing_meanwhile(name, Reply::status(503)),
            };
            world.shop.serve(&Place { host, page }.address(), reply);
        }
    }
}

async fn spend_cap(world: &World, requests: usize) {
    let at = world.now().as_microsecond();
    let line = format!(
        "INSERT INTO requests (at, host_path, url, reason, outcome)
         VALUES ({at}, 'example.shop.earlier.', 'http://{EARLIER}/', 'link_check', 'answered');"
    );
    for _ in 0..requests {
        world.execute(&line).await;
    }
}

async fn crawl(world: &World, mix: &Mix) {
    let (mut sources, mut links) = (Vec::new(), Vec::new());
    for address in mix.sources.iter().map(|place| place.address()).collect::<BTreeSet<_>>() {
        sources.push(world.approved(&SourceDraft::new(format!("http://{address}"))).await);
    }
    let nodes = [world.crawler.clone(), processes::skewed(world, mix.skew).await];
    let running = nodes.each_ref().map(Running::start);
    for (place, node) in mix.links.iter().zip(nodes.iter().cycle()) {
        match node.check_link(MEMBER, &format!("http://{}", place.address())).await {
            Err(LinkCheckError::DomainCapped) => {}
            queued => links.push(queued.unwrap()),
        }
    }
    for link in links {
        world.verdict(MEMBER, link).await;
    }
    for source in sources {
        let all = async || reads::of_source(&world.database, source, 9).await.unwrap();
        eventually(async || all().await.first()?.outcome).await;
        assert_eq!(all().await.len(), 1, "a due source is read once");
    }
    for node in running {
        node.stop().await;
    }
}

fn is_for_a_source(arrival: &Arrival) -> bool {
    arrival.header("user-agent").unwrap().contains("source")
}

/// The fake shop itself checks the two seconds and the User-Agent.
fn judge(log: &[Arrival], robots: &Robots, answers: &[Answer]) {
    let page = |arrival: &Arrival| arrival.address.rsplit('/').next()?.parse::<usize>().ok();
    let mut knows_the_rules = false;
    for (index, arrival) in log.iter().enumerate() {
        let before = index.checked_sub(1).map(|index| &log[index]);
        let gap = before.map_or(Duration::MAX, |before| arrival.at - before.at);
        match before.and_then(page).map(|page| &answers[page]) {
            Some(Answer::OptOut) => panic!("{} came after the opt-out", arrival.address),
            Some(Answer::Refusal { retry_after }) => assert!(gap.as_secs() >= *retry_after),
            _ => {}
        }
        match (page(arrival), robots) {
            _ if !is_for_a_source(arrival) => {}
            (None, _) => knows_the_rules = true,
            (Some(page), Robots::Rules { forbidden_page, delay, .. }) => {
                assert!(knows_the_rules && page != *forbidden_page, "{}", arrival.address);
                assert!(gap.as_secs() >= *delay, "{} came after {gap:?}", arrival.address);
            }
            (Some(_), Robots::Failing | Robots::Undecodable) => {
                panic!("{} is on a closed host", arrival.address)
            }
        }
    }
}

async fn compare_with_the_record(world: &World) {
    let mut recorded = Vec::new();
    for shop in ["shop.example", "other.example"].map(domain) {
        let record = for_domain(&world.database, &shop, None, 9_999, world.now()).await.unwrap();
        recorded.extend(record.into_iter().map(|line| line.url.replace("http://", "")));
    }
    recorded.retain(|address| !address.starts_with(EARLIER));
    let mut asked = world.shop.asked();
    asked.sort();
    recorded.sort();
    assert_eq!(recorded, asked);
}
