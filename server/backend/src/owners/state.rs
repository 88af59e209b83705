//! Reading the present state of a domain, and of the mail about a request.

use contract::{
    mail::MailState,
    opt_out::{BlocklistEntry, DomainState, NoteTrust},
};
use jiff::Timestamp;
use model::domain::Domain;
use sea_orm::{ConnectionTrait, DbErr};

use super::{OwnerMail, request};
use crate::{
    blocklist, deals,
    platform::{database::parsed, mail::outbox},
};

/// `above` is the registrable domain of `domain`.
pub async fn domain_state(
    connection: &impl ConnectionTrait,
    domain: &Domain,
    above: &Domain,
    now: Timestamp,
) -> Result<DomainState, DbErr> {
    let blocklisted = blocklist_entry(connection, domain).await?;
    let takedowns = deals::takedowns_covering(connection, &[domain]).await?;
    Ok(DomainState {
        parent_not_blocklisted: blocklisted
            .as_ref()
            .and_then(|entry| entry.domain.parent_within(above)),
        blocklisted,
        takedown: takedowns.into_iter().min_by_key(|takedown| takedown.as_str().len()),
        shown_deals: deals::takedown::shown_within(connection, domain, now).await?,
        note_waits: false,
    })
}

pub(super) async fn blocklist_entry(
    connection: &impl ConnectionTrait,
    domain: &Domain,
) -> Result<Option<BlocklistEntry>, DbErr> {
    let Some(entry) = blocklist::covering(connection, domain).await? else { return Ok(None) };
    let since = Timestamp::from(entry.blocklisted_at).into();
    Ok(Some(BlocklistEntry { domain: parsed(&entry.domain)?, since }))
}

pub struct RequestMail {
    /// `None` for a request that proved nothing.
    pub link: Option<MailState>,
    /// The receipt or staff's answer. `None` unless one is waiting or has failed.
    pub reply: Option<MailState>,
}

impl request::Model {
    pub async fn domain_state(
        &self,
        connection: &impl ConnectionTrait,
        now: Timestamp,
    ) -> Result<DomainState, DbErr> {
        let (domain, above) = (parsed(&self.domain)?, parsed(&self.domain_above)?);
        let state = domain_state(connection, &domain, &above, now).await?;
        Ok(DomainState { note_waits: self.note_waits(), ..state })
    }

    pub(super) fn note_waits(&self) -> bool {
        self.is_waiting() && self.note_trust.is_some_and(|it| it != NoteTrust::Disowned)
    }

    pub async fn mail(&self, connection: &impl ConnectionTrait) -> Result<RequestMail, DbErr> {
        let link = self.proved.then(|| self.link_failure.unwrap_or(MailState::Sent));
        let mut mail = RequestMail { link, reply: self.reply_failure };
        for (queued, state) in outbox::waiting::<OwnerMail>(connection, &self.email).await? {
            match queued {
                _ if queued.request() != Some(self.id) => {}
                OwnerMail::OwnerLink { .. } => mail.link = Some(state),
                _ => mail.reply = Some(state),
            }
        }
        Ok(mail)
    }
}
