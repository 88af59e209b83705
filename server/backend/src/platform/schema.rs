//! Which release's schema a database has, and bringing it up to this one's.

use std::{fs, io, path::PathBuf};

use sea_orm::{ConnectionTrait, DatabaseConnection, DbBackend, DbErr};
use sea_orm_migration::MigratorTrait;

use super::{
    connection::{Location, PoolUse, connect_first, options},
    heartbeat,
    migrations::Migrator,
    private_files::{prepare_sqlite, with_suffix},
    stored::sql,
    write_lock::{WriteLock, lock},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SchemaState {
    /// No site has been made in this database.
    Missing,
    Older {
        /// The number of the first migration that it lacks, such as `m0015`.
        lacks: String,
    },
    Current,
    Newer,
}

/// A connection that assumes nothing about the tables.
pub struct Schema {
    pool: DatabaseConnection,
    sqlite_file: Option<PathBuf>,
}

impl Schema {
    /// Makes an empty SQLite file if there is none.
    pub async fn connect(location: &Location) -> Result<Self, DbErr> {
        location.prepare().await?;
        let pool = connect_first(options(location, PoolUse::Migration)).await?;
        Ok(Self { pool, sqlite_file: location.sqlite_file() })
    }

    pub async fn state(&self) -> Result<SchemaState, DbErr> {
        state(&self.pool).await
    }

    /// Whether a process is working on this site, which must have a schema. After a crash it takes
    /// some seconds to tell.
    pub async fn is_in_use(&self) -> Result<bool, DbErr> {
        heartbeat::any_is_alive(&self.pool).await
    }

    /// Applies all missing migrations or none.
    pub async fn migrate(&self) -> Result<(), DbErr> {
        self.migrate_with(false).await
    }

    /// Like [`Self::migrate`], after copying an older SQLite file.
    pub async fn copy_and_migrate(&self) -> Result<(), DbErr> {
        self.migrate_with(true).await
    }

    async fn migrate_with(&self, keeps_copy: bool) -> Result<(), DbErr> {
        if self.state().await? == SchemaState::Current {
            return Ok(());
        }
        let transaction = WriteLock::default().begin(&self.pool).await?.0;
        lock(&transaction, "migrations").await?;
        if keeps_copy && let SchemaState::Older { lacks } = state(&transaction).await? {
            self.copy(&lacks).await?;
        }
        Migrator::up(&transaction, None).await?;
        transaction.commit().await
    }

    /// Its name depends only on the schema, so repeated attempts do not fill the disk.
    async fn copy(&self, lacks: &str) -> Result<(), DbErr> {
        let Some(file) = &self.sqlite_file else { return Ok(()) };
        let copy = with_suffix(file, &format!(".before-{lacks}"));
        let partial = with_suffix(&copy, ".partial");
        let write = async {
            let _ = fs::remove_file(&partial);
            prepare_sqlite(&partial)?;
            let vacuum = sql(&self.pool, "VACUUM INTO $1", [partial.to_string_lossy().into()]);
            self.pool.execute_raw(vacuum).await.map_err(io::Error::other)?;
            fs::File::options().write(true).open(&partial)?.sync_all()?;
            fs::rename(&partial, &copy)
        };
        if let Err(cause) = write.await {
            let _ = fs::remove_file(&partial);
            let copy = copy.display();
            return Err(DbErr::Migration(format!("cannot copy the database to {copy}: {cause}")));
        }
        tracing::warn!("upgrading the database; the earlier one is kept as {}", copy.display());
        Ok(())
    }
}

pub(crate) async fn state(connection: &impl ConnectionTrait) -> Result<SchemaState, DbErr> {
    let has_table = match connection.get_database_backend() {
        DbBackend::Postgres => "SELECT 1 WHERE to_regclass('seaql_migrations') IS NOT NULL",
        _ => "SELECT 1 FROM sqlite_schema WHERE name = 'seaql_migrations'",
    };
    if connection.query_one_raw(sql(connection, has_table, [])).await?.is_none() {
        return Ok(SchemaState::Missing);
    }
    let applied = sql(connection, "SELECT version FROM seaql_migrations", []);
    let applied = connection.query_all_raw(applied).await?;
    let applied: Vec<String> =
        applied.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?;
    let known = Vec::from_iter(Migrator::migrations().iter().map(|it| it.name().to_owned()));
    if applied.iter().any(|name| !known.contains(name)) {
        return Ok(SchemaState::Newer);
    }
    Ok(match known.iter().find(|name| !applied.contains(name)) {
        None => SchemaState::Current,
        Some(_) if applied.is_empty() => SchemaState::Missing,
        Some(name) => SchemaState::Older { lacks: name.split('_').take(1).collect() },
    })
}
