//! The requests that need a person: those that prove nothing, and every one with a note.

use std::time::Duration;

use contract::{
    domain::Domain,
    email::Email,
    language::Language,
    moderation::StaffAction,
    operator::Operator,
    opt_out::{Decision, Evidence, Purpose, RequestState},
};
use jiff::Timestamp;
use sea_orm::{
    ActiveModelTrait, ActiveValue::Set, ColumnTrait, DatabaseTransaction, DbErr, EntityTrait,
    IntoActiveModel, QueryFilter, QueryOrder, Select, sea_query::Expr,
};

use super::{OptOut, OwnerLetter, evidence, request, request::Column};
use crate::{
    blocklist,
    blocklist::ListedBy,
    members::accounts,
    platform::{
        audit::Staff,
        database::{Moment, parsed},
        mail::outbox,
    },
};

/// Staff hear of the first request at once, and of a flood at this pace.
const NOTICE_EVERY: Duration = Duration::from_hours(1);

#[derive(Debug, thiserror::Error)]
pub enum DecideError {
    #[error("no such request is waiting; it may have been decided already")]
    NotWaiting,
    #[error(
        "this request is settled by its owner's link, so it cannot be declined; close its note"
    )]
    NotOursToDecline,
    #[error("this request needs a decision: accept or decline it")]
    NeedsDecision,
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// Of the rows of `owner_requests`, those that need a person.
pub(crate) const WAITING: &str =
    "decided_at IS NULL AND (state = 'waiting_for_person' OR note IS NOT NULL)";

pub(crate) fn waiting() -> Select<request::Entity> {
    request::Entity::find().filter(Expr::cust(WAITING))
}

impl OptOut {
    /// Oldest first.
    pub async fn queue(&self) -> Result<Vec<request::Model>, DbErr> {
        waiting().order_by_asc(Column::Id).all(self.database.pool()).await
    }

    /// What the domain's DNS says of this request right now.
    pub async fn evidence(&self, request: &request::Model) -> Result<Evidence, DbErr> {
        let record =
            evidence::record(&self.key, &parsed(&request.domain)?, &parsed(&request.email)?);
        Ok(evidence::look_up(self.settings.dns_server, &record).await)
    }

    /// Of two people deciding at once, one gets [`DecideError::NotWaiting`], and one mail goes out.
    pub async fn decide(
        &self,
        staff: &Staff,
        id: i64,
        decision: Decision,
        reply: Option<String>,
    ) -> Result<(), DecideError> {
        let now = self.clock.now();
        let transaction = self.database.write().await?;
        let request = request::lock(&transaction, id).await?.filter(|request| {
            request.decided_at.is_none()
                && (request.state == RequestState::WaitingForPerson || request.note.is_some())
        });
        let request = request.ok_or(DecideError::NotWaiting)?;
        let domain: Domain = parsed(&request.domain)?;
        let mut change = request.clone().into_active_model();
        change.decided_at = Set(Some(now.into()));
        let reason = reply.clone();
        let (action, letter) = match (decision, request.state) {
            (Decision::CloseNote, RequestState::WaitingForPerson) => {
                return Err(DecideError::NeedsDecision);
            }
            (Decision::CloseNote, _) | (Decision::List, RequestState::Listed) => (
                StaffAction::CloseRequest,
                reply.map(|reply| OwnerLetter::NoteAnswered { domain, reply }),
            ),
            (Decision::List, _) => {
                let domains = std::slice::from_ref(&domain);
                blocklist::insert(&transaction, domains, ListedBy::Staff, now).await?;
                change.state = Set(RequestState::Listed);
                change.listed_at = Set(Some(now.into()));
                (StaffAction::AcceptRequest, Some(OwnerLetter::Listed { domain, reply }))
            }
            (Decision::Decline, RequestState::WaitingForPerson) => {
                change.state = Set(RequestState::Declined);
                (StaffAction::DeclineRequest, Some(OwnerLetter::Declined { domain, reply }))
            }
            (Decision::Decline, _) => return Err(DecideError::NotOursToDecline),
        };
        change.update(&transaction).await?;
        if let Some(letter) = letter {
            let (email, language) = (parsed(&request.email)?, request.language);
            outbox::queue(&transaction, &email, language, &letter, now).await?;
        }
        let subject = format!("request {id} for {}", request.domain);
        staff.record(&transaction, now, action, &subject, reason.as_deref()).await?;
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(())
    }
}

/// A request whose link cannot be delivered goes to a person instead of being lost.
pub(super) async fn link_undeliverable(
    transaction: &DatabaseTransaction,
    id: i64,
    operator: &Operator,
    now: Timestamp,
) -> Result<(), DbErr> {
    let request = request::lock(transaction, id).await?.filter(|request| {
        request.purpose == Purpose::Stop && request.state == RequestState::WaitingForPress
    });
    let Some(request) = request else { return Ok(()) };
    let mut change = request.into_active_model();
    change.state = Set(RequestState::WaitingForPerson);
    change.decided_at = Set(None);
    change.update(transaction).await?;
    tell_staff(transaction, id, operator, now).await
}

/// Queues a notice of request `id` for each member of staff, or for the operator if there is none.
pub(super) async fn tell_staff(
    transaction: &DatabaseTransaction,
    id: i64,
    operator: &Operator,
    now: Timestamp,
) -> Result<(), DbErr> {
    let another_lately = waiting()
        .filter(Column::CreatedAt.gt(Moment::from(now - NOTICE_EVERY)))
        .filter(Column::Id.ne(id));
    let due =
        if another_lately.one(transaction).await?.is_some() { now + NOTICE_EVERY } else { now };

    let mut mailboxes = accounts::staff_mailboxes(transaction).await?;
    if mailboxes.is_empty() {
        mailboxes.extend(operator.contact.parse::<Email>().map(|email| (email, Language::En)));
    }
    for (email, language) in mailboxes {
        if outbox::waiting(transaction, &email, &OwnerLetter::RequestsWaiting).await?.is_none() {
            outbox::queue(transaction, &email, language, &OwnerLetter::RequestsWaiting, due)
                .await?;
        }
    }
    Ok(())
}
