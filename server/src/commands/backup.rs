//! `backup` and `restore`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use backend::{
    operations::backup,
    platform::{clock::SystemClock, secrets::KEY_FILE},
};
use contract::clock::Clock;

use crate::{output::say, settings::Settings};

pub async fn write(settings: &Settings, file: &Path) -> Result<()> {
    let (data_dir, name) = (settings.data_dir()?, file.display());
    // Run from the wrong folder, it would otherwise save an empty site or a new key, unnoticed.
    let elsewhere = "set DEALSFORME_DATA_DIR as for `serve`";
    let has_site = settings.database_url.is_some() || data_dir.read_dir()?.next().is_some();
    ensure!(has_site, "there is no site in {}; {elsewhere}", data_dir.display());
    if !data_dir.join(KEY_FILE).exists() {
        tracing::warn!("{KEY_FILE} is new; if this site has been served before, {elsewhere}");
    }
    let rows = backup::write(&settings.database().await?, &data_dir, file).await;
    let rows = rows.with_context(|| format!("cannot write {name}"))?;
    say(format!("Wrote {rows} rows and the site's keys to {name}. Keep it private."))
}

pub async fn restore(settings: &Settings, file: &Path) -> Result<()> {
    let (database, data_dir) = (settings.database().await?, settings.data_dir()?);
    let rows = backup::restore(&database, &data_dir, file, SystemClock.now()).await;
    let rows = rows.with_context(|| format!("cannot restore {}", file.display()))?;
    say(format!(
        "Restored {rows} rows and the site's keys. Fetching is paused, because shops may have \
         opted out since the backup. List those, then run `dealsforme fetching resume`."
    ))
}
