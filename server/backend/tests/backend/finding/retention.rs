use backend::operations::retention::sweep;

use super::*;

#[tokio::test]
async fn logins_and_links_go_when_they_expire() {
    let seeded = SeededSite::new().await;
    let now = seeded.clock.now().as_microsecond();
    for (name, expiry) in [("a", now), ("b", now + 1)] {
        let inserts = format!(
            "INSERT INTO sessions VALUES ('{name}', {ANA}, '', {expiry});
             INSERT INTO account_links (token_hash, email, expires_at) VALUES ('{name}', 'ana@mail.example', {expiry});
             INSERT INTO setup_links VALUES ('{name}', {expiry})"
        );
        seeded.execute(&inserts).await;
    }
    sweep(&seeded.database, seeded.clock.now()).await.unwrap();
    for table in ["sessions", "account_links", "setup_links"] {
        assert_eq!(seeded.numbers(&format!("SELECT expires_at FROM {table}"), []).await, [now + 1]);
    }
}
