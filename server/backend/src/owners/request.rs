//! One row of `owner_requests`. The legal page lists every column.

use contract::{
    mail::MailState,
    moderation::Attribute,
    opt_out::{NoteTrust, Purpose, RequestState, ScopeChoice},
};
use jiff::Timestamp;
use model::{domain::Domain, email::Email, language::Language};
use sea_orm::{ActiveValue::Set, entity::prelude::*};
use service::staff::{Snapshot, Subject};

use crate::platform::database::{Moment, parsed};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "owner_requests")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub purpose: Purpose,
    pub domain: String,
    /// The name with `www.`, if the form widened it to `domain`.
    pub typed_domain: Option<String>,
    pub domain_above: String,
    /// Empty for a notice that came without one.
    pub email: String,
    pub proved: bool,
    pub note: Option<String>,
    /// Set exactly when there is a note.
    pub note_trust: Option<NoteTrust>,
    pub language: Language,
    pub created_at: Moment,
    pub ip_hash: String,
    /// A hash of [`contract::opt_out::OptOutRequest::page_key`].
    pub page_key: Option<String>,
    pub state: RequestState,
    pub blocklisted_at: Option<Moment>,
    pub decided_at: Option<Moment>,
    /// Set when the mail with the link is given up.
    pub link_failure: Option<MailState>,
    /// Likewise for the latest receipt or answer.
    pub reply_failure: Option<MailState>,
    /// This and the rest belong to inquiries. It is the proposed address, or that of our page.
    pub url: Option<String>,
    pub sender_name: Option<String>,
    /// Set once a proposal waits for staff.
    pub source_id: Option<i64>,
    pub deal_id: Option<i64>,
    /// Of a correction that is about a product with no deal at present.
    pub product_id: Option<i64>,
    /// Of what staff had corrected of that deal or product when the inquiry came.
    pub price_digest: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::new(Subject::Request(self.id), self.url.as_ref().unwrap_or(&self.domain))
            .with(Attribute::RequestState, self.state.code())
            .with_optional(Attribute::NoteTrust, self.note_trust.map(NoteTrust::code))
            .with(Attribute::Decided, self.decided_at.is_some())
    }

    pub fn mailbox(&self) -> Result<Option<Email>, DbErr> {
        (!self.email.is_empty()).then(|| parsed(&self.email)).transpose()
    }

    /// Whether it is an inquiry whose sender has nothing more to show.
    pub fn needs_no_evidence(&self) -> bool {
        self.purpose == Purpose::Notice || self.purpose.is_inquiry() && self.proved
    }

    /// Whether it is in the staff's queue. See [`super::WAITING`].
    pub fn is_waiting(&self) -> bool {
        let has_note = self.purpose == Purpose::Stop && self.note.is_some();
        self.decided_at.is_none() && (self.state == RequestState::WaitingForPerson || has_note)
    }

    /// `None` unless a name with `www.` was typed.
    pub fn choice(&self) -> Result<Option<ScopeChoice>, DbErr> {
        let typed = parsed(self.typed_domain.as_ref().unwrap_or(&self.domain))?;
        Ok(ScopeChoice::new(&typed, &parsed(&self.domain_above)?))
    }
}

impl ActiveModel {
    pub fn set_blocklisted(&mut self, domain: &Domain, now: Timestamp) {
        self.domain = Set(domain.to_string());
        self.state = Set(RequestState::Blocklisted);
        self.blocklisted_at = Set(Some(now.into()));
        self.reply_failure = Set(None);
    }
}

/// Reads a request for changing it. Whoever comes second waits, and then sees the first's change.
pub async fn lock(
    transaction: &sea_orm::DatabaseTransaction,
    id: i64,
) -> Result<Option<Model>, DbErr> {
    // SQLite drops the clause, and needs none: the transaction is its only writer.
    sea_orm::QuerySelect::lock_exclusive(Entity::find_by_id(id)).one(transaction).await
}
