//! Changing and withdrawing a deal, and what a member may add to it.

use contract::{
    deal_terms::{CONDITIONS_CHARACTERS, VOUCHER_CHARACTERS},
    field_error::FieldError,
    problem::Duplicate,
    submission::TITLE_CHARACTERS,
};

use super::*;

fn priced(price: &str) -> SubmissionForm {
    SubmissionForm { price: price.into(), ..proposal(LAMP) }
}

async fn prices(site: &MemberSite) -> Vec<(i64, String)> {
    let page = backend::deals::published(&site.database, None, 100, site.clock.now()).await;
    page.unwrap().deals.into_iter().map(|deal| (deal.id, deal.price.to_string())).collect()
}

#[tokio::test]
async fn a_waiting_deal_is_edited_in_place_or_withdrawn_by_its_member_alone() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Admin).await, site.add("bo", Role::Member).await);
    let slip = site.submissions.submit(ana, &priced("3.49")).await.unwrap();
    assert_eq!(site.settled(ana, slip).await, held(Hold::ImplausibleDiscount));
    assert_eq!(site.submissions.edit(bo, slip, &priced("1")).await, Err(Problem::DealGone));
    assert_eq!(site.submissions.edit(ana, slip, &priced("34.90")).await, Ok(slip));
    assert_eq!(prices(&site).await, [(slip, "34.90".into())]);

    let rug = site.submit(bo, "shop.example/rug").await.unwrap();
    assert_eq!(site.submissions.withdraw(ana, rug).await, Err(Problem::DealGone));
    site.submissions.withdraw(bo, rug).await.unwrap();
    assert_eq!(site.state(bo, rug).await, ended(EndCause::Withdrawn));
    assert!(site.submit(bo, "shop.example/rug").await.is_ok());
}

#[tokio::test]
async fn a_change_that_waits_shows_on_its_deal_and_accepted_ones_add_no_row() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    let (lamp, _) = site.send(ana, LAMP).await;
    let same = Problem::Duplicate(Duplicate::Published { id: lamp, title: "Lamp".into() });
    assert_eq!(site.submissions.submit(ana, &priced("34.90")).await, Err(same));
    assert_eq!(site.submissions.submit(ana, &priced("31")).await, Ok(lamp));
    assert_eq!(site.submissions.edit(ana, lamp, &priced("30")).await, Ok(lamp));
    assert_eq!(site.submissions.edit(ana, lamp, &priced("1")).await, Ok(lamp));
    assert_eq!(prices(&site).await, [(lamp, "30.00".into())]);

    let [own] = &site.submissions.own(ana, None).await.unwrap().submissions[..] else { panic!() };
    let change = own.change.clone().unwrap();
    assert_eq!((&own.state, own.sent.price), (&LISTED, 30.into()));
    assert_eq!((change.state, change.sent.price), (held(Hold::ImplausibleDiscount), 1.into()));
    site.submissions.withdraw(ana, change.id).await.unwrap();
    assert_eq!((site.own(ana, lamp).await.change, site.published().await), (None, vec![lamp]));
    assert_eq!(site.shop.asked(), [LAMP]);
}

#[tokio::test]
async fn a_published_deal_is_withdrawn_and_put_back_and_its_address_is_corrected() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Admin).await, site.add("bo", Role::Admin).await);
    let (lamp, _) = site.send(ana, LAMP).await;
    site.submissions.withdraw(ana, lamp).await.unwrap();
    assert_eq!(
        (site.state(ana, lamp).await, site.published().await),
        (ended(EndCause::Withdrawn), vec![])
    );
    assert_eq!(site.submissions.restore(bo, lamp).await, Err(Problem::DealGone));
    site.submissions.restore(ana, lamp).await.unwrap();
    assert_eq!((site.state(ana, lamp).await, site.published().await), (LISTED, vec![lamp]));

    let right = "other.example/brass-lamp";
    site.shop.serve(right, Reply::html("A lamp"));
    site.submissions.edit(ana, lamp, &proposal(right)).await.unwrap();
    assert_eq!(
        site.own(ana, lamp).await.shown.url,
        proposal(LAMP).url,
        "until its link is checked"
    );
    site.checked(ana, right).await;
    let own = site.own(ana, lamp).await;
    assert_eq!(
        (own.shown.url, &*own.shop, own.state),
        (proposal(right).url, "other.example", LISTED)
    );
    let (his, state) = site.send(bo, LAMP).await;
    assert_eq!(state, LISTED, "the wrong address is free again");
    let taken = Problem::Duplicate(Duplicate::Published { id: lamp, title: "Lamp".into() });
    assert_eq!(site.submissions.edit(bo, his, &proposal(right)).await, Err(taken));
}

#[tokio::test]
async fn a_deal_ends_with_its_last_day() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    let ending = |day: &str| SubmissionForm { ends_on: day.into(), ..proposal(LAMP) };
    let past = site.submissions.submit(ana, &ending("2027-01-03")).await;
    assert_eq!(past, Err(Problem::in_field("ends_on", FieldError::PastDate)));
    let far = site.submissions.submit(ana, &ending("2027-04-05")).await;
    assert_eq!(far, Err(Problem::in_field("ends_on", FieldError::FarDate)));
    let lamp = site.submissions.submit(ana, &ending("4 Apr 2027")).await.unwrap();
    site.settled(ana, lamp).await;
    site.clock.advance(89 * DAY + Duration::from_hours(37));
    assert_eq!(site.published().await, [lamp]);
    site.clock.advance(Duration::from_hours(1));
    assert_eq!(
        (site.published().await, site.state(ana, lamp).await),
        (vec![], ended(EndCause::TimeUp))
    );
}

#[tokio::test]
async fn texts_are_taken_up_to_their_limits() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    let with = |more: usize| SubmissionForm {
        title: "é".repeat(TITLE_CHARACTERS + more),
        voucher_code: "é".repeat(VOUCHER_CHARACTERS + more),
        conditions: "é".repeat(CONDITIONS_CHARACTERS + more),
        ..proposal(LAMP)
    };
    let refusal = site.submissions.submit(ana, &with(1)).await.unwrap_err();
    let field_errors =
        ["title", "voucher_code", "conditions"].map(|field| refusal.field_error(field));
    assert_eq!(field_errors, [200, 40, 300].map(|most| Some(FieldError::TooLong { most })));
    assert!(site.submissions.submit(ana, &with(0)).await.is_ok());
}
