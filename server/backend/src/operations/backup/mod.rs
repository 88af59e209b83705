//! A backup is one SQLite file with the site's schema, its rows and its key, whichever database
//! the site runs on. So restoring one is also the way from SQLite to PostgreSQL.

mod tables;

use std::{fs, io, path::Path};

use contract::moderation::StaffAction;
use jiff::Timestamp;
use sea_orm::{
    AccessMode, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, IsolationLevel,
    TransactionTrait,
};
use sea_orm_migration::MigratorTrait;
use tables::TableSchema;
use tempfile::NamedTempFile;

use crate::{
    crawl::pause,
    platform::{
        audit::{Admin, Record},
        database::{Database, sql},
        migrations::Migrator,
        secrets::SiteKey,
    },
};

const KEY_TABLE: &str = "backup_key";
/// A site that was only started has rows in these, and nothing to lose.
const MADE_AT_START: [&str; 4] = ["jobs", "nodes", "setup_links", "signing_keys"];

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the file exists already, and is left as it is")]
    Exists,
    #[error("it is not a whole backup of this program")]
    NotABackup,
    #[error("the database is not empty ({0} has rows); restore into a new one")]
    NotEmpty(String),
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
    let key = SiteKey::export(data_dir)?;
    let aside = NamedTempFile::new_in(std::path::absolute(to)?.with_file_name(""))?;
    let file = crate::platform::database::open_lone_file(aside.path()).await?;
    let target = file.begin().await?;
    Migrator::up(&target, None).await?;
    let tables = TableSchema::all(&target).await?;
    let rows = copy(&tables, &snapshot(database).await?, &target).await?;
    target.execute_unprepared(&format!("CREATE TABLE {KEY_TABLE} (key text NOT NULL)")).await?;
    let keep = format!("INSERT INTO {KEY_TABLE} VALUES ($1)");
    target.execute_raw(sql(&target, &keep, [key.into()])).await?;
    target.commit().await?;
    file.close().await?;
    aside.persist_noclobber(to).map_err(|refused| refused.error)?;
    Ok(rows)
}

/// Fills an empty database, all or nothing, and pauses fetching: a shop may have opted out since
/// the backup was made. Returns the number of rows.
pub async fn restore(
    database: &Database,
    data_dir: &Path,
    from: &Path,
    now: Timestamp,
) -> Result<u64, BackupError> {
    // An older backup needs migrating, which must not touch the original.
    let mut aside = NamedTempFile::new_in(data_dir)?;
    io::copy(&mut fs::File::open(from)?, &mut aside)?;
    let (source, key) = open_backup(aside.path()).await.ok_or(BackupError::NotABackup)?;
    Migrator::up(&source, None).await?;
    source.execute_unprepared(&format!("DROP TABLE {KEY_TABLE}")).await?;
    let tables = TableSchema::all(&source).await?;

    let target = database.write_alone("restore").await?;
    for table in &tables {
        if MADE_AT_START.contains(&table.name.as_str()) {
            table.clear(&target).await?;
        } else if table.has_rows(&target).await? {
            return Err(BackupError::NotEmpty(table.name.clone()));
        }
    }
    let rows = copy(&tables, &source, &target).await?;
    let admin = Admin::at_command_line();
    admin.record(&target, now, Record::named(StaffAction::Restore, "the whole site")).await?;
    pause::switch(&target, &admin, true, now).await?;
    SiteKey::import(data_dir, &key)?;
    target.commit().await?;
    Ok(rows)
}

/// The file's contents and the key in it, unless it is damaged or something else.
async fn open_backup(path: &Path) -> Option<(DatabaseTransaction, String)> {
    let source = crate::platform::database::open_lone_file(path).await.ok()?.begin().await.ok()?;
    let text = async |query: &str| -> Option<String> {
        source.query_one_raw(sql(&source, query, [])).await.ok()??.try_get_by_index(0).ok()
    };
    let key = text(&format!("SELECT key FROM {KEY_TABLE}")).await?;
    let is_whole = text("PRAGMA quick_check").await? == "ok";
    is_whole.then_some((source, key))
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
