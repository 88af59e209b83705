//! Where a database is, and the options of each connection to it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use sea_orm::{
    ConnectOptions, DatabaseConnection, DbErr, RuntimeErr,
    sqlx::{
        self, Connection, PgConnection,
        postgres::PgConnectOptions,
        sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
    },
};
use tokio::time::Instant;

use super::private_files;

/// How long a query waits for a connection, or for another process's write to SQLite.
const PATIENCE: Duration = Duration::from_secs(10);
/// Of one pool.
pub(super) const CONNECTIONS: u32 = 8;

#[derive(Clone, Debug)]
pub enum Location {
    SqliteFile(PathBuf),
    /// `postgres://…` or `sqlite://…`
    Url(String),
}

#[derive(Clone, Copy)]
pub(super) enum PoolUse {
    Site,
    Crawl,
    Migration,
}

impl Location {
    /// It need not exist.
    pub fn sqlite_file(&self) -> Option<PathBuf> {
        match self {
            Self::SqliteFile(file) => Some(file.clone()),
            Self::Url(url) if url.starts_with("sqlite") => {
                Some(url.parse::<SqliteConnectOptions>().ok()?.get_filename().to_owned())
            }
            Self::Url(_) => None,
        }
    }

    /// Makes the SQLite file if it is missing, or finds out why PostgreSQL cannot be reached.
    pub(super) async fn prepare(&self) -> Result<(), DbErr> {
        match (self.sqlite_file(), self) {
            (Some(file), _) => private_files::prepare_sqlite(&file)
                .map_err(|cause| DbErr::Conn(RuntimeErr::Internal(cause.to_string()))),
            (None, Self::Url(url)) if url.starts_with("postgres") => probe_postgres(url).await,
            (None, _) => Ok(()),
        }
    }
}

/// A SQLite file that nobody else has open, and that is thrown away if a write fails. So it needs
/// no journal, which an interruption would leave beside it.
pub(crate) async fn open_lone_file(path: &Path) -> Result<DatabaseConnection, DbErr> {
    let path = path.to_owned();
    let mut options = ConnectOptions::new("sqlite://lone.sqlite");
    let lone = move |options: SqliteConnectOptions| {
        options.filename(&path).journal_mode(SqliteJournalMode::Off)
    };
    options.sqlx_logging(false).map_sqlx_sqlite_opts(lone);
    sea_orm::Database::connect(options).await
}

/// The first connection turns on a new SQLite file's write-ahead log. That is a reader turning
/// writer, so SQLite refuses it without waiting while another process does the same.
pub(super) async fn connect_first(options: ConnectOptions) -> Result<DatabaseConnection, DbErr> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match sea_orm::Database::connect(options.clone()).await {
            Err(refusal) if is_sqlite_busy(&refusal) && Instant::now() < deadline => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            outcome => return outcome,
        }
    }
}

fn is_sqlite_busy(refusal: &DbErr) -> bool {
    const SQLITE_BUSY: &str = "5";
    let DbErr::Conn(RuntimeErr::SqlxError(cause)) = refusal else { return false };
    cause.as_database_error().and_then(|cause| cause.code()).is_some_and(|code| code == SQLITE_BUSY)
}

/// Connects once without a pool, which would retry a refused connection until its time is up and
/// then name only the timeout.
async fn probe_postgres(url: &str) -> Result<(), DbErr> {
    let visit =
        async { PgConnection::connect_with(&for_poolers(url.parse()?)).await?.close().await };
    let cause = match tokio::time::timeout(PATIENCE, visit).await {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(sqlx::Error::Database(refusal))) => refusal.message().to_owned(),
        Ok(Err(sqlx::Error::Io(cause))) => cause.to_string(),
        Ok(Err(cause)) => cause.to_string(),
        Err(_) => format!("no answer within {} seconds", PATIENCE.as_secs()),
    };
    Err(DbErr::Conn(RuntimeErr::Internal(cause)))
}

/// PgBouncer refuses this start-up parameter unless told otherwise, and we store no floats.
fn for_poolers(options: PgConnectOptions) -> PgConnectOptions {
    options.extra_float_digits(None)
}

pub(super) fn options(location: &Location, pool: PoolUse) -> ConnectOptions {
    let (url, file) = match location {
        Location::SqliteFile(path) => ("sqlite://data.sqlite", Some(path.clone())),
        Location::Url(url) => (url.as_str(), None),
    };
    let (connections, synchronous, temp_store) = match pool {
        PoolUse::Site => (CONNECTIONS, SqliteSynchronous::Full, "memory"),
        // The crawler commits several times a request. Without a sync each time its writes still
        // survive the process; a power cut can undo the last moments, but no opt-out.
        PoolUse::Crawl => (CONNECTIONS, SqliteSynchronous::Normal, "memory"),
        // A migration sorts whole tables, and the file is copied while it holds the lock.
        PoolUse::Migration => (2, SqliteSynchronous::Full, "file"),
    };
    let mut options = ConnectOptions::new(url);
    options
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .test_before_acquire_if_idle_for(Duration::from_secs(1))
        // Statements carry email addresses and notes.
        .sqlx_logging(false)
        .map_sqlx_postgres_opts(for_poolers)
        .map_sqlx_sqlite_opts(move |options| {
            // Set here because a path may hold characters that an address would misread.
            let options = file.iter().fold(options, |options, path| options.filename(path));
            options
                .create_if_missing(false)
                .journal_mode(SqliteJournalMode::Wal)
                .synchronous(synchronous)
                .busy_timeout(PATIENCE)
                .pragma("temp_store", temp_store)
                // In KiB, for each connection that fills it.
                .pragma("cache_size", "-24000")
                // A checkpoint waits for the disk, and writes a page once however often it changed.
                .pragma("wal_autocheckpoint", "14000")
                .pragma("journal_size_limit", "64000000")
        });
    options
}
