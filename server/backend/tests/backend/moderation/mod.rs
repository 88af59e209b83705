//! The dashboard's back end, through the session that the role check hands out.

mod admins;
mod attention;
mod audit_log;
mod deals;
mod imports;
mod inquiries;
mod merges;
mod owners;
mod products;
mod replacing;
mod requests;
mod sequences;
mod shop_overview;
mod sources;
mod statements;
mod submitted;
mod undoing;
mod upgraded;
mod versions;

use std::{sync::Arc, time::Duration};

use backend::{
    audit::{self, Staff},
    crawl::crawler::{self, Crawler},
    members::accounts::{self, NewAccount},
    owners::{OptOut, OptOutSettings},
    platform::{database::Database, mail::Mailer, secrets::SiteKey},
    staff::Moderation,
};
use contract::{
    account::Role,
    deal_state::{DealState, EndCause, Hold, ListPlace},
    moderation::{FormField, StaffAction},
    opt_out::Caps,
    problem::{ActionError, Problem},
};
use model::{clock::Clock, language::Language};
use sea_orm::ConnectionTrait;
use service::staff::{
    ActionRequest, ActionResult, DealFilter, ListQuery, ModerationApi, SourceForm, StaffApi,
};
use testkit::{
    CaughtMail, DnsServer, FakeShop, MailCatcher, Reply, SkippingClock, TestDatabase, listing,
};

use crate::{deliver, open};

const LISTED: DealState = DealState::Listed { place: ListPlace::FrontPage, country: None };
const SALE: &str = "shop.example/sale";
const PASSWORD: &str = "correct horse";
const HOUR: Duration = Duration::from_hours(1);
const OVERTAKEN: Result<ActionResult, Problem> = Err(Problem::ActionError(ActionError::Overtaken));

struct World {
    moderation: Moderation,
    owners: OptOut,
    crawler: Crawler,
    mailer: Mailer,
    database: Database,
    clock: Arc<SkippingClock>,
    shop: FakeShop,
    catcher: MailCatcher,
    dns: DnsServer,
    _test: TestDatabase,
}

impl World {
    async fn new() -> Self {
        Self::on(TestDatabase::new().await).await
    }

    async fn on(test: TestDatabase) -> Self {
        let (database, clock) = (open(&test).await, SkippingClock::at("2027-01-04T10:00:00Z"));
        let shop = FakeShop::start(&clock).await;
        let (catcher, dns) = (MailCatcher::start().await, DnsServer::start().await);
        let mailer = crate::mailer(&database, clock.clone(), &catcher);
        let owners = OptOut {
            database: database.clone(),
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
        let settings = crawler::CrawlSettings {
            contact: mailer.public_url.clone().into(),
            connect_to: shop.connect_to().parse().unwrap(),
            suffixes: Default::default(),
        };
        let crawler = Crawler::new(database.clone(), clock.clone(), settings).unwrap();
        let moderation = Moderation::new(owners.clone(), crawler.clone(), mailer.clone());
        Self {
            moderation,
            owners,
            crawler,
            mailer,
            database,
            clock,
            shop,
            catcher,
            dns,
            _test: test,
        }
    }

    async fn account(&self, name: &str, role: Role) -> i64 {
        let email = format!("{name}@deals.example").parse().unwrap();
        let new = NewAccount { email: &email, password: PASSWORD, role, language: Language::En };
        let staff = Staff::at_command_line();
        accounts::add(&self.database, &staff, new, self.clock.now()).await.unwrap().id
    }

    async fn session(&self, name: &str, role: Role) -> Box<dyn StaffApi> {
        self.moderation.session(self.account(name, role).await).await.unwrap()
    }

    async fn moderator(&self) -> Box<dyn StaffApi> {
        self.session("mia", Role::Moderator).await
    }

    /// Approves [`SALE`] as an hourly source, and reads it with these products on it.
    async fn crawled(&self, session: &dyn StaffApi, products: &[(&str, &str, &str)]) -> i64 {
        let id = add_source(session).await;
        session.act(&press(StaffAction::ApproveSource, &[id], &[])).await.unwrap();
        self.read_again(Reply::html(listing(products, None))).await;
        id
    }

    async fn read_again(&self, reply: Reply) {
        self.shop.serve(SALE, reply);
        self.clock.advance(HOUR);
        self.crawler.tick().await.unwrap();
    }

    async fn published(&self) -> Vec<String> {
        let page = backend::deals::published(&self.database, None, 100, self.clock.now()).await;
        let mut titles: Vec<_> = page.unwrap().deals.into_iter().map(|deal| deal.title).collect();
        titles.sort();
        titles
    }

    async fn mail(&self) -> Vec<CaughtMail> {
        deliver(&self.mailer).await;
        self.catcher.take()
    }

    /// The actions in the audit log that were not the command line's.
    async fn actions(&self) -> Vec<String> {
        let entries = audit::entries(&self.database).await.unwrap().into_iter();
        entries.filter(|entry| entry.actor != "command line").map(|entry| entry.action).collect()
    }

    async fn run(&self, statement: &str) {
        self.database.pool().execute_unprepared(statement).await.unwrap();
    }
}

trait Act {
    /// Performs `request` from a screen that was loaded just now.
    async fn act(&self, request: &ActionRequest) -> Result<ActionResult, Problem>;
}

impl Act for dyn StaffApi + '_ {
    async fn act(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (all, mut versions) = (search(""), request.versions.clone());
        let ids = request.targets.iter().filter_map(|it| it.split(':').next()?.parse().ok());
        for id in ids.collect::<Vec<i64>>() {
            let deals = self.deals(DealFilter::One(id), &all).await?.rows;
            versions.extend(deals.into_iter().map(|it| it.version));
            versions.extend(self.source(id).await?.map(|it| it.entry.version));
        }
        for decided in [false, true] {
            let requests = self.requests(decided, &all).await?.rows;
            versions.extend(requests.into_iter().map(|it| it.version));
        }
        if matches!(request.action, StaffAction::RemoveFromBlocklist | StaffAction::LiftTakedown) {
            let domains = [self.blocklist(&all).await?.rows, self.takedowns(&all).await?.rows];
            versions.extend(domains.into_iter().flatten().map(|it| it.version));
        }
        if self.is_admin() {
            let accounts = self.accounts(false, &all).await?.rows;
            versions.extend(accounts.into_iter().map(|it| it.version));
            versions.push(self.counts().await?.fetching_version);
        }
        versions.extend(self.templates().await?.into_iter().map(|it| it.version));
        self.perform(&ActionRequest { versions, ..request.clone() }).await
    }
}

/// The button for `action`, pressed on these rows with these fields filled in.
fn press(
    action: StaffAction,
    rows: &[impl ToString],
    fields: &[(FormField, &str)],
) -> ActionRequest {
    ActionRequest {
        targets: rows.iter().map(ToString::to_string).collect(),
        ..submit(action, fields)
    }
}

/// A form that is about no row.
fn submit(action: StaffAction, fields: &[(FormField, &str)]) -> ActionRequest {
    let fields = fields.iter().map(|(field, typed)| (field.code().into(), (*typed).into()));
    ActionRequest {
        action,
        targets: Vec::new(),
        versions: Vec::new(),
        fields: fields.collect(),
        language: Language::En,
    }
}

fn form() -> SourceForm {
    SourceForm { url: format!("http://{SALE}"), schedule: "hourly".into(), ..Default::default() }
}

async fn add_source(session: &dyn StaffApi) -> i64 {
    let SourceForm { url, schedule, .. } = form();
    let fields = [(FormField::Url, &*url), (FormField::Schedule, &*schedule)];
    match session.act(&submit(StaffAction::AddSource, &fields)).await.unwrap() {
        ActionResult::SourceAdded(id) => id,
        other => panic!("{other:?}"),
    }
}

fn search(text: &str) -> ListQuery {
    ListQuery { text: text.to_owned(), after: None }
}

/// How many rows were taken, and how many were read.
fn imported(result: Result<ActionResult, Problem>) -> (u64, u64) {
    match result {
        Ok(ActionResult::Imported(file, _)) => (file.new, file.rows),
        other => panic!("{other:?}"),
    }
}

fn decided(result: Result<ActionResult, Problem>) -> service::staff::DealsDecided {
    match result {
        Ok(ActionResult::Decided(decided)) => decided,
        other => panic!("{other:?}"),
    }
}
