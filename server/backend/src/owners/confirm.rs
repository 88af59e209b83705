//! Confirming a request on the page behind its mailed link.

use contract::opt_out::{
    ConfirmForm, Confirmation, NoteTrust, Proof, Purpose, RequestState, RequestStatus, ScopeChoice,
};
use model::domain::Domain;
use sea_orm::{ActiveModelTrait, ActiveValue::Set, DbErr, IntoActiveModel};

use super::{OptOut, OwnerMail, link, mail::OwnerReply, proof, queue, request};
use crate::{
    blocklist,
    blocklist::BlocklistedBy,
    platform::{database::parsed, mail::outbox},
};

/// A link to stop also works when its request went to a person because the mail seemed undeliverable.
pub(super) fn is_open(request: &request::Model) -> bool {
    request.state == RequestState::WaitingForConfirmation
        || (request.state, request.purpose) == (RequestState::WaitingForPerson, Purpose::Stop)
}

impl OptOut {
    pub(super) async fn behind_link(
        &self,
        token: &str,
        purpose: Purpose,
    ) -> Result<Option<Confirmation>, DbErr> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let Some((link, request)) = link::open(pool, token, purpose).await? else {
            return Ok(None);
        };
        let (mut note, mut choice) = (None, None);
        let domain_state = request.domain_state(pool, now).await?;
        let status = if !is_open(&request) {
            self.status(&request, &domain_state, None).await?
        } else if link.has_expired(now) {
            let blocklisted = domain_state.blocklisted.clone().filter(|_| purpose == Purpose::Stop);
            blocklisted.map_or(RequestStatus::Expired, RequestStatus::Blocklisted)
        } else {
            (note, choice) = (request.note.clone(), self.proved_choice(&request)?);
            RequestStatus::WaitingForConfirmation { mail_delayed: false }
        };
        let domain = parsed(&request.domain)?;
        Ok(Some(Confirmation { domain, note, status, domain_state, choice, url: request.url }))
    }

    /// The request's choice, if its address proves the wider domain too.
    fn proved_choice(&self, request: &request::Model) -> Result<Option<ScopeChoice>, DbErr> {
        let (above, email) = (parsed(&request.domain_above)?, parsed(&request.email)?);
        let proves = |whole| proof::judge(whole, &above, &email, &self.settings.providers);
        let choice = request.choice()?;
        let is_proved = choice.as_ref().is_some_and(|it| proves(&it.whole) == Proof::Proves);
        Ok(choice.filter(|_| is_proved))
    }

    /// Lists the domain if the link is valid and unused; otherwise changes nothing.
    pub(super) async fn use_link(&self, token: &str, form: ConfirmForm) -> Result<(), DbErr> {
        let Some((link, _)) = link::open(self.database.pool(), token, Purpose::Stop).await? else {
            return Ok(());
        };
        let now = self.clock.now();
        let transaction = self.database.write().await?;
        let request = request::lock(&transaction, link.request_id).await?;
        let Some(request) = request.filter(|request| is_open(request) && !link.has_expired(now))
        else {
            return Ok(());
        };
        let chosen = self.proved_choice(&request)?.zip(form.scope).map(|(it, scope)| it.of(scope));
        let domain: Domain = chosen.map_or_else(|| parsed(&request.domain), Ok)?;
        blocklist::insert(&transaction, std::slice::from_ref(&domain), BlocklistedBy::Owner, now)
            .await?;

        let mut change = request.clone().into_active_model();
        change.set_blocklisted(&domain, now);
        // It arrived after all.
        change.link_failure = Set(None);
        if request.note.is_some() && form.disowns_note {
            change.note_trust = Set(Some(NoteTrust::Disowned));
        } else if request.note.is_some() {
            change.note_trust = Set(Some(NoteTrust::Confirmed));
            // Staff who closed the note as a stranger's words must see it again as the owner's.
            if request.decided_at.is_some() {
                change.decided_at = Set(None);
                queue::notify_staff(&transaction, request.id, &self.settings.operator, now).await?;
            }
        }
        change.update(&transaction).await?;

        let (email, language) = (parsed(&request.email)?, request.language);
        let receipt =
            OwnerMail::Blocklisted(OwnerReply { request: request.id, domain, reply: None });
        outbox::queue(&transaction, &email, language, &receipt, now).await?;
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(())
    }
}
