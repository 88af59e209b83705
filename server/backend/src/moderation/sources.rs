//! The sources and their health.

use contract::{
    crawl::ReadOutcome,
    limits::LIMITS,
    moderation::{
        Blank, Objection, Page, ReadEntry, Search, SourceDetail, SourceEntry, SourceForm,
        SourceShelf, StaffFlaw,
    },
    problem::{Flaw, Problem},
};
use jiff::Timestamp;
use sea_orm::DbErr;

use super::{
    Office,
    query::{Order, Query, Row, each},
};
use crate::{
    database::Moment,
    fault::fault,
    reads,
    sources::{self, CalendarError, Draft, SourceError, last_wake},
};

const READS_SHOWN: u32 = 60;

const COLUMNS: &str = "sources.id, url, state, due_at,
    last.started_at, last.outcome, last.status, last.offers, last.deals";
/// A read that we ourselves broke off says nothing about the source.
const WITH_LAST_READ: &str = "FROM sources LEFT JOIN reads AS last ON last.id = (
    SELECT id FROM reads WHERE source_id = sources.id AND NOT by_hand
        AND outcome NOT IN ('interrupted', 'paused', 'postponed') ORDER BY id DESC LIMIT 1)";
const DRIED_UP: &str = "(coalesce(last.deals = 0, FALSE) AND EXISTS (
    SELECT 1 FROM reads WHERE source_id = sources.id AND NOT by_hand AND deals > 0
        AND id < last.id))";

/// The `FROM` and `WHERE` of the sources that need a look. One that its owner stopped does not.
pub(super) fn failing() -> String {
    let sound = ReadEntry::SOUND.map(ReadOutcome::code).join("', '");
    format!(
        "{WITH_LAST_READ} WHERE state = 'approved' AND last.outcome <> 'listed'
         AND (last.outcome NOT IN ('{sound}') OR {DRIED_UP})"
    )
}

fn select(from: &str) -> Query {
    Query::new(format!("SELECT {COLUMNS}, {DRIED_UP} AS dried_up {from}"))
}

impl Office {
    pub(super) async fn sources(
        &self,
        shelf: SourceShelf,
        search: &Search,
    ) -> Result<Page<SourceEntry>, DbErr> {
        let all = || select(&format!("{WITH_LAST_READ} WHERE TRUE"));
        let query = match shelf {
            SourceShelf::All => all(),
            SourceShelf::Failing => select(&failing()),
            SourceShelf::In(state) => all().and("state = ?", state.code()),
        };
        let query = query.matching("url", &search.text);
        let page = query.page_by_id(self.database(), "sources.id", Order::NewestFirst, search);
        each(page.await?, |row| entry(row, self.now()))
    }

    pub(super) async fn source(&self, id: i64) -> Result<Option<SourceDetail>, Problem> {
        let query = select(&format!("{WITH_LAST_READ} WHERE sources.id = $1")).with(id);
        let Some(row) = query.rows(self.database()).await.map_err(fault)?.pop() else {
            return Ok(None);
        };
        let Draft { url, schedule, time_zone, language, selectors } =
            sources::get(self.database(), id).await.map_err(refusal)?.into();
        let language = language.unwrap_or_default();
        let reads = reads::of_source(self.database(), id, READS_SHOWN).await.map_err(fault)?;
        let reads = reads.into_iter().map(|read| ReadEntry {
            at: read.started_at.into(),
            by_hand: read.by_hand,
            outcome: read.outcome,
            status: read.status,
            offers: read.offers,
            deals: read.deals,
        });
        Ok(Some(SourceDetail {
            entry: entry(&row, self.now()).map_err(fault)?,
            form: SourceForm { url, schedule, time_zone, language, selectors },
            reads: reads.collect(),
            is_being_read_by_hand: self.0.previews.is_under_way(id),
        }))
    }
}

fn entry(row: &Row, now: Timestamp) -> Result<SourceEntry, DbErr> {
    let last_read = |at| {
        Ok::<_, DbErr>(ReadEntry {
            at,
            by_hand: false,
            outcome: row.parsed_if_any("outcome")?,
            status: row.get::<Option<i32>>("status")?.and_then(|status| status.try_into().ok()),
            offers: row.get::<i32>("offers")?.unsigned_abs(),
            deals: row.get::<i32>("deals")?.unsigned_abs(),
        })
    };
    let wake_for = |due: Moment| {
        let due = Timestamp::from(due).max(now);
        let wake = last_wake(due);
        if wake == due { wake } else { wake + LIMITS.wake_every }.into()
    };
    Ok(SourceEntry {
        id: row.get("id")?,
        url: row.get("url")?,
        state: row.parsed("state")?,
        next_read: row.get::<Option<Moment>>("due_at")?.map(wake_for),
        last_read: row.time_if_any("started_at")?.map(last_read).transpose()?,
        dried_up: row.get("dried_up")?,
    })
}

pub(super) fn draft(form: SourceForm) -> Draft {
    let typed = |text: String| Some(text).filter(|text| !text.trim().is_empty());
    let plain = Draft::new(form.url);
    Draft {
        url: plain.url,
        schedule: typed(form.schedule).unwrap_or(plain.schedule),
        time_zone: typed(form.time_zone).unwrap_or(plain.time_zone),
        language: typed(form.language),
        selectors: form.selectors,
    }
}

pub(super) fn refusal(error: SourceError) -> Problem {
    flaw(error)
        .map_or_else(|problem| problem, |(blank, flaw)| Problem::in_field(blank.code(), flaw))
}

/// The field that is at fault or, if none is, what else went wrong.
pub(super) fn flaw(error: SourceError) -> Result<(Blank, Flaw), Problem> {
    let (blank, flaw) = match error {
        SourceError::Address(cause) => return Ok((Blank::Url, cause.into())),
        SourceError::Domain(cause) => return Ok((Blank::Url, cause.into())),
        SourceError::Duplicate(_) => (Blank::Url, StaffFlaw::KnownSource),
        SourceError::Calendar(CalendarError::Zone(_)) => (Blank::TimeZone, StaffFlaw::TimeZone),
        SourceError::Calendar(CalendarError::Never) => (Blank::Schedule, StaffFlaw::NeverDue),
        SourceError::Calendar(_) => (Blank::Schedule, StaffFlaw::Schedule),
        SourceError::Language => (Blank::Language, StaffFlaw::LanguageTag),
        SourceError::Selector(extract::ReadError::BadSelector { field, .. }) => {
            (field.into(), StaffFlaw::Selector)
        }
        SourceError::Unknown(_) | SourceError::NotApproved(_) => {
            return Err(Objection::Overtaken.into());
        }
        other => return Err(fault(other)),
    };
    Ok((blank, flaw.into()))
}
