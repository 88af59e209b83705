//! What owners are told of mail that did not get through.

use contract::mail::{MAIL_PATIENCE, MailState};
use testkit::SmtpStep;

use super::*;

const NO_SUCH_USER: &str = "550 5.1.1 no such user";

impl OptOutSite {
    async fn link_state(&self, reference: &str) -> Option<MailState> {
        self.owners.status(reference).await.unwrap().mail
    }
}

#[tokio::test]
async fn the_status_follows_the_link_from_the_outbox_to_its_end() {
    let site = OptOutSite::new().await;
    let reference = site.ask("shop.example", "ana@shop.example", "").await;
    assert_eq!(site.link_state(&reference).await, Some(MailState::Queued));
    site.catcher.refuse_at(SmtpStep::AfterData, "550 5.4.5 daily quota exceeded");
    site.mail().await;
    assert_eq!(site.link_state(&reference).await, Some(MailState::Delayed));

    let later = site.ask("shop.example", "ana@shop.example", "").await;
    assert_eq!(site.link_state(&later).await, Some(MailState::Queued));
    site.clock.advance(MAIL_PATIENCE - SECOND);
    site.mail().await;
    site.clock.advance(DAY);
    let token = site.mail().await[0].token();
    assert_eq!(site.link_state(&reference).await, Some(MailState::GivenUp));

    site.catcher.refuse_with(None);
    site.owners.confirm(&token, ConfirmForm::default()).await.unwrap();
    site.mail().await;
    assert_eq!(site.link_state(&reference).await, None, "the link arrived after all");
}

#[tokio::test]
async fn a_bounce_is_shown_for_either_purpose() {
    let site = OptOutSite::new().await;
    site.catcher.refuse_recipient("anna@shop.example", NO_SUCH_USER);
    for purpose in [Purpose::Stop, Purpose::Record] {
        let request = OptOutRequest { purpose, ..stop("shop.example", "anna@shop.example", "") };
        let Ok(IntakeResult::LinkMailed { reference }) = site.take(request).await else { panic!() };
        site.mail().await;
        let status = site.owners.status(&reference).await.unwrap();
        assert_eq!(status.mail, Some(MailState::Bounced));
        assert_eq!(status.status == RequestStatus::Undeliverable, purpose == Purpose::Record);
    }
    assert_eq!(site.owners.queue().await.unwrap().len(), 1);
}

#[tokio::test]
async fn made_up_mailboxes_do_not_cap_the_real_owner() {
    let site = OptOutSite::new().await;
    for number in 0..Caps::DEFAULT.per_domain {
        let email = format!("nobody{number}@shop.example");
        site.catcher.refuse_recipient(&email, NO_SUCH_USER);
        site.ask("shop.example", &email, "").await;
    }
    let owner = || site.take(stop("shop.example", "ana@shop.example", ""));
    assert!(matches!(owner().await, Err(Problem::Capped(_))), "none has bounced yet");
    site.mail().await;
    assert!(matches!(owner().await, Ok(IntakeResult::LinkMailed { .. })));
}
