//! The sources and their health.

use contract::{
    crawl::{ReadOutcome, SourceState},
    flaw::{Flaw, StaffFlaw},
    limits::LIMITS,
    moderation::FormField,
    problem::{ActionError, Problem},
};
use jiff::Timestamp;
use sea_orm::{FromQueryResult, JoinType, Order, QuerySelect, entity::prelude::*};
use service::staff::{
    ListPage, ListQuery, ReadEntry, SourceDetail, SourceEntry, SourceFilter, SourceForm,
};

use super::{
    Moderation,
    paging::{has_words, page_by_id},
};
use crate::{
    catalogue,
    crawl::{
        reads::{self, row as read},
        sources::{
            self, CalendarError, SourceDraft, SourceError, last_wake,
            row::{Column, Entity},
        },
    },
    platform::{database::Moment, fault::fault},
};

const READS_SHOWN: u32 = 60;

/// A read that we ourselves broke off says nothing about the source.
const IS_LAST_READ: &str = "reads.id = (
    SELECT id FROM reads AS own WHERE source_id = sources.id AND NOT by_hand
    AND outcome NOT IN ('interrupted', 'paused', 'postponed') ORDER BY id DESC LIMIT 1)";

const DRIED_UP: &str = "(coalesce(reads.deals = 0, FALSE) AND EXISTS (
    SELECT 1 FROM reads AS earlier WHERE source_id = sources.id AND NOT by_hand AND deals > 0
    AND id < reads.id))";

#[derive(FromQueryResult)]
struct SourceRow {
    id: i64,
    url: String,
    state: SourceState,
    due_at: Option<Moment>,
    dried_up: bool,
    #[sea_orm(nested)]
    last_read: Option<LastRead>,
}

#[derive(FromQueryResult)]
struct LastRead {
    started_at: Moment,
    outcome: Option<ReadOutcome>,
    status: Option<i32>,
    offers: i32,
    deals: i32,
}

/// Sources, with the columns of [`SourceRow`].
fn with_last_read() -> Select<Entity> {
    use read::Column::{Deals, Offers, Outcome, StartedAt, Status};
    let mut sources = Entity::find()
        .select_only()
        .columns([Column::Id, Column::Url, Column::State, Column::DueAt])
        .columns([StartedAt, Outcome, Status, Offers, Deals])
        .expr_as(Expr::cust(DRIED_UP), "dried_up");
    QuerySelect::query(&mut sources).join(
        JoinType::LeftJoin,
        read::Entity,
        Expr::cust(IS_LAST_READ),
    );
    sources
}

/// The sources that need a look. One that its owner stopped does not.
pub(super) fn failing() -> Select<Entity> {
    let failed = read::Column::Outcome.is_not_in(ReadEntry::SOUND);
    with_last_read()
        .filter(Column::State.eq(SourceState::Approved))
        .filter(read::Column::Outcome.ne(ReadOutcome::Listed))
        .filter(sea_orm::Condition::any().add(failed).add(Expr::cust(DRIED_UP)))
}

impl Moderation {
    pub(super) async fn sources(
        &self,
        filter: SourceFilter,
        query: &ListQuery,
    ) -> Result<ListPage<SourceEntry>, DbErr> {
        let rows = match filter {
            SourceFilter::All => with_last_read(),
            SourceFilter::Failing => failing(),
            SourceFilter::In(state) => with_last_read().filter(Column::State.eq(state)),
        };
        let rows = rows.filter(has_words(&[Expr::col(Column::Url)], &query.text));
        let page = page_by_id(
            self.database(),
            rows,
            (Column::Id, Order::Desc),
            query,
            |row: &SourceRow| row.id,
        );
        page.await?.try_map(|row| Ok(entry(row, self.now())))
    }

    pub(super) async fn source(&self, id: i64) -> Result<Option<SourceDetail>, Problem> {
        let row = with_last_read().filter(Column::Id.eq(id)).into_model();
        let Some(row) = row.one(self.database().pool()).await.map_err(fault)? else {
            return Ok(None);
        };
        let SourceDraft { url, schedule, time_zone, language, selectors } =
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
            entry: entry(row, self.now()),
            form: SourceForm { url, schedule, time_zone, language, selectors },
            reads: reads.collect(),
            doubted_prices: catalogue::doubted_prices(self.database().pool(), id)
                .await
                .map_err(fault)?,
            is_being_read_by_hand: self.0.previews.is_under_way(id),
        }))
    }
}

fn entry(row: SourceRow, now: Timestamp) -> SourceEntry {
    let last_read = |read: LastRead| ReadEntry {
        at: read.started_at.into(),
        by_hand: false,
        outcome: read.outcome,
        status: read.status.and_then(|status| status.try_into().ok()),
        offers: read.offers.unsigned_abs(),
        deals: read.deals.unsigned_abs(),
    };
    let wake_for = |due: Moment| {
        let due = Timestamp::from(due).max(now);
        let wake = last_wake(due);
        if wake == due { wake } else { wake + LIMITS.wake_every }.into()
    };
    SourceEntry {
        id: row.id,
        url: row.url,
        state: row.state,
        next_read: row.due_at.map(wake_for),
        last_read: row.last_read.map(last_read),
        dried_up: row.dried_up,
    }
}

pub(super) fn draft(form: SourceForm) -> SourceDraft {
    let typed = |text: String| Some(text).filter(|text| !text.trim().is_empty());
    let plain = SourceDraft::new(form.url);
    SourceDraft {
        url: plain.url,
        schedule: typed(form.schedule).unwrap_or(plain.schedule),
        time_zone: typed(form.time_zone).unwrap_or(plain.time_zone),
        language: typed(form.language),
        selectors: form.selectors,
    }
}

pub(super) fn refusal(error: SourceError) -> Problem {
    flaw(error).map_or_else(
        |problem| problem,
        |(form_field, flaw)| Problem::in_field(form_field.code(), flaw),
    )
}

/// The field that is at fault or, if none is, what else went wrong.
pub(super) fn flaw(error: SourceError) -> Result<(FormField, Flaw), Problem> {
    let (form_field, flaw) = match error {
        SourceError::Address(cause) => return Ok((FormField::Url, cause.into())),
        SourceError::Domain(cause) => return Ok((FormField::Url, cause.into())),
        SourceError::Duplicate(_) => (FormField::Url, StaffFlaw::KnownSource),
        SourceError::Calendar(CalendarError::Zone(_)) => (FormField::TimeZone, StaffFlaw::TimeZone),
        SourceError::Calendar(CalendarError::Never) => (FormField::Schedule, StaffFlaw::NeverDue),
        SourceError::Calendar(_) => (FormField::Schedule, StaffFlaw::Schedule),
        SourceError::Language => (FormField::Language, StaffFlaw::LanguageTag),
        SourceError::Selector(extract::ReadError::BadSelector { field, .. }) => {
            (field.into(), StaffFlaw::Selector)
        }
        SourceError::Unknown(_) | SourceError::NotApproved(_) => {
            return Err(ActionError::Overtaken.into());
        }
        other => return Err(fault(other)),
    };
    Ok((form_field, flaw.into()))
}
