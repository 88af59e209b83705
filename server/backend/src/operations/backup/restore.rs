//! Making a site from a backup, all or nothing.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use contract::moderation::StaffAction;
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbErr, TransactionTrait};
use sea_orm_migration::MigratorTrait;
use tempfile::NamedTempFile;

use super::{BackupError, KEY_TABLE, copy, tables::TableSchema};
use crate::{
    audit::{Admin, Record},
    crawl::pause,
    platform::{
        connection::open_lone_file,
        database::{Database, sql},
        migrations::Migrator,
        private_files,
        schema::{self, SchemaState},
        secrets::SiteKey,
        site_facts,
    },
};

/// A site that was only started has rows in these, and nothing to lose.
const MADE_AT_START: [&str; 6] =
    ["jobs", "nodes", "rebuilds", "setup_links", "signing_keys", "site_facts"];

/// A copy of a backup, checked and migrated. Dropping it removes the copy.
pub struct OpenBackup {
    rows: DatabaseTransaction,
    connection: DatabaseConnection,
    file: NamedTempFile,
    tables: Vec<TableSchema>,
    key: SiteKey,
}

#[derive(Debug)]
pub struct Restored {
    pub rows: u64,
    /// Where the other key that the data folder had is now.
    pub replaced_key: Option<PathBuf>,
}

impl OpenBackup {
    /// The copy is made in `folder`, since an older backup must be migrated.
    pub async fn new(backup: &Path, folder: &Path) -> Result<Self, BackupError> {
        let mut original = tokio::fs::File::open(backup).await?;
        private_files::create_folder(folder)?;
        let file = NamedTempFile::new_in(folder)?;
        let copy = tokio::fs::File::from_std(file.as_file().try_clone()?);
        let mut copy = tokio::io::BufWriter::with_capacity(1 << 20, copy);
        tokio::io::copy(
            &mut tokio::io::BufReader::with_capacity(1 << 20, &mut original),
            &mut copy,
        )
        .await?;
        drop(copy);

        let (connection, rows, key) = read(file.path()).await.ok_or(BackupError::NotABackup)?;
        if schema::state(&rows).await? == SchemaState::Newer {
            return Err(BackupError::Newer);
        }
        Migrator::up(&rows, None).await?;
        rows.execute_unprepared(&format!("DROP TABLE {KEY_TABLE}")).await?;
        let tables = TableSchema::all(&rows).await?;
        Ok(Self { rows, connection, file, tables, key })
    }

    /// Fills a database that has the schema and nothing else.
    pub async fn restore_into(
        self,
        database: &Database,
        data_dir: &Path,
        now: Timestamp,
    ) -> Result<Restored, BackupError> {
        let target = database.write_alone("restore").await?;
        for table in &self.tables {
            if MADE_AT_START.contains(&table.name.as_str()) {
                table.clear(&target).await?;
            } else if table.has_rows(&target).await? {
                return Err(BackupError::NotEmpty(table.name.clone()));
            }
        }
        let rows = copy(&self.tables, &self.rows, &target).await?;
        mark_restored(&target, &self.key, now).await?;
        let replaced_key = self.key.install(data_dir)?;
        target.commit().await?;
        Ok(Restored { rows, replaced_key })
    }

    /// Becomes the new SQLite file `site`, which is in the folder of the copy. So a restore that
    /// fails leaves no empty site behind for other commands to succeed on.
    pub async fn restore_as(
        self,
        site: &Path,
        data_dir: &Path,
        now: Timestamp,
    ) -> Result<Restored, BackupError> {
        let mut rows = 0;
        for table in &self.tables {
            rows += table.count(&self.rows).await?;
        }
        mark_restored(&self.rows, &self.key, now).await?;
        self.rows.commit().await?;
        self.connection.close().await?;
        if site.exists() {
            return Err(BackupError::Exists);
        }
        // SQLite would apply the log of a deleted database to this one.
        for leftover in private_files::sqlite_companions(site) {
            match fs::remove_file(leftover) {
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause.into()),
                _ => {}
            }
        }
        let replaced_key = self.key.install(data_dir)?;
        self.file.persist_noclobber(site).map_err(|refused| refused.error)?;
        Ok(Restored { rows, replaced_key })
    }
}

/// `None` if the file is damaged or something else.
async fn read(path: &Path) -> Option<(DatabaseConnection, DatabaseTransaction, SiteKey)> {
    let connection = open_lone_file(path).await.ok()?;
    let rows = connection.begin().await.ok()?;
    let text = async |query: &str| -> Option<String> {
        rows.query_one_raw(sql(&rows, query, [])).await.ok()??.try_get_by_index(0).ok()
    };
    let key = SiteKey::parse(&text(&format!("SELECT key FROM {KEY_TABLE}")).await?)?;
    let is_whole = text("PRAGMA quick_check").await? == "ok";
    is_whole.then_some((connection, rows, key))
}

/// Pauses fetching, since a shop may have opted out after the backup, and begins the hold.
async fn mark_restored(
    site: &DatabaseTransaction,
    key: &SiteKey,
    now: Timestamp,
) -> Result<(), DbErr> {
    let admin = Admin::at_command_line();
    admin.record(site, now, Record::named(StaffAction::Restore, "the whole site")).await?;
    pause::after_restore(site, &admin, now).await?;
    site_facts::record_key(site, key).await
}
