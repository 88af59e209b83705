//! Taking a request from the form.

use std::net::IpAddr;

use contract::{
    domain::Domain,
    email::Email,
    flaw::Flaw,
    opt_out::{Forecast, NoteStanding, OptOutRequest, Proof, Purpose, RequestState, Taken},
    problem::Problem,
};
use sea_orm::{ActiveModelTrait, DbErr, IntoActiveModel};

use super::{OptOut, OwnerLetter, caps, proof, queue, request, standing::listing};
use crate::platform::{fault::fault, mail::outbox, network::subscriber};

impl OptOut {
    pub(super) async fn foresee(
        &self,
        domain: &Domain,
        email: Option<&Email>,
    ) -> Result<Forecast, Problem> {
        let above = self.above(domain)?;
        Ok(Forecast {
            proof: email.map(|email| proof::judge(domain, &above, email, &self.settings.providers)),
            wider: domain.without_www().filter(|wider| above.covers(wider)),
            listed: listing(self.database.pool(), domain).await.map_err(fault)?,
        })
    }

    pub(super) async fn receive(
        &self,
        request: OptOutRequest,
        from: IpAddr,
    ) -> Result<Taken, Problem> {
        let forecast = self.foresee(&request.domain, Some(&request.email)).await?;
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
            domain: request.domain.to_string(),
            domain_above: self.above(&request.domain)?.into(),
            email: request.email.to_string(),
            proved,
            note_standing: request.note.as_ref().map(|_| NoteStanding::Unconfirmed),
            note: request.note.clone(),
            language: request.language,
            created_at: self.clock.now().into(),
            ip_hash: self.key.tag("ip address", &subscriber(from).to_string()),
            state: if proved {
                RequestState::WaitingForPress
            } else {
                RequestState::WaitingForPerson
            },
            listed_at: None,
            decided_at: None,
        };
        let created_at = row.created_at;
        let id = self.store(&request, row).await.map_err(fault)??;
        self.database.wake_worker();
        let reference = self.reference(id, created_at);
        Ok(if proved {
            Taken::LinkMailed { reference }
        } else {
            Taken::WaitingForPerson { reference }
        })
    }

    /// Counts, stores and queues the mail in one transaction. Returns the request's id.
    async fn store(
        &self,
        request: &OptOutRequest,
        row: request::Model,
    ) -> Result<Result<i64, Problem>, DbErr> {
        let now = row.created_at.into();
        let transaction = self.database.write_alone("owner requests").await?;
        if let Some(cap) = caps::exceeded(&transaction, self.settings.caps, &row).await? {
            return Ok(Err(Problem::Capped(cap)));
        }
        let mut row = row.into_active_model();
        row.not_set(request::Column::Id);
        let row = row.insert(&transaction).await?;
        if row.proved {
            let letter = OwnerLetter::OwnerLink { request: row.id };
            outbox::queue(&transaction, &request.email, request.language, &letter, now).await?;
        }
        if !row.proved || row.note.is_some() {
            queue::tell_staff(&transaction, row.id, &self.settings.operator, now).await?;
        }
        transaction.commit().await?;
        Ok(Ok(row.id))
    }

    fn above(&self, domain: &Domain) -> Result<Domain, Problem> {
        self.settings
            .suffixes
            .registrable(domain)
            .map_err(|cause| Problem::in_field("domain", cause))
    }
}
