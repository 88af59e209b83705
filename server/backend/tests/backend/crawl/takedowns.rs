//! Takedowns of more deals than one write marks.

use backend::{
    deals::{lift_takedown, take_down},
    members::{saved_searches::SavedSearches, submissions::Submissions},
    operations::background,
};
use testkit::MailCatcher;

use super::*;

const DEALS: u64 = 1_500;

async fn large_shop() -> World {
    let world = World::new().await;
    let names: Vec<String> = (0..DEALS).map(|number| format!("lamp-{number}")).collect();
    world.shop.serve(SALE, sale(&names.iter().map(String::as_str).collect::<Vec<_>>(), None));
    world.shop.serve("eu.shop.example/", sale(&["chair"], None));
    world.source("eu.shop.example/").await;
    world.read(SALE).await;
    world
}

async fn hidden(world: &World) -> u64 {
    world.execute("UPDATE deals SET title = title WHERE taken_down").await
}

#[tokio::test]
async fn a_large_shop_goes_whole_and_a_narrower_takedown_outlasts_its_lifting() {
    let world = large_shop().await;
    let (database, shop, eu) = (&world.database, domain("shop.example"), domain("eu.shop.example"));
    take_down(database, &staff(), &shop, world.now()).await.unwrap();
    take_down(database, &staff(), &eu, world.now()).await.unwrap();
    lift_takedown(database, &staff(), &eu, world.now()).await.unwrap();
    assert_eq!(hidden(&world).await, DEALS + 1);
    take_down(database, &staff(), &eu, world.now()).await.unwrap();
    lift_takedown(database, &staff(), &shop, world.now()).await.unwrap();
    assert_eq!(hidden(&world).await, 1);
}

#[tokio::test]
async fn a_takedown_whose_process_died_is_finished_by_the_server() {
    let world = large_shop().await;
    let World { database, crawler, .. } = &world;
    take_down(database, &staff(), &domain("shop.example"), world.now()).await.unwrap();
    world.execute("UPDATE deals SET taken_down = FALSE WHERE id > 1000").await;

    let (clock, catcher) = (world.clock.clone(), MailCatcher::start().await);
    let mailer = crate::mailer(database, clock.clone(), &catcher);
    let submissions =
        Submissions::new(database.clone(), clock.clone(), crawler.clone(), Default::default());
    let searches =
        SavedSearches { database: database.clone(), clock, suffixes: Default::default() };
    let worker = background::worker(&mailer, crawler, submissions.into(), searches.into());
    let worker = worker.await.unwrap();
    world.clock.advance(seconds(30.0));
    while worker.run_next().await.unwrap() {}
    assert_eq!(hidden(&world).await, DEALS + 1);
}
