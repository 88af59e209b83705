use contract::detail::DealDetail;
use service::{DealApi as _, staff::DealFilter};

use super::*;

async fn ids(session: &dyn StaffApi, filter: DealFilter, text: &str) -> Vec<i64> {
    let rows = session.deals(filter, &search(text)).await.unwrap().rows;
    rows.into_iter().map(|queued| queued.deal.id).collect()
}

pub async fn detail(world: &World, deal: i64) -> DealDetail {
    let catalogue = backend::deals::Deals {
        database: world.database.clone(),
        clock: world.clock.clone(),
        suffixes: Default::default(),
    };
    catalogue.detail(deal, None).await.unwrap().unwrap()
}

#[tokio::test]
async fn absurd_discounts_wait_until_they_are_approved_or_refused_in_bulk() {
    let world = World::new().await;
    let session = world.moderator().await;
    let products = [("lamp", "1", "900"), ("rug", "1", "900"), ("vase", "1", "900")];
    world.crawled(&*session, &products).await;
    assert!(world.published().await.is_empty());
    assert_eq!(session.counts().await.unwrap().deals.count, 3);

    let vase = ids(&*session, DealFilter::Waiting, "vase").await;
    let refusal = press(StaffAction::RefuseDeal, &vase, &[(FormField::Reason, "Misread")]);
    assert_eq!(decided(session.act(&refusal).await).entries.len(), 1);
    assert_eq!(session.act(&refusal).await, OVERTAKEN);
    world.clock.advance(HOUR);
    let lamp = ids(&*session, DealFilter::Waiting, "lamp").await[0];
    let rest = [ids(&*session, DealFilter::Waiting, "").await, vec![999]].concat();
    let done = session.act(&press(StaffAction::ApproveDeal, &rest, &[])).await;
    let done = decided(done);
    assert_eq!((done.entries.len(), done.asked), (2, 3));
    assert_eq!(
        detail(&world, lamp).await.deal.lowest_prior_price,
        None,
        "the wait is no earlier price"
    );

    world.read_again(Reply::html(listing(&products, None))).await;
    assert_eq!(world.published().await, ["lamp", "rug"]);
    let refused = session.deals(DealFilter::Refused, &search("")).await.unwrap().rows;
    assert_eq!(refused[0].state, DealState::Refused { reason: Some("Misread".into()) });
    assert_eq!(world.actions().await[2..], ["deal.refuse", "deal.approve", "deal.approve"]);
}

#[tokio::test]
async fn any_decision_on_a_reported_deal_answers_its_reports() {
    let world = World::new().await;
    let session = world.moderator().await;
    world
        .crawled(&*session, &[("lamp", "10", "20"), ("rug", "10", "20"), ("vase", "10", "20")])
        .await;
    world
        .run(
            "INSERT INTO reports (deal_id, account_id, reason, note, created_at)
             SELECT deals.id, accounts.id, 'wrong_price', 'It is 15', 0 FROM deals, accounts",
        )
        .await;
    let reported = session.deals(DealFilter::Reported, &search("")).await.unwrap().rows;
    assert_eq!(reported[0].reports.first[0].1.as_deref(), Some("It is 15"));
    assert_eq!(session.counts().await.unwrap().reports.count, 3);

    let edit = [
        (FormField::Title, "Brass lamp"),
        (FormField::Price, "15"),
        (FormField::PreviousPrice, "20"),
        (FormField::Currency, "EUR"),
    ];
    let of = async |title| ids(&*session, DealFilter::Reported, title).await;
    session.act(&press(StaffAction::EditDeal, &of("lamp").await, &edit)).await.unwrap();
    session.act(&press(StaffAction::ExpireDeal, &of("rug").await, &[])).await.unwrap();
    session.act(&press(StaffAction::DismissReports, &of("vase").await, &[])).await.unwrap();

    assert!(of("").await.is_empty());
    assert_eq!(world.published().await, ["Brass lamp", "vase"]);
    let edited = session.deals(DealFilter::Published, &search("brass")).await.unwrap().rows;
    assert_eq!(edited[0].deal.discount_percent, Some(25.into()));
    let detail = detail(&world, edited[0].deal.id).await;
    assert_eq!(Vec::from_iter(detail.history.iter().map(|point| point.price)), [15.into()]);
}
