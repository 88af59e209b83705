//! Members' deals and staff's decisions as 0.2.0 stored them. Its deal 14 is account 2's.

use super::*;
use crate::storage::as_released;

#[tokio::test]
async fn a_deal_keeps_its_values_runs_to_its_last_day_and_is_no_longer_changed_by_another_member() {
    let test = as_released("0.2.0").await;
    test.execute(
        "UPDATE deals SET ends_on = '2027-01-29' WHERE id = 14;
         INSERT INTO deals (id, key, url, host_path, shop, title, words, price, currency, on_sale, expired,
             taken_down, review, first_seen_at, last_seen_at, expires_at, submitted_by, replaces, address_key)
         SELECT 101, 'k101', url, host_path, shop, title, words, price - 10, currency, TRUE, FALSE,
             FALSE, 'waiting', first_seen_at, last_seen_at, expires_at, 1, 14, address_key
         FROM deals WHERE id = 14;
         INSERT INTO submissions (deal_id, product, settled, typed_url)
         SELECT 101, product, TRUE, typed_url FROM submissions WHERE deal_id = 14",
    )
    .await;
    let world = World::on(test).await;
    let (first, other) = (world.member_with(2), world.member_with(1));
    let (hers, his) = (first.own(14).await, other.own(101).await);
    assert_eq!(
        (hers.sent.terms.voucher_code.as_deref(), &hers.sent),
        (Some("LAMP10"), &hers.shown)
    );
    assert_eq!((hers.change, his.id, &*his.sent.price.to_string()), (None, 101, "19.89"));

    world.clock.advance(25 * 24 * HOUR);
    assert_eq!(first.own(14).await.state, LISTED);
    assert!(world.published().await.contains(&hers.sent.title));
    world.clock.advance(24 * HOUR);
    assert_eq!(first.own(14).await.state, DealState::Ended { cause: EndCause::TimeUp });
}

#[tokio::test]
async fn a_decision_from_before_the_upgrade_is_undone() {
    let world = World::on(as_released("0.2.0").await).await;
    let admin = world.moderation.session(1).await.unwrap();
    let undone = decided(admin.act(&press(StaffAction::UndoDecision, &[12], &[])).await);
    assert_eq!(undone.outcomes[0].state, DealState::Waiting { hold: Some(Hold::NewMember) });
}
