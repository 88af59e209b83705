//! Several deals for one address.

use contract::{deal::DealOrigin, submission::SubmissionForm};
use service::{
    SubmissionApi,
    staff::{ApprovalEffect, DealFilter},
};

use super::{
    submitted::{decide, offer, undo},
    versions::seeded,
    *,
};

async fn effect(session: &dyn StaffApi, deal: i64) -> ApprovalEffect {
    seeded(session, DealFilter::One(deal)).await.remove(0).if_approved.unwrap()
}

#[tokio::test]
async fn a_cent_less_from_another_member_is_reviewed_and_replaces_the_first_without_changing_it() {
    let world = World::new().await;
    let (mia, ana, bo) =
        (world.moderator().await, world.member("ana").await, world.member("bo").await);
    world.shop.serve("shop.example/lamp", Reply::html("A lamp"));
    let voucher = SubmissionForm {
        previous_price: "20".into(),
        voucher_code: "TEN".into(),
        conditions: "New customers".into(),
        ends_on: "2027-02-04".into(),
        ..offer("lamp", "10")
    };
    let hers = world.send(&ana, &voucher).await;
    for deal in [hers, world.sent(&bo, "rug").await] {
        decide(&*mia, StaffAction::ApproveDeal, deal).await;
    }
    world.subjects().await;
    let before = ana.own(hers).await;

    let his = world.send(&bo, &offer("lamp", "9.99")).await;
    assert_eq!(bo.own(his).await.state, DealState::Waiting { hold: Some(Hold::Replaces) });
    assert_eq!(
        (ana.own(hers).await, effect(&*mia, his).await.replaces),
        (before.clone(), Some(hers))
    );

    let approval = decide(&*mia, StaffAction::ApproveDeal, his).await;
    let state = DealState::Replaced { by: his, origin: DealOrigin::Member };
    assert_eq!((approval.others[0].id, &approval.others[0].state), (hers, &state));
    assert_eq!(ana.own(hers).await, contract::submission::Submission { state, ..before.clone() });
    assert_eq!(deals::detail(&world, hers).await.deal.id, his);
    let mut subjects = world.subjects().await;
    subjects.sort();
    assert_eq!(subjects, ["Your deal is published", "Your deal was replaced by another"]);

    bo.submissions.withdraw(bo.id, his).await.unwrap();
    assert_eq!(ana.own(hers).await, before);
    bo.submissions.restore(bo.id, his).await.unwrap();
    world.clock.advance(15 * 24 * HOUR);
    let housekeeping = backend::operations::background::housekeeping;
    housekeeping(&world.crawler, &world.database, world.clock.now()).await.unwrap();
    assert_eq!((ana.own(hers).await, world.published().await), (before, vec!["lamp".to_owned()]));
}

#[tokio::test]
async fn the_approval_of_a_deal_that_a_source_has_too_says_so_and_is_undone() {
    let world = World::new().await;
    let (mia, ana) = (world.moderator().await, world.member("ana").await);
    let hers = world.sent(&ana, "p/lamp").await;
    let waiting = ana.own(hers).await.state;
    world.crawled(&*mia, &[("lamp", "10", "20")]).await;
    let replaced = DealState::Replaced { by: world.deals().await[0].id, origin: DealOrigin::Shop };
    assert_eq!(effect(&*mia, hers).await.state, replaced);
    let approval = decide(&*mia, StaffAction::ApproveDeal, hers).await;
    assert_eq!((&approval.outcomes[0].state, world.deals().await.len()), (&replaced, 1));
    assert_eq!(undo(&*mia, &approval).await.outcomes[0].state, waiting);
    assert_eq!(seeded(&*mia, DealFilter::Waiting).await[0].deal.id, hers);

    decide(&*mia, StaffAction::ApproveDeal, hers).await;
    world.read(&[("lamp", "20", "")]).await;
    assert_eq!(world.deals().await, [], "we have seen that her price is over");
}

#[tokio::test]
async fn a_refused_deal_s_card_says_that_its_address_is_live_again_and_it_is_not_listed_twice() {
    let world = World::new().await;
    let (mia, ana, bo) =
        (world.moderator().await, world.member("ana").await, world.member("bo").await);
    let hers = world.sent(&ana, "lamp").await;
    decide(&*mia, StaffAction::RefuseDeal, hers).await;
    let his = world.sent(&bo, "lamp").await;
    decide(&*mia, StaffAction::ApproveDeal, his).await;
    world.clock.advance(HOUR);
    let replaced = DealState::Replaced { by: his, origin: DealOrigin::Member };
    assert_eq!(effect(&*mia, hers).await.state, replaced);
    assert_eq!(decide(&*mia, StaffAction::ApproveDeal, hers).await.outcomes[0].state, replaced);
    assert_eq!(world.published().await, ["lamp"]);
}

#[tokio::test]
async fn the_card_of_a_change_to_a_refused_deal_says_that_approving_it_publishes_the_deal() {
    let world = World::new().await;
    let (mia, ana) = (world.moderator().await, world.member("ana").await);
    let lamp = world.sent(&ana, "lamp").await;
    decide(&*mia, StaffAction::RefuseDeal, lamp).await;
    ana.submissions.edit(ana.id, lamp, &offer("lamp", "12")).await.unwrap();
    let change = ana.own(lamp).await.change.unwrap();
    assert_eq!(change.state, DealState::Waiting { hold: Some(Hold::RefusedBefore) });
    let foreseen = ApprovalEffect { state: LISTED, replaces: None, approves_original: true };
    assert_eq!(effect(&*mia, change.id).await, foreseen);

    let before = ana.own(lamp).await;
    let approval = decide(&*mia, StaffAction::ApproveDeal, change.id).await;
    assert_eq!((&approval.outcomes[0].state, world.deals().await[0].price), (&LISTED, 12.into()));
    undo(&*mia, &approval).await;
    assert_eq!((ana.own(lamp).await, world.deals().await), (before, vec![]));
}
