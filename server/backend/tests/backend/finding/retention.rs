use backend::operations::retention::sweep;

use super::*;

#[tokio::test]
async fn logins_and_links_go_when_they_expire() {
    let shelf = Shelf::new().await;
    let now = shelf.clock.now().as_microsecond();
    for (name, expiry) in [("a", now), ("b", now + 1)] {
        let inserts = format!(
            "INSERT INTO sessions VALUES ('{name}', {ANA}, '', {expiry});
             INSERT INTO account_links (token_hash, email, expires_at) VALUES ('{name}', 'ana@mail.example', {expiry});
             INSERT INTO setup_links VALUES ('{name}', {expiry})"
        );
        shelf.execute(&inserts).await;
    }
    sweep(&shelf.database, shelf.clock.now()).await.unwrap();
    for table in ["sessions", "account_links", "setup_links"] {
        assert_eq!(shelf.numbers(&format!("SELECT expires_at FROM {table}"), []).await, [now + 1]);
    }
}
