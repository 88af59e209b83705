//! `init`: makes or upgrades the site, and starts nothing.

use anyhow::Result;
use backend::platform::{database::Location, schema::SchemaState, site_facts};

use crate::{
    output::say,
    settings::Settings,
    site::{FoundSite, OpenMode, note_database},
};

#[derive(clap::Args)]
pub struct InitArgs {
    /// If site.key is lost: take the key in the data folder, or a new one, as this site's. Open status links and TXT values stop matching
    #[arg(long)]
    adopt_key: bool,
}

impl InitArgs {
    pub async fn run(self, settings: &Settings) -> Result<()> {
        let (found, data_dir) = (FoundSite::find(settings).await?, settings.data_dir()?);
        let result = match found.state {
            SchemaState::Missing => "is made",
            SchemaState::Older { .. } => "is upgraded",
            SchemaState::Current | SchemaState::Newer => "was up to date already",
        };
        let is_in_folder = matches!(found.location, Location::SqliteFile(_));
        let site = found.open(OpenMode::MakeOrUpgrade).await?;
        if self.adopt_key {
            site_facts::adopt_key(&site.database, &data_dir).await?;
        }
        site.key().await?;
        if is_in_folder {
            note_database(settings)?;
        }
        say(format!("The site at {} {result}. Its key is in {}.", site.name, data_dir.display()))
    }
}
