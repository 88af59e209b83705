//! The page with one button, and its press.

use contract::{
    domain::Domain,
    opt_out::{Confirmation, NoteStanding, Purpose, RequestState, Standing},
};
use sea_orm::{ActiveModelTrait, ActiveValue::Set, DbErr, IntoActiveModel};

use super::{OptOut, OwnerLetter, link, queue, request, standing::listing};
use crate::{
    blocklist,
    blocklist::ListedBy,
    platform::{database::parsed, mail::outbox},
};

/// A link also works when its request went to a person because the mail seemed undeliverable.
fn is_open(request: &request::Model) -> bool {
    matches!(request.state, RequestState::WaitingForPress | RequestState::WaitingForPerson)
}

impl OptOut {
    pub(super) async fn behind_link(&self, token: &str) -> Result<Option<Confirmation>, DbErr> {
        let pool = self.database.pool();
        let Some((link, request)) = link::open(pool, token, Purpose::Stop).await? else {
            return Ok(None);
        };
        let domain = parsed(&request.domain)?;
        let (standing, note) = if !is_open(&request) {
            (self.standing(&request).await?, None)
        } else if link.has_expired(self.clock.now()) {
            (listing(pool, &domain).await?.map_or(Standing::Expired, Standing::Listed), None)
        } else {
            (Standing::WaitingForPress { mail_delayed: false }, request.note)
        };
        Ok(Some(Confirmation { domain, note, standing }))
    }

    /// Lists the domain if the link is valid and unused; otherwise changes nothing.
    pub(super) async fn use_link(&self, token: &str, disown_note: bool) -> Result<(), DbErr> {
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
        let domain: Domain = parsed(&request.domain)?;
        blocklist::insert(&transaction, std::slice::from_ref(&domain), ListedBy::Owner, now)
            .await?;

        let mut change = request.clone().into_active_model();
        change.state = Set(RequestState::Listed);
        change.listed_at = Set(Some(now.into()));
        if request.note.is_some() && disown_note {
            change.note_standing = Set(Some(NoteStanding::Disowned));
        } else if request.note.is_some() {
            change.note_standing = Set(Some(NoteStanding::Confirmed));
            // Staff who closed the note as a stranger's words must see it again as the owner's.
            if request.decided_at.is_some() {
                change.decided_at = Set(None);
                queue::tell_staff(&transaction, request.id, &self.settings.operator, now).await?;
            }
        }
        change.update(&transaction).await?;

        let (email, language) = (parsed(&request.email)?, request.language);
        let receipt = OwnerLetter::Listed { domain, reply: None };
        outbox::queue(&transaction, &email, language, &receipt, now).await?;
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(())
    }
}
