use contract::mail::MAIL_PATIENCE;

use super::*;

#[tokio::test]
async fn a_link_is_mailed_in_the_pages_language_as_text_and_html() {
    let site = OptOutSite::new().await;
    let request = stop("caffè.example", "info@Caffè.example", "words of a stranger");
    site.take(OptOutRequest { language: Language::It, ..request }).await.unwrap();
    let mail = site.mail().await;

    assert_eq!(mail[0].to, "info@xn--caff-8oa.example");
    assert_eq!(
        mail[0].subject,
        "Conferma: fermare le richieste a caffè.example (xn--caff-8oa.example)"
    );
    let link = format!("https://deals.example/it/bot/confirm?token={}", mail[0].token());
    assert!(mail[0].text.lines().any(|line| line == link), "{}", mail[0].text);
    assert!(mail[0].html.contains(&format!("href=\"{link}\"")));
    assert!(mail[0].raw.contains(&format!("Reply-To: {CONTACT}")));
    assert!(
        mail.iter().all(|mail| !mail.text.contains("stranger") && !mail.html.contains("stranger"))
    );
}

#[tokio::test]
async fn a_refused_mail_is_retried_ever_more_slowly_and_every_link_stays_valid() {
    let site = OptOutSite::new().await;
    site.catcher.refuse_at(testkit::SmtpStep::AfterData, "451 try later");
    let reference = site.ask("shop.example", "ana@shop.example", "").await;
    let first = site.mail().await[0].token();
    assert_eq!(
        site.status(&reference).await,
        RequestStatus::WaitingForConfirmation { mail_delayed: true }
    );

    for wait in [5, 10, 20] {
        site.clock.advance((wait - 1) * SECOND);
        assert_eq!(site.mail().await.len(), 0, "before {wait} s");
        site.clock.advance(SECOND);
        assert_eq!(site.mail().await.len(), 1, "after {wait} s");
    }
    site.catcher.refuse_with(None);
    site.clock.advance(40 * SECOND);
    assert_ne!(site.mail().await[0].token(), first);
    site.clock.advance(DAY / 2);
    assert_eq!(site.mail().await.len(), 0);

    site.owners.confirm(&first, ConfirmForm::default()).await.unwrap();
    assert_eq!(site.blocklisted().await, ["shop.example"]);
}

#[tokio::test]
async fn a_link_that_cannot_be_delivered_goes_to_a_person() {
    for (reply, patience) in [("550 no such user", Duration::ZERO), ("451 later", MAIL_PATIENCE)] {
        let site = OptOutSite::new().await;
        site.catcher.refuse_with(Some(reply));
        let reference = site.ask("shop.example", "ana@shop.example", "").await;
        site.mail().await;
        site.clock.advance(patience);
        site.mail().await;
        assert!(
            matches!(site.status(&reference).await, RequestStatus::WaitingForPerson(_)),
            "{reply}"
        );
        assert_eq!(site.owners.queue().await.unwrap().len(), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_servers_send_each_mail_once() {
    let site = OptOutSite::new().await;
    for n in 0..8 {
        site.ask(&format!("shop{n}.example"), &format!("ana@shop{n}.example"), "").await;
    }
    let second = Mailer { database: open(&site.test).await, ..site.mailer.clone() };
    tokio::join!(deliver(&site.mailer), deliver(&second));
    assert_eq!(site.catcher.take().len(), 8);
}
