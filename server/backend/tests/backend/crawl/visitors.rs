//! What visitors get out of several reads of one shop.

use backend::{
    deals::Deals,
    members::{
        accounts,
        accounts::NewAccount,
        saved_searches::{RunSearch, SavedSearches},
    },
};
use contract::{account::Role, search::Search};
use model::language::Language;
use sea_orm::{ConnectionTrait, Statement};
use service::SavedSearchApi;

use super::*;

#[tokio::test]
async fn a_deal_that_three_reads_see_is_mailed_once() {
    let world = World::new().await;
    let email = &"ana@mail.example".parse().unwrap();
    let ana =
        NewAccount { email, password: "long enough", role: Role::Member, language: Language::En };
    let ana = accounts::add(&world.database, &staff(), ana, world.now()).await.unwrap();
    let lamps = Search { text: Some("lamp".into()), ..Search::default() };
    let Deals { database, clock, suffixes } = world.visitors();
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
