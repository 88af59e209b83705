//! The commands, one file each.

mod blocklist;
mod extract;
mod request;
pub mod serve;
mod user;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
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
    Extract(extract::Arguments),
    /// The do-not-fetch list
    #[command(subcommand)]
    Blocklist(blocklist::Command),
    /// Owners' requests that wait for a person
    #[command(subcommand)]
    Request(request::Command),
    /// Accounts
    #[command(subcommand)]
    User(user::Command),
}

impl Command {
    pub async fn run(self, settings: &Settings) -> Result<()> {
        match self {
            Self::Serve => serve::run(settings).await,
            Self::Demo => crate::demo::run(settings).await,
            Self::Extract(arguments) => arguments.run(),
            Self::Blocklist(command) => command.run(settings).await,
            Self::Request(command) => command.run(settings).await,
            Self::User(command) => command.run(settings).await,
        }
    }
}

/// The first `most` bytes of a file, or of standard input for `-`.
fn read_file(path: &Path, most: usize) -> Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let file: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
