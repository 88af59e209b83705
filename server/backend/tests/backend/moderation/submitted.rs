//! Decisions on members' deals, and what their members hear.

use backend::members::submissions::Submissions;
use contract::{moderation::Hindrance, submission::SubmissionForm};
use service::{SubmissionApi, staff::DealFilter};

use super::{
    versions::{seeing, shelf},
    *,
};
use crate::crawl::{Running, eventually};

const UNDO_TIME: Duration = Duration::from_secs(10);

struct Member {
    id: i64,
    submissions: Submissions,
}

fn offer(path: &str, price: &str) -> SubmissionForm {
    let (url, title) = (format!("http://shop.example/{path}"), path.to_owned());
    SubmissionForm { url, title, price: price.into(), currency: "EUR".into(), ..Default::default() }
}

impl World {
    /// An Italian one.
    async fn member(&self) -> Member {
        let id = self.account("vic", Role::Visitor).await;
        self.run(&format!("UPDATE accounts SET language = 'it' WHERE id = {id}")).await;
        let (database, crawler) = (self.database.clone(), self.crawler.clone());
        Member {
            id,
            submissions: Submissions::new(
                database,
                self.clock.clone(),
                crawler,
                Default::default(),
            ),
        }
    }

    /// Returns once its link is checked.
    async fn sent(&self, member: &Member, path: &str) -> i64 {
        let deal = member.submissions.submit(member.id, &offer(path, "10")).await.unwrap();
        let running = Running::start(&self.crawler);
        let stage =
            async || member.submissions.status(member.id, deal).await.unwrap().unwrap().0.stage;
        eventually(async || (stage().await != contract::submission::Stage::Checking).then_some(()))
            .await;
        running.stop().await;
        deal
    }
}

#[tokio::test]
async fn a_member_is_mailed_the_decision_in_their_language_unless_it_is_undone_in_time() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member().await);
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
    let italian = contract::translator::Translator(Language::It);
    assert_eq!(mails.len(), 2);
    assert!(mails[0].text.contains(&italian.get("staff-refusal-spam")), "{}", mails[0].text);
    assert!(mails[1].text.contains(&italian.get("status-published")), "{}", mails[1].text);
}

#[tokio::test]
async fn an_approval_says_when_the_deal_will_not_appear_and_misses_no_edit() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member().await);
    let lamp = world.sent(&vic, "lamp").await;
    let seen = shelf(&*mia, DealFilter::Waiting).await.remove(0).version;
    vic.submissions.edit(vic.id, lamp, &offer("a scam", "10")).await.unwrap();
    let approval = press(StaffAction::ApproveDeal, &[lamp], &[]);
    assert!(mia.perform(&seeing(&[&seen], approval.clone())).await.is_err());

    world.clock.advance(15 * 24 * HOUR);
    world.run(&format!("UPDATE accounts SET banned_at = 1 WHERE id = {}", vic.id)).await;
    let card = shelf(&*mia, DealFilter::Waiting).await.remove(0);
    assert_eq!((card.hindrance, card.is_sender_banned), (Some(Hindrance::TimeUp), true));
    assert_eq!(decided(mia.act(&approval).await).hidden, [("a scam".into(), Hindrance::TimeUp)]);
}

#[tokio::test]
async fn an_approved_change_goes_into_the_published_deal_and_can_be_undone() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member().await);
    let lamp = world.sent(&vic, "lamp").await;
    mia.act(&press(StaffAction::ApproveDeal, &[lamp], &[])).await.unwrap();
    let change = vic.submissions.edit(vic.id, lamp, &offer("brass lamp", "9")).await.unwrap();
    let (original, changes) = shelf(&*mia, DealFilter::Waiting).await.remove(0).replaces.unwrap();
    assert_eq!((original, changes.len()), (lamp, 2));
    assert_eq!(world.published().await, ["lamp"]);

    let approved = decided(mia.act(&press(StaffAction::ApproveDeal, &[change], &[])).await);
    assert_eq!((world.published().await, approved.hidden), (vec!["brass lamp".into()], vec![]));
    mia.act(&press(StaffAction::UndoDecision, &approved.entries, &[])).await.unwrap();
    assert_eq!(world.published().await, ["lamp"]);
    assert_eq!(shelf(&*mia, DealFilter::Waiting).await[0].deal.id, change);
}

#[tokio::test]
async fn a_moderator_sees_both_addresses_of_a_link_that_left_its_domain_and_chooses() {
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member().await);
    world.shop.serve("shop.example/lamp", Reply::redirect("http://moved.example/lamp"));
    let lamp = world.sent(&vic, "lamp").await;
    for (choice, shop) in [("destination", "moved.example"), ("typed", "shop.example")] {
        let choose = press(StaffAction::ChooseAddress, &[format!("{lamp}:{choice}")], &[]);
        assert_eq!(mia.act(&choose).await, Ok(ActionResult::Plainly));
        let card = shelf(&*mia, DealFilter::Waiting).await.remove(0);
        let detour = card.detour.unwrap();
        assert_eq!(
            [detour.typed, detour.destination],
            ["http://shop.example/lamp", "http://moved.example/lamp"]
        );
        assert_eq!(card.deal.shop, shop);
    }
}
