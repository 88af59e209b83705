//! Accounts, and the deals that members send in.

mod accounts;
mod duplicates;
mod editing;
mod found;
mod known_products;
mod own_data;
mod submitting;

use std::{net::IpAddr, sync::Arc, time::Duration};

use backend::{
    audit::Staff,
    crawl::crawler::Crawler,
    members::{
        accounts::{Accounts, NewAccount},
        submissions::Submissions,
    },
    platform::{database::Database, mail::Mailer},
};
use contract::{
    account::{LinkPurpose, Role},
    deal_state::{DealState, EndCause, Hold, ListPlace},
    problem::Problem,
    submission::{LinkStatus, SubmissionForm},
};
use model::{clock::Clock, crawl::LinkState, email::Email, language::Language, suffixes::Suffixes};
use sea_orm::ConnectionTrait;
use service::{AccountApi, SubmissionApi};
use testkit::{CaughtMail, FakeShop, MailCatcher, Reply, SkippingClock, TestDatabase};

use crate::{
    crawl::{Running, crawler, eventually},
    deliver, open,
};

const PASSWORD: &str = "correct horse battery";
const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
const DAY: Duration = Duration::from_hours(24);
const LISTED: DealState = DealState::Listed { place: ListPlace::FrontPage, country: None };
const LAMP: &str = "shop.example/lamp";

struct MemberSite {
    members: Accounts,
    submissions: Submissions,
    crawler: Crawler,
    mailer: Mailer,
    database: Database,
    clock: Arc<SkippingClock>,
    shop: FakeShop,
    catcher: MailCatcher,
    test: TestDatabase,
}

impl MemberSite {
    /// The shop has a page at [`LAMP`].
    async fn new() -> Self {
        let test = TestDatabase::new().await;
        let (database, clock) = (open(&test).await, SkippingClock::at("2027-01-04T10:00:00Z"));
        let (shop, catcher) = (FakeShop::start(&clock).await, MailCatcher::start().await);
        shop.serve(LAMP, Reply::html("A lamp"));
        let crawler = crawler(database.clone(), clock.clone(), &shop);
        let mailer = crate::mailer(&database, clock.clone(), &catcher);
        let members = Accounts::new(database.clone(), clock.clone());
        let submissions =
            Submissions::new(database.clone(), clock.clone(), crawler.clone(), Suffixes::default());
        Self { members, submissions, crawler, mailer, database, clock, shop, catcher, test }
    }

    /// The account `NAME@mail.example`.
    async fn add(&self, name: &str, role: Role) -> i64 {
        let new =
            NewAccount { email: &email(name), password: PASSWORD, role, language: Language::En };
        let staff = Staff::at_command_line();
        backend::members::accounts::add(&self.database, &staff, new, self.clock.now())
            .await
            .unwrap()
            .id
    }

    async fn ask_link(&self, name: &str, purpose: LinkPurpose) -> Result<(), Problem> {
        self.members.mail_link(&email(name), (purpose, None), Language::En, HOME).await
    }

    /// Sends what is due, and returns it.
    async fn mail(&self) -> Vec<CaughtMail> {
        deliver(&self.mailer).await;
        self.catcher.take()
    }

    async fn token(&self, name: &str, purpose: LinkPurpose) -> String {
        self.ask_link(name, purpose).await.unwrap();
        self.mail().await[0].token()
    }

    async fn log_in(&self, name: &str, password: &str) -> Result<i64, Problem> {
        self.members.log_in(&email(name), password, HOME).await.map(|account| account.id)
    }

    /// Stands in for what other features write.
    async fn execute(&self, statements: &str) {
        self.database.pool().execute_unprepared(statements).await.unwrap();
        backend::deals::rebuild_lists(&self.database).await.unwrap();
    }

    async fn submit(&self, member: i64, address: &str) -> Result<i64, Problem> {
        self.submissions.submit(member, &proposal(address)).await
    }

    async fn own(&self, member: i64, deal: i64) -> contract::submission::Submission {
        self.submissions.status(member, deal).await.unwrap().unwrap().0
    }

    async fn state(&self, member: i64, deal: i64) -> DealState {
        self.own(member, deal).await.state
    }

    /// Runs the crawler until the deal's link is checked.
    async fn settled(&self, member: i64, deal: i64) -> DealState {
        let running = Running::start(&self.crawler);
        let state =
            async || Some(self.state(member, deal).await).filter(|s| *s != DealState::Checking);
        let state = eventually(state).await;
        running.stop().await;
        state
    }

    async fn send(&self, member: i64, address: &str) -> (i64, DealState) {
        let deal = self.submit(member, address).await.unwrap();
        (deal, self.settled(member, deal).await)
    }

    /// Presses the form's button, and waits for the result.
    async fn checked(&self, member: i64, address: &str) -> LinkStatus {
        let url = format!("http://{address}");
        let id = self.submissions.check(member, &url).await.unwrap().check.unwrap().id;
        let running = Running::start(&self.crawler);
        let state = async || self.submissions.link_state(member, id).await.unwrap();
        eventually(async || state().await.filter(|s| matches!(s, LinkState::Done { .. }))).await;
        running.stop().await;
        self.submissions.link_status(member, &url).await.unwrap()
    }

    async fn published(&self) -> Vec<i64> {
        let page = backend::deals::published(&self.database, None, 100, self.clock.now()).await;
        page.unwrap().deals.into_iter().map(|deal| deal.id).collect()
    }
}

fn email(name: &str) -> Email {
    format!("{name}@mail.example").parse().unwrap()
}

fn proposal(address: &str) -> SubmissionForm {
    SubmissionForm {
        url: format!("http://{address}"),
        title: "Lamp".into(),
        price: "34.90".into(),
        previous_price: "49.90".into(),
        currency: "EUR".into(),
        ..SubmissionForm::default()
    }
}

fn ended(cause: EndCause) -> DealState {
    DealState::Ended { cause }
}

fn held(hold: Hold) -> DealState {
    DealState::Waiting { hold: Some(hold) }
}
