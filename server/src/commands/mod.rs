//! The commands, one file each.

mod backup;
mod blocklist;
mod check;
mod deals;
mod extract;
mod fetching;
mod import;
mod request;
mod robots;
mod scope;
pub mod serve;
mod signing_key;
mod source;
mod tick;
mod user;

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::settings::Settings;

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
    /// Try the settings, the database and the mail server
    Check,
    /// Write the whole site, keys included, to a new file; it may be running
    Backup { file: PathBuf },
    /// Fill an empty database, of either kind, from a backup
    Restore { file: PathBuf },
}

impl Command {
    pub async fn run(self, settings: &Settings) -> Result<()> {
        match self {
            Self::Serve => serve::run(settings).await,
            Self::Demo => crate::demo::run(settings).await,
            Self::Extract(arguments) => arguments.run(),
            Self::Robots(arguments) => arguments.run(),
            Self::Source(command) => command.run(settings).await,
            Self::Tick => tick::run(settings).await,
            Self::Deals(arguments) => arguments.run(settings).await,
            Self::Fetching(command) => command.run(settings).await,
            Self::SigningKey(command) => command.run(settings).await,
            Self::Blocklist(command) => command.run(settings).await,
            Self::Request(command) => command.run(settings).await,
            Self::User(command) => command.run(settings).await,
            Self::Check => check::run(settings).await,
            Self::Backup { file } => backup::write(settings, &file).await,
            Self::Restore { file } => backup::restore(settings, &file).await,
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
