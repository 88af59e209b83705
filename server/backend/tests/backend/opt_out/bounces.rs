//! What owners are told of mail that did not get through.

use contract::opt_out::{MAIL_PATIENCE, MailState};
use testkit::SmtpStep;

use super::*;

const NO_SUCH_USER: &str = "550 5.1.1 no such user";

impl Desk {
    async fn link_state(&self, reference: &str) -> Option<MailState> {
        self.owners.status(reference).await.unwrap().mail
    }
}

#[tokio::test]
async fn the_status_follows_the_link_from_the_outbox_to_its_end() {
    let desk = Desk::new().await;
    let reference = desk.ask("shop.example", "ana@shop.example", "").await;
    assert_eq!(desk.link_state(&reference).await, Some(MailState::Queued));
    desk.catcher.refuse_at(SmtpStep::AfterData, "550 5.4.5 daily quota exceeded");
    desk.mail().await;
    assert_eq!(desk.link_state(&reference).await, Some(MailState::Delayed));

    let later = desk.ask("shop.example", "ana@shop.example", "").await;
    assert_eq!(desk.link_state(&later).await, Some(MailState::Queued));
    desk.clock.advance(MAIL_PATIENCE - SECOND);
    desk.mail().await;
    desk.clock.advance(DAY);
    let token = desk.mail().await[0].token();
    assert_eq!(desk.link_state(&reference).await, Some(MailState::GivenUp));

    desk.catcher.refuse_with(None);
    desk.owners.press(&token, Press::default()).await.unwrap();
    desk.mail().await;
    assert_eq!(desk.link_state(&reference).await, None, "the link arrived after all");
}

#[tokio::test]
async fn a_bounce_is_shown_for_either_purpose() {
    let desk = Desk::new().await;
    desk.catcher.refuse_recipient("anna@shop.example", NO_SUCH_USER);
    for purpose in [Purpose::Stop, Purpose::Record] {
        let request = OptOutRequest { purpose, ..stop("shop.example", "anna@shop.example", "") };
        let Ok(Taken::LinkMailed { reference }) = desk.take(request).await else { panic!() };
        desk.mail().await;
        let status = desk.owners.status(&reference).await.unwrap();
        assert_eq!(status.mail, Some(MailState::Bounced));
        assert_eq!(status.standing == Standing::Undeliverable, purpose == Purpose::Record);
    }
    assert_eq!(desk.owners.queue().await.unwrap().len(), 1);
}

#[tokio::test]
async fn made_up_mailboxes_do_not_cap_the_real_owner() {
    let desk = Desk::new().await;
    for number in 0..Caps::DEFAULT.per_domain {
        let email = format!("nobody{number}@shop.example");
        desk.catcher.refuse_recipient(&email, NO_SUCH_USER);
        desk.ask("shop.example", &email, "").await;
    }
    let owner = || desk.take(stop("shop.example", "ana@shop.example", ""));
    assert!(matches!(owner().await, Err(Problem::Capped(_))), "none has bounced yet");
    desk.mail().await;
    assert!(matches!(owner().await, Ok(Taken::LinkMailed { .. })));
}
