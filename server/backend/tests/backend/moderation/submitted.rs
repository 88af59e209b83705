//! Decisions on members' deals, and what their members hear.

use backend::members::submissions::Submissions;
use contract::submission::{Submission, SubmissionForm};
use service::{
    SubmissionApi,
    staff::{DealFilter, DealsDecided},
};

use super::{
    versions::{seeded, seeing},
    *,
};

pub const UNDO_TIME: Duration = Duration::from_secs(10);

pub struct Member {
    pub id: i64,
    pub submissions: Submissions,
}

impl Member {
    pub async fn own(&self, deal: i64) -> Submission {
        self.submissions.status(self.id, deal).await.unwrap().unwrap().0
    }
}

pub fn offer(path: &str, price: &str) -> SubmissionForm {
    let (url, title) = (format!("http://shop.example/{path}"), path.to_owned());
    SubmissionForm { url, title, price: price.into(), currency: "EUR".into(), ..Default::default() }
}

impl World {
    pub async fn member(&self, name: &str) -> Member {
        self.member_with(self.account(name, Role::Member).await)
    }

    pub fn member_with(&self, id: i64) -> Member {
        let (database, crawler) = (self.database.clone(), self.crawler.clone());
        let submissions =
            Submissions::new(database, self.clock.clone(), crawler, Default::default());
        Member { id, submissions }
    }

    pub async fn check_links(&self) {
        let worker = self.crawler.link_worker();
        while worker.run_next().await.unwrap() {}
    }

    /// Returns once its link is checked.
    pub async fn send(&self, member: &Member, form: &SubmissionForm) -> i64 {
        let deal = member.submissions.submit(member.id, form).await.unwrap();
        self.check_links().await;
        member.own(deal).await.id
    }

    pub async fn sent(&self, member: &Member, path: &str) -> i64 {
        self.send(member, &offer(path, "10")).await
    }

    /// Of the mails that leave once the time to undo is over.
    pub async fn subjects(&self) -> Vec<String> {
        self.clock.advance(UNDO_TIME);
        self.mail().await.into_iter().map(|mail| mail.subject).collect()
    }
}

/// Presses a button on one deal, with a reason in case it asks for one.
pub async fn decide(session: &dyn StaffApi, action: StaffAction, deal: i64) -> DealsDecided {
    decided(session.act(&press(action, &[deal], &[(FormField::Reason, "Out of stock")])).await)
}

pub async fn undo(session: &dyn StaffApi, done: &DealsDecided) -> DealsDecided {
    decided(session.act(&press(StaffAction::UndoDecision, &done.entries, &[])).await)
}

#[tokio::test]
async fn a_member_is_mailed_the_decision_in_their_language_unless_it_is_undone_in_time() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    world.run(&format!("UPDATE accounts SET language = 'it' WHERE id = {}", vic.id)).await;
    let (lamp, rug) = (world.sent(&vic, "lamp").await, world.sent(&vic, "rug").await);
    let slip = decided(mia.act(&press(StaffAction::ApproveDeal, &[lamp], &[])).await);
    mia.act(&press(StaffAction::UndoDecision, &slip.entries, &[])).await.unwrap();
    world.clock.advance(UNDO_TIME);
    assert!(world.mail().await.is_empty());

    let preset = [(FormField::Reason, "This is advertising.")];
    mia.act(&press(StaffAction::RefuseDeal, &[lamp], &preset)).await.unwrap();
    mia.act(&press(StaffAction::ApproveDeal, &[rug], &[])).await.unwrap();
    world.clock.advance(UNDO_TIME);
    let mails = world.mail().await;
    let italian = translation::Translator(Language::It);
    assert_eq!(mails.len(), 2);
    assert!(mails[0].text.contains(&italian.get("staff-refusal-spam")), "{}", mails[0].text);
    assert!(mails[1].text.contains(&italian.get("status-front_page")), "{}", mails[1].text);
}

#[tokio::test]
async fn an_approval_says_when_the_deal_will_not_appear_and_misses_no_edit() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let lamp = world.sent(&vic, "lamp").await;
    let seen = seeded(&*mia, DealFilter::Waiting).await.remove(0).version;
    vic.submissions
        .edit(vic.id, lamp, &SubmissionForm { title: "a scam".into(), ..offer("lamp", "10") })
        .await
        .unwrap();
    let approval = press(StaffAction::ApproveDeal, &[lamp], &[]);
    assert!(mia.perform(&seeing(&[&seen], approval.clone())).await.is_err());

    world.clock.advance(15 * 24 * HOUR);
    world.run(&format!("UPDATE accounts SET banned_at = 1 WHERE id = {}", vic.id)).await;
    let card = seeded(&*mia, DealFilter::Waiting).await.remove(0);
    let over = DealState::Ended { cause: EndCause::TimeUp };
    assert_eq!((&card.if_approved.unwrap().state, card.is_sender_banned), (&over, true));
    assert_eq!(decided(mia.act(&approval).await).outcomes[0].state, over);
}

#[tokio::test]
async fn an_approved_change_goes_into_the_published_deal_and_can_be_undone() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let lamp = world.sent(&vic, "lamp").await;
    mia.act(&press(StaffAction::ApproveDeal, &[lamp], &[])).await.unwrap();
    let brass = SubmissionForm {
        title: "brass lamp".into(),
        previous_price: "900".into(),
        ..offer("lamp", "9")
    };
    vic.submissions.edit(vic.id, lamp, &brass).await.unwrap();
    let change = vic.own(lamp).await.change.unwrap().id;
    let (original, changes) = seeded(&*mia, DealFilter::Waiting).await.remove(0).replaces.unwrap();
    assert_eq!((original, changes.len()), (lamp, 3));
    assert_eq!(world.published().await, ["lamp"]);

    let approved = decided(mia.act(&press(StaffAction::ApproveDeal, &[change], &[])).await);
    assert_eq!(
        (world.published().await, &approved.outcomes[0].state),
        (vec!["brass lamp".into()], &LISTED)
    );
    mia.act(&press(StaffAction::UndoDecision, &approved.entries, &[])).await.unwrap();
    assert_eq!(world.published().await, ["lamp"]);
    assert_eq!(seeded(&*mia, DealFilter::Waiting).await[0].deal.id, change);
}

#[tokio::test]
async fn a_moderator_sees_both_addresses_of_a_link_that_left_its_domain_and_chooses() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    world.shop.serve("shop.example/lamp", Reply::redirect("http://moved.example/lamp"));
    let lamp = world.sent(&vic, "lamp").await;
    for (choice, shop) in [("destination", "moved.example"), ("typed", "shop.example")] {
        let choose = press(StaffAction::ChooseAddress, &[format!("{lamp}:{choice}")], &[]);
        let before = vic.own(lamp).await;
        undo(&*mia, &decided(mia.act(&choose).await)).await;
        assert_eq!(vic.own(lamp).await, before);
        decided(mia.act(&choose).await);
        let card = seeded(&*mia, DealFilter::Waiting).await.remove(0);
        let detour = card.detour.unwrap();
        assert_eq!(
            [detour.typed, detour.destination],
            ["http://shop.example/lamp", "http://moved.example/lamp"]
        );
        assert_eq!(card.deal.shop, shop);
    }
}

#[tokio::test]
async fn a_slip_that_is_undone_at_once_mails_nothing_and_a_later_change_is_mailed_as_what_it_is() {
    use StaffAction::{ApproveDeal, DismissReports, ExpireDeal, RefuseDeal};
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let approval = decide(&*mia, ApproveDeal, world.sent(&vic, "rug").await).await;
    assert_eq!(world.subjects().await, ["Your deal is published"]);
    world.shop.serve("shop.example/lamp", Reply::html("A lamp"));
    let lamp = world.sent(&vic, "lamp").await;
    assert_eq!(vic.own(lamp).await.state, LISTED);
    let report = "INSERT INTO reports (deal_id, account_id, reason, created_at)";
    world.run(&format!("{report} VALUES ({lamp}, {}, 'spam', 0)", vic.id)).await;
    for slip in [RefuseDeal, DismissReports, ExpireDeal] {
        undo(&*mia, &decide(&*mia, slip, lamp).await).await;
        assert_eq!(world.subjects().await, [""; 0], "{slip:?}");
    }

    for (action, subject) in
        [(RefuseDeal, "Your deal was refused"), (ExpireDeal, "Your deal was marked as expired")]
    {
        let done = decide(&*mia, action, lamp).await;
        assert_eq!(world.subjects().await, [subject]);
        undo(&*mia, &done).await;
        assert_eq!(world.subjects().await, ["Your deal is in the lists now"]);
    }
    undo(&*mia, &approval).await;
    assert_eq!(world.subjects().await, ["The decision on your deal was taken back"]);
}

#[tokio::test]
async fn a_mail_that_waited_for_the_mail_server_is_dropped_once_it_no_longer_holds() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let refusal = decide(&*mia, StaffAction::RefuseDeal, world.sent(&vic, "lamp").await).await;
    world.clock.advance(UNDO_TIME);
    let worker = backend::operations::background::mail_worker(&world.mailer);
    assert!(worker.run_next().await.unwrap(), "it is in the outbox now");
    undo(&*mia, &refusal).await;
    assert_eq!(world.subjects().await, [""; 0]);
}

#[tokio::test]
async fn a_member_whose_deal_is_removed_is_told_why_and_how_to_object() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let mut deals = Vec::new();
    for path in ["lamp", "rug", "vase"] {
        deals.push(world.sent(&vic, path).await);
    }
    mia.act(&press(StaffAction::ApproveDeal, &deals, &[])).await.unwrap();
    assert_eq!(world.subjects().await.len(), 3);
    for (deal, (action, why)) in deals.into_iter().zip([
        (StaffAction::RefuseDeal, "Out of stock"),
        (StaffAction::ExpireDeal, "this offer is over"),
        (StaffAction::TakeDown, "The shop asked us not to show its deals"),
    ]) {
        let fields = [(FormField::Reason, "Out of stock"), (FormField::Domain, "shop.example")];
        let target = if action == StaffAction::TakeDown { vec![] } else { vec![deal] };
        mia.act(&press(action, &target, &fields)).await.unwrap();
        world.clock.advance(UNDO_TIME);
        let [mail] = &world.mail().await[..] else { panic!("not one mail for {action:?}") };
        let objection = format!("write to legal@deals.example and name deal {deal}.");
        assert!(mail.text.contains(why) && mail.text.contains(&objection), "{}", mail.text);
    }
}

#[tokio::test]
async fn a_moderator_s_correction_leaves_what_the_member_sent() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let lamp = world.sent(&vic, "lamp").await;
    let sent = vic.own(lamp).await.sent;
    decided(mia.act(&versions::edit(lamp, "Brass lamp", "12")).await);
    let own = vic.own(lamp).await;
    assert_eq!((own.sent, &*own.shown.title, own.shown.price), (sent, "Brass lamp", 12.into()));
}
