mod bounces;
mod caps;
mod imports;
mod links;
mod mail;
mod queue;
mod relay;
mod scope;
mod tester;

use std::{sync::Arc, time::Duration};

use backend::{
    blocklist,
    owners::{OptOut, OptOutSettings},
    platform::{mail::Mailer, secrets::SiteKey},
};
use contract::{
    opt_out::{Caps, ConfirmForm, IntakeResult, OptOutRequest, Purpose, RequestStatus},
    problem::Problem,
};
use model::language::Language;
use service::OptOutApi;
use testkit::{CaughtMail, DnsServer, MailCatcher, ManualClock, TestDatabase};

use crate::{deliver, open};

const DAY: Duration = Duration::from_hours(24);
const SECOND: Duration = Duration::from_secs(1);
const CONTACT: &str = "legal@deals.example";

struct OptOutSite {
    owners: OptOut,
    mailer: Mailer,
    clock: Arc<ManualClock>,
    catcher: MailCatcher,
    dns: DnsServer,
    test: TestDatabase,
}

impl OptOutSite {
    async fn new() -> Self {
        let test = TestDatabase::new().await;
        let (catcher, dns) = (MailCatcher::start().await, DnsServer::start().await);
        let (database, clock) = (open(&test).await, ManualClock::at("2027-01-15T08:00:00Z"));
        let mailer = crate::mailer(&database, clock.clone(), &catcher);
        let owners = OptOut {
            database,
            clock: clock.clone(),
            key: SiteKey::open(test.folder()).unwrap(),
            settings: OptOutSettings {
                caps: Caps::DEFAULT,
                suffixes: Default::default(),
                providers: Vec::new(),
                dns_server: Some(dns.address),
                operator: mailer.operator.clone(),
                public_url: mailer.public_url.clone(),
            },
        };
        Self { owners, mailer, clock, catcher, dns, test }
    }

    async fn take(&self, request: OptOutRequest) -> Result<IntakeResult, Problem> {
        self.owners.take(request, "192.0.2.1".parse().unwrap()).await
    }

    /// Returns the status page's reference.
    async fn ask(&self, domain: &str, email: &str, note: &str) -> String {
        match self.take(stop(domain, email, note)).await.unwrap() {
            IntakeResult::LinkMailed { reference }
            | IntakeResult::WaitingForPerson { reference } => reference,
            blocklisted @ IntakeResult::AlreadyBlocklisted(_) => panic!("{blocklisted:?}"),
        }
    }

    /// Sends what is due, and returns it.
    async fn mail(&self) -> Vec<CaughtMail> {
        deliver(&self.mailer).await;
        self.catcher.take()
    }

    /// Asks from an address that proves `shop.example`, and returns the mailed token.
    async fn token(&self, note: &str) -> String {
        self.ask("shop.example", "ana@shop.example", note).await;
        self.mail().await.iter().find(|mail| mail.to == "ana@shop.example").unwrap().token()
    }

    async fn status(&self, reference: &str) -> RequestStatus {
        self.owners.status(reference).await.unwrap().status
    }

    async fn blocklisted(&self) -> Vec<String> {
        let entries = blocklist::entries(&self.owners.database).await.unwrap();
        entries.into_iter().map(|entry| entry.domain).collect()
    }
}

fn stop(domain: &str, email: &str, note: &str) -> OptOutRequest {
    OptOutRequest::parse(Purpose::Stop, domain, email, note, Language::En).unwrap()
}
