use backend::{
    members::saved_searches::{RunSearch, SavedSearches},
    platform::jobs::Worker,
};
use contract::saved_search::AlertChange;
use model::limits::SEARCHES_PER_MEMBER;
use service::SavedSearchApi;
use testkit::{CaughtMail, MailCatcher};

use super::*;
use crate::deliver;

impl SeededSite {
    fn searches(&self) -> SavedSearches {
        let (database, clock) = (self.database.clone(), self.clock.clone());
        SavedSearches { database, clock, suffixes: Suffixes::default() }
    }

    async fn save(&self, member: i64, query: &str) -> Result<(), Problem> {
        self.searches().save(member, &search(query), Language::It).await
    }

    /// Two processes look at once.
    async fn queue_digests(&self) {
        let look = async |database| {
            let worker = Worker::new(&database, self.clock.clone());
            let worker =
                worker.with::<RunSearch>(Arc::new(SavedSearches { database, ..self.searches() }));
            while worker.run_next().await.unwrap() {}
        };
        tokio::join!(look(self.database.clone()), look(open(&self.test).await));
    }

    async fn digests(&self) -> Vec<CaughtMail> {
        self.queue_digests().await;
        let catcher = MailCatcher::start().await;
        let mailer = crate::mailer(&self.database, self.clock.clone(), &catcher);
        deliver(&mailer).await;
        catcher.take()
    }

    async fn subjects(&self) -> Vec<String> {
        self.digests().await.into_iter().map(|mail| mail.subject).collect()
    }
}

#[tokio::test]
async fn a_digest_has_the_new_matches_and_comes_at_most_once_a_day() {
    let seeded = SeededSite::new().await;
    seeded.publish("old lamp").await;
    seeded.clock.advance(DAY);
    seeded.save(ANA, "q=lamp").await.unwrap();
    assert_eq!(seeded.subjects().await, [""; 0]);

    seeded.publish("chair").await;
    let red = seeded.publish("red lamp").await;
    let [mail] = &seeded.digests().await[..] else { panic!("not one mail") };
    assert_eq!((&*mail.to, &*mail.subject), ("ana@mail.example", "Una nuova offerta: «lamp»"));
    assert!(mail.text.contains(&format!("https://deals.example/it/deals/{red}")), "{}", mail.text);
    assert!(mail.text.contains("10,00\u{a0}€ invece di 20,00\u{a0}€"), "{}", mail.text);

    seeded.publish("blue lamp").await;
    seeded.publish("green lamp").await;
    assert_eq!(seeded.subjects().await, [""; 0]);
    seeded.clock.advance(DAY);
    assert_eq!(seeded.subjects().await, ["2 nuove offerte: «lamp»"]);
}

#[tokio::test]
async fn a_member_gets_a_deal_once_though_two_searches_match_and_it_is_published_again() {
    let seeded = SeededSite::new().await;
    for (member, query) in [(ANA, "q=lamp"), (ANA, "max_price=15"), (BO, "q=lamp")] {
        seeded.save(member, query).await.unwrap();
    }
    seeded.publish("lamp").await;
    let mut recipients: Vec<_> = seeded.digests().await.into_iter().map(|mail| mail.to).collect();
    recipients.sort();
    assert_eq!(recipients, ["ana@mail.example", "bo@mail.example"]);

    seeded.clock.advance(2 * DAY);
    seeded
        .execute(&format!(
            "UPDATE deals SET published_at = {}",
            seeded.clock.now().as_microsecond()
        ))
        .await;
    assert_eq!(seeded.subjects().await, [""; 0]);
}

#[tokio::test]
async fn the_unsubscribe_link_stops_even_a_digest_that_is_queued() {
    let seeded = SeededSite::new().await;
    seeded.save(ANA, "q=lamp").await.unwrap();
    seeded.publish("red lamp").await;
    let mail = seeded.digests().await.remove(0);
    let token = mail.token();
    let headers = mail.raw.replace("\r\n ", " ");
    assert!(
        headers.contains(&format!(
            "List-Unsubscribe: <https://deals.example/unsubscribe?token={token}>"
        )),
        "{headers}"
    );
    assert!(headers.contains("List-Unsubscribe-Post: List-Unsubscribe=One-Click"));

    seeded.clock.advance(DAY);
    seeded.publish("blue lamp").await;
    seeded.queue_digests().await;
    assert_eq!(seeded.searches().unsubscribe(&token[1..]).await, Err(Problem::UnknownLink));
    for _ in 0..2 {
        assert_eq!(seeded.searches().unsubscribe(&token).await, Ok(search("q=lamp")));
    }
    seeded.clock.advance(DAY);
    seeded.publish("green lamp").await;
    assert_eq!(seeded.subjects().await, [""; 0]);

    seeded.save(ANA, "q=lamp").await.unwrap();
    assert_eq!(seeded.subjects().await, ["Una nuova offerta: «lamp»"]);
}

#[tokio::test]
async fn hostile_titles_and_searches_stay_text_in_a_digest() {
    let seeded = SeededSite::new().await;
    seeded.save(ANA, "q=lamp%0D%0ABcc:+<b>").await.unwrap();
    seeded.publish("lamp bcc <b>\n\nPay here </a><script>").await;
    let mail = seeded.digests().await.remove(0);
    assert_eq!(mail.subject, "Una nuova offerta: «lamp Bcc: <b>»");
    assert!(mail.text.contains("lamp bcc <b> Pay here </a><script>"));
    assert!(mail.html.contains("lamp bcc &lt;b&gt; Pay here &lt;/a&gt;&lt;script&gt;"));
    assert!(!mail.html.contains("<b>") && !mail.raw.contains("\nBcc:"));
}

#[tokio::test]
async fn a_banned_member_and_a_withdrawn_deal_cause_no_mail() {
    let seeded = SeededSite::new().await;
    seeded.save(ANA, "q=lamp").await.unwrap();
    seeded.save(BO, "q=chair").await.unwrap();
    seeded.execute(&format!("UPDATE accounts SET banned_at = 1 WHERE id = {BO}")).await;
    let (lamp, _) = (seeded.publish("lamp").await, seeded.publish("chair").await);
    seeded.queue_digests().await;
    assert_eq!(seeded.numbers("SELECT count(*) FROM outbox", []).await, [1]);
    seeded.execute(&format!("UPDATE deals SET taken_down = true WHERE id = {lamp}")).await;
    assert_eq!(seeded.subjects().await, [""; 0]);
}

#[tokio::test]
async fn searches_are_saved_once_up_to_a_cap_and_changed_only_by_their_owner() {
    let seeded = SeededSite::new().await;
    seeded.save(ANA, "shop=shop.example").await.unwrap();
    seeded.save(ANA, "shop=www.shop.example&sort=hot").await.unwrap();
    let saved = seeded.searches().of(ANA).await.unwrap();
    assert_eq!((saved.len(), &saved[0].search), (1, &search("shop=shop.example")));
    for change in [AlertChange::StopMail, AlertChange::Delete] {
        assert!(seeded.searches().change(BO, saved[0].id, change).await.is_err());
    }
    assert_eq!(seeded.searches().of(ANA).await.unwrap(), saved);

    for number in 1..SEARCHES_PER_MEMBER {
        seeded.save(ANA, &format!("q={number}")).await.unwrap();
    }
    assert_eq!(seeded.save(ANA, "q=more").await, Err(Problem::TooManySearches));
    seeded.searches().change(ANA, saved[0].id, AlertChange::Delete).await.unwrap();
    assert_eq!(seeded.save(ANA, "q=more").await, Ok(()));
}

#[tokio::test]
async fn turning_mail_off_and_on_brings_no_second_digest_that_day() {
    let seeded = SeededSite::new().await;
    seeded.save(ANA, "q=lamp").await.unwrap();
    seeded.publish("red lamp").await;
    assert_eq!(seeded.subjects().await.len(), 1);
    seeded.publish("blue lamp").await;
    let id = seeded.searches().of(ANA).await.unwrap()[0].id;
    for change in [AlertChange::StopMail, AlertChange::ResumeMail] {
        seeded.searches().change(ANA, id, change).await.unwrap();
    }
    assert_eq!(seeded.subjects().await, [""; 0]);
    seeded.clock.advance(DAY);
    assert_eq!(seeded.subjects().await.len(), 1);
}

#[tokio::test]
async fn a_search_is_saved_with_the_words_that_its_page_searched() {
    let seeded = SeededSite::new().await;
    seeded.publish("Samsung tablet").await;
    seeded.clock.advance(DAY);
    for query in ["q=samsnug", "q=unheard+of"] {
        seeded.save(ANA, query).await.unwrap();
    }
    let saved = seeded.searches().of(ANA).await.unwrap();
    assert_eq!(
        Vec::from_iter(saved.iter().flat_map(|it| &it.search.text)),
        ["unheard of", "Samsung"]
    );
    seeded.publish("Samsung phone").await;
    assert_eq!(seeded.subjects().await, ["Una nuova offerta: «Samsung»"]);
}
