//! Taking a request from the form.

use std::{net::IpAddr, time::Duration};

use contract::{
    field_error::FieldError,
    opt_out::{
        Forecast, IntakeResult, NoteTrust, OptOutRequest, Proof, Purpose, RequestState, Scope,
        ScopeChoice,
    },
    problem::Problem,
};
use jiff::Timestamp;
use model::{domain::Domain, email::Email, language::Language};
use sea_orm::{DatabaseTransaction, IntoActiveModel, entity::prelude::*};
use service::fault::OrFault;

use super::{
    OptOut, OwnerMail, caps, proof, queue, request, request::Column, state::blocklist_entry,
};
use crate::platform::{
    database::{Moment, parsed},
    mail::outbox,
    network::subscriber,
    secrets::fingerprint,
};

/// The same form from the same loaded page within this time is one press.
const DOUBLE_SUBMIT: Duration = Duration::from_mins(1);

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
            blocklisted: blocklist_entry(self.database.pool(), widened.unwrap_or(typed))
                .await
                .or_fault()?,
            wider: whole.clone().filter(|_| widened.is_none()),
            widened: widened.cloned(),
        })
    }

    pub(super) async fn receive(
        &self,
        request: OptOutRequest,
        from: IpAddr,
    ) -> Result<IntakeResult, Problem> {
        let forecast = self.foresee(&request.domain, Some(&request.email), request.scope).await?;
        let proved = forecast.proof == Some(Proof::Proves);
        match (request.purpose, forecast.blocklisted) {
            (Purpose::Record, _) if !proved => {
                return Err(Problem::in_field("email", FieldError::ProvesNothing));
            }
            // With a note there is still something to do, such as taking deals down.
            (Purpose::Stop, Some(blocklist_entry)) if request.note.is_none() => {
                return Ok(IntakeResult::AlreadyBlocklisted(blocklist_entry));
            }
            _ => {}
        }
        let (domain, email) = (&request.domain, Some(&request.email));
        let row = self.new_row(request.purpose, domain, email, request.language, from)?;
        let row = request::Model {
            domain: forecast.widened.as_ref().unwrap_or(domain).to_string(),
            typed_domain: forecast.widened.map(|_| domain.to_string()),
            proved,
            ..row
        };
        self.store(row, request.note, request.page_key.as_deref()).await
    }

    /// Of a request that proves nothing, and has no note.
    pub(super) fn new_row(
        &self,
        purpose: Purpose,
        domain: &Domain,
        email: Option<&Email>,
        language: Language,
        from: IpAddr,
    ) -> Result<request::Model, Problem> {
        Ok(request::Model {
            id: 0,
            purpose,
            domain: domain.to_string(),
            typed_domain: None,
            domain_above: self.above(domain)?.into(),
            email: email.map(Email::to_string).unwrap_or_default(),
            proved: false,
            note_trust: None,
            note: None,
            language,
            created_at: self.clock.now().into(),
            ip_hash: self.key.tag("ip address", &subscriber(from).to_string()),
            page_key: None,
            state: RequestState::WaitingForPerson,
            blocklisted_at: None,
            decided_at: None,
            link_failure: None,
            reply_failure: None,
            url: None,
            sender_name: None,
            source_id: None,
            deal_id: None,
            product_id: None,
            price_digest: None,
        })
    }

    pub(super) async fn store(
        &self,
        mut row: request::Model,
        note: Option<String>,
        page_key: Option<&str>,
    ) -> Result<IntakeResult, Problem> {
        row.note_trust = note.as_ref().map(|_| NoteTrust::Unconfirmed);
        (row.note, row.page_key) = (note, page_key.map(fingerprint));
        if row.proved {
            row.state = RequestState::WaitingForConfirmation;
        }
        let stored = self.insert(row).await.or_fault()??;
        self.database.wake_worker();
        let reference = self.reference(stored.id, stored.created_at);
        Ok(match stored.proved {
            true => IntakeResult::LinkMailed { reference },
            false => IntakeResult::WaitingForPerson { reference },
        })
    }

    /// Counts, stores and queues the mail in one transaction.
    async fn insert(&self, row: request::Model) -> Result<Result<request::Model, Problem>, DbErr> {
        let now = row.created_at.into();
        let transaction = self.database.write_alone("owner requests").await?;
        if row.page_key.is_some()
            && let Some(first) = first_submit(&transaction, &row).await?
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
            let mail = OwnerMail::OwnerLink { request: row.id };
            outbox::queue(&transaction, &parsed(&row.email)?, row.language, &mail, now).await?;
        }
        if row.is_waiting() && row.purpose.is_inquiry() {
            self.hand_to_staff(&transaction, &row, now).await?;
        } else if row.is_waiting() {
            queue::notify_staff(&transaction, row.id, &self.settings.operator, now).await?;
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
async fn first_submit(
    transaction: &DatabaseTransaction,
    new: &request::Model,
) -> Result<Option<request::Model>, DbErr> {
    let lately = request::Entity::find().filter(Column::IpHash.eq(&new.ip_hash)).filter(
        Column::CreatedAt.gt(Moment::from(Timestamp::from(new.created_at) - DOUBLE_SUBMIT)),
    );
    let is_same = |old: &request::Model| {
        let request::Model { id, created_at, source_id, .. } = *old;
        *old == request::Model { id, created_at, source_id, ..new.clone() }
    };
    Ok(lately.all(transaction).await?.into_iter().find(is_same))
}
