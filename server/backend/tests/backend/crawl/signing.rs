//! Web Bot Auth, judged by Cloudflare's verifier from the served directory alone.

use backend::crawl::signing_keys::{Rotation, rotate};
use testkit::Arrival;
use web_bot_auth::{
    WebBotAuthVerifier,
    components::CoveredComponent,
    keyring::{JSONWebKeySet, KeyRing},
    message_signatures::SignedMessage,
};

use super::*;

struct Received(Arrival);

impl SignedMessage for Received {
    fn lookup_component(&self, component: &CoveredComponent) -> Vec<String> {
        let name = match component {
            CoveredComponent::HTTP(field) => &field.name,
            CoveredComponent::Derived(_) => "host",
        };
        self.0.header(name).into_iter().map(str::to_owned).collect()
    }
}

async fn directory(crawler: &Crawler) -> KeyRing {
    let body = crawler.key_directory().await.unwrap().body;
    let mut keys = KeyRing::default();
    keys.import_jwks(serde_json::from_str::<JSONWebKeySet>(&body).unwrap());
    keys
}

fn verifies(arrival: &Arrival, keys: &KeyRing) -> bool {
    let verifier = WebBotAuthVerifier::parse(&Received(arrival.clone())).unwrap();
    verifier.verify(keys, None).is_ok()
}

async fn next_request(world: &World, wait: Duration) -> Arrival {
    world.clock.advance(wait);
    world.check(&format!("shop.example/{}", world.shop.log().len())).await;
    world.shop.log().pop().unwrap()
}

#[tokio::test]
async fn every_request_verifies_against_the_directory_of_any_node() {
    let world = World::new().await;
    world.read("shop.example:8080/").await;
    world.check(SALE).await;
    let keys = directory(&world.another_process().await).await;
    let mut log = world.shop.log();
    assert_eq!(log.iter().filter(|arrival| verifies(arrival, &keys)).count(), 3);

    log[0].headers.insert("host", "other.example".parse().unwrap());
    assert!(!verifies(&log[0], &keys));
}

#[tokio::test]
async fn a_rotation_never_outruns_a_cached_directory() {
    let world = World::new().await;
    let old = directory(&world.crawler).await;
    rotate(&world.database, &staff(), Rotation::Gradual, world.now()).await.unwrap();
    let both = directory(&world.crawler).await;

    let early = next_request(&world, HOUR - seconds(1.0)).await;
    assert!(verifies(&early, &old) && verifies(&early, &both));
    let late = next_request(&world, HOUR + seconds(1.0)).await;
    assert!(!verifies(&late, &old) && verifies(&late, &both));
    assert!(!verifies(&early, &directory(&world.crawler).await));
}

#[tokio::test]
async fn a_leaked_key_is_dropped_at_once() {
    let world = World::new().await;
    let before = next_request(&world, HOUR).await;
    rotate(&world.database, &staff(), Rotation::AtOnce, world.now()).await.unwrap();
    let keys = directory(&world.crawler).await;
    assert!(!verifies(&before, &keys));
    assert!(verifies(&next_request(&world, HOUR).await, &keys));
}
