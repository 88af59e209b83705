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

    let rug = club.submit(bo, "shop.example/rug").await.unwrap();
    assert_eq!(club.submissions.withdraw(ana, rug).await, Err(Problem::DealGone));
    club.submissions.withdraw(bo, rug).await.unwrap();
    assert_eq!(club.state(bo, rug).await, ended(EndCause::Withdrawn));
    assert!(club.submit(bo, "shop.example/rug").await.is_ok());
}

#[tokio::test]
async fn a_change_that_waits_shows_on_its_deal_and_accepted_ones_add_no_row() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    let (lamp, _) = club.send(ana, LAMP).await;
    let same = Problem::Duplicate(Duplicate::Published { id: lamp, title: "Lamp".into() });
    assert_eq!(club.submissions.submit(ana, &priced("34.90")).await, Err(same));
    assert_eq!(club.submissions.submit(ana, &priced("31")).await, Ok(lamp));
    assert_eq!(club.submissions.edit(ana, lamp, &priced("30")).await, Ok(lamp));
    assert_eq!(club.submissions.edit(ana, lamp, &priced("1")).await, Ok(lamp));
    assert_eq!(prices(&club).await, [(lamp, "30.00".into())]);

    let [own] = &club.submissions.own(ana, None).await.unwrap().submissions[..] else { panic!() };
    let change = own.change.clone().unwrap();
    assert_eq!((&own.state, own.sent.price), (&LISTED, 30.into()));
    assert_eq!((change.state, change.sent.price), (held(Hold::ImplausibleDiscount), 1.into()));
    club.submissions.withdraw(ana, change.id).await.unwrap();
    assert_eq!((club.own(ana, lamp).await.change, club.published().await), (None, vec![lamp]));
    assert_eq!(club.shop.asked(), [LAMP]);
}

#[tokio::test]
async fn a_published_deal_is_withdrawn_and_put_back_and_its_address_is_corrected() {
    let club = Club::new().await;
    let (ana, bo) = (club.add("ana", Role::Admin).await, club.add("bo", Role::Admin).await);
    let (lamp, _) = club.send(ana, LAMP).await;
    club.submissions.withdraw(ana, lamp).await.unwrap();
    assert_eq!(
        (club.state(ana, lamp).await, club.published().await),
        (ended(EndCause::Withdrawn), vec![])
    );
    assert_eq!(club.submissions.restore(bo, lamp).await, Err(Problem::DealGone));
    club.submissions.restore(ana, lamp).await.unwrap();
    assert_eq!((club.state(ana, lamp).await, club.published().await), (LISTED, vec![lamp]));

    let right = "other.example/brass-lamp";
    club.shop.serve(right, Reply::html("A lamp"));
    club.submissions.edit(ana, lamp, &proposal(right)).await.unwrap();
    assert_eq!(
        club.own(ana, lamp).await.shown.url,
        proposal(LAMP).url,
        "until its link is checked"
    );
    club.checked(ana, right).await;
    let own = club.own(ana, lamp).await;
    assert_eq!(
        (own.shown.url, &*own.shop, own.state),
        (proposal(right).url, "other.example", LISTED)
    );
    let (his, state) = club.send(bo, LAMP).await;
    assert_eq!(state, LISTED, "the wrong address is free again");
    let taken = Problem::Duplicate(Duplicate::Published { id: lamp, title: "Lamp".into() });
    assert_eq!(club.submissions.edit(bo, his, &proposal(right)).await, Err(taken));
}

#[tokio::test]
async fn a_deal_ends_with_its_last_day() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Admin).await;
    let ending = |day: &str| SubmissionForm { ends_on: day.into(), ..proposal(LAMP) };
    let past = club.submissions.submit(ana, &ending("2027-01-03")).await;
    assert_eq!(past, Err(Problem::in_field("ends_on", Flaw::PastDate)));
    let far = club.submissions.submit(ana, &ending("2027-04-05")).await;
    assert_eq!(far, Err(Problem::in_field("ends_on", Flaw::FarDate)));
    let lamp = club.submissions.submit(ana, &ending("4 Apr 2027")).await.unwrap();
    club.settled(ana, lamp).await;
    club.clock.advance(89 * DAY + Duration::from_hours(37));
    assert_eq!(club.published().await, [lamp]);
    club.clock.advance(Duration::from_hours(1));
    assert_eq!(
        (club.published().await, club.state(ana, lamp).await),
        (vec![], ended(EndCause::TimeUp))
    );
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
