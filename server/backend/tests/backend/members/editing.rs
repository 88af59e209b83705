//! Changing and withdrawing a deal, and what a member may add to it.

use contract::{
    deal_terms::{CONDITIONS_CHARACTERS, VOUCHER_CHARACTERS},
    flaw::Flaw,
    problem::Duplicate,
    submission::TITLE_CHARACTERS,
};

use super::*;

fn priced(price: &str) -> SubmissionForm {
    SubmissionForm { price: price.into(), ..proposal(LAMP) }
}

async fn prices(club: &Club) -> Vec<(i64, String)> {
    let page = backend::deals::published(&club.database, None, 100, club.clock.now()).await;
    page.unwrap().deals.into_iter().map(|deal| (deal.id, deal.price.to_string())).collect()
}

#[tokio::test]
async fn a_waiting_deal_is_edited_in_place_or_withdrawn_by_its_member_alone() {
    let club = Club::new().await;
    let (ana, bo) = (club.add("ana", Role::Admin).await, club.add("bo", Role::Visitor).await);
    let slip = club.submissions.submit(ana, &priced("3.49")).await.unwrap();
    assert_eq!(club.settled(ana, slip).await, held(Hold::ImplausibleDiscount));
    assert_eq!(club.submissions.edit(bo, slip, &priced("1")).await, Err(Problem::DealGone));
    assert_eq!(club.submissions.edit(ana, slip, &priced("34.90")).await, Ok(slip));
    assert_eq!(prices(&club).await, [(slip, "34.90".into())]);
    assert_eq!(club.submissions.withdraw(ana, slip).await, Err(Problem::DealClosed));

    let rug = club.submit(bo, "shop.example/rug").await.unwrap();
    assert_eq!(club.submissions.withdraw(ana, rug).await, Err(Problem::DealGone));
    club.submissions.withdraw(bo, rug).await.unwrap();
    assert_eq!(club.stage(bo, rug).await, Stage::Withdrawn);
    assert_eq!(club.submissions.edit(bo, rug, &priced("1")).await, Err(Problem::DealClosed));
    assert!(club.submit(bo, "shop.example/rug").await.is_ok());
}

#[tokio::test]
async fn a_lower_price_updates_a_published_deal_once_it_has_passed_review() {
    let club = Club::new().await;
    let (ana, bo) = (club.add("ana", Role::Admin).await, club.add("bo", Role::Visitor).await);
    let (lamp, _) = club.send(ana, LAMP).await;
    let same = Problem::Duplicate(Duplicate::Published { id: lamp, title: "Lamp".into() });
    assert_eq!(club.submissions.submit(bo, &priced("34.90")).await, Err(same));

    let change = club.submissions.submit(bo, &priced("31")).await.unwrap();
    assert_eq!(club.submissions.submit(bo, &priced("32")).await, Ok(change));
    assert_eq!(club.stage(bo, change).await, held(Hold::NewMember));
    assert_eq!(prices(&club).await, [(lamp, "34.90".into())]);

    let own = club.submissions.submit(ana, &priced("30")).await.unwrap();
    assert_eq!(club.stage(ana, own).await, Stage::Published);
    assert_eq!(prices(&club).await, [(lamp, "30.00".into())]);
    let absurd = club.submissions.edit(ana, lamp, &priced("1")).await.unwrap();
    assert_eq!(club.stage(ana, absurd).await, held(Hold::ImplausibleDiscount));
    assert_eq!(prices(&club).await, [(lamp, "30.00".into())]);
    assert_eq!(club.shop.asked(), [LAMP]);
}

#[tokio::test]
async fn a_deal_ends_with_its_last_day() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    let ending = |day: &str| SubmissionForm { ends_on: day.into(), ..proposal(LAMP) };
    let past = club.submissions.submit(ana, &ending("2027-01-03")).await;
    assert_eq!(past, Err(Problem::in_field("ends_on", Flaw::PastDate)));
    let lamp = club.submissions.submit(ana, &ending("2027-01-05")).await.unwrap();
    club.settled(ana, lamp).await;
    club.clock.advance(Duration::from_hours(37));
    assert_eq!(club.published().await, [lamp]);
    club.clock.advance(Duration::from_hours(1));
    assert_eq!((club.published().await, club.stage(ana, lamp).await), (vec![], Stage::Expired));
}

#[tokio::test]
async fn texts_are_taken_up_to_their_limits() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Visitor).await;
    let with = |more: usize| SubmissionForm {
        title: "é".repeat(TITLE_CHARACTERS + more),
        voucher_code: "é".repeat(VOUCHER_CHARACTERS + more),
        conditions: "é".repeat(CONDITIONS_CHARACTERS + more),
        ..proposal(LAMP)
    };
    let refusal = club.submissions.submit(ana, &with(1)).await.unwrap_err();
    let flaws = ["title", "voucher_code", "conditions"].map(|field| refusal.flaw(field));
    assert_eq!(flaws, [200, 40, 300].map(|most| Some(Flaw::TooLong { most })));
    assert!(club.submissions.submit(ana, &with(0)).await.is_ok());
}
