use contract::opt_out::MAIL_PATIENCE;

use super::*;

#[tokio::test]
async fn a_link_is_mailed_in_the_pages_language_as_text_and_html() {
    let desk = Desk::new().await;
    let request = stop("caffè.example", "info@Caffè.example", "words of a stranger");
    desk.take(OptOutRequest { language: Language::It, ..request }).await.unwrap();
    let mail = desk.mail().await;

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
    let desk = Desk::new().await;
    desk.catcher.refuse_at(testkit::SmtpStep::AfterData, "451 try later");
    let reference = desk.ask("shop.example", "ana@shop.example", "").await;
    let first = desk.mail().await[0].token();
    assert_eq!(desk.standing(&reference).await, Standing::WaitingForPress { mail_delayed: true });

    for wait in [5, 10, 20] {
        desk.clock.advance((wait - 1) * SECOND);
        assert_eq!(desk.mail().await.len(), 0, "before {wait} s");
        desk.clock.advance(SECOND);
        assert_eq!(desk.mail().await.len(), 1, "after {wait} s");
    }
    desk.catcher.refuse_with(None);
    desk.clock.advance(40 * SECOND);
    assert_ne!(desk.mail().await[0].token(), first);
    desk.clock.advance(DAY / 2);
    assert_eq!(desk.mail().await.len(), 0);

    desk.owners.press(&first, Press::default()).await.unwrap();
    assert_eq!(desk.listed().await, ["shop.example"]);
}

#[tokio::test]
async fn a_link_that_cannot_be_delivered_goes_to_a_person() {
    for (reply, patience) in [("550 no such user", Duration::ZERO), ("451 later", MAIL_PATIENCE)] {
        let desk = Desk::new().await;
        desk.catcher.refuse_with(Some(reply));
        let reference = desk.ask("shop.example", "ana@shop.example", "").await;
        desk.mail().await;
        desk.clock.advance(patience);
        desk.mail().await;
        assert!(
            matches!(desk.standing(&reference).await, Standing::WaitingForPerson(_)),
            "{reply}"
        );
        assert_eq!(desk.owners.queue().await.unwrap().len(), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_servers_send_each_mail_once() {
    let desk = Desk::new().await;
    for n in 0..8 {
        desk.ask(&format!("shop{n}.example"), &format!("ana@shop{n}.example"), "").await;
    }
    let second = Mailer { database: open(&desk.test).await, ..desk.mailer.clone() };
    tokio::join!(deliver(&desk.mailer), deliver(&second));
    assert_eq!(desk.catcher.take().len(), 8);
}
