//! What visitors get out of several reads of one shop.

use backend::{
    deals::Deals,
    members::{
        accounts,
        accounts::NewAccount,
        saved_searches::{RunSearch, SavedSearches},
    },
};
use contract::{
    account::Role, language::Language, money::discount_percent, prior_price::PriorPrice,
    search::Search,
};
use sea_orm::{ConnectionTrait, Statement};
use service::{DealApi, SavedSearchApi};

use super::*;

const DAY: Duration = Duration::from_hours(24);

fn catalogue(world: &World) -> Deals {
    let (database, clock) = (world.database.clone(), world.clock.clone());
    Deals { database, clock, suffixes: Suffixes::default() }
}

#[tokio::test]
async fn a_price_raised_for_a_few_days_does_not_raise_the_30_day_low() {
    let world = World::new().await;
    world.source(SALE).await;
    for (days, price, was) in [(0, "200", ""), (35, "260", ""), (4, "190", "260")] {
        world.shop.serve(SALE, Reply::html(listing(&[("lamp", price, was)], None)));
        world.tick_after(days * DAY).await;
    }

    let detail = catalogue(&world).detail(world.deals().await[0].id, None).await.unwrap().unwrap();
    assert_eq!(detail.deal.discount_percent, Some(27.into()));
    let PriorPrice::Lowest(lowest) = detail.prior else { panic!("{:?}", detail.prior) };
    assert_eq!(discount_percent(detail.deal.price, lowest), Some(5.into()));
}

#[tokio::test]
async fn a_deal_that_three_reads_see_is_mailed_once() {
    let world = World::new().await;
    let email = &"ana@mail.example".parse().unwrap();
    let ana =
        NewAccount { email, password: "long enough", role: Role::Visitor, language: Language::En };
    let ana = accounts::add(&world.database, &staff(), ana, world.now()).await.unwrap();
    let lamps = Search { text: Some("lamp".into()), ..Search::default() };
    let Deals { database, clock, suffixes } = catalogue(&world);
    let searches = Arc::new(SavedSearches { database, clock, suffixes });
    searches.save(ana.id, &lamps, Language::En).await.unwrap();
    world.shop.serve(SALE, lamp());
    world.source(SALE).await;
    let digests = Worker::new(&world.database, world.clock.clone()).with::<RunSearch>(searches);
    for _ in 0..3 {
        world.tick_after(2 * DAY).await;
        assert!(digests.run_next().await.unwrap());
    }

    let pool = world.database.pool();
    let outbox = Statement::from_string(pool.get_database_backend(), "SELECT id FROM outbox");
    let mails = pool.query_all_raw(outbox).await.unwrap();
    assert_eq!((world.shop.times(SALE).len(), mails.len()), (3, 1));
}
