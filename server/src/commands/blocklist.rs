//! `blocklist`: the do-not-fetch list.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail, ensure};
use backend::{
    blocklist,
    platform::{audit::Staff, clock::SystemClock, spreadsheet::IMPORT_BYTES},
};
use contract::{clock::Clock, domain::Domain, time::Utc};
use serde_json::json;

use crate::{
    output::{Format, say},
    settings::Settings,
};

#[derive(clap::Subcommand)]
pub enum BlocklistCommand {
    /// Stop all requests to a domain and its subdomains
    Add { domain: String },
    /// Take a domain off the list
    Remove {
        domain: Domain,
        /// Why, for the audit log
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Print the list
    List(Format),
    /// Add every domain of a plain list or a CSV file (- for standard input), or none if a row is wrong
    Import { file: PathBuf },
    /// Print the list as CSV
    Export,
}

impl BlocklistCommand {
    pub async fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.database().await?;
        let (staff, now) = (Staff::at_command_line(), SystemClock.now());
        match self {
            Self::Add { domain } => {
                let suffixes = settings.suffixes()?;
                let domain = suffixes.ownable(&domain).context(domain)?;
                let domains = std::slice::from_ref(&domain);
                let is_new = blocklist::add(&database, &staff, domains, now).await? > 0;
                say(format!(
                    "{domain} {}",
                    if is_new { "is listed" } else { "was listed already" }
                ))?;
                match domain.without_www().filter(|wider| suffixes.registrable(wider).is_ok()) {
                    Some(wider) => {
                        say(format!("This does not cover {wider}; add that to cover both."))
                    }
                    None => Ok(()),
                }
            }
            Self::Remove { domain, reason } => {
                ensure!(!reason.trim().is_empty(), "--reason must say why");
                let removed = blocklist::remove(&database, &staff, &domain, &reason, now).await?;
                match (removed, blocklist::covering(database.pool(), &domain).await?) {
                    (true, None) => say(format!("{domain} is no longer listed")),
                    (true, Some(wider)) => {
                        say(format!("{domain} is removed, but {} still covers it", wider.domain))
                    }
                    (false, None) => bail!("{domain} is not on the list"),
                    (false, Some(wider)) => {
                        bail!("{domain} has no entry of its own; {} covers it", wider.domain)
                    }
                }
            }
            Self::List(format) => {
                let entries = blocklist::entries(&database).await?;
                let rows = entries.iter().map(|entry| {
                    let at = Utc::from(jiff::Timestamp::from(entry.listed_at)).rfc3339();
                    json!({ "domain": entry.domain, "listed_at": at, "listed_by": entry.listed_by })
                });
                format.print(&["domain", "listed_at", "listed_by"], rows)
            }
            Self::Import { file } => {
                let bytes = super::read_file(&file, IMPORT_BYTES + 1)?;
                let domains = blocklist::file::parse(&bytes, &settings.suffixes()?)
                    .with_context(|| format!("nothing was imported from {}", file.display()))?;
                let added = blocklist::add(&database, &staff, &domains, now).await?;
                say(format!("{} read, {added} newly listed", domains.len()))
            }
            Self::Export => {
                let csv = blocklist::file::export(&blocklist::entries(&database).await?);
                Ok(io::stdout().write_all(&csv)?)
            }
        }
    }
}
