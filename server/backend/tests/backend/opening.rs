//! Opening a database that other processes are opening too.

use std::{pin::pin, time::Duration};

use backend::{
    blocklist,
    platform::database::{Database, Location},
};
use sea_orm::{
    ConnectionTrait, DbBackend, Statement,
    sqlx::{Connection, Executor, SqliteConnection},
};
use tempfile::TempDir;
use testkit::TestDatabase;

use crate::open;

/// A new SQLite file, and the write lock that a process holds while it sets that file up.
async fn being_set_up(folder: &TempDir) -> (Location, SqliteConnection) {
    let url = format!("sqlite://{}?mode=rwc", folder.path().join("new.sqlite").display());
    let mut other = SqliteConnection::connect(&url).await.unwrap();
    other.execute("BEGIN IMMEDIATE").await.unwrap();
    (Location::Url(url), other)
}

#[tokio::test]
async fn processes_that_start_together_migrate_once() {
    let test = TestDatabase::new().await;
    let databases = futures::future::join_all((0..4).map(|_| open(&test))).await;
    for database in databases {
        assert_eq!(blocklist::entries(&database).await.unwrap(), []);
    }
}

#[tokio::test]
async fn a_new_sqlite_file_is_waited_for_while_another_process_sets_it_up() {
    let folder = tempfile::tempdir().unwrap();
    let (location, other) = being_set_up(&folder).await;
    let mut opening = pin!(Database::open(&location));
    let early = tokio::time::timeout(Duration::from_millis(500), &mut opening).await;
    assert!(early.is_err(), "it did not wait: {early:?}");

    other.close().await.unwrap();
    let database = opening.await.unwrap();
    let mode = Statement::from_string(DbBackend::Sqlite, "PRAGMA journal_mode");
    let mode = database.pool().query_one_raw(mode).await.unwrap().unwrap();
    assert_eq!(mode.try_get_by_index::<String>(0).unwrap(), "wal");
}

#[tokio::test]
async fn a_sqlite_file_that_stays_locked_is_given_up_with_that_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (location, _other) = being_set_up(&folder).await;
    let refusal = Database::open(&location).await.unwrap_err().to_string();
    assert!(refusal.contains("database is locked"), "{refusal}");
}
