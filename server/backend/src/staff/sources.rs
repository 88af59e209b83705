//! The sources and their health.

use std::collections::HashMap;

use contract::{
    field_error::{FieldError, StaffFieldError},
    moderation::FormField,
    problem::{ActionError, Problem},
};
use jiff::Timestamp;
use model::{
    crawl::SourceKind,
    domain::{Domain, DomainError},
    limits::LIMITS,
    shop::{NAME_CHARACTERS, ShopCoverage, ShopProfile},
};
use sea_orm::{Order, entity::prelude::*};
use service::{
    fault::fault,
    staff::{
        ActionRequest, ListPage, ListQuery, ReadEntry, SourceDetail, SourceEntry, SourceFilter,
        SourceForm,
    },
};

use super::{
    Moderation,
    paging::{has_words, page_by_id},
};
use crate::{
    blocklist, catalogue,
    crawl::{
        queue::survey,
        reads::{self, Read},
        sources::{
            CalendarError, Source, SourceDraft, SourceError, coverage,
            health::{self, SourceHealth},
            last_wake,
            row::{Column, Entity, Model},
        },
    },
    platform::database::Moment,
};

const READS_SHOWN: u32 = 60;
const SECTIONS_SHOWN: u32 = 200;
const COVERAGES_KEPT: usize = 64;

/// By source. A screen is drawn anew every few seconds, and counting a large shop takes longer, so
/// the count stands until the hour or a read ends.
#[derive(Default)]
pub(super) struct Coverages(tokio::sync::Mutex<HashMap<i64, (Timestamp, ShopCoverage)>>);

impl Moderation {
    pub(super) async fn sources(
        &self,
        filter: SourceFilter,
        query: &ListQuery,
    ) -> Result<ListPage<SourceEntry>, DbErr> {
        let rows = match filter {
            SourceFilter::All => health::all(),
            SourceFilter::Failing => health::needing_attention(),
            SourceFilter::In(state) => health::all().filter(Column::State.eq(state)),
        };
        let searched = [Column::Url.into_expr(), Column::ShopName.into_expr()];
        let rows = rows.filter(has_words(&searched, &query.text));
        let (order, id) = ((Column::Id, Order::Desc), |row: &SourceHealth| row.id);
        let page = page_by_id(self.database(), rows, order, query, id).await?;
        Ok(ListPage { rows: self.entries(page.rows).await?, next: page.next })
    }

    pub(super) async fn source(&self, id: i64) -> Result<Option<SourceDetail>, DbErr> {
        let pool = self.database().pool();
        let Some(row) = Entity::find_by_id(id).one(pool).await? else { return Ok(None) };
        let health = health::all().filter(Column::Id.eq(id)).into_model().all(pool).await?;
        let Some(entry) = self.entries(health).await?.pop() else { return Ok(None) };
        // That of the very settings that the form shows.
        let entry = SourceEntry { version: row.snapshot().version(), ..entry };
        let is_being_read = row.node_id.is_some() || row.is_brought_forward;
        let mut shops = catalogue::shop_profiles(pool, std::slice::from_ref(&row.domain)).await?;
        let shop = shops.remove(&row.domain).unwrap_or_default();
        let source = Source::try_from(row)?;
        let defaults = source.defaults_in(&shop);
        let reads = reads::of_source(self.database(), id, READS_SHOWN).await?;
        let is_catalogue = source.kind == SourceKind::Catalogue;
        Ok(Some(SourceDetail {
            entry,
            shop: ShopProfile {
                name: source.settings.name.clone().or(shop.name),
                country: defaults.country,
                currency: defaults.currency,
            },
            method: source.method,
            sections: survey::sections(pool, id, if is_catalogue { SECTIONS_SHOWN } else { 0 })
                .await?,
            excluded_sections: source.excluded_sections.iter().map(ToString::to_string).collect(),
            coverage: self.coverage(&source, &reads).await?,
            has_only_sales: coverage::has_only_sales(pool, &source).await?,
            load: self.0.uploads.latest(id),
            form: form(source.into()),
            reads: reads.into_iter().map(read_entry).collect(),
            doubted_prices: catalogue::doubted_prices(pool, id).await?,
            is_being_read_by_hand: self.0.previews.is_under_way(id),
            is_being_read,
        }))
    }

    async fn coverage(&self, source: &Source, reads: &[Read]) -> Result<ShopCoverage, DbErr> {
        let ends = reads.iter().filter_map(|read| read.ended_at);
        let changed_at = ends.fold(last_wake(self.now()), Timestamp::max);
        let mut kept = self.0.coverages.0.lock().await;
        if let Some((_, coverage)) = kept.get(&source.id).filter(|(at, _)| *at == changed_at) {
            return Ok(*coverage);
        } else if kept.len() >= COVERAGES_KEPT {
            kept.clear();
        }
        let coverage = coverage::of_shop(self.database().pool(), source, self.now()).await?;
        kept.insert(source.id, (changed_at, coverage));
        Ok(coverage)
    }

    async fn entries(&self, sources: Vec<SourceHealth>) -> Result<Vec<SourceEntry>, DbErr> {
        let (pool, now) = (self.database().pool(), self.now());
        let last_reads = sources.iter().filter_map(|source| source.read_id).collect();
        let ids: Vec<i64> = sources.iter().map(|source| source.id).collect();
        let rows = Entity::find().filter(Column::Id.is_in(ids.clone())).all(pool).await?;
        let reads = reads::with_latest_by_hand(pool, last_reads, ids).await?;
        let hosts = |row: &Model| {
            let names = row.seller.iter().chain([&row.host]);
            Vec::from_iter(names.filter_map(|name| Domain::from_name(name).ok()))
        };
        let blocklisted =
            blocklist::covered_among(pool, rows.iter().flat_map(hosts).collect()).await?;
        let entry = |source: SourceHealth| {
            let own = || reads.iter().filter(|read| read.source_id == source.id);
            let later = own().find(|read| read.by_hand && Some(read.id) > source.read_id);
            let row = rows.iter().find(|row| row.id == source.id);
            let is_blocklisted =
                row.into_iter().flat_map(hosts).any(|host| blocklisted.contains(&host));
            SourceEntry {
                version: row.map(|row| row.snapshot().version()).unwrap_or_default(),
                id: source.id,
                kind: row.map(|row| row.kind).unwrap_or_default(),
                state: source.state,
                next_read: source
                    .due_at
                    .filter(|_| !is_blocklisted)
                    .map(|due| wake_for(due, now).into()),
                last_read: own().find(|read| !read.by_hand).cloned().map(read_entry),
                dried_up: source.dried_up && !is_blocklisted && !source.is_repaired,
                doubts: if is_blocklisted { Vec::new() } else { source.doubts() },
                later_read: later.cloned().map(read_entry),
                is_repaired: source.is_repaired,
                is_blocklisted,
                url: source.url,
            }
        };
        Ok(sources.into_iter().map(entry).collect())
    }
}

fn wake_for(due: Moment, now: Timestamp) -> Timestamp {
    let due = Timestamp::from(due);
    if due <= last_wake(now) {
        return now;
    }
    let wake = last_wake(due);
    if wake == due { wake } else { wake + LIMITS.wake_every }
}

fn read_entry(read: Read) -> ReadEntry {
    let Read { by_hand, outcome, status, offers, deals, stated_total, goes_on, .. } = read;
    let (at, doubts, left_for) = (read.started_at.into(), read.doubts, read.left_for);
    ReadEntry {
        at,
        by_hand,
        outcome,
        status,
        offers,
        deals,
        stated_total,
        goes_on,
        doubts,
        left_for,
    }
}

fn form(draft: SourceDraft) -> SourceForm {
    SourceForm {
        url: draft.url,
        kind: draft.kind.unwrap_or_default(),
        seller: draft.seller.unwrap_or_default(),
        schedule: draft.schedule,
        time_zone: draft.time_zone,
        language: draft.language.unwrap_or_default(),
        shop_name: draft.shop_name.unwrap_or_default(),
        country: draft.country.unwrap_or_default(),
        currency: draft.currency.unwrap_or_default(),
        category: draft.category.unwrap_or_default(),
        selectors: draft.selectors,
    }
}

pub(super) fn draft(form: SourceForm) -> SourceDraft {
    let typed = |text: String| Some(text).filter(|text| !text.trim().is_empty());
    let plain = SourceDraft::new(form.url);
    SourceDraft {
        url: plain.url,
        kind: typed(form.kind),
        seller: typed(form.seller),
        excluded_sections: Vec::new(),
        schedule: typed(form.schedule).unwrap_or(plain.schedule),
        time_zone: typed(form.time_zone).unwrap_or(plain.time_zone),
        language: typed(form.language),
        shop_name: typed(form.shop_name),
        country: typed(form.country),
        currency: typed(form.currency),
        category: typed(form.category),
        selectors: form.selectors,
    }
}

/// A script that knows nothing of the shop's settings leaves them as they are.
pub(super) fn edited(request: &ActionRequest, saved: Source) -> SourceDraft {
    let (sent, saved) = (draft(SourceForm::from_fields(&request.fields)), SourceDraft::from(saved));
    let either = |field: FormField, sent, saved| {
        if request.fields.contains_key(field.code()) { sent } else { saved }
    };
    SourceDraft {
        kind: either(FormField::Kind, sent.kind, saved.kind),
        seller: either(FormField::Seller, sent.seller, saved.seller),
        excluded_sections: saved.excluded_sections,
        shop_name: either(FormField::ShopName, sent.shop_name, saved.shop_name),
        country: either(FormField::Country, sent.country, saved.country),
        currency: either(FormField::Currency, sent.currency, saved.currency),
        category: either(FormField::Category, sent.category, saved.category),
        ..sent
    }
}

impl From<SourceError> for Problem {
    #[track_caller]
    fn from(error: SourceError) -> Self {
        match field_error(error) {
            Ok((form_field, field_error)) => Self::in_field(form_field.code(), field_error),
            Err(problem) => problem,
        }
    }
}

/// The field that is at fault or, if none is, what else went wrong.
#[track_caller]
pub(super) fn field_error(error: SourceError) -> Result<(FormField, FieldError), Problem> {
    let (form_field, field_error) = match error {
        SourceError::Address(cause) => return Ok((FormField::Url, cause.into())),
        SourceError::Domain(cause) => return Ok((FormField::Url, cause.into())),
        SourceError::ShopName => {
            return Ok((FormField::ShopName, FieldError::TooLong { most: NAME_CHARACTERS }));
        }
        SourceError::Currency => return Ok((FormField::Currency, FieldError::UnknownCurrency)),
        SourceError::Category => return Ok((FormField::Category, FieldError::UnknownValue)),
        SourceError::Kind => return Ok((FormField::Kind, FieldError::UnknownValue)),
        SourceError::Seller => return Ok((FormField::Seller, DomainError::Malformed.into())),
        SourceError::Section(_) | SourceError::TooManySections => {
            (FormField::Url, StaffFieldError::Section)
        }
        SourceError::Country => (FormField::Country, StaffFieldError::Country),
        SourceError::Duplicate(_) => (FormField::Url, StaffFieldError::KnownSource),
        SourceError::Calendar(CalendarError::Zone(_)) => {
            (FormField::TimeZone, StaffFieldError::TimeZone)
        }
        SourceError::Calendar(CalendarError::Never) => {
            (FormField::Schedule, StaffFieldError::NeverDue)
        }
        SourceError::Calendar(_) => (FormField::Schedule, StaffFieldError::Schedule),
        SourceError::Language => (FormField::Language, StaffFieldError::LanguageTag),
        SourceError::Selector(extract::ReadError::BadSelector { field, .. }) => {
            (field.into(), StaffFieldError::Selector)
        }
        SourceError::Unknown(_) | SourceError::NotApproved(_) | SourceError::IsFile(_) => {
            return Err(ActionError::Overtaken.into());
        }
        SourceError::Stale(stale) => return Err(stale.into()),
        other => return Err(fault(&other)),
    };
    Ok((form_field, field_error.into()))
}
