//! Owners' requests: to stop our crawler, or to see what it sent.

mod caps;
mod drafts;
mod evidence;
mod intake;
mod letter;
mod link;
mod press;
mod proof;
mod queue;
pub(crate) mod request;
mod standing;
mod state;
mod tools;

use std::net::{IpAddr, SocketAddr};

use async_trait::async_trait;
use contract::{
    clock::SharedClock,
    domain::Domain,
    email::Email,
    operator::Operator,
    opt_out::{Caps, Confirmation, Forecast, OptOutRequest, Press, Scope, Standing, Status, Taken},
    problem::Problem,
    suffixes::Suffixes,
};
pub(crate) use letter::OwnerLetter;
pub use queue::{DecideError, StaffDecision};
pub(crate) use queue::{WAITING, waiting};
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

    async fn take(&self, request: OptOutRequest, from: IpAddr) -> Result<Taken, Problem> {
        self.receive(request, from).await
    }

    async fn status(&self, reference: &str) -> Result<Status, Problem> {
        self.status_of(reference).await.or_fault()?.ok_or(Problem::UnknownLink)
    }

    async fn confirmation(&self, token: &str) -> Result<Confirmation, Problem> {
        self.behind_link(token).await.or_fault()?.ok_or(Problem::UnknownLink)
    }

    async fn press(&self, token: &str, press: Press) -> Result<Confirmation, Problem> {
        self.use_link(token, press).await.or_fault()?;
        match self.confirmation(token).await? {
            Confirmation { standing: Standing::Expired, .. } => Err(Problem::ExpiredLink),
            confirmation => Ok(confirmation),
        }
    }
}
