//! Owners' requests: to stop our crawler, to see what we hold, to join or to correct a price. Notices
//! of illegal content take the same way.

mod answer;
mod caps;
mod confirm;
mod drafts;
mod evidence;
mod inquiry;
mod intake;
mod link;
mod mail;
mod overview;
mod preview;
mod proof;
mod queue;
pub(crate) mod request;
mod state;
mod status;
mod tools;

use std::net::{IpAddr, SocketAddr};

use async_trait::async_trait;
use contract::{
    inquiry::Inquiry,
    operator::Operator,
    opt_out::{
        Caps, ConfirmForm, Confirmation, Forecast, IntakeResult, OptOutRequest, Purpose,
        RequestStatus, Scope, Status,
    },
    problem::Problem,
};
pub(crate) use mail::OwnerMail;
use model::{clock::SharedClock, domain::Domain, email::Email, suffixes::Suffixes};
pub use queue::{DecideError, StaffDecision};
pub(crate) use queue::{WAITING, forget_old, waiting};
pub use request::Model as OwnerRequest;
use service::{OptOutApi, fault::OrFault};
pub use state::domain_state;
pub use tools::OwnerTools;

use crate::platform::{database::Database, secrets::SiteKey};

#[derive(Clone)]
pub struct OptOut {
    pub database: Database,
    pub clock: SharedClock,
    pub key: SiteKey,
    pub settings: OptOutSettings,
}

#[derive(Clone, Debug)]
pub struct OptOutSettings {
    pub caps: Caps,
    pub suffixes: Suffixes,
    /// Webmail services and internet providers, beyond those that we know.
    pub providers: Vec<Domain>,
    /// Where to ask for TXT records; the system's resolver by default.
    pub dns_server: Option<SocketAddr>,
    pub operator: Operator,
    /// To tell our own pages from others.
    pub public_url: url::Url,
}

#[async_trait]
impl OptOutApi for OptOut {
    async fn forecast(
        &self,
        domain: &Domain,
        email: Option<&Email>,
        scope: Scope,
    ) -> Result<Forecast, Problem> {
        self.foresee(domain, email, scope).await
    }

    async fn take(&self, request: OptOutRequest, from: IpAddr) -> Result<IntakeResult, Problem> {
        self.receive(request, from).await
    }

    async fn status(&self, reference: &str) -> Result<Status, Problem> {
        self.status_of(reference).await.or_fault()?.ok_or(Problem::UnknownLink)
    }

    async fn confirmation(&self, token: &str) -> Result<Confirmation, Problem> {
        self.behind_link(token, Purpose::Stop).await.or_fault()?.ok_or(Problem::UnknownLink)
    }

    async fn confirm(&self, token: &str, form: ConfirmForm) -> Result<Confirmation, Problem> {
        self.use_link(token, form).await.or_fault()?;
        unless_expired(self.confirmation(token).await?)
    }

    async fn take_inquiry(&self, inquiry: Inquiry, from: IpAddr) -> Result<IntakeResult, Problem> {
        self.receive_inquiry(inquiry, from).await
    }

    async fn inquiry(&self, purpose: Purpose, token: &str) -> Result<Confirmation, Problem> {
        let confirmation = self.behind_link(token, purpose).await.or_fault()?;
        confirmation.filter(|_| purpose.is_inquiry()).ok_or(Problem::UnknownLink)
    }

    async fn confirm_inquiry(
        &self,
        purpose: Purpose,
        token: &str,
    ) -> Result<Confirmation, Problem> {
        self.use_inquiry_link(token, purpose).await.or_fault()?;
        unless_expired(self.inquiry(purpose, token).await?)
    }
}

fn unless_expired(confirmation: Confirmation) -> Result<Confirmation, Problem> {
    match confirmation.status {
        RequestStatus::Expired => Err(Problem::ExpiredLink),
        _ => Ok(confirmation),
    }
}
