//! How a request stands, as its sender sees it.

use contract::{
    domain::Domain,
    email::Email,
    opt_out::{Listing, Purpose, RequestState, Standing, Status},
};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbErr, EntityTrait};

use super::{OptOut, OwnerLetter, evidence, link, request};
use crate::{
    blocklist,
    platform::{
        database::{Moment, parsed},
        mail::outbox,
    },
};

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
        Ok(Some(Status {
            purpose: request.purpose,
            domain: parsed(&request.domain)?,
            email: parsed(&request.email)?,
            standing: self.standing(&request).await?,
        }))
    }

    pub(super) async fn standing(&self, request: &request::Model) -> Result<Standing, DbErr> {
        let pool = self.database.pool();
        let (domain, email): (Domain, Email) = (parsed(&request.domain)?, parsed(&request.email)?);
        let listed = match request.purpose {
            Purpose::Stop => listing(pool, &domain).await?,
            Purpose::Record => None,
        };
        Ok(match (request.state, listed) {
            // A note still waits for its owner's press or a person's eyes.
            (RequestState::WaitingForPress | RequestState::WaitingForPerson, Some(listing))
                if request.note.is_none() =>
            {
                Standing::Listed(listing)
            }
            (RequestState::Listed | RequestState::Declined, Some(listing)) => {
                Standing::Listed(listing)
            }
            (RequestState::Listed, None) => Standing::Lifted,
            (RequestState::Declined, None) => Standing::Declined,
            (RequestState::WaitingForPerson, _) => {
                Standing::WaitingForPerson(evidence::record(&self.key, &domain, &email))
            }
            (RequestState::WaitingForPress, _) => {
                let letter = OwnerLetter::OwnerLink { request: request.id };
                let unsent = outbox::waiting(pool, &email, &letter).await?;
                if unsent.is_some() || link::any_valid(pool, request.id, self.clock.now()).await? {
                    let mail_delayed = unsent.is_some_and(|mail| mail.last_error.is_some());
                    Standing::WaitingForPress { mail_delayed }
                } else {
                    Standing::Expired
                }
            }
        })
    }
}

/// The id alone will not do: a restored site hands out again those made since its backup.
fn identity(id: i64, created_at: Moment) -> String {
    format!("{id} {}", Timestamp::from(created_at).as_microsecond())
}

pub(super) async fn listing(
    connection: &impl ConnectionTrait,
    domain: &Domain,
) -> Result<Option<Listing>, DbErr> {
    let Some(entry) = blocklist::covering(connection, domain).await? else { return Ok(None) };
    let since = Timestamp::from(entry.listed_at).into();
    Ok(Some(Listing { domain: parsed(&entry.domain)?, since }))
}
