//! The list and the opt-out while a large import is under way, and after one has died.

use backend::{
    audit::{self, Staff},
    blocklist::{
        BlocklistedBy,
        file::{DomainFile, WwwNames},
        import::{self, ROWS_AT_ONCE},
    },
    crawl::ledger::DatabaseLedger,
    operations::retention,
};
use futures::TryStreamExt;
use gate::{Address, Ledger};
use model::clock::Clock;
use sea_orm::{ConnectionTrait, DbErr, Statement};

use super::*;
use crate::{crawl::eventually, domain};

const ROWS: usize = 10 * ROWS_AT_ONCE;

impl OptOutSite {
    /// `shop.example`, which is written first, and more names up to [`ROWS`].
    async fn import(&self) -> Result<u64, DbErr> {
        let others = (1..ROWS).map(|number| format!("shop{number}.example\n"));
        let text = others.collect::<String>() + "shop.example";
        let file = DomainFile::parse(text.as_bytes(), &Default::default(), WwwNames::Keep).unwrap();
        let (database, staff) = (open(&self.test).await, Staff::at_command_line());
        Ok(import::run(&database, &staff, &file, self.clock.now()).await?.added)
    }

    /// In force or not.
    async fn rows_of(&self, table: &str) -> usize {
        let pool = self.owners.database.pool();
        let count = format!("SELECT count(*) FROM {table}");
        let count = pool.query_one_raw(Statement::from_string(pool.get_database_backend(), count));
        count.await.unwrap().unwrap().try_get_by_index::<i64>(0).unwrap() as usize
    }

    /// An import that has written some rows. It goes on only if it is awaited.
    async fn half_import(&self) -> impl Future<Output = Result<u64, DbErr>> + Unpin {
        let mut import = Box::pin(self.import());
        let has_rows = eventually(async || (self.rows_of("blocklist").await > 0).then_some(()));
        tokio::select! {
            _ = &mut import => panic!("the import was one write"),
            () = has_rows => import,
        }
    }

    /// What the other nodes do when one has stopped answering.
    async fn give_nodes_up(&self) {
        self.owners.database.pool().execute_unprepared("DELETE FROM nodes").await.unwrap();
    }
}

#[tokio::test]
async fn an_import_that_dies_lists_nothing_and_takes_no_owners_entry_with_it() {
    let site = OptOutSite::new().await;
    let database = &site.owners.database;
    drop(site.half_import().await);

    assert_eq!(site.blocklisted().await, [""; 0]);
    assert_eq!(blocklist::covering(database.pool(), &domain("shop.example")).await.unwrap(), None);
    let (ledger, shop) =
        (DatabaseLedger::new(database, Default::default()), Address::typed("shop.example"));
    assert!(!ledger.host_state(&shop.unwrap()).await.unwrap().blocklisted);
    let export = blocklist::export::csv(database).await.unwrap().try_concat().await.unwrap();
    assert_eq!(export, b"domain,listed_at,listed_by\n");

    site.owners.confirm(&site.token("").await, ConfirmForm::default()).await.unwrap();
    site.give_nodes_up().await;
    retention::sweep(database, site.clock.now()).await.unwrap();
    let entries = blocklist::entries(database).await.unwrap();
    let entries: Vec<_> =
        entries.iter().map(|entry| (&*entry.domain, entry.blocklisted_by)).collect();
    assert_eq!(entries, [("shop.example", BlocklistedBy::Owner)]);
    assert_eq!((site.rows_of("blocklist").await, site.rows_of("unfinished_imports").await), (1, 0));
    assert_eq!(audit::entries(database).await.unwrap().len(), 0);
}

#[tokio::test]
async fn an_import_that_was_taken_for_dead_fails_and_the_next_lists_every_row() {
    let site = OptOutSite::new().await;
    let stalled = site.half_import().await;
    let (_, outcome) = tokio::join!(site.give_nodes_up(), stalled);
    assert!(outcome.is_err());
    assert_eq!(site.import().await.unwrap(), ROWS as u64);
    retention::sweep(&site.owners.database, site.clock.now()).await.unwrap();
    assert_eq!(site.blocklisted().await.len(), ROWS);
}

#[tokio::test]
async fn two_imports_at_once_count_each_row_once() {
    let site = OptOutSite::new().await;
    let (first, second) = tokio::join!(site.import(), site.import());
    assert_eq!(first.unwrap() + second.unwrap(), ROWS as u64);
    assert_eq!(site.blocklisted().await.len(), ROWS);
    assert_eq!(audit::entries(&site.owners.database).await.unwrap().len(), 1);
}

#[tokio::test]
async fn an_owner_gets_in_before_an_import_ends() {
    let site = OptOutSite::new().await;
    let token = site.token("").await;
    let mut import = site.half_import().await;
    tokio::select! {
        _ = &mut import => panic!("confirming waited for the import"),
        confirmed = site.owners.confirm(&token, ConfirmForm::default()) => drop(confirmed.unwrap()),
    }
    assert_eq!(site.blocklisted().await, ["shop.example"]);
    import.await.unwrap();
    assert_eq!(site.blocklisted().await.len(), ROWS);
}
