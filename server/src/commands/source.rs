//! `source`: the pages that are read on a schedule.

use std::path::PathBuf;

use anyhow::{Result, bail};
use backend::{
    audit::Staff,
    crawl::{
        crawler::LoadOptions,
        reads,
        sources::{self, SourceDraft, file::Import},
    },
    platform::{clock::SystemClock, database::Database},
};
use jiff::Timestamp;
use model::{
    clock::Clock,
    crawl::{CataloguePlan, ReadOutcome, SourceState},
    selectors::{SelectorField, parse_assignment},
    time::Utc,
};
use serde_json::json;

use crate::{
    output::{Format, say},
    settings::Settings,
};

#[derive(clap::Subcommand)]
pub enum SourceCommand {
    /// Add an unapproved source and print its id
    Add {
        url: String,
        #[command(flatten)]
        options: Box<Options>,
    },
    /// Add the sources of a plain list or a CSV file (- for standard input) unapproved, or none if a row is wrong
    Import {
        file: PathBuf,
        /// Say what was understood and what would be added, and write nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Change a source; another host or kind withdraws its approval
    Edit {
        id: i64,
        #[arg(long)]
        url: Option<String>,
        #[command(flatten)]
        options: Box<Options>,
    },
    /// Approve or resume a source; it is then due at the next wake
    Approve { id: i64 },
    /// Make an approved source due at once; that read tells the shop that it is by hand, and publishes
    BringForward { id: i64 },
    /// Stop reading a source for now
    Pause { id: i64 },
    /// Stop reading a source for good
    Retire { id: i64 },
    /// Take a feed file (CSV or XML, gzipped or not; - for standard input) as today's read of an approved file source
    Load {
        id: i64,
        file: PathBuf,
        /// Say what the file holds and what is wrong with it, and write nothing
        #[arg(long)]
        dry_run: bool,
        /// Load the other rows of a file that has wrong ones; no deal then ends because the file lacks it
        #[arg(long)]
        skip_wrong_rows: bool,
    },
    /// Read a source's first page by hand and print its offers, and a catalogue's plan, publishing nothing
    Read {
        id: i64,
        #[command(flatten)]
        format: Format,
    },
    /// Print the sources, each with its latest read
    List(Format),
    /// Print a source's latest reads
    History {
        id: i64,
        #[command(flatten)]
        format: Format,
    },
}

#[derive(clap::Args)]
pub struct Options {
    /// listing (one list, feed or API), catalogue (a whole shop, from its home page) or file [default: listing]
    #[arg(long)]
    kind: Option<String>,
    /// Leave a section out of a catalogue, by its address or path; may be repeated, and an empty one takes all back in
    #[arg(long = "exclude", value_name = "SECTION")]
    excluded_sections: Vec<String>,
    /// The domain of the shop behind the tracking links in a network's feed
    #[arg(long, value_name = "DOMAIN")]
    seller: Option<String>,
    /// Five cron fields, or hourly, daily, weekly or monthly [default: daily at 04:00]
    #[arg(long, value_name = "CRON")]
    schedule: Option<String>,
    /// The schedule's time zone, such as Europe/Rome [default: UTC]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// The shop's language, such as it or pt-BR
    #[arg(long)]
    language: Option<String>,
    /// The shop's name, for all its sources [default: as its pages give it]
    #[arg(long, value_name = "NAME")]
    shop_name: Option<String>,
    /// Where it sells, such as IT [default: by its pages, language or domain]
    #[arg(long, value_name = "CC")]
    country: Option<String>,
    /// Of prices that name none, such as EUR; it also corrects those that are stored
    #[arg(long, value_name = "CUR")]
    currency: Option<String>,
    /// For products whose category the page does not tell, such as fashion
    #[arg(long, value_name = "SLUG")]
    category: Option<String>,
    /// Where to find a field; may be repeated, and an empty CSS removes the selector
    #[arg(long = "selector", value_name = "FIELD=CSS", value_parser = parse_assignment)]
    selectors: Vec<(SelectorField, String)>,
}

impl Options {
    fn over(self, mut draft: SourceDraft) -> SourceDraft {
        draft.selectors.extend(self.selectors);
        draft.selectors.retain(|_, css| !css.is_empty());
        for section in self.excluded_sections {
            match section.trim() {
                "" => draft.excluded_sections.clear(),
                _ => draft.excluded_sections.push(section),
            }
        }
        SourceDraft {
            kind: self.kind.or(draft.kind),
            seller: self.seller.or(draft.seller),
            schedule: self.schedule.unwrap_or(draft.schedule),
            time_zone: self.time_zone.unwrap_or(draft.time_zone),
            language: self.language.or(draft.language),
            shop_name: self.shop_name.or(draft.shop_name),
            country: self.country.or(draft.country),
            currency: self.currency.or(draft.currency),
            category: self.category.or(draft.category),
            ..draft
        }
    }
}

impl SourceCommand {
    pub async fn run(self, settings: &Settings, database: Database) -> Result<()> {
        let (staff, now) = (Staff::at_command_line(), SystemClock.now());
        let (id, state) = match self {
            Self::Add { url, options } => {
                let draft = options.over(SourceDraft::new(url));
                return say(
                    sources::add(&database, &staff, &settings.suffixes()?, &draft, now).await?
                );
            }
            Self::Import { file, dry_run } => {
                let suffixes = settings.suffixes()?;
                let import =
                    super::import::parse(&file, |file| Import::parse(file, &suffixes, now))?;
                if dry_run {
                    return super::import::say_preview(&import.preview(&database).await?);
                }
                let (read, file) = (import.rows(), import.preview.clone());
                let added = import.add(&database, &staff, now).await?;
                super::import::note_the_rest(&file, read, added);
                return say(format!("{read} read, {added} added unapproved"));
            }
            Self::Edit { id, url, options } => {
                let mut draft = options.over(sources::get(&database, id).await?.into());
                draft.url = url.unwrap_or(draft.url);
                let suffixes = settings.suffixes()?;
                let has_changed =
                    sources::edit(&database, &staff, &suffixes, id, &draft, now).await?;
                let result = if has_changed { "changed" } else { "as it was" };
                let state = sources::get(&database, id).await?.state;
                return say(format!("source {id} is {result}, and {}", state.code()));
            }
            Self::Read { id, format } => return read(settings, database, &staff, id, format).await,
            Self::Load { id, file, dry_run, skip_wrong_rows } => {
                let options = LoadOptions { dry_run, skip_wrong_rows };
                return super::source_load::run(&settings.crawler(database)?, id, &file, options)
                    .await;
            }
            Self::BringForward { id } => {
                return say(match sources::bring_forward(&database, &staff, id, now).await? {
                    true => format!("source {id} is due now"),
                    false => format!("source {id} is due or being read already"),
                });
            }
            Self::List(format) => return list(&database, format).await,
            Self::History { id, format } => return history(&database, id, format).await,
            Self::Approve { id } => (id, SourceState::Approved),
            Self::Pause { id } => (id, SourceState::Paused),
            Self::Retire { id } => (id, SourceState::Retired),
        };
        sources::set_state(&database, &staff, id, state, now).await?;
        say(format!("source {id} is {}", state.code()))
    }
}

async fn read(
    settings: &Settings,
    database: Database,
    staff: &Staff,
    id: i64,
    format: Format,
) -> Result<()> {
    let source = sources::get(&database, id).await?;
    let crawler = settings.crawler(database)?;
    let preview = crawler.read_by_hand(staff, id).await?;
    let Some(reading) = preview.reading else {
        let status = preview.status.map(|status| format!(" (status {status})")).unwrap_or_default();
        let host = preview.left_for.map(|host| format!(", to {host}")).unwrap_or_default();
        bail!("source {id} was not read: {}{host}{status}", in_words(preview.outcome));
    };
    match &preview.plan {
        Some(plan) => note_plan(&source, plan),
        None => {
            for suggestion in preview.suggestions {
                eprintln!("note: it suggests {} ({})", suggestion.url, suggestion.why.code());
            }
        }
    }
    if preview.outcome != ReadOutcome::Complete {
        eprintln!("note: {}", in_words(preview.outcome));
    }
    super::extract::print_offers(&reading.offers, format)
}

fn note_plan(source: &sources::Source, plan: &CataloguePlan) {
    let size = source.plan_size(plan, SystemClock.now());
    let about = if size.is_lower_bound { "at least" } else { "about" };
    eprintln!(
        "plan: by its {}; products: {about} {}; requests a day: {about} {}, and never more than {}",
        plan.method.code(),
        size.products,
        size.requests_a_day,
        size.most_requests_a_day
    );
    for section in &plan.sections {
        let note = match section.products {
            _ if source.excludes(&section.url) => " (left out)".to_owned(),
            Some(products) => format!(" ({products} products)"),
            None => String::new(),
        };
        eprintln!("  {}{note}", section.url);
    }
}

async fn list(database: &Database, format: Format) -> Result<()> {
    let latest = reads::latest(database).await?;
    let rows = sources::list(database).await?.into_iter().map(|source| {
        let read = latest.get(&source.id);
        json!({
            "id": source.id,
            "url": source.url,
            "kind": source.kind,
            "method": source.method,
            "excluded_sections": source.excluded_sections,
            "seller": source.seller,
            "state": source.state,
            "approved": source.approved_at.is_some(),
            "schedule": source.schedule,
            "time_zone": source.time_zone,
            "language": source.language,
            "shop_name": source.settings.name.or(source.stated.and_then(|stated| stated.name)),
            "country": source.settings.country.or(source.defaults.country),
            "currency": source.settings.currency.or(source.defaults.currency),
            "category": source.defaults.category,
            "selectors": source.selectors,
            "due_at": source.due_at.map(time),
            "last_read_at": read.map(|read| time(read.started_at)),
            "outcome": read.and_then(|read| read.outcome),
            "reason": read.and_then(|read| read.outcome).map(in_words),
            "products": read.map(|read| read.offers),
            "deals": read.map(|read| read.deals),
            "doubts": read.map(|read| &read.doubts),
        })
    });
    format.print(&["id", "kind", "state", "schedule", "due_at", "outcome", "deals", "url"], rows)
}

async fn history(database: &Database, id: i64, format: Format) -> Result<()> {
    sources::get(database, id).await?;
    let rows = reads::of_source(database, id, 100).await?.into_iter().map(|read| {
        json!({
            "started_at": time(read.started_at),
            "ended_at": read.ended_at.map(time),
            "by_hand": read.by_hand,
            "outcome": read.outcome,
            "reason": read.outcome.map_or("it is not finished yet", in_words),
            "status": read.status,
            "pages": read.pages,
            "offers": read.offers,
            "deals": read.deals,
            "stated_total": read.stated_total,
            "goes_on": read.goes_on,
            "doubts": read.doubts,
            "left_for": read.left_for,
        })
    });
    format.print(&["started_at", "by_hand", "pages", "offers", "deals", "status", "reason"], rows)
}

fn time(time: Timestamp) -> String {
    Utc::from(time).rfc3339()
}

fn in_words(outcome: ReadOutcome) -> &'static str {
    match outcome {
        ReadOutcome::Complete => "it was read to the end",
        ReadOutcome::OverBudget => "it has more pages than one read may ask for",
        ReadOutcome::Cut => {
            "a page is over the size limit, and only its start was used; load a feed this large as a file"
        }
        ReadOutcome::WrongRows => "the file had wrong rows, and its others were loaded",
        ReadOutcome::BrokenOff => "a page stopped before its end; what had come was used",
        ReadOutcome::NotFound => "a page answered with success and says that it does not exist",
        ReadOutcome::Empty => "no offer was found",
        ReadOutcome::BotWall => "the shop put a test for browsers in place of the page",
        ReadOutcome::ScriptShell => "the page shows its offers only by running scripts",
        ReadOutcome::Unreadable => "the page could not be parsed",
        ReadOutcome::ErrorStatus => "the shop answered with an error",
        ReadOutcome::Refused => "the shop asked us to come back later",
        ReadOutcome::TimedOut => "the shop did not answer in time",
        ReadOutcome::NetworkError => "the shop could not be reached",
        ReadOutcome::TooManyRedirects => "it redirects too often",
        ReadOutcome::LeftDomain => "it leads out of the source's domain",
        ReadOutcome::BadAddress => "it leads to an address that we never request",
        ReadOutcome::NotPublic => "it leads to an address that is not public",
        ReadOutcome::Blocklisted => "the host is on the do-not-fetch list",
        ReadOutcome::Disallowed => "robots.txt forbids it",
        ReadOutcome::RobotsUnobtainable => "robots.txt could not be obtained",
        ReadOutcome::CrawlDelayTooLong => "robots.txt asks for a Crawl-delay of more than a day",
        ReadOutcome::HostResting => "the host is being left alone after a long Retry-After",
        ReadOutcome::Postponed => "the host's next turn is minutes away, by its Crawl-delay",
        ReadOutcome::NoContact => {
            "the shop could not reach you; set DEALSFORME_PUBLIC_URL or DEALSFORME_OPERATOR_EMAIL"
        }
        ReadOutcome::Paused => "all fetching is paused",
        ReadOutcome::Interrupted => "it was stopped before the end",
    }
}
