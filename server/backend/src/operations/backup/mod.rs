//! A backup is one SQLite file with the site's schema, its rows and its key, whichever database
//! the site runs on. So restoring one is also the way from SQLite to PostgreSQL.

mod restore;
mod tables;

use std::{io, path::Path};

pub use restore::{OpenBackup, Restored};
use sea_orm::{
    AccessMode, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, IsolationLevel,
    TransactionTrait,
};
use sea_orm_migration::MigratorTrait;
use tables::TableSchema;
use tempfile::NamedTempFile;

use crate::platform::{
    connection::open_lone_file,
    database::{Database, sql},
    migrations::Migrator,
    site_facts::{KeyError, site_key},
};

const KEY_TABLE: &str = "backup_key";

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the file exists already, and is left as it is")]
    Exists,
    #[error("it is not a whole backup of this program")]
    NotABackup,
    #[error("the database is not empty ({0} has rows); restore into a new one")]
    NotEmpty(String),
    #[error("a newer release wrote it; restore it with that release or a later one")]
    Newer,
    #[error(transparent)]
    Key(#[from] KeyError),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// Writes the site as it is at one moment, while others go on using it. The file appears whole or
/// not at all, readable by its owner alone. Returns the number of rows.
pub async fn write(database: &Database, data_dir: &Path, to: &Path) -> Result<u64, BackupError> {
    if to.exists() {
        return Err(BackupError::Exists);
    }
    let key = site_key(database, data_dir).await?;
    let aside = NamedTempFile::new_in(std::path::absolute(to)?.with_file_name(""))?;
    let file = open_lone_file(aside.path()).await?;
    let target = file.begin().await?;
    Migrator::up(&target, None).await?;
    let tables = TableSchema::all(&target).await?;
    let rows = copy(&tables, &snapshot(database).await?, &target).await?;
    target.execute_unprepared(&format!("CREATE TABLE {KEY_TABLE} (key text NOT NULL)")).await?;
    let keep = format!("INSERT INTO {KEY_TABLE} VALUES ($1)");
    target.execute_raw(sql(&target, &keep, [key.reveal().into()])).await?;
    target.commit().await?;
    file.close().await?;
    aside.persist_noclobber(to).map_err(|refused| refused.error)?;
    Ok(rows)
}

/// A transaction whose reads all see the same moment. In SQLite every one does.
async fn snapshot(database: &Database) -> Result<DatabaseTransaction, DbErr> {
    let pool = database.pool();
    if pool.get_database_backend() == DbBackend::Sqlite {
        return pool.begin().await;
    }
    pool.begin_with_config(Some(IsolationLevel::RepeatableRead), Some(AccessMode::ReadOnly)).await
}

async fn copy(
    tables: &[TableSchema],
    source: &DatabaseTransaction,
    target: &DatabaseTransaction,
) -> Result<u64, DbErr> {
    let mut rows = 0;
    for table in tables {
        rows += table.copy(source, target).await?;
    }
    Ok(rows)
}
