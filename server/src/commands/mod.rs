//! The commands, one file each.

mod backup;
mod blocklist;
mod check;
mod deals;
mod extract;
mod fetching;
mod import;
mod init;
mod request;
mod robots;
mod scope;
pub mod serve;
pub mod signals;
mod signing_key;
mod source;
mod source_load;
mod tick;
mod user;

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use backend::{
    operations::background::report_list_changes,
    platform::{clock::SystemClock, schema::SchemaState, site_facts::ServedWith},
};

use self::signals::until_signal;
use crate::{
    settings::Settings,
    site::{FoundSite, OpenMode, Site},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run the site, the scheduler and the mail (the default)
    Serve,
    /// Serve from a temporary folder, with sample shops that are really crawled
    Demo,
    /// Print the offers in a saved page or feed
    Extract(extract::ExtractArgs),
    /// Say what a saved robots.txt lets the crawler do
    Robots(robots::RobotsArgs),
    /// Make the site or upgrade its database, and nothing else
    Init(init::InitArgs),
    #[command(flatten)]
    OnSite(SiteCommand),
    /// Try all that `serve` needs: the settings, the ports, the database, the key and the mail server
    Check,
    /// Write the whole site, keys included, to a new file; it may be running
    Backup { file: PathBuf },
    /// Fill an empty database, of either kind, from a backup
    Restore { file: PathBuf },
}

/// Those that work on a site whose database is open.
#[derive(clap::Subcommand)]
pub enum SiteCommand {
    /// The pages that are read on a schedule
    #[command(subcommand)]
    Source(source::SourceCommand),
    /// Wake the scheduler once, and return when the due sources are read
    Tick,
    /// Print the published deals
    Deals(deals::DealsArgs),
    /// Pause or resume every request
    #[command(subcommand)]
    Fetching(fetching::FetchingCommand),
    /// The keys that sign our requests
    #[command(subcommand)]
    SigningKey(signing_key::SigningKeyCommand),
    /// The do-not-fetch list
    #[command(subcommand)]
    Blocklist(blocklist::BlocklistCommand),
    /// Owners' requests that wait for a person
    #[command(subcommand)]
    Request(request::RequestCommand),
    /// Accounts
    #[command(subcommand)]
    User(user::UserCommand),
}

/// What a command does to its site.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Reads,
    Changes,
    /// Changes it, and makes it first if there is none.
    Makes,
    /// The dry run of one that makes it.
    Previews,
}

impl Command {
    pub async fn run(self, settings: &Settings) -> Result<()> {
        match self {
            Self::Serve => serve::run(settings).await,
            Self::Demo => crate::demo::run(settings).await,
            Self::Extract(arguments) => arguments.run(),
            Self::Robots(arguments) => arguments.run(),
            Self::Init(arguments) => arguments.run(settings).await,
            Self::OnSite(command) => command.open_and_run(settings).await,
            Self::Check => check::run(settings).await,
            Self::Backup { file } => until_signal(backup::write(settings, &file)).await,
            Self::Restore { file } => until_signal(backup::restore(settings, &file)).await,
        }
    }
}

impl SiteCommand {
    async fn open_and_run(self, settings: &Settings) -> Result<()> {
        let (effect, mut settings) = (self.effect(), settings.clone());
        let mut scratch = None;
        if effect == Effect::Previews {
            let found = FoundSite::find(&settings).await?;
            found.ensure_not_moved()?;
            if found.state == SchemaState::Missing {
                eprintln!("note: there is no site at {}; the import would make one", found.name);
                let folder = scratch.insert(tempfile::tempdir()?).path().display().to_string();
                (settings.data_dir, settings.database_url) = (Some(folder), None);
            }
        }
        let mode = match effect {
            Effect::Reads | Effect::Changes => OpenMode::Existing,
            Effect::Makes | Effect::Previews => OpenMode::MakeIfMissing,
        };
        let site = Site::open(&settings, mode).await?;
        let settings = settings.or_as_served(ServedWith::read(&site.database).await?);
        let is_about_the_list = matches!(self, Self::Blocklist(_) | Self::Request(_));
        self.run(&settings, &site).await?;
        if is_about_the_list && effect == Effect::Changes {
            report_list_changes(&site.database, Arc::new(SystemClock)).await?;
        }
        match effect {
            Effect::Changes | Effect::Makes => site.say_changed().await,
            Effect::Reads | Effect::Previews => Ok(()),
        }
    }

    /// A command that is not named here counts as one that changes an existing site.
    fn effect(&self) -> Effect {
        use blocklist::BlocklistCommand as Blocklist;
        use source::SourceCommand as Source;
        match self {
            Self::Source(Source::Import { dry_run: true, .. }) => Effect::Previews,
            Self::Source(Source::Add { .. } | Source::Import { .. }) | Self::User(_) => {
                Effect::Makes
            }
            Self::Source(Source::List(_) | Source::History { .. })
            | Self::Source(Source::Load { dry_run: true, .. })
            | Self::Deals(deals::DealsArgs { command: None, .. })
            | Self::Fetching(fetching::FetchingCommand::Status)
            | Self::SigningKey(signing_key::SigningKeyCommand::List(_))
            | Self::Blocklist(Blocklist::List(_) | Blocklist::Export)
            | Self::Blocklist(Blocklist::Import { dry_run: true, .. })
            | Self::Request(request::RequestCommand::List(_)) => Effect::Reads,
            _ => Effect::Changes,
        }
    }

    async fn run(self, settings: &Settings, site: &Site) -> Result<()> {
        let database = site.database.clone();
        match self {
            Self::Source(command) => command.run(settings, database).await,
            Self::Tick => tick::run(settings, database).await,
            Self::Deals(arguments) => arguments.run(settings, database).await,
            Self::Fetching(command) => command.run(database).await,
            Self::SigningKey(command) => command.run(database).await,
            Self::Blocklist(command) => command.run(settings, database).await,
            Self::Request(command) => command.run(settings, site).await,
            Self::User(command) => command.run(database).await,
        }
    }
}

/// A file, or standard input for `-`.
fn open_file(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
}

/// Its first `most` bytes.
fn read_file(path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open_file(path)?.take(most as u64).read_to_end(&mut bytes);
    read.map(|_| bytes).with_context(|| format!("cannot read {}", path.display()))
}
