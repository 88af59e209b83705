//! Taking a request from the form.

use std::{net::IpAddr, time::Duration};

use contract::{
    domain::Domain,
    email::Email,
    flaw::Flaw,
    opt_out::{
        Forecast, NoteStanding, OptOutRequest, Proof, Purpose, RequestState, Scope, ScopeChoice,
        Taken,
    },
    problem::Problem,
};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, IntoActiveModel, entity::prelude::*};
use service::fault::OrFault;

use super::{OptOut, OwnerLetter, caps, proof, queue, request, request::Column, state::listing};
use crate::platform::{database::Moment, mail::outbox, network::subscriber, secrets::fingerprint};

/// The same form from the same loaded page within this time is one press.
const DOUBLE_PRESS: Duration = Duration::from_mins(1);

impl OptOut {
    pub(super) async fn foresee(
        &self,
        typed: &Domain,
        email: Option<&Email>,
        scope: Scope,
    ) -> Result<Forecast, Problem> {
        let above = self.above(typed)?;
        let proof = |domain| {
            email.map(|email| proof::judge(domain, &above, email, &self.settings.providers))
        };
        let whole = ScopeChoice::new(typed, &above).map(|choice| choice.whole);
        // An address at `www.` itself keeps its link, for the name that it proves.
        let widened =
            whole.as_ref().filter(|whole| scope == Scope::Whole && proof(whole) == proof(typed));
        Ok(Forecast {
            proof: proof(typed),
            listed: listing(self.database.pool(), widened.unwrap_or(typed)).await.or_fault()?,
            wider: whole.clone().filter(|_| widened.is_none()),
            widened: widened.cloned(),
        })
    }

    pub(super) async fn receive(
        &self,
        request: OptOutRequest,
        from: IpAddr,
    ) -> Result<Taken, Problem> {
        let forecast = self.foresee(&request.domain, Some(&request.email), request.scope).await?;
        let proved = forecast.proof == Some(Proof::Proves);
        match (request.purpose, forecast.listed) {
            (Purpose::Record, _) if !proved => {
                return Err(Problem::in_field("email", Flaw::ProvesNothing));
            }
            // With a note there is still something to do, such as taking deals down.
            (Purpose::Stop, Some(listing)) if request.note.is_none() => {
                return Ok(Taken::AlreadyListed(listing));
            }
            _ => {}
        }
        let row = request::Model {
            id: 0,
            purpose: request.purpose,
            domain: forecast.widened.as_ref().unwrap_or(&request.domain).to_string(),
            typed_domain: forecast.widened.map(|_| request.domain.to_string()),
            domain_above: self.above(&request.domain)?.into(),
            email: request.email.to_string(),
            proved,
            note_standing: request.note.as_ref().map(|_| NoteStanding::Unconfirmed),
            note: request.note.clone(),
            language: request.language,
            created_at: self.clock.now().into(),
            ip_hash: self.key.tag("ip address", &subscriber(from).to_string()),
            page_key: request.page_key.as_deref().map(fingerprint),
            state: if proved {
                RequestState::WaitingForPress
            } else {
                RequestState::WaitingForPerson
            },
            listed_at: None,
            decided_at: None,
            link_failure: None,
            reply_failure: None,
        };
        let stored = self.store(&request, row).await.or_fault()??;
        self.database.wake_worker();
        let reference = self.reference(stored.id, stored.created_at);
        Ok(if proved {
            Taken::LinkMailed { reference }
        } else {
            Taken::WaitingForPerson { reference }
        })
    }

    /// Counts, stores and queues the mail in one transaction.
    async fn store(
        &self,
        request: &OptOutRequest,
        row: request::Model,
    ) -> Result<Result<request::Model, Problem>, DbErr> {
        let now = row.created_at.into();
        let transaction = self.database.write_alone("owner requests").await?;
        if row.page_key.is_some()
            && let Some(first) = first_press(&transaction, &row).await?
        {
            return Ok(Ok(first));
        }
        if let Some(cap) = caps::exceeded(&transaction, self.settings.caps, &row).await? {
            return Ok(Err(Problem::Capped(cap)));
        }
        let mut row = row.into_active_model();
        row.not_set(Column::Id);
        let row = row.insert(&transaction).await?;
        if row.proved {
            let letter = OwnerLetter::OwnerLink { request: row.id };
            outbox::queue(&transaction, &request.email, request.language, &letter, now).await?;
        }
        if !row.proved || row.note.is_some() {
            queue::tell_staff(&transaction, row.id, &self.settings.operator, now).await?;
        }
        transaction.commit().await?;
        Ok(Ok(row))
    }

    fn above(&self, domain: &Domain) -> Result<Domain, Problem> {
        self.settings
            .suffixes
            .registrable(domain)
            .map_err(|cause| Problem::in_field("domain", cause))
    }
}

/// The request that `new` only repeats.
async fn first_press(
    transaction: &DatabaseTransaction,
    new: &request::Model,
) -> Result<Option<request::Model>, DbErr> {
    let lately = request::Entity::find()
        .filter(Column::IpHash.eq(&new.ip_hash))
        .filter(Column::CreatedAt.gt(Moment::from(Timestamp::from(new.created_at) - DOUBLE_PRESS)));
    let is_same = |old: &request::Model| {
        *old == request::Model { id: old.id, created_at: old.created_at, ..new.clone() }
    };
    Ok(lately.all(transaction).await?.into_iter().find(is_same))
}
