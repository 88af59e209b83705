//! Opening the database, and the few places where SQLite and PostgreSQL differ.

use std::sync::Arc;

use sea_orm::{ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr};
use tokio::sync::{Semaphore, watch};

pub(crate) use super::stored::{from_json, parsed, sql, to_json};
pub(crate) use super::write_lock::lock;
pub use super::{connection::Location, stored::Moment};
use crate::platform::{
    checkpoints::Checkpoints,
    connection::{CONNECTIONS, PoolUse, connect_first, options},
    group_commit::{GroupCommit, GroupedWrite},
    schema::Schema,
    write_lock::WriteLock,
};

/// More than an opt-out writes, so that a probe cannot fit where an opt-out does not.
const PROBE_BYTES: usize = 128 * 1024;

#[derive(Clone, Debug)]
pub struct Database {
    pool: DatabaseConnection,
    background_pool: DatabaseConnection,
    lookup_pool: DatabaseConnection,
    write_lock: WriteLock,
    grouping: Grouping,
    worker_wakes: watch::Sender<()>,
}

#[derive(Clone, Debug)]
enum Grouping {
    Sqlite(GroupCommit),
    /// It has many writers. Large writes queue for these places, and leave connections to the others.
    Postgres(Arc<Semaphore>),
}

impl Database {
    /// Connects, and applies the migrations that are missing. Commands ask [`Schema`] first
    /// whether they may.
    pub async fn open(location: &Location) -> Result<Self, DbErr> {
        Self::open_watched(location, |_| {}).await
    }

    /// Like [`Self::open`]. `watcher` is told each statement that the crawler has run, without its values.
    pub async fn open_watched(
        location: &Location,
        watcher: impl Fn(&str) + Clone + Send + Sync + 'static,
    ) -> Result<Self, DbErr> {
        let schema = Schema::connect(location).await?;
        schema.migrate().await?;
        let pool = connect_first(options(location, PoolUse::Site)).await?;
        let mut crawling = options(location, PoolUse::Crawl);
        crawling.connect_lazy(true);
        let is_sqlite = pool.get_database_backend() == DbBackend::Sqlite;
        if is_sqlite {
            // Queueing for one connection is far cheaper than many of them polling for one lock.
            crawling.max_connections(1);
        }
        let connect = async || {
            let (mut pool, watcher) =
                (sea_orm::Database::connect(crawling.clone()).await?, watcher.clone());
            pool.set_metric_callback(move |ran| watcher(&ran.statement.sql));
            Ok::<_, DbErr>(pool)
        };
        let background_pool = connect().await?;
        let lookup_pool = if is_sqlite { connect().await? } else { background_pool.clone() };
        let (write_lock, worker_wakes) = (WriteLock::default(), watch::Sender::new(()));
        let grouping = if is_sqlite {
            let checkpoints = Checkpoints::start(connect().await?);
            let (pool, lock) = (background_pool.clone(), write_lock.clone());
            let group = GroupCommit::start(pool, lock, checkpoints);
            Grouping::Sqlite(group.map_err(|cause| DbErr::Custom(cause.to_string()))?)
        } else {
            Grouping::Postgres(Arc::new(Semaphore::new(CONNECTIONS as usize - 2)))
        };
        Ok(Self { pool, background_pool, lookup_pool, write_lock, grouping, worker_wakes })
    }

    /// The same database through connections of its own, so that a crawl cannot starve the pages.
    /// There may be only one: never use [`Self::pool`] while holding a transaction.
    pub(crate) fn for_background(&self) -> Self {
        Self { pool: self.background_pool.clone(), ..self.clone() }
    }

    /// For the frequent reads of background work, which then need not queue behind its writes.
    pub(crate) fn lookups(&self) -> &DatabaseConnection {
        &self.lookup_pool
    }

    /// Tells this process's worker that a job was committed.
    pub fn wake_worker(&self) {
        self.worker_wakes.send_replace(());
    }

    pub(crate) fn worker_wakes(&self) -> watch::Receiver<()> {
        self.worker_wakes.subscribe()
    }

    /// For reads, and for writes of a single statement.
    pub fn pool(&self) -> &DatabaseConnection {
        &self.pool
    }

    /// A transaction that will write.
    pub async fn write(&self) -> Result<DatabaseTransaction, DbErr> {
        Ok(self.write_lock.begin(&self.pool).await?.0)
    }

    /// For the crawler's many small writes. It returns once the write is committed.
    pub(crate) async fn write_grouped<W: GroupedWrite>(
        &self,
        write: W,
    ) -> Result<W::Output, DbErr> {
        let _place = match &self.grouping {
            Grouping::Sqlite(group) => return group.write(write).await,
            Grouping::Postgres(places) if W::IS_LARGE => places.acquire().await.ok(),
            Grouping::Postgres(_) => None,
        };
        let transaction = self.write_lock.begin(&self.background_pool).await?.0;
        let output = write.run(&transaction).await?;
        transaction.commit().await.map(|()| output)
    }

    /// Fails on a full disk, on a replica, or for a role that may only read. It commits, since
    /// nothing reaches the disk before that, and leaves nothing behind.
    pub async fn try_writing(&self) -> Result<(), DbErr> {
        let transaction = self.write().await?;
        let (fill, filler) = ("INSERT INTO write_probe VALUES ($1)", " ".repeat(PROBE_BYTES));
        transaction.execute_raw(sql(&transaction, fill, [filler.into()])).await?;
        transaction.execute_unprepared("DELETE FROM write_probe").await?;
        transaction.commit().await
    }

    /// Like [`Self::write`], and no other process holds a transaction of this `name` meanwhile.
    pub async fn write_alone(&self, name: &str) -> Result<DatabaseTransaction, DbErr> {
        let transaction = self.write().await?;
        lock(&transaction, name).await.map(|()| transaction)
    }
}
