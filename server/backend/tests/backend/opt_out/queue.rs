use backend::{
    audit::{self, Staff},
    owners::{DecideError, StaffDecision},
};
use contract::opt_out::{Decision, Evidence, NoteTrust};
use model::clock::Clock;

use super::*;

impl OptOutSite {
    async fn decide(&self, decision: Decision, reply: Option<&str>) -> Result<(), DecideError> {
        let decided = StaffDecision { decision, reply: reply.map(Into::into), scope: None };
        self.owners.decide(&Staff::at_command_line(), 1, decided).await.map(drop)
    }

    async fn notes(&self) -> Vec<Option<NoteTrust>> {
        self.owners.queue().await.unwrap().iter().map(|request| request.note_trust).collect()
    }
}

#[tokio::test]
async fn of_two_decisions_at_once_one_counts_and_is_mailed() {
    let site = OptOutSite::new().await;
    let request = stop("boutique.orange.fr", "x@orange.fr", "");
    site.take(OptOutRequest { language: Language::Fr, ..request }).await.unwrap();
    assert_eq!(site.mail().await.iter().map(|mail| &*mail.to).collect::<Vec<_>>(), [CONTACT]);

    let (list, decline) =
        tokio::join!(site.decide(Decision::Accept, None), site.decide(Decision::Decline, None));
    assert_ne!(list.is_ok(), decline.is_ok());
    assert_eq!(site.blocklisted().await.len(), usize::from(list.is_ok()));
    let mail = site.mail().await;
    assert_eq!(mail.len(), 1);
    assert!(mail[0].subject.ends_with(if list.is_ok() { "d’exclusion" } else { "refusée" }));
    assert_eq!(audit::entries(&site.owners.database).await.unwrap().len(), 1);
    assert_eq!(site.notes().await, []);
}

#[tokio::test]
async fn a_note_reaches_staff_at_once_and_again_when_its_owner_confirms_it() {
    let site = OptOutSite::new().await;
    let token = site.token("Take our deals down").await;
    assert_eq!(site.notes().await, [Some(NoteTrust::Unconfirmed)]);
    let declined = site.decide(Decision::Decline, None).await;
    assert!(matches!(declined, Err(DecideError::NotOursToDecline)));
    site.decide(Decision::CloseNote, None).await.unwrap();
    assert_eq!(site.notes().await, []);

    site.owners.confirm(&token, ConfirmForm::default()).await.unwrap();
    site.owners.confirm(&token, ConfirmForm { disowns_note: true, scope: None }).await.unwrap();
    assert_eq!(site.notes().await, [Some(NoteTrust::Confirmed)]);
}

#[tokio::test]
async fn a_blocklisted_shop_can_still_send_a_note() {
    let site = OptOutSite::new().await;
    site.owners.confirm(&site.token("").await, ConfirmForm::default()).await.unwrap();
    site.mail().await;
    let plain = site.take(stop("eu.shop.example", "ana@shop.example", "")).await;
    assert!(matches!(plain, Ok(IntakeResult::AlreadyBlocklisted(_))));
    assert_eq!(site.mail().await.len(), 0);

    site.owners
        .confirm(&site.token("The deals too, please").await, ConfirmForm::default())
        .await
        .unwrap();
    assert_eq!(site.notes().await, [Some(NoteTrust::Confirmed)]);
}

#[tokio::test]
async fn staff_hear_of_the_first_request_at_once_and_of_a_flood_hourly() {
    let site = OptOutSite::new().await;
    let mut notices = Vec::new();
    for n in 0..4 {
        site.ask(&format!("shop{n}.example"), &format!("owner{n}@gmail.com"), "").await;
        notices.push(site.mail().await.len());
    }
    assert_eq!(notices, [1, 0, 0, 0]);
    site.clock.advance(Duration::from_hours(1));
    let mail = site.mail().await;
    assert_eq!(mail.len(), 1);
    assert!(mail[0].text.starts_with("4 requests"), "{}", mail[0].text);
}

#[tokio::test]
async fn a_txt_record_is_evidence_for_one_sender_and_lists_nothing() {
    let site = OptOutSite::new().await;
    let reference = site.ask("shop.example", "owner@gmail.com", "").await;
    site.ask("shop.example", "stranger@gmail.com", "").await;
    let queue = site.owners.queue().await.unwrap();
    let evidence = async |index: usize| site.owners.evidence(&queue[index]).await.unwrap();
    assert_eq!(evidence(0).await, Evidence::Absent);

    let RequestStatus::WaitingForPerson(record) = site.status(&reference).await else { panic!() };
    site.dns.publish(&record.name, &["v=spf1 -all"]);
    assert_eq!(evidence(0).await, Evidence::Absent);
    let (start, end) = record.value.split_at(20);
    site.dns.publish(&record.name, &[start, end]);
    assert_eq!([evidence(0).await, evidence(1).await], [Evidence::Found, Evidence::OtherValue]);
    assert_eq!(site.blocklisted().await, [""; 0]);

    site.dns.fail();
    assert_eq!(evidence(0).await, Evidence::NoAnswer);
}

#[tokio::test]
async fn a_request_is_deleted_a_year_after_it_ended_and_its_domain_stays_blocklisted() {
    let site = OptOutSite::new().await;
    let decided_late = site.ask("late.example", "a@gmail.com", "").await;
    let undecided = site.ask("waits.example", "b@gmail.com", "").await;
    let unconfirmed = site.ask("shop.example", "ana@shop.example", "").await;
    site.clock.advance(10 * DAY);
    site.decide(Decision::Accept, None).await.unwrap();
    let kept_after = async |wait: Duration| {
        site.clock.advance(wait);
        backend::operations::retention::sweep(&site.owners.database, site.clock.now())
            .await
            .unwrap();
        let kept = async |reference| site.owners.status(reference).await.is_ok();
        [kept(&unconfirmed).await, kept(&decided_late).await, kept(&undecided).await]
    };
    assert_eq!(kept_after(355 * DAY).await, [true, true, true]);
    assert_eq!(kept_after(SECOND).await, [false, true, true]);
    assert_eq!(kept_after(10 * DAY).await, [false, false, true]);
    assert_eq!(site.blocklisted().await, ["late.example"]);
}

#[tokio::test]
async fn a_status_link_does_not_open_a_later_request_that_got_the_same_number() {
    let site = OptOutSite::new().await;
    let reference = site.ask("shop.example", "a@gmail.com", "").await;
    site.test.execute("UPDATE owner_requests SET created_at = created_at + 1").await;
    assert!(site.owners.status(&reference).await.is_err());
}

#[tokio::test]
async fn closing_a_request_whose_domain_was_blocklisted_meanwhile_mails_the_outcome() {
    for note in ["", "Please stop"] {
        let site = OptOutSite::new().await;
        site.ask("shop.example", "bo@gmail.com", note).await;
        site.clock.advance(SECOND);
        site.owners.confirm(&site.token("").await, ConfirmForm::default()).await.unwrap();
        site.mail().await;
        site.decide(Decision::CloseNote, None).await.unwrap();
        let [mail] = &site.mail().await[..] else { panic!("one mail") };
        let outcome = ("bo@gmail.com", "shop.example is on our do-not-fetch list");
        assert_eq!((&*mail.to, &*mail.subject), outcome);
        assert!(!mail.text.contains("note"), "{}", mail.text);
    }
}

#[tokio::test]
async fn the_page_and_the_receipt_say_that_a_note_waits_unless_it_was_disowned() {
    for disowns_note in [false, true] {
        let site = OptOutSite::new().await;
        let token = site.token("Take our deals down").await;
        let page =
            site.owners.confirm(&token, ConfirmForm { disowns_note, scope: None }).await.unwrap();
        assert_eq!(page.domain_state.note_waits, !disowns_note);
        let receipt = site.mail().await.pop().unwrap().text;
        assert_eq!(receipt.contains("The note waits for our staff"), !disowns_note, "{receipt}");
        assert_eq!(receipt.contains("taken down, write to"), disowns_note, "{receipt}");
        site.decide(Decision::CloseNote, None).await.unwrap();
        assert!(!site.owners.confirmation(&token).await.unwrap().domain_state.note_waits);
    }
}
