//! `blocklist`: the do-not-fetch list.

use std::{
    io::{self, Write},
    path::PathBuf,
    pin::pin,
};

use anyhow::{Result, bail, ensure};
use backend::{
    audit::Staff,
    blocklist::{
        self,
        file::{DomainFile, WwwNames},
        import::ImportReport,
    },
    platform::{clock::SystemClock, database::Database},
};
use contract::opt_out::Scope;
use futures::TryStreamExt;
use model::{clock::Clock, domain::Domain, time::Utc};
use serde_json::json;

use super::{
    import,
    scope::{ScopeArgs, say_what_is_left},
};
use crate::{
    output::{Format, say},
    settings::Settings,
};

#[derive(clap::Subcommand)]
pub enum BlocklistCommand {
    /// Stop all requests to a domain and its subdomains
    Add {
        domain: String,
        #[command(flatten)]
        scope: ScopeArgs,
    },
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
    Import {
        file: PathBuf,
        #[command(flatten)]
        scope: ScopeArgs,
        /// Say what was understood and what would be added, and write nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Print the list as CSV
    Export,
}

impl BlocklistCommand {
    pub async fn run(self, settings: &Settings, database: Database) -> Result<()> {
        let (staff, now) = (Staff::at_command_line(), SystemClock.now());
        match self {
            Self::Add { domain, scope } => {
                let (domain, above) = scope.domain(&domain, &settings.suffixes()?)?;
                let domains = std::slice::from_ref(&domain);
                let is_new = blocklist::add(&database, &staff, domains, now).await? > 0;
                say(format!(
                    "{domain} {}",
                    if is_new { "is listed" } else { "was listed already" }
                ))?;
                say_what_is_left(&database, &domain, &above, now).await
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
                    let at = Utc::from(jiff::Timestamp::from(entry.blocklisted_at)).rfc3339();
                    json!({ "domain": entry.domain, "listed_at": at, "listed_by": entry.blocklisted_by })
                });
                format.print(&["domain", "listed_at", "listed_by"], rows)
            }
            Self::Import { file, scope, dry_run } => {
                let suffixes = settings.suffixes()?;
                let is_whole = scope.scope() == Some(Scope::Whole);
                let www = if is_whole { WwwNames::Widen } else { WwwNames::Keep };
                let file = import::parse(&file, |file| DomainFile::parse(file, &suffixes, www))?;
                if scope.scope().is_none() && !file.is_export {
                    ensure_no_www_names(&file)?;
                }
                if dry_run {
                    return import::say_preview(
                        &blocklist::import::preview(&database, &file).await?,
                    );
                }
                let report = blocklist::import::run(&database, &staff, &file, now).await?;
                import::note_the_rest(&file.preview, file.read, report.added);
                print_import_report(&file, &report)
            }
            Self::Export => {
                let mut pieces = pin!(blocklist::export::csv(&database).await?);
                while let Some(piece) = pieces.try_next().await? {
                    io::stdout().write_all(&piece)?;
                }
                Ok(())
            }
        }
    }
}

fn ensure_no_www_names(file: &DomainFile) -> Result<()> {
    let Some((row, wider)) = file.narrow().next() else { return Ok(()) };
    bail!(
        "nothing was imported, because row {row} has a name such as www.{wider}, which does not cover \
         {wider} (rows like it: {}). Add --whole-domain to list the whole domains, or --exact-name to \
         list only those names",
        file.narrow().count()
    )
}

fn print_import_report(file: &DomainFile, report: &ImportReport) -> Result<()> {
    let ImportReport { added, narrow, first_narrow } = report;
    say(format!("{} read, {added} newly listed", file.read))?;
    if file.widened > 0 {
        say(format!("{} widened from www. to the whole domain", file.widened))?;
    }
    if *narrow == 0 {
        return Ok(());
    }
    say(format!("{narrow} kept with www., which does not cover the whole domain:"))?;
    for (row, wider) in first_narrow {
        say(format!("  row {row}: {wider} is still not listed"))?;
    }
    match narrow - first_narrow.len() as u64 {
        0 => {}
        more => say(format!("  and {more} more"))?,
    }
    say(match file.is_export {
        true => "An export is imported as it is. Use `blocklist add` to list a whole domain.",
        false => "To list the whole domains, import the file again with --whole-domain.",
    })
}
