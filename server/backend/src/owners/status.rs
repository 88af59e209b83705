//! How a request stands, as its sender sees it.

use contract::{
    mail::MailState,
    opt_out::{DomainState, Purpose, RequestState, RequestStatus, Status},
};
use jiff::Timestamp;
use sea_orm::{DbErr, EntityTrait};

use super::{OptOut, evidence, link, request};
use crate::platform::database::{Moment, parsed};

const REFERENCE: &str = "request reference";

impl OptOut {
    /// Names a request in the address of its status page. Signed, so that it needs no storing and
    /// the next request's cannot be guessed.
    pub(super) fn reference(&self, id: i64, created_at: Moment) -> String {
        format!("{id}.{}", self.key.tag(REFERENCE, &identity(id, created_at)))
    }

    pub(super) async fn status_of(&self, reference: &str) -> Result<Option<Status>, DbErr> {
        let (id, tag) = reference.split_once('.').unwrap_or_default();
        let Ok(id) = id.parse::<i64>() else { return Ok(None) };
        let request = request::Entity::find_by_id(id).one(self.database.pool()).await?;
        let is_meant = |request: &request::Model| {
            self.key.verifies(REFERENCE, &identity(id, request.created_at), tag)
        };
        let Some(request) = request.filter(is_meant) else { return Ok(None) };
        let pool = self.database.pool();
        let domain_state = request.domain_state(pool, self.clock.now()).await?;
        let mail = request.mail(pool).await?;
        let status = self.status(&request, &domain_state, mail.link).await?;
        Ok(Some(Status {
            purpose: request.purpose,
            domain: parsed(&request.domain)?,
            email: request.mailbox()?,
            mail: if status.is_settled() || status == RequestStatus::Received {
                mail.reply
            } else {
                mail.link
            },
            status,
            domain_state,
            note: request.note,
            url: request.url,
        }))
    }

    pub(super) async fn status(
        &self,
        request: &request::Model,
        domain_state: &DomainState,
        link: Option<MailState>,
    ) -> Result<RequestStatus, DbErr> {
        let blocklisted =
            domain_state.blocklisted.clone().filter(|_| request.purpose == Purpose::Stop);
        let is_open = !matches!(request.state, RequestState::Blocklisted | RequestState::Declined);
        // A note still waits for its owner's confirmation or a person's eyes.
        if let Some(blocklist_entry) = blocklisted.filter(|_| !(is_open && request.note.is_some()))
        {
            return Ok(RequestStatus::Blocklisted(blocklist_entry));
        }
        let (pool, now) = (self.database.pool(), self.clock.now());
        Ok(match (request.state, link) {
            (RequestState::Blocklisted, _) => RequestStatus::Lifted,
            (RequestState::Accepted, _) => RequestStatus::Accepted,
            (RequestState::Declined, _) => RequestStatus::Declined,
            (RequestState::WaitingForPerson, _) if request.needs_no_evidence() => {
                RequestStatus::Received
            }
            (RequestState::WaitingForPerson, _) => {
                let (domain, email) = (parsed(&request.domain)?, parsed(&request.email)?);
                RequestStatus::WaitingForPerson(evidence::record(&self.key, &domain, &email))
            }
            (_, Some(MailState::Bounced | MailState::GivenUp)) => RequestStatus::Undeliverable,
            (_, Some(MailState::Sent)) if !link::any_valid(pool, request.id, now).await? => {
                RequestStatus::Expired
            }
            _ => RequestStatus::WaitingForConfirmation {
                mail_delayed: link == Some(MailState::Delayed),
            },
        })
    }
}

/// The id alone will not do: a restored site hands out again those made since its backup.
fn identity(id: i64, created_at: Moment) -> String {
    format!("{id} {}", Timestamp::from(created_at).as_microsecond())
}
