//! `backup` and `restore`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use backend::{
    operations::backup::{self, OpenBackup, Restored},
    platform::clock::SystemClock,
};
use model::clock::Clock;

use crate::{
    output::say,
    settings::Settings,
    site::{FoundSite, OpenMode, Site, note_database},
};

const AFTER_RESTORE: &str = "\
Fetching is paused, no deal is public and no alert is sent until you run `dealsforme fetching resume`.
First repeat what has happened since the backup:
  - opt-outs and other entries of the do-not-fetch list (the receipts are in your mail server's log)
  - takedowns, and deals that were refused, withdrawn or corrected
  - deleted accounts, bans, and changed roles and passwords
  - alerts that members unsubscribed from
  - sources that were paused or retired
  - a rotation of the signing key";

pub async fn write(settings: &Settings, file: &Path) -> Result<()> {
    let (site, name) = (Site::open(settings, OpenMode::Existing).await?, file.display());
    let rows = backup::write(&site.database, &settings.data_dir()?, file).await;
    let rows = rows.with_context(|| format!("cannot write {name}"))?;
    say(format!("Wrote {rows} rows and the keys of {} to {name}. Keep it private.", site.name))
}

pub async fn restore(settings: &Settings, file: &Path) -> Result<()> {
    let found = FoundSite::find(settings).await?;
    let name = found.name.clone();
    let restored = fill(found, &settings.data_dir()?, file).await;
    let Restored { rows, replaced_key } =
        restored.with_context(|| format!("cannot restore {} into {name}", file.display()))?;
    note_database(settings)?;
    say(format!("Restored {rows} rows and the site's keys into {name}."))?;
    if let Some(key) = replaced_key {
        say(format!("The data folder had another key, which is kept as {}.", key.display()))?;
    }
    say(AFTER_RESTORE)
}

async fn fill(found: FoundSite, data_dir: &Path, file: &Path) -> Result<Restored> {
    if let Some(new) = found.location.sqlite_file().filter(|file| !file.exists()) {
        let new = std::path::absolute(new)?;
        let backup = OpenBackup::new(file, &new.with_file_name("")).await?;
        return Ok(backup.restore_as(&new, data_dir, SystemClock.now()).await?);
    }
    // It would go on with the keys that it started with.
    ensure!(!found.is_in_use().await?, "a process is running on that database; stop it first");
    let backup = OpenBackup::new(file, data_dir).await?;
    let site = found.open(OpenMode::MakeIfMissing).await?;
    Ok(backup.restore_into(&site.database, data_dir, SystemClock.now()).await?)
}
