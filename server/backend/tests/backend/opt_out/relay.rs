//! What the mail server's answers mean for an owner's link, and what the link does not wait for.

use backend::{
    operations::background::mail_worker,
    platform::mail::{Relay, UnsentKind},
};
use sea_orm::ConnectionTrait;
use testkit::SmtpStep::{self, *};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::*;

const OWNER: &str = "ana@shop.example";

/// Whether the link still comes once the server has stopped giving this answer.
async fn is_tried_again(site: &OptOutSite, shop: usize, step: SmtpStep, reply: &str) -> bool {
    let owner = format!("sender@shop{shop}.example");
    let request = stop(&format!("shop{shop}.example"), &owner, "");
    site.owners.take(request, [192, 0, 2, shop as u8].into()).await.unwrap();
    site.catcher.refuse_at(step, reply);
    site.mail().await;
    site.catcher.refuse_with(None);
    site.clock.advance(60 * SECOND);
    site.mail().await.iter().any(|mail| mail.to == owner && mail.text.contains("token="))
}

#[tokio::test]
async fn only_a_lasting_refusal_of_the_recipient_gives_a_link_up() {
    let mut site = OptOutSite::new().await;
    site.mailer.relay = Relay::smtp(&site.catcher.url_with_login()).unwrap();
    let bounces = [
        (RcptTo, "550 5.1.1 <sender@shop.example>: User unknown in relay recipient table"),
        (RcptTo, "550-5.2.1 The account that you tried\r\n550 5.2.1 to reach is disabled"),
        (RcptTo, "550 sender@shop.example is unknown at relay.example."),
        (RcptTo, "550 5.4.1 Recipient address rejected: Access denied"),
        (RcptTo, "556 5.1.10 Null MX"),
        (AfterData, "550 5.1.1 no such user"),
    ];
    let others = [
        (Greeting, "554 5.7.1 you are not welcome"),
        (Greeting, "421 busy"),
        (Auth, "535 5.7.8 wrong password"),
        (MailFrom, "553 5.7.1 not your address"),
        (MailFrom, "550 5.1.1 no such user"),
        (MailFrom, "550 no"),
        (RcptTo, "553 5.7.1 <dealsforme@deals.example>: not owned by user deals"),
        (RcptTo, "550 5.1.8 bad domain"),
        (RcptTo, "550 5.1.0 <dealsforme@deals.example>: Sender address rejected"),
        (RcptTo, "550 5.4.5 Daily total reached"),
        (RcptTo, "550 Relaying denied"),
        (RcptTo, "530 log in first"),
        (RcptTo, "450 4.1.1 try later"),
        (Data, "550 no"),
        (AfterData, "550 5.4.5 Daily user sending quota exceeded"),
        (AfterData, "550 no"),
    ];
    for (shop, row @ (step, reply)) in bounces.into_iter().chain(others).enumerate() {
        assert_eq!(
            is_tried_again(&site, shop, step, reply).await,
            others.contains(&row),
            "{row:?}"
        );
    }
}

#[tokio::test]
async fn our_own_trouble_is_told_from_a_delay_without_quoting_the_server() {
    let catcher = MailCatcher::start().await;
    let relay = Relay::smtp(&catcher.url_with_login()).unwrap();
    relay.probe().await.unwrap();
    for (step, reply, kind, reason) in [
        (Greeting, "421 4.3.2 token=1", UnsentKind::Delay, "421 4.3.2 to our connection"),
        (Greeting, "421 daily quota used", UnsentKind::OurTrouble, "421 to our connection"),
        (Greeting, "554 token=1", UnsentKind::OurTrouble, "554 to our connection"),
        (Auth, "454 4.7.0 token=1", UnsentKind::OurTrouble, "454 4.7.0 to our login"),
    ] {
        catcher.refuse_at(step, reply);
        let unsent = relay.probe().await.unwrap_err();
        assert_eq!(
            (unsent.kind, unsent.reason),
            (kind, format!("the mail server answered {reason}"))
        );
    }
    catcher.refuse_with(None);
    let without_tls = Relay::smtp(&format!("{}?tls=required", catcher.url())).unwrap();
    assert_eq!(without_tls.probe().await.unwrap_err().kind, UnsentKind::OurTrouble);
}

#[tokio::test]
async fn one_refused_recipient_costs_no_other_their_link() {
    let site = OptOutSite::new().await;
    site.catcher.refuse_recipient("anna@shop.example", "550 5.1.1 no such user");
    site.ask("shop.example", "anna@shop.example", "").await;
    site.token("").await;
    site.catcher.refuse_with(None);
    site.clock.advance(60 * SECOND);
    assert!(site.mail().await.iter().all(|mail| mail.to != "anna@shop.example"));
}

#[tokio::test]
#[ignore = "needs an IPv6 loopback address"]
async fn a_mail_server_may_be_named_by_its_ipv6_address() {
    let catcher = MailCatcher::start_on("[::1]:0").await;
    Relay::smtp(catcher.url()).unwrap().probe().await.unwrap();
}

impl OptOutSite {
    fn work(&self) -> AbortOnDropHandle<()> {
        let worker = mail_worker(&self.mailer);
        let run = async move { worker.run(CancellationToken::new()).await };
        AbortOnDropHandle::new(tokio::spawn(run))
    }

    /// Digests of one deal, which have been due for years.
    async fn queue_digests(&self, count: usize) {
        let statements = format!(
            r#"INSERT INTO accounts (email, password_hash, role, language, created_at)
                 VALUES ('bo@mail.example', '', 'visitor', 'en', 0);
               INSERT INTO saved_searches (account_id, query, language, created_at, due_at)
                 VALUES (1, 'q=lamp', 'en', 0, 0);
               INSERT INTO deals (url, host_path, shop, title, words, price, currency, on_sale,
                   expired, taken_down, review, first_seen_at, published_at, last_seen_at, expires_at)
                 VALUES ('https://a.example/', '', 'a.example', 'lamp', 'lamp', 1000, 'EUR', true,
                   false, false, 'accepted', 0, 0, 0, 0);
               WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
               INSERT INTO outbox (recipient, language, content, created_at, attempts, due_at)
                 SELECT 'bo@mail.example', 'en', '{{"letter":"digest","search":1,"deals":[1]}}', 0, 0, 0 FROM n;
               INSERT INTO jobs (kind, payload, run_at, attempts)
                 SELECT 'digest_mail', CAST(id AS TEXT), 0, 0 FROM outbox"#
        );
        self.owners.database.pool().execute_unprepared(&statements).await.unwrap();
    }
}

#[tokio::test]
async fn a_link_goes_before_thousands_of_digests_that_were_due_first() {
    let site = OptOutSite::new().await;
    site.queue_digests(3_000).await;
    site.ask("shop.example", OWNER, "").await;
    let worker = mail_worker(&site.mailer);
    for _ in 0..2 {
        worker.run_next().await.unwrap();
    }
    let arrived: Vec<_> = site.catcher.take().into_iter().map(|mail| mail.to).collect();
    assert_eq!(arrived, [OWNER, "bo@mail.example"]);
}

#[tokio::test]
async fn a_link_waits_neither_for_digests_that_hang_nor_for_another_link() {
    let site = OptOutSite::new().await;
    site.queue_digests(3_000).await;
    site.ask("slow.example", "ana@slow.example", "").await;
    // The other link, and as many digests as go side by side.
    site.catcher.hang_at(Data, 3);
    let _worker = site.work();
    site.catcher.until_hanging(3).await;

    site.ask("shop.example", OWNER, "").await;
    assert_eq!(site.catcher.next().await.to, OWNER);
    assert_eq!(site.catcher.hanging(), 3);
}
