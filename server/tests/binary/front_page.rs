//! The front page, as a running server answers it.

use super::{
    SALE, Site, sale,
    serving::{Serving, answer, send, status},
};

async fn site_with_a_lamp() -> (Site, Serving) {
    let site = Site::new().await;
    site.shop.serve(SALE, sale("Lamp", None));
    site.source(SALE).await;
    site.run("tick").await;
    let server = Serving::start(&site, "serve").await;
    (site, server)
}

async fn get(server: &Serving, path: &str) -> String {
    answer(send(&server.address, &format!("GET {path} HTTP/1.0\r\n\r\n")).await).await
}

fn nonce(response: &str) -> String {
    response.split("'nonce-").nth(1).unwrap().split('\'').next().unwrap().to_owned()
}

#[tokio::test]
async fn a_change_through_another_process_shows_at_the_next_request() {
    let (site, server) = site_with_a_lamp().await;
    let page = format!("/en/deals/{}", site.rows("deals").await[0]["id"]);
    for round in 0..5 {
        let title = format!("Lamp number {round}");
        site.database.execute(&format!("UPDATE deals SET title = '{title}'")).await;
        for path in ["/en", &page] {
            assert!(get(&server, path).await.contains(&title), "{path} lacks {title}");
        }
    }
    site.run("deals take-down shop.example").await;
    assert!(!get(&server, "/en").await.contains("Lamp number"));
    assert_ne!(status(&get(&server, &page).await), "200");
}

#[tokio::test]
async fn each_answer_has_a_nonce_of_its_own() {
    let (_site, server) = site_with_a_lamp().await;
    assert_ne!(nonce(&get(&server, "/en").await), nonce(&get(&server, "/en").await));
}
