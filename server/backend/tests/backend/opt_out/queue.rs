use backend::{
    owners::{DecideError, StaffDecision},
    platform::{audit, audit::Staff},
};
use model::clock::Clock;
use contract::opt_out::{Decision, Evidence, NoteStanding};

use super::*;

impl Desk {
    async fn decide(&self, decision: Decision, reply: Option<&str>) -> Result<(), DecideError> {
        let decided = StaffDecision { decision, reply: reply.map(Into::into), scope: None };
        self.owners.decide(&Staff::at_command_line(), 1, decided).await.map(drop)
    }

    async fn notes(&self) -> Vec<Option<NoteStanding>> {
        self.owners.queue().await.unwrap().iter().map(|request| request.note_standing).collect()
    }
}

#[tokio::test]
async fn of_two_decisions_at_once_one_counts_and_is_mailed() {
    let desk = Desk::new().await;
    let request = stop("boutique.orange.fr", "x@orange.fr", "");
    desk.take(OptOutRequest { language: Language::Fr, ..request }).await.unwrap();
    assert_eq!(desk.mail().await.iter().map(|mail| &*mail.to).collect::<Vec<_>>(), [CONTACT]);

    let (list, decline) =
        tokio::join!(desk.decide(Decision::Accept, None), desk.decide(Decision::Decline, None));
    assert_ne!(list.is_ok(), decline.is_ok());
    assert_eq!(desk.listed().await.len(), usize::from(list.is_ok()));
    let mail = desk.mail().await;
    assert_eq!(mail.len(), 1);
    assert!(mail[0].subject.ends_with(if list.is_ok() { "d’exclusion" } else { "refusée" }));
    assert_eq!(audit::entries(&desk.owners.database).await.unwrap().len(), 1);
    assert_eq!(desk.notes().await, []);
}

#[tokio::test]
async fn a_note_reaches_staff_at_once_and_again_when_its_owner_confirms_it() {
    let desk = Desk::new().await;
    let token = desk.token("Take our deals down").await;
    assert_eq!(desk.notes().await, [Some(NoteStanding::Unconfirmed)]);
    let declined = desk.decide(Decision::Decline, None).await;
    assert!(matches!(declined, Err(DecideError::NotOursToDecline)));
    desk.decide(Decision::CloseNote, None).await.unwrap();
    assert_eq!(desk.notes().await, []);

    desk.owners.press(&token, Press::default()).await.unwrap();
    desk.owners.press(&token, Press { disowns_note: true, scope: None }).await.unwrap();
    assert_eq!(desk.notes().await, [Some(NoteStanding::Confirmed)]);
}

#[tokio::test]
async fn a_listed_shop_can_still_send_a_note() {
    let desk = Desk::new().await;
    desk.owners.press(&desk.token("").await, Press::default()).await.unwrap();
    desk.mail().await;
    let plain = desk.take(stop("eu.shop.example", "ana@shop.example", "")).await;
    assert!(matches!(plain, Ok(Taken::AlreadyListed(_))));
    assert_eq!(desk.mail().await.len(), 0);

    desk.owners.press(&desk.token("The deals too, please").await, Press::default()).await.unwrap();
    assert_eq!(desk.notes().await, [Some(NoteStanding::Confirmed)]);
}

#[tokio::test]
async fn staff_hear_of_the_first_request_at_once_and_of_a_flood_hourly() {
    let desk = Desk::new().await;
    let mut notices = Vec::new();
    for n in 0..4 {
        desk.ask(&format!("shop{n}.example"), &format!("owner{n}@gmail.com"), "").await;
        notices.push(desk.mail().await.len());
    }
    assert_eq!(notices, [1, 0, 0, 0]);
    desk.clock.advance(Duration::from_hours(1));
    let mail = desk.mail().await;
    assert_eq!(mail.len(), 1);
    assert!(mail[0].text.starts_with("4 requests"), "{}", mail[0].text);
}

#[tokio::test]
async fn a_txt_record_is_evidence_for_one_sender_and_lists_nothing() {
    let desk = Desk::new().await;
    let reference = desk.ask("shop.example", "owner@gmail.com", "").await;
    desk.ask("shop.example", "stranger@gmail.com", "").await;
    let queue = desk.owners.queue().await.unwrap();
    let evidence = async |index: usize| desk.owners.evidence(&queue[index]).await.unwrap();
    assert_eq!(evidence(0).await, Evidence::Absent);

    let Standing::WaitingForPerson(record) = desk.standing(&reference).await else { panic!() };
    desk.dns.publish(&record.name, &["v=spf1 -all"]);
    assert_eq!(evidence(0).await, Evidence::Absent);
    let (start, end) = record.value.split_at(20);
    desk.dns.publish(&record.name, &[start, end]);
    assert_eq!([evidence(0).await, evidence(1).await], [Evidence::Found, Evidence::OtherValue]);
    assert_eq!(desk.listed().await, [""; 0]);

    desk.dns.fail();
    assert_eq!(evidence(0).await, Evidence::NoAnswer);
}

#[tokio::test]
async fn a_request_is_deleted_a_year_after_it_ended_and_its_domain_stays_listed() {
    let desk = Desk::new().await;
    let decided_late = desk.ask("late.example", "a@gmail.com", "").await;
    let undecided = desk.ask("waits.example", "b@gmail.com", "").await;
    let unpressed = desk.ask("shop.example", "ana@shop.example", "").await;
    desk.clock.advance(10 * DAY);
    desk.decide(Decision::Accept, None).await.unwrap();
    let kept_after = async |wait: Duration| {
        desk.clock.advance(wait);
        backend::operations::retention::sweep(&desk.owners.database, desk.clock.now())
            .await
            .unwrap();
        let kept = async |reference| desk.owners.status(reference).await.is_ok();
        [kept(&unpressed).await, kept(&decided_late).await, kept(&undecided).await]
    };
    assert_eq!(kept_after(355 * DAY).await, [true, true, true]);
    assert_eq!(kept_after(SECOND).await, [false, true, true]);
    assert_eq!(kept_after(10 * DAY).await, [false, false, true]);
    assert_eq!(desk.listed().await, ["late.example"]);
}

#[tokio::test]
async fn a_status_link_does_not_open_a_later_request_that_got_the_same_number() {
    let desk = Desk::new().await;
    let reference = desk.ask("shop.example", "a@gmail.com", "").await;
    desk.test.execute("UPDATE owner_requests SET created_at = created_at + 1").await;
    assert!(desk.owners.status(&reference).await.is_err());
}

#[tokio::test]
async fn closing_a_request_whose_domain_was_listed_meanwhile_mails_the_outcome() {
    for note in ["", "Please stop"] {
        let desk = Desk::new().await;
        desk.ask("shop.example", "bo@gmail.com", note).await;
        desk.clock.advance(SECOND);
        desk.owners.press(&desk.token("").await, Press::default()).await.unwrap();
        desk.mail().await;
        desk.decide(Decision::CloseNote, None).await.unwrap();
        let [mail] = &desk.mail().await[..] else { panic!("one mail") };
        let outcome = ("bo@gmail.com", "shop.example is on our do-not-fetch list");
        assert_eq!((&*mail.to, &*mail.subject), outcome);
        assert!(!mail.text.contains("note"), "{}", mail.text);
    }
}

#[tokio::test]
async fn the_page_and_the_receipt_say_that_a_note_waits_unless_it_was_disowned() {
    for disowns_note in [false, true] {
        let desk = Desk::new().await;
        let token = desk.token("Take our deals down").await;
        let page = desk.owners.press(&token, Press { disowns_note, scope: None }).await.unwrap();
        assert_eq!(page.domain_state.note_waits, !disowns_note);
        let receipt = desk.mail().await.pop().unwrap().text;
        assert_eq!(receipt.contains("The note waits for our staff"), !disowns_note, "{receipt}");
        assert_eq!(receipt.contains("taken down, write to"), disowns_note, "{receipt}");
        desk.decide(Decision::CloseNote, None).await.unwrap();
        assert!(!desk.owners.confirmation(&token).await.unwrap().domain_state.note_waits);
    }
}
