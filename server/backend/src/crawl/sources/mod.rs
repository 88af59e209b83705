//! The pages that are read on a schedule, each only once staff have approved it.

mod calendar;
mod columns;
pub(crate) mod coverage;
mod draft;
pub mod file;
pub(crate) mod health;
pub(crate) mod offer_updates;
pub(crate) mod profile;
pub(crate) mod proposal;
pub(crate) mod row;

pub(crate) use calendar::last_wake;
pub use calendar::{Calendar, CalendarError};
use contract::moderation::StaffAction;
pub use draft::SourceDraft;
use jiff::Timestamp;
use model::{
    crawl::{AddressError, CatalogueMethod, SourceKind, SourceState},
    domain::{Domain, DomainError},
    selectors::Selectors,
    shop::{NAME_CHARACTERS, ShopProfile},
    suffixes::Suffixes,
};
use offer_updates::UpdateOffers;
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, IntoActiveModel, QueryOrder, entity::prelude::*,
};
use url::Url;

use crate::{
    audit::{Record, Staff, Stale},
    catalogue::{OfferDefaults, ShopMove},
    crawl::{queue, reads},
    platform::database::{Database, from_json, parsed},
};

/// Held by whatever claims or changes sources.
pub(crate) const LOCK: &str = "sources";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub id: i64,
    pub url: Url,
    pub kind: SourceKind,
    /// Of a catalogue that has been read.
    pub method: Option<CatalogueMethod>,
    pub excluded_sections: Vec<Url>,
    /// The shop that staff have tied a network's feed to.
    pub seller: Option<Domain>,
    /// The registrable domain that a read stays within.
    pub domain: Domain,
    pub schedule: String,
    pub time_zone: String,
    pub language: Option<String>,
    pub selectors: Selectors,
    /// What staff set.
    pub settings: ShopProfile,
    /// What its first page has said. `None` until one was read.
    pub stated: Option<ShopProfile>,
    pub defaults: OfferDefaults,
    /// What its reads have learnt about its cards.
    pub layout: extract::Layout,
    pub state: SourceState,
    pub approved_at: Option<Timestamp>,
    /// It is read at the first wake from then on.
    pub due_at: Option<Timestamp>,
}

impl TryFrom<row::Model> for Source {
    type Error = DbErr;

    fn try_from(row: row::Model) -> Result<Self, DbErr> {
        let defaults = OfferDefaults {
            country: row.known_country.as_deref().map(parsed).transpose()?,
            currency: row.known_currency.as_deref().map(parsed).transpose()?,
            category: row.category,
        };
        let settings = ShopProfile {
            name: row.shop_name,
            country: row.country.as_deref().map(parsed).transpose()?,
            currency: row.currency.as_deref().map(parsed).transpose()?,
        };
        Ok(Self {
            id: row.id,
            url: parsed(&row.url)?,
            kind: row.kind,
            method: row.method,
            excluded_sections: from_json(&row.excluded_sections)?,
            seller: row.seller.as_deref().map(parsed).transpose()?,
            domain: parsed(&row.domain)?,
            schedule: row.schedule,
            time_zone: row.time_zone,
            language: row.language,
            selectors: from_json(&row.selectors)?,
            settings,
            stated: row.stated_shop.as_deref().map(from_json).transpose()?,
            defaults,
            // One that this release cannot read is learnt again.
            layout: row.layout.and_then(|json| from_json(&json).ok()).unwrap_or_default(),
            state: row.state,
            approved_at: row.approved_at.map(Into::into),
            due_at: row.due_at.map(Into::into),
        })
    }
}

impl Source {
    /// Whether staff have left out the section that `url` lies in.
    pub fn excludes(&self, url: &Url) -> bool {
        self.excluded_sections.iter().any(|section| extract::is_within(url, section))
    }

    /// The shop whose products it has.
    pub fn shop(&self) -> &Domain {
        self.seller.as_ref().unwrap_or(&self.domain)
    }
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
    #[error("the shop's name has more than {NAME_CHARACTERS} characters")]
    ShopName,
    #[error("the country is not a two-letter code such as IT")]
    Country,
    #[error("the currency is not a three-letter code such as EUR")]
    Currency,
    #[error("the category is not one of {}", category_codes())]
    Category,
    #[error("the kind is not one of listing, catalogue and file")]
    Kind,
    #[error("the seller is not a shop's domain such as shop.example")]
    Seller,
    #[error("`{0}` is not the address of a section below the source's own")]
    Section(String),
    #[error("at most {} sections can be left out", draft::EXCLUDED_SECTIONS)]
    TooManySections,
    #[error("source {0} is a file, so nothing is requested for it; use `source load`")]
    IsFile(i64),
    #[error("source {0} already has this address")]
    Duplicate(i64),
    #[error("there is no source {0}")]
    Unknown(i64),
    #[error("source {0} is not approved, so it has no reads to pause or bring forward")]
    NotApproved(i64),
    #[error(transparent)]
    Stale(#[from] Stale),
    #[error(transparent)]
    Database(#[from] DbErr),
}

fn category_codes() -> String {
    Vec::from_iter(model::category::Category::ALL.iter().map(|it| it.code())).join(", ")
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
    let transaction = database.write_alone(LOCK).await?;
    refuse_duplicate(&transaction, columns.url.as_ref(), None).await?;
    let added = columns.insert(&transaction).await?;
    let after = added.snapshot();
    let record = Record::change(StaffAction::AddSource, &after.blank(), &after);
    staff.record(&transaction, now, record).await?;
    if added.shop_name.is_some() {
        share_name(&transaction, &added).await?;
    }
    let mut outdated = profile::settle(&transaction, &parsed(&added.domain)?).await?;
    outdated.retain(|update| update.source != added.id);
    offer_updates::commit(database, transaction, outdated, now).await?;
    Ok(added.id)
}

/// Replaces what staff typed. Another host or kind withdraws the approval. Returns whether anything changed.
pub async fn edit(
    database: &Database,
    staff: &Staff,
    suffixes: &Suffixes,
    id: i64,
    draft: &SourceDraft,
    now: Timestamp,
) -> Result<bool, SourceError> {
    let (mut columns, next) = draft.checked(suffixes, now)?;
    let transaction = database.write_alone(LOCK).await?;
    let old = as_seen(&transaction, staff, id).await?;
    refuse_duplicate(&transaction, columns.url.as_ref(), Some(id)).await?;
    if (columns.host.as_ref(), columns.kind.as_ref()) != (&old.host, &old.kind) {
        columns.state = Set(SourceState::Unapproved);
        (columns.approved_at, columns.due_at) = (Set(None), Set(None));
    } else if old.due_at.is_some_and(|due| due > now.into()) {
        columns.due_at = Set(Some(next.into()));
    }
    if (columns.url.as_ref(), columns.language.as_ref()) != (&old.url, &old.language) {
        (columns.stated_shop, columns.layout) = (Set(None), Set(None));
    }
    let covers_otherwise =
        (columns.url.as_ref(), columns.kind.as_ref(), columns.excluded_sections.as_ref())
            != (&old.url, &old.kind, &old.excluded_sections);
    if covers_otherwise {
        columns.method = Set(None);
    }
    (columns.id, columns.node_id) = (Set(id), Set(None));
    let new = columns.update(&transaction).await?;
    if new.snapshot() == old.snapshot() {
        return Ok(false);
    }
    let reads_differently = new.how_it_is_read() != old.how_it_is_read();
    if reads_differently || covers_otherwise || new.time_zone != old.time_zone {
        // A 304 would keep what the old settings read.
        reads::start_afresh(&transaction, id, reads_differently, now).await?;
    }
    if new.shop_name != old.shop_name {
        share_name(&transaction, &new).await?;
    }
    let record = Record::change(StaffAction::EditSource, &old.snapshot(), &new.snapshot());
    staff.record(&transaction, now, record).await?;
    let mut outdated = profile::settle(&transaction, &parsed(&new.domain)?).await?;
    let is_corrected = (&new.country, &new.currency) != (&old.country, &old.currency);
    let home = |row: &row::Model| parsed(&row.url).map(|url| extract::home_page(&url));
    let shop_move = ShopMove { from: home(&old)?, to: home(&new)? };
    let shop_move = Some(shop_move).filter(|_| new.host != old.host);
    if is_corrected || new.category != old.category || shop_move.is_some() {
        let was = Source::try_from(old)?;
        let is_stated = was.stated.is_some_and(|stated| stated.currency.is_some());
        let mistaken = was.defaults.currency.filter(|_| is_corrected && !is_stated);
        outdated.retain(|update| update.source != id);
        outdated.push(UpdateOffers { source: id, mistaken, shop_move });
    }
    offer_updates::commit(database, transaction, outdated, now).await?;
    if covers_otherwise {
        queue::clear(database, id).await?;
    }
    Ok(true)
}

impl row::Model {
    fn how_it_is_read(&self) -> impl PartialEq + use<'_> {
        (&self.language, &self.selectors, &self.country, &self.currency, &self.seller)
    }
}

/// A shop has one name, whichever of its sources it was typed at.
async fn share_name(transaction: &DatabaseTransaction, source: &row::Model) -> Result<(), DbErr> {
    let name = Expr::value(source.shop_name.clone());
    let named = row::Entity::update_many().col_expr(row::Column::ShopName, name);
    named.filter(row::Column::Domain.eq(&source.domain)).exec(transaction).await.map(drop)
}

/// Makes an approved source due at once. Returns `false` if its read is asked for or under way.
pub async fn bring_forward(
    database: &Database,
    staff: &Staff,
    id: i64,
    now: Timestamp,
) -> Result<bool, SourceError> {
    let transaction = database.write_alone(LOCK).await?;
    let old = as_seen(&transaction, staff, id).await?;
    if old.state != SourceState::Approved {
        return Err(SourceError::NotApproved(id));
    }
    if old.kind == SourceKind::File {
        return Err(SourceError::IsFile(id));
    }
    if old.is_brought_forward || old.node_id.is_some() {
        return Ok(false);
    }
    // A running scheduler takes what was due at its latest wake.
    let (due_at, is_brought_forward) = (Set(Some(last_wake(now).into())), Set(true));
    let new = row::ActiveModel { due_at, is_brought_forward, ..old.into() };
    let new = new.update(&transaction).await?;
    staff
        .record(&transaction, now, Record::about(StaffAction::BringReadForward, &new.snapshot()))
        .await?;
    transaction.commit().await?;
    Ok(true)
}

/// Approves the source, or resumes it. It is then due at the next wake.
pub async fn approve(
    database: &Database,
    staff: &Staff,
    id: i64,
    now: Timestamp,
) -> Result<(), SourceError> {
    set_state(database, staff, id, SourceState::Approved, now).await.map(drop)
}

/// A read that is under way stops within seconds. The source's deals stay until they expire.
/// Returns whether it was in another state.
pub async fn set_state(
    database: &Database,
    staff: &Staff,
    id: i64,
    state: SourceState,
    now: Timestamp,
) -> Result<bool, SourceError> {
    let transaction = database.write_alone(LOCK).await?;
    let has_changed = set_state_in(&transaction, staff, id, state, now).await?;
    transaction.commit().await?;
    Ok(has_changed)
}

/// [`set_state`], in a transaction that holds [`LOCK`].
pub(crate) async fn set_state_in(
    transaction: &DatabaseTransaction,
    staff: &Staff,
    id: i64,
    state: SourceState,
    now: Timestamp,
) -> Result<bool, SourceError> {
    let old = as_seen(transaction, staff, id).await?;
    if old.state == state {
        return Ok(false);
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
    let is_due = state == SourceState::Approved && old.kind != SourceKind::File;
    let (before, mut columns) = (old.snapshot(), old.into_active_model());
    columns.state = Set(state);
    columns.approved_at = Set(approved_at);
    columns.due_at = Set(is_due.then(|| now.into()));
    (columns.node_id, columns.is_brought_forward) = (Set(None), Set(false));
    let new = columns.update(transaction).await?;
    reads::interrupt(transaction, id, now).await?;
    staff.record(transaction, now, Record::change(action, &before, &new.snapshot())).await?;
    Ok(true)
}

pub async fn get(database: &Database, id: i64) -> Result<Source, SourceError> {
    Ok(find(database.pool(), id).await?.try_into()?)
}

/// Every source, oldest first.
pub async fn list(database: &Database) -> Result<Vec<Source>, DbErr> {
    let rows = row::Entity::find().order_by_asc(row::Column::Id).all(database.pool()).await?;
    rows.into_iter().map(Source::try_from).collect()
}

async fn as_seen(
    transaction: &DatabaseTransaction,
    staff: &Staff,
    id: i64,
) -> Result<row::Model, SourceError> {
    let source = find(transaction, id).await?;
    staff.check(&source.snapshot())?;
    Ok(source)
}

pub(crate) async fn find(
    connection: &impl ConnectionTrait,
    id: i64,
) -> Result<row::Model, SourceError> {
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
