use backend::operations::retention::sweep;

use super::*;

#[tokio::test]
async fn old_prices_and_unseen_offers_go_and_a_published_deal_keeps_its_page() {
    let shelf = Shelf::new().await;
    let (deal, offer) = (shelf.publish("Lamp").await, shelf.publish("Never reduced").await);
    shelf.execute(&format!("UPDATE deals SET published_at = NULL WHERE id = {offer}")).await;
    let point =
        "INSERT INTO price_history (deal_id, since, price) VALUES ($1, $2, $3) RETURNING id";
    for price in [300, 200, 100] {
        let now = shelf.clock.now().as_microsecond();
        shelf.numbers(point, [deal.into(), now.into(), i64::into(price)]).await;
        shelf.clock.advance(10 * DAY);
    }
    let left = async |days: u32| {
        shelf.clock.advance(days * DAY);
        sweep(&shelf.database, shelf.clock.now()).await.unwrap();
        let prices = shelf.numbers("SELECT price FROM price_history ORDER BY since", []).await;
        (shelf.numbers("SELECT id FROM deals ORDER BY id", []).await, prices)
    };
    assert_eq!(left(335).await, (vec![deal, offer], vec![300, 200, 100]));
    assert_eq!(left(10).await, (vec![deal], vec![300, 200, 100]), "300 held a year ago");
    assert_eq!(left(1).await, (vec![deal], vec![200, 100]));
    assert_eq!(left(1_000).await, (vec![deal], vec![100]));
}

#[tokio::test]
async fn logins_and_links_go_when_they_expire() {
    let shelf = Shelf::new().await;
    let now = shelf.clock.now().as_microsecond();
    for (name, expiry) in [("a", now), ("b", now + 1)] {
        let inserts = format!(
            "INSERT INTO sessions VALUES ('{name}', {ANA}, '', {expiry});
             INSERT INTO account_links VALUES ('{name}', 'ana@mail.example', {expiry});
             INSERT INTO setup_links VALUES ('{name}', {expiry})"
        );
        shelf.execute(&inserts).await;
    }
    sweep(&shelf.database, shelf.clock.now()).await.unwrap();
    for table in ["sessions", "account_links", "setup_links"] {
        assert_eq!(shelf.numbers(&format!("SELECT expires_at FROM {table}"), []).await, [now + 1]);
    }
}
