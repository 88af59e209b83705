//! What saved searches and watches mail, as reads change a price.

use backend::members::{
    saved_searches::{RunSearch, SavedSearches},
    watches::{CheckWatch, Watches},
};
use contract::{
    problem::Problem,
    saved_search::AlertChange,
    search::Search,
    watch::{WatchRequest, WatchSubject, WatchedShops},
};
use model::language::Language;
use service::{DealApi, SavedSearchApi, WatchApi};
use testkit::{CaughtMail, MailCatcher};

use super::{cards::*, *};

pub const ANA: i64 = 1;

pub struct Member {
    pub world: World,
    searches: Arc<SavedSearches>,
    pub watches: Arc<Watches>,
}

pub fn request(subject: WatchSubject, target: &str) -> WatchRequest {
    let (max_price, shops) = (target.to_owned(), WatchedShops::Own);
    WatchRequest { subject, max_price, shops, is_for_one_variant: false, language: Language::En }
}

impl Member {
    pub async fn new() -> Self {
        let world = World::new().await;
        world.source(SALE).await;
        let add = "INSERT INTO accounts (email, password_hash, role, language, created_at)
                   VALUES ('ana@mail.example', '', 'visitor', 'en', 0)";
        world.execute(add).await;
        let backend::deals::Deals { database, clock, suffixes } = world.visitors();
        let watches = Arc::new(Watches { database: database.clone(), clock: clock.clone() });
        Self { world, watches, searches: Arc::new(SavedSearches { database, clock, suffixes }) }
    }

    pub async fn save(&self, query: &str) {
        self.world.clock.advance(HOUR);
        let (search, _) = Search::parse(query, Language::En).unwrap();
        self.searches.save(ANA, &search, Language::En).await.unwrap();
    }

    pub async fn mail(&self) -> Vec<CaughtMail> {
        let World { database, clock, .. } = &self.world;
        let worker = Worker::new(database, clock.clone()).with::<RunSearch>(self.searches.clone());
        let worker = worker.with::<CheckWatch>(self.watches.clone());
        while worker.run_next().await.unwrap() {}
        let catcher = MailCatcher::start().await;
        crate::deliver(&crate::mailer(database, clock.clone(), &catcher)).await;
        catcher.take().into_iter().filter(|mail| mail.to == "ana@mail.example").collect()
    }

    /// Each step is the days that pass, and then a kettle's price and struck price. Returns the
    /// prices that were mailed.
    pub async fn mailed(&self, steps: &[(u32, &str, &str)]) -> Vec<String> {
        let mut mailed = Vec::new();
        for (days, price, was) in steps {
            let sale = page(&[card("/p/kettle", "Kettle", price, was), other()], None);
            self.world.read_after(*days * DAY + HOUR, sale).await;
            for mail in self.mail().await {
                assert!(
                    mail.text.contains(&format!("€{price}.00 at shop.example")),
                    "{}",
                    mail.text
                );
                mailed.push((*price).to_owned());
            }
        }
        mailed
    }
}

#[tokio::test]
async fn a_deal_that_falls_into_a_search_is_mailed_then_and_counts_as_updated() {
    let ana = Member::new().await;
    assert_eq!(ana.mailed(&[(0, "319", "399")]).await, [""; 0]);
    ana.save("max_price=250").await;
    let steps = [(1, "299", "399"), (1, "219", "399"), (1, "219", "399"), (1, "218", "399")];
    assert_eq!(ana.mailed(&steps).await, ["219"]);
    let found =
        ana.world.visitors().find(&Search::default(), None, 1).await.unwrap().deals.remove(0);
    assert_eq!((found.updated.0 - found.published.0) / 86_400, 4);
}

#[tokio::test]
async fn an_old_match_is_mailed_only_when_it_has_really_fallen() {
    let ana = Member::new().await;
    ana.mailed(&[(0, "300", "399")]).await;
    ana.save("q=kettle").await;
    assert_eq!(
        ana.mailed(&[(1, "299", "399"), (1, "250", "399"), (1, "200", "399")]).await,
        ["250", "200"]
    );
}

#[tokio::test]
async fn each_later_reduction_is_mailed_again() {
    let ana = Member::new().await;
    ana.save("q=kettle").await;
    let rest = [(12, "100", ""); 5];
    let steps = [&[(0, "90", "100")], &rest[..], &[(1, "50", "100")], &rest, &[(1, "90", "100")]];
    assert_eq!(ana.mailed(&steps.concat()).await, ["90", "50", "90"]);
}

#[tokio::test]
async fn a_price_that_was_raised_first_is_mailed_to_no_search_and_no_watch() {
    for is_watch in [true, false] {
        let ana = Member::new().await;
        ana.mailed(&[(0, "200", "220")]).await;
        let kettle = WatchSubject::Deal(ana.world.only_deal().await.id);
        if is_watch {
            ana.watches.save(ANA, &request(kettle, "")).await.unwrap();
        } else {
            ana.save("q=kettle").await;
        }
        let steps = [(12, "200", ""), (12, "260", ""), (4, "210", "260"), (1, "150", "260")];
        assert_eq!(ana.mailed(&steps).await, ["150"], "a watch: {is_watch}");
    }
}

#[tokio::test]
async fn a_watch_on_an_ended_deal_mails_at_its_target_and_asks_the_shop_nothing() {
    let ana = Member::new().await;
    ana.mailed(&[(0, "90", "100")]).await;
    let deal = ana.world.only_deal().await.id;
    ana.mailed(&[(1, "100", "")]).await;
    let refused =
        ana.watches.save(ANA, &request(WatchSubject::Deal(deal), "cheap")).await.unwrap_err();
    assert!(refused.field_error("max_price").is_some());
    for target in ["70", "80,00 €"] {
        ana.watches.save(ANA, &request(WatchSubject::Deal(deal), target)).await.unwrap();
    }
    let steps = [(1, "85", "100"), (1, "80", ""), (1, "80", ""), (1, "100", ""), (1, "80", "100")];
    assert_eq!(ana.mailed(&steps).await, ["80", "80"]);
    assert_eq!(ana.watches.of(ANA).await.unwrap().len(), 1);
    assert_eq!(ana.world.shop.times(SALE).len(), 7);
    assert!(ana.world.shop.times("shop.example/p/kettle").is_empty());
}

#[tokio::test]
async fn a_watch_s_link_stops_its_mail_and_only_its_owner_changes_it() {
    let ana = Member::new().await;
    ana.mailed(&[(0, "90", "100")]).await;
    let deal = ana.world.only_deal().await.id;
    let watch = ana
        .watches
        .save(
            ANA,
            &WatchRequest { language: Language::It, ..request(WatchSubject::Deal(deal), "") },
        )
        .await
        .unwrap();
    ana.world
        .read_after(DAY, page(&[card("/p/kettle", "Kettle", "70", "100"), other()], None))
        .await;
    let mail = ana.mail().await.remove(0);
    assert_eq!(mail.subject, "Ora a 70,00\u{a0}€: Kettle");
    assert!(mail.text.contains("Non verificato") && mail.raw.contains("List-Unsubscribe"));

    assert_eq!(ana.watches.unsubscribe("made-up").await, Err(Problem::UnknownLink));
    for _ in 0..2 {
        ana.watches.unsubscribe(&mail.token()).await.unwrap();
    }
    assert_eq!(ana.mailed(&[(1, "50", "100")]).await, [""; 0]);
    assert!(ana.watches.change(ANA + 1, watch.id, AlertChange::Delete).await.is_err());
    ana.watches.change(ANA, watch.id, AlertChange::ResumeMail).await.unwrap();
    assert_eq!(ana.mail().await.len(), 1);
}

#[tokio::test]
async fn a_used_copy_beside_the_new_one_reaches_no_target_and_is_shown_as_used() {
    let ana = Member::new().await;
    let read = async |offers: &[(&str, &str, &str)]| {
        let item = |(condition, price, was): &(&str, &str, &str)| {
            let more = format!(
                "<g:item_group_id>cam</g:item_group_id><g:condition>{condition}</g:condition>"
            );
            variants::item(&format!("camera?sku={condition}"), "Camera", price, was, &more)
        };
        ana.world.read_after(DAY, feed(&Vec::from_iter(offers.iter().map(item)))).await;
        ana.mail().await.len()
    };
    read(&[("new", "380", "399")]).await;
    ana.watches
        .save(ANA, &request(WatchSubject::Deal(ana.world.only_deal().await.id), "250"))
        .await
        .unwrap();
    assert_eq!(read(&[("new", "399", ""), ("used", "215", "300")]).await, 0);
    let used = ana.world.only_deal().await;
    assert_eq!((used.price, used.product.condition), (215.into(), "used".parse().ok()));
    assert_eq!(read(&[("new", "249", ""), ("used", "215", "300")]).await, 1);
}
