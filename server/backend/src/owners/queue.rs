//! The requests that need a person: those that prove nothing, inquiries that their senders have
//! confirmed, and every request to stop that has a note.

use std::time::Duration;

use contract::{
    mail::MailState,
    moderation::StaffAction,
    operator::Operator,
    opt_out::{Decision, Evidence, Purpose, RequestState, Scope, ScopeChoice},
};
use jiff::Timestamp;
use model::{domain::Domain, limits::LIMITS};
use sea_orm::{
    ActiveModelTrait, ActiveValue::Set, ColumnTrait, DatabaseTransaction, DbErr, EntityTrait,
    IntoActiveModel, QueryFilter, QueryOrder, Select, sea_query::Expr,
};

use super::{OptOut, OwnerMail, evidence, mail::OwnerReply, request, request::Column};
use crate::{
    audit::{Record, Staff, Stale},
    blocklist::{self, BlocklistedBy},
    members::accounts,
    platform::{
        batches::delete_rare,
        database::{Database, Moment, parsed},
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
    #[error("the request names {}, which does not cover {}", .0.typed, .0.whole)]
    NeedsScope(ScopeChoice),
    #[error("{0} is on the do-not-fetch list; remove that entry first")]
    StillBlocklisted(Domain),
    #[error("nothing has been changed; correct the price or remove the deal first, or decline")]
    DealUnchanged,
    #[error("it has been corrected since, so the request can only be accepted")]
    DealChanged,
    #[error("say why, with --reply")]
    NeedsReason,
    #[error(transparent)]
    Stale(#[from] Stale),
    #[error(transparent)]
    Database(#[from] DbErr),
}

pub struct StaffDecision {
    pub decision: Decision,
    /// The person's own words for the mail.
    pub reply: Option<String>,
    /// What to list for a name with `www.`. It is needed unless the owner chose the whole domain.
    pub scope: Option<Scope>,
}

/// Of the rows of `owner_requests`, those that need a person.
pub(crate) const WAITING: &str = "decided_at IS NULL AND (state = 'waiting_for_person' OR note IS NOT NULL AND purpose = 'stop')";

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
        if request.purpose == Purpose::Notice {
            return Ok(Evidence::Absent);
        }
        let record =
            evidence::record(&self.key, &parsed(&request.domain)?, &parsed(&request.email)?);
        Ok(evidence::look_up(self.settings.dns_server, &record).await)
    }

    /// Of two people deciding at once, one gets [`DecideError::NotWaiting`], and one mail goes out.
    /// Returns the domain that was decided about.
    pub async fn decide(
        &self,
        staff: &Staff,
        id: i64,
        decided: StaffDecision,
    ) -> Result<Domain, DecideError> {
        let now = self.clock.now();
        let transaction = self.database.write().await?;
        let request = request::lock(&transaction, id).await?;
        request.iter().try_for_each(|request| staff.check(&request.snapshot()))?;
        let request = request.filter(request::Model::is_waiting).ok_or(DecideError::NotWaiting)?;
        if request.purpose.is_inquiry() {
            return self.answer(transaction, staff, request, decided).await;
        }
        let StaffDecision { decision, reply, scope } = decided;
        let is_accepted =
            decision == Decision::Accept && request.state != RequestState::Blocklisted;
        let domain: Domain = match (request.choice()?.filter(|_| is_accepted), scope) {
            (Some(choice), Some(scope)) => choice.of(scope),
            (Some(choice), None) if request.typed_domain.is_none() => {
                return Err(DecideError::NeedsScope(choice));
            }
            _ => parsed(&request.domain)?,
        };
        let mut change = request.clone().into_active_model();
        change.decided_at = Set(Some(now.into()));
        let mail = OwnerReply { request: id, domain: domain.clone(), reply: reply.clone() };
        let (action, mail) = match (decision, request.state) {
            _ if is_accepted => {
                let domains = std::slice::from_ref(&domain);
                blocklist::insert(&transaction, domains, BlocklistedBy::Staff, now).await?;
                change.set_blocklisted(&domain, now);
                (StaffAction::AcceptRequest, Some(OwnerMail::Blocklisted(mail)))
            }
            (Decision::Decline, RequestState::WaitingForPerson) => {
                change.state = Set(RequestState::Declined);
                (StaffAction::DeclineRequest, Some(OwnerMail::Declined(mail)))
            }
            (Decision::Decline, _) => return Err(DecideError::NotOursToDecline),
            (_, state) => {
                let mut awaits_outcome = false;
                if state == RequestState::WaitingForPerson {
                    // Only for a domain that is blocklisted anyway is there nothing to decide.
                    let entry = blocklist::covering(&transaction, &domain).await?;
                    let blocklisted_at = entry.ok_or(DecideError::NeedsDecision)?.blocklisted_at;
                    change.set_blocklisted(&domain, blocklisted_at.into());
                    awaits_outcome = request.note.is_none() || blocklisted_at > request.created_at;
                }
                let mail = match awaits_outcome {
                    true => Some(OwnerMail::Blocklisted(mail)),
                    false => reply.is_some().then_some(OwnerMail::NoteAnswered(mail)),
                };
                (StaffAction::CloseRequest, mail)
            }
        };
        if let Some(mail) = mail {
            change.reply_failure = Set(None);
            let (email, language) = (parsed(&request.email)?, request.language);
            outbox::queue(&transaction, &email, language, &mail, now).await?;
        }
        let after = change.update(&transaction).await?.snapshot();
        let record = Record::change(action, &request.snapshot(), &after);
        staff.record(&transaction, now, record.because(reply.as_deref())).await?;
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(domain)
    }
}

/// A request to stop whose link cannot be delivered goes to a person instead of being lost.
pub(super) async fn link_undeliverable(
    transaction: &DatabaseTransaction,
    id: i64,
    failure: MailState,
    operator: &Operator,
    now: Timestamp,
) -> Result<(), DbErr> {
    let request = request::lock(transaction, id).await?;
    let Some(request) =
        request.filter(|request| request.state == RequestState::WaitingForConfirmation)
    else {
        return Ok(());
    };
    let mut change = request.clone().into_active_model();
    change.link_failure = Set(Some(failure));
    if request.purpose == Purpose::Stop {
        change.state = Set(RequestState::WaitingForPerson);
        change.decided_at = Set(None);
        notify_staff(transaction, id, operator, now).await?;
    }
    change.update(transaction).await.map(drop)
}

pub(super) async fn reply_undeliverable(
    transaction: &DatabaseTransaction,
    id: i64,
    failure: MailState,
) -> Result<(), DbErr> {
    let failed = request::ActiveModel { reply_failure: Set(Some(failure)), ..Default::default() };
    request::Entity::update_many()
        .set(failed)
        .filter(Column::Id.eq(id))
        .exec(transaction)
        .await
        .map(drop)
}

/// Queues a notice of request `id` for each member of staff, or for the operator if there is none.
pub(super) async fn notify_staff(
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

    for (email, language) in accounts::staff_mailboxes(transaction, operator).await? {
        let waiting = outbox::waiting::<OwnerMail>(transaction, &email.to_string()).await?;
        if waiting.iter().all(|(mail, _)| *mail != OwnerMail::RequestsWaiting) {
            outbox::queue(transaction, &email, language, &OwnerMail::RequestsWaiting, due).await?;
        }
    }
    Ok(())
}

/// Deletes the requests that ended long enough ago. One that waits for a person stays.
pub(crate) async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    let ended = format!("coalesce(decided_at, created_at) < $1 AND NOT ({WAITING})");
    delete_rare(database, "owner_requests", &ended, now - LIMITS.owner_request_record).await
}
