//! The pages that are read on a schedule, each only once staff have approved it.

mod calendar;
pub mod file;
pub(crate) mod row;

pub(crate) use calendar::last_wake;
pub use calendar::{Calendar, CalendarError};
use contract::{
    crawl::{AddressError, SourceState},
    domain::{Domain, DomainError},
    moderation::StaffAction,
    selectors::Selectors,
    suffixes::Suffixes,
};
use gate::Address;
use jiff::Timestamp;
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, IntoActiveModel, QueryOrder, entity::prelude::*,
};
use url::Url;

use crate::{
    crawl::reads,
    platform::{
        audit::Staff,
        database::{Database, parsed},
    },
};

/// RFC 5646 asks for room for this much of a language tag.
const LANGUAGE_BYTES: usize = 35;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub id: i64,
    pub url: Url,
    /// The registrable domain that a read stays within.
    pub domain: Domain,
    pub schedule: String,
    pub time_zone: String,
    pub language: Option<String>,
    pub selectors: Selectors,
    pub state: SourceState,
    pub approved_at: Option<Timestamp>,
    /// It is read at the first wake from then on.
    pub due_at: Option<Timestamp>,
}

impl TryFrom<row::Model> for Source {
    type Error = DbErr;

    fn try_from(row: row::Model) -> Result<Self, DbErr> {
        let selectors = serde_json::from_str(&row.selectors);
        Ok(Self {
            id: row.id,
            url: parsed(&row.url)?,
            domain: parsed(&row.domain)?,
            schedule: row.schedule,
            time_zone: row.time_zone,
            language: row.language,
            selectors: selectors.map_err(|error| DbErr::Json(error.to_string()))?,
            state: row.state,
            approved_at: row.approved_at.map(Into::into),
            due_at: row.due_at.map(Into::into),
        })
    }
}

/// A source as staff type it.
#[derive(Clone, Debug)]
pub struct SourceDraft {
    pub url: String,
    pub schedule: String,
    pub time_zone: String,
    pub language: Option<String>,
    pub selectors: Selectors,
}

impl SourceDraft {
    /// Read daily, with nothing else set.
    pub fn new(url: impl Into<String>) -> Self {
        Self {
            url: url.into(),
            schedule: Calendar::DAILY.to_owned(),
            time_zone: Calendar::UTC.to_owned(),
            language: None,
            selectors: Selectors::new(),
        }
    }

    /// The columns that a draft decides, and when its calendar is next due.
    pub(crate) fn checked(
        &self,
        suffixes: &Suffixes,
        now: Timestamp,
    ) -> Result<(row::ActiveModel, Timestamp), SourceError> {
        let address = Address::typed(&self.url)?;
        let domain = suffixes.registrable(address.domain().ok_or(DomainError::IpAddress)?)?;
        let calendar = Calendar::new(&self.schedule, &self.time_zone)?;
        let next = calendar.next_after(now).ok_or(CalendarError::Never)?;
        extract::check_selectors(&self.selectors)?;
        let selectors = serde_json::to_string(&self.selectors);
        let language = self.language.as_deref().map(str::trim).filter(|tag| !tag.is_empty());
        let columns = row::ActiveModel {
            url: Set(address.url().to_string()),
            host: Set(address.host().to_owned()),
            domain: Set(domain.into()),
            schedule: Set(self.schedule.trim().to_owned()),
            time_zone: Set(calendar.zone_name().to_owned()),
            language: Set(language.map(language_tag).transpose()?),
            selectors: Set(selectors.map_err(|error| DbErr::Json(error.to_string()))?),
            ..Default::default()
        };
        Ok((columns, next))
    }
}

impl From<Source> for SourceDraft {
    fn from(source: Source) -> Self {
        let Source { url, schedule, time_zone, language, selectors, .. } = source;
        Self { url: url.into(), schedule, time_zone, language, selectors }
    }
}

fn language_tag(typed: &str) -> Result<String, SourceError> {
    let tag = typed.parse::<unic_langid::LanguageIdentifier>().ok();
    // The grammar would also take a word such as `italian` for a language.
    tag.filter(|tag| typed.len() <= LANGUAGE_BYTES && tag.language.as_str().len() <= 3)
        .map(|tag| tag.to_string())
        .ok_or(SourceError::Language)
}

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Domain(#[from] DomainError),
    #[error(transparent)]
    Calendar(#[from] CalendarError),
    #[error(transparent)]
    Selector(#[from] extract::ReadError),
    #[error("the language is not a tag such as it or pt-BR")]
    Language,
    #[error("source {0} already has this address")]
    Duplicate(i64),
    #[error("there is no source {0}")]
    Unknown(i64),
    #[error("source {0} is not approved, so there is nothing to pause")]
    NotApproved(i64),
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// Adds an unapproved source and returns its id.
pub async fn add(
    database: &Database,
    staff: &Staff,
    suffixes: &Suffixes,
    draft: &SourceDraft,
    now: Timestamp,
) -> Result<i64, SourceError> {
    let (mut columns, _) = draft.checked(suffixes, now)?;
    columns.state = Set(SourceState::Unapproved);
    columns.added_at = Set(now.into());
    let transaction = database.write_alone("sources").await?;
    refuse_duplicate(&transaction, columns.url.as_ref(), None).await?;
    let added = columns.insert(&transaction).await?;
    staff.record(&transaction, now, StaffAction::AddSource, &added.url, None).await?;
    transaction.commit().await?;
    Ok(added.id)
}

/// Replaces what staff typed. Another host withdraws the approval.
pub async fn edit(
    database: &Database,
    staff: &Staff,
    suffixes: &Suffixes,
    id: i64,
    draft: &SourceDraft,
    now: Timestamp,
) -> Result<(), SourceError> {
    let (mut columns, next) = draft.checked(suffixes, now)?;
    let transaction = database.write_alone("sources").await?;
    let old = find(&transaction, id).await?;
    refuse_duplicate(&transaction, columns.url.as_ref(), Some(id)).await?;
    if *columns.host.as_ref() != old.host {
        columns.state = Set(SourceState::Unapproved);
        (columns.approved_at, columns.due_at) = (Set(None), Set(None));
    } else if old.due_at.is_some_and(|due| due > now.into()) {
        columns.due_at = Set(Some(next.into()));
    }
    (columns.id, columns.node_id) = (Set(id), Set(None));
    let new = columns.update(&transaction).await?;
    let reads_differently = (&new.language, &new.selectors) != (&old.language, &old.selectors);
    if reads_differently || (&new.url, &new.time_zone) != (&old.url, &old.time_zone) {
        // A 304 would keep what the old settings read.
        reads::start_afresh(&transaction, id, reads_differently, now).await?;
    }
    staff.record(&transaction, now, StaffAction::EditSource, &new.url, None).await?;
    Ok(transaction.commit().await?)
}

/// Approves the source, or resumes it. It is then due at the next wake.
pub async fn approve(
    database: &Database,
    staff: &Staff,
    id: i64,
    now: Timestamp,
) -> Result<(), SourceError> {
    set_state(database, staff, id, SourceState::Approved, now).await
}

/// A read that is under way stops within seconds. The source's deals stay until they expire.
pub async fn set_state(
    database: &Database,
    staff: &Staff,
    id: i64,
    state: SourceState,
    now: Timestamp,
) -> Result<(), SourceError> {
    let transaction = database.write_alone("sources").await?;
    let old = find(&transaction, id).await?;
    if old.state == state {
        return Ok(());
    }
    let (action, approved_at) = match state {
        SourceState::Approved => (StaffAction::ApproveSource, Some(now.into())),
        SourceState::Paused if old.approved_at.is_none() => {
            return Err(SourceError::NotApproved(id));
        }
        SourceState::Paused => (StaffAction::PauseSource, old.approved_at),
        SourceState::Unapproved => (StaffAction::EditSource, None),
        SourceState::Retired => (StaffAction::RetireSource, None),
    };
    let mut columns = old.into_active_model();
    columns.state = Set(state);
    columns.approved_at = Set(approved_at);
    columns.due_at = Set((state == SourceState::Approved).then(|| now.into()));
    columns.node_id = Set(None);
    let new = columns.update(&transaction).await?;
    reads::interrupt(&transaction, id, now).await?;
    staff.record(&transaction, now, action, &new.url, None).await?;
    Ok(transaction.commit().await?)
}

pub async fn get(database: &Database, id: i64) -> Result<Source, SourceError> {
    Ok(find(database.pool(), id).await?.try_into()?)
}

/// Every source, oldest first.
pub async fn list(database: &Database) -> Result<Vec<Source>, DbErr> {
    let rows = row::Entity::find().order_by_asc(row::Column::Id).all(database.pool()).await?;
    rows.into_iter().map(Source::try_from).collect()
}

async fn find(connection: &impl ConnectionTrait, id: i64) -> Result<row::Model, SourceError> {
    row::Entity::find_by_id(id).one(connection).await?.ok_or(SourceError::Unknown(id))
}

async fn refuse_duplicate(
    transaction: &DatabaseTransaction,
    url: &str,
    own_id: Option<i64>,
) -> Result<(), SourceError> {
    match row::Entity::find().filter(row::Column::Url.eq(url)).one(transaction).await? {
        Some(other) if Some(other.id) != own_id => Err(SourceError::Duplicate(other.id)),
        _ => Ok(()),
    }
}
