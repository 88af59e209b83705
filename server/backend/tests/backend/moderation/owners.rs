//! What staff do about a whole shop, and what they and its owner are then told.

use contract::{
    mail::{MailState, UNDELIVERED_RECORD},
    opt_out::{IntakeResult, OptOutRequest, Purpose},
};
use service::{OptOutApi, staff::QueuedRequest};
use testkit::SmtpStep;

use super::*;
use crate::domain;

const SENDER: &str = "ana@gmail.com";
const PRODUCTS: [(&str, &str, &str); 2] = [("lamp", "10", "20"), ("rug", "10", "20")];

async fn ask(world: &World, domain: &str) -> String {
    let request = OptOutRequest::parse(Purpose::Stop, domain, SENDER, "A note", Language::En);
    match world.owners.take(request.unwrap(), "192.0.2.1".parse().unwrap()).await.unwrap() {
        IntakeResult::WaitingForPerson { reference } => reference,
        other => panic!("{other:?}"),
    }
}

async fn first(session: &dyn StaffApi, decided: bool) -> QueuedRequest {
    session.requests(decided, &search("")).await.unwrap().rows.remove(0)
}

async fn mail_to_sender(world: &World) -> CaughtMail {
    world.mail().await.into_iter().find(|mail| mail.to == SENDER).unwrap()
}

#[tokio::test]
async fn a_takedown_counts_what_it_hid_and_names_what_it_left() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &PRODUCTS).await;
    let take_down = async |whole_domain| {
        let fields = [
            (FormField::Domain, "https://www.shop.example/sale"),
            (FormField::WholeDomain, whole_domain),
        ];
        match session.act(&submit(StaffAction::TakeDown, &fields)).await.unwrap() {
            ActionResult::TakenDown { domain, hidden, parent } => (domain, hidden, parent),
            other => panic!("{other:?}"),
        }
    };
    let (whole, narrow) = (domain("shop.example"), domain("www.shop.example"));
    assert_eq!(take_down("").await, (narrow.clone(), Some(0), Some((whole.clone(), 2))));
    assert_eq!(take_down("on").await, (whole.clone(), Some(2), None));
    assert_eq!(take_down("on").await, (whole.clone(), None, None));
    assert!(world.published().await.is_empty());

    let lifted = session.act(&press(StaffAction::LiftTakedown, &[narrow], &[])).await;
    assert_eq!(lifted, Ok(ActionResult::StillCovered { by: whole.into() }));
}

#[tokio::test]
async fn an_accepted_request_is_mailed_with_what_was_done() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &PRODUCTS).await;
    let reference = ask(&world, "www.shop.example").await;
    let (request, whole) = (first(&*session, false).await, [(FormField::WholeDomain, "on")]);
    assert_eq!(request.choice.unwrap().whole, domain("shop.example"));
    session.act(&press(StaffAction::TakeDown, &[&request.domain], &whole)).await.unwrap();
    session.act(&press(StaffAction::AcceptRequest, &[request.id], &whole)).await.unwrap();

    let mail = mail_to_sender(&world).await;
    assert_eq!(mail.subject, "shop.example is on our do-not-fetch list");
    assert!(mail.text.contains("The deals of shop.example are taken down"), "{}", mail.text);
    let state = world.owners.status(&reference).await.unwrap().domain_state;
    assert_eq!((state.takedown, state.shown_deals), (Some(domain("shop.example")), 0));
}

#[tokio::test]
async fn a_note_about_a_blocklisted_domain_is_answered_as_such() {
    for action in [StaffAction::DeclineRequest, StaffAction::CloseRequest] {
        let world = World::new().await;
        let session = world.moderator().await;
        let list = submit(StaffAction::AddToBlocklist, &[(FormField::Domain, "shop.example")]);
        session.act(&list).await.unwrap();
        ask(&world, "eu.shop.example").await;
        let request = first(&*session, false).await;
        assert_eq!(request.domain_state.blocklisted.unwrap().domain, domain("shop.example"));

        session.act(&press(action, &[request.id], &[(FormField::Reply, "No.")])).await.unwrap();
        let CaughtMail { text, .. } = mail_to_sender(&world).await;
        assert!(
            text.contains("That entry covers eu.shop.example") && !text.contains("did not put"),
            "{text}"
        );
        assert_eq!(session.blocklist(&search("")).await.unwrap().rows.len(), 1);
    }
}

#[tokio::test]
async fn a_reply_that_bounces_is_shown_on_its_request_and_in_the_overview_for_a_week() {
    let world = World::new().await;
    let session = world.moderator().await;
    let reference = ask(&world, "shop.example").await;
    let request = first(&*session, false).await.id;
    world.catcher.refuse_recipient(SENDER, "550 5.1.1 no such user");
    session.act(&press(StaffAction::DeclineRequest, &[request], &[])).await.unwrap();
    assert_eq!(first(&*session, true).await.reply_mail, Some(MailState::Queued));
    world.mail().await;

    assert_eq!(first(&*session, true).await.reply_mail, Some(MailState::Bounced));
    assert_eq!(world.owners.status(&reference).await.unwrap().mail, Some(MailState::Bounced));
    let mail = session.overview().await.unwrap().undelivered_mail.first.remove(0);
    assert_eq!((&*mail.recipient, mail.request_is_decided), (SENDER, Some(true)));
    assert_eq!(session.counts().await.unwrap().mail_trouble, None);

    let later = world.clock.now() + UNDELIVERED_RECORD + HOUR;
    backend::operations::retention::sweep(&world.database, later).await.unwrap();
    assert_eq!(session.overview().await.unwrap().undelivered_mail.total, 0);
}

#[tokio::test]
async fn staff_are_warned_while_the_mail_server_refuses_us() {
    let world = World::new().await;
    let session = world.moderator().await;
    ask(&world, "shop.example").await;
    world.catcher.refuse_at(SmtpStep::MailFrom, "553 5.7.1 sender not allowed");
    world.mail().await;
    assert!(session.counts().await.unwrap().mail_trouble.unwrap().contains("553"));

    world.catcher.refuse_with(None);
    world.clock.advance(HOUR);
    assert_eq!(world.mail().await.len(), 1);
    assert_eq!(session.counts().await.unwrap().mail_trouble, None);
}
