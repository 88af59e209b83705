//! Finding the site that the settings name, and deciding whether it may be made or upgraded.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use backend::platform::{
    database::{Database, Location},
    private_files,
    schema::{Schema, SchemaState},
    secrets::SiteKey,
    site_facts::{self, ServedWith},
};

use crate::settings::Settings;

/// In the data folder of a site that is served from a database URL, and names that database.
const DATABASE_NOTE: &str = "served-from.txt";

/// How far a command may go to get a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Existing,
    MakeIfMissing,
    /// It may also migrate PostgreSQL, of which we can keep no copy.
    MakeOrUpgrade,
}

/// A database that has been looked at, and not changed.
pub struct FoundSite {
    pub location: Location,
    /// For messages.
    pub name: String,
    pub state: SchemaState,
    data_dir: PathBuf,
    /// `None` for a SQLite file that does not exist.
    schema: Option<Schema>,
}

pub struct Site {
    pub database: Database,
    pub name: String,
    pub is_new: bool,
    data_dir: PathBuf,
}

impl FoundSite {
    pub async fn find(settings: &Settings) -> Result<Self> {
        let (data_dir, (location, name)) = (settings.data_dir()?, settings.database()?);
        let (mut schema, mut state) = (None, SchemaState::Missing);
        let cannot_open = || format!("cannot open the database {name}");
        let exists = location.sqlite_file().map_or(Ok(true), |file| file.try_exists());
        if exists.with_context(cannot_open)? {
            let found = schema.insert(Schema::connect(&location).await.with_context(cannot_open)?);
            state = found.state().await.with_context(cannot_open)?;
        }
        ensure!(
            state != SchemaState::Newer,
            "a newer release has upgraded the site at {name}; use that release or a later one"
        );
        Ok(Self { location, name, state, data_dir, schema })
    }

    /// Without its URL, a site that has moved to PostgreSQL would be taken for the file it left.
    pub fn ensure_not_moved(&self) -> Result<()> {
        if let Location::SqliteFile(_) = self.location
            && let Ok(served_from) = fs::read_to_string(self.data_dir.join(DATABASE_NOTE))
            && served_from.trim() != self.name
        {
            bail!(
                "the site of {} was last served from {}. Set DEALSFORME_DATABASE_URL as for `serve`, \
                 or run `dealsforme init` to use SQLite in that folder",
                self.data_dir.display(),
                served_from.trim()
            );
        }
        Ok(())
    }

    pub fn ensure_exists(&self) -> Result<()> {
        ensure!(
            self.state != SchemaState::Missing,
            "there is no site at {}. Set DEALSFORME_DATA_DIR and DEALSFORME_DATABASE_URL as for \
             `serve`, or make a site with `dealsforme init`",
            self.name
        );
        Ok(())
    }

    pub async fn is_in_use(&self) -> Result<bool> {
        match &self.schema {
            Some(schema) if self.state != SchemaState::Missing => Ok(schema.is_in_use().await?),
            _ => Ok(false),
        }
    }

    pub async fn ensure_no_older_process(&self) -> Result<()> {
        if let (Some(schema), SchemaState::Older { .. }) = (&self.schema, &self.state) {
            // The process may be one of this release, which has upgraded the site meanwhile.
            ensure!(
                !schema.is_in_use().await? || schema.state().await? == SchemaState::Current,
                "a process of an older release is still running on {}, and this release would \
                 change the database under it. Stop that process first",
                self.name
            );
        }
        Ok(())
    }

    pub async fn open(self, mode: OpenMode) -> Result<Site> {
        if mode == OpenMode::Existing {
            self.ensure_exists()?;
        }
        self.ensure_no_older_process().await?;
        let Self { location, name, state, data_dir, schema } = self;
        if let (Some(schema), SchemaState::Older { .. }) = (&schema, &state) {
            ensure!(
                location.sqlite_file().is_some() || mode == OpenMode::MakeOrUpgrade,
                "the site at {name} is of an older release. Make a backup with that release, then \
                 upgrade the site with `dealsforme init` or `dealsforme serve`"
            );
            schema.copy_and_migrate().await.with_context(|| format!("cannot upgrade {name}"))?;
        }
        let is_new = state == SchemaState::Missing;
        if is_new {
            private_files::create_folder(&data_dir)
                .with_context(|| format!("cannot make the data folder {}", data_dir.display()))?;
        }
        let database = Database::open(&location).await;
        let database = database.with_context(|| format!("cannot open the database {name}"))?;
        Ok(Site { database, name, is_new, data_dir })
    }
}

impl Site {
    pub async fn open(settings: &Settings, mode: OpenMode) -> Result<Self> {
        let found = FoundSite::find(settings).await?;
        found.ensure_not_moved()?;
        let site = found.open(mode).await?;
        if site.is_new {
            site.key().await?;
        }
        Ok(site)
    }

    /// Fails unless the data folder has this site's.
    pub async fn key(&self) -> Result<SiteKey> {
        Ok(site_facts::site_key(&self.database, &self.data_dir).await?)
    }

    /// On standard error, so that the output stays what scripts know.
    pub async fn say_changed(&self) -> Result<()> {
        let made = if self.is_new { "New site" } else { "Site" };
        match ServedWith::read(&self.database).await?.public_url {
            Some(address) => eprintln!("{made}: {}, last served as {address}", self.name),
            None => eprintln!("{made}: {}", self.name),
        }
        Ok(())
    }
}

/// Notes in the data folder that its site is the one that `settings` name.
pub fn note_database(settings: &Settings) -> Result<()> {
    let note = settings.data_dir()?.join(DATABASE_NOTE);
    let (location, name) = settings.database()?;
    // A folder that only has the key may be mounted read-only. No SQLite site can be in it then.
    let _ = match location {
        Location::SqliteFile(_) => fs::remove_file(note),
        Location::Url(_) => fs::write(note, name + "\n"),
    };
    Ok(())
}
