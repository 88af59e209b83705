//! Staff's actions on crawled deals say what they came to, and can all be undone.

use model::price_history::PriceVerdict;
use service::staff::DealFilter;

use super::{
    products::DAY,
    submitted::{decide, undo},
    versions::{edit, seeded},
    *,
};

fn corrected(deal: i64, title: &str, price: &str, previous: &str) -> ActionRequest {
    let mut request = edit(deal, title, price);
    request.fields.insert(FormField::PreviousPrice.code().into(), previous.into());
    request
}

#[tokio::test]
async fn an_edit_of_a_reported_deal_is_undone_with_its_reports_its_history_and_its_corrections() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("lamp", "10", "20")]).await;
    world
        .run("INSERT INTO reports (deal_id, account_id, reason, created_at) SELECT deals.id, accounts.id, 'spam', 0 FROM deals, accounts")
        .await;
    let before = world.deals().await;
    let id = before[0].id;
    let over = DealState::Ended { cause: EndCause::ReductionOver };
    for (previous, state) in [("30", LISTED), ("", over)] {
        let done = decided(mia.act(&corrected(id, "Brass lamp", "15", previous)).await);
        assert_eq!(done.outcomes[0].state, state);
        assert_eq!(seeded(&*mia, DealFilter::One(id)).await[0].state, state);
        assert!(mia.audit_log(&search("")).await.unwrap().rows[0].can_be_undone);
        assert!(seeded(&*mia, DealFilter::Reported).await.is_empty());

        assert_eq!(undo(&*mia, &done).await.outcomes[0].state, LISTED);
        assert_eq!(
            (&world.deals().await, world.charted(id).await),
            (&before, vec!["10.00".into()])
        );
        assert_eq!(seeded(&*mia, DealFilter::Reported).await.len(), 1);
    }
    world.read(&[("lamp", "10", "25")]).await;
    assert_eq!(
        (world.published().await, world.deals().await[0].price),
        (vec!["lamp".into()], 10.into())
    );
}

#[tokio::test]
async fn an_edit_publishes_no_deal_that_is_held_refused_or_expired() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("lamp", "10", "20"), ("rug", "10", "20"), ("vase", "1", "900")]).await;
    let [refused, expired] = &world.deals().await[..] else { panic!() };
    decide(&*mia, StaffAction::RefuseDeal, refused.id).await;
    decide(&*mia, StaffAction::ExpireDeal, expired.id).await;
    for id in [refused.id, expired.id, seeded(&*mia, DealFilter::Waiting).await[0].deal.id] {
        let before = seeded(&*mia, DealFilter::One(id)).await.remove(0).state;
        let done = decided(mia.act(&corrected(id, "Other", "15", "30")).await);
        assert_eq!((&done.outcomes[0].state, world.deals().await), (&before, vec![]));
    }
}

#[tokio::test]
async fn a_slight_reduction_is_said_to_be_in_the_search_alone() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("lamp", "19", "20")]).await;
    let state = seeded(&*mia, DealFilter::Published).await.remove(0).state;
    assert_eq!(state, DealState::Listed { place: ListPlace::SearchOnly, country: None });
}

#[tokio::test]
async fn striking_a_price_is_undone() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("sofa", "4.99", "")]).await;
    world.read(&[("sofa", "300", "600")]).await;
    let before = world.deals().await;
    let id = before[0].id;
    for price in mia.product(id).await.unwrap().unwrap().prices {
        let strike = press(StaffAction::StrikePrice, &[format!("{id}:{}", price.id)], &[]);
        let done = decided(mia.act(&strike).await);
        assert_ne!(world.deals().await, before);
        undo(&*mia, &done).await;
        assert_eq!((&world.deals().await, world.charted(id).await.len()), (&before, 2));
    }
}

#[tokio::test]
async fn a_deal_whose_reduction_staff_withdraw_ends_with_the_right_price_and_no_verdict() {
    let world = World::new().await;
    let mia = world.moderator().await;
    world.crawled(&*mia, &[("sofa", "100", ""), ("rug", "100", "")]).await;
    for (days, price) in [(13, "100"), (2, "70")] {
        world.clock.advance(days * DAY);
        world.read(&[("sofa", price, ""), ("rug", price, "")]).await;
    }
    let deals = world.deals().await;
    let [sofa, rug] =
        ["sofa", "rug"].map(|title| deals.iter().find(|it| it.title == title).unwrap().id);
    decided(mia.act(&edit(sofa, "sofa", "100")).await);
    world.read(&[("sofa", "70", ""), ("rug", "100", "")]).await;

    let ended = async |id| {
        let page = deals::detail(&world, id).await;
        let deal = page.deal;
        (
            page.current,
            deal.price,
            deal.verdict,
            deal.lowest_prior_price,
            deal.reduced_since.is_some(),
        )
    };
    assert_eq!(ended(sofa).await, (false, 100.into(), PriceVerdict::Unknown, None, false));
    let as_it_was = (false, 70.into(), PriceVerdict::Real, Some(100.into()), true);
    assert_eq!(ended(rug).await, as_it_was, "the shop itself ended this one");
}

#[tokio::test]
async fn the_audit_log_does_not_link_to_a_takedown_that_was_lifted() {
    let world = World::new().await;
    let mia = world.moderator().await;
    let links = async || {
        let entries = mia.audit_log(&search("quiet")).await.unwrap().rows;
        Vec::from_iter(entries.into_iter().map(|entry| entry.about.is_some()))
    };
    mia.act(&submit(StaffAction::TakeDown, &[(FormField::Domain, "quiet.example")])).await.unwrap();
    assert_eq!(links().await, [true]);
    mia.act(&press(StaffAction::LiftTakedown, &["quiet.example"], &[])).await.unwrap();
    assert_eq!(links().await, [false, false]);
}
