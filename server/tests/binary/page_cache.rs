//! Visitors who are not logged in share copies of a page.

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

async fn get(server: &Serving, path: &str, headers: &str) -> String {
    answer(send(&server.address, &format!("GET {path} HTTP/1.0\r\n{headers}\r\n")).await).await
}

/// Each rendering has its own.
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
            assert!(get(&server, path, "").await.contains(&title), "{path} lacks {title}");
        }
    }
    site.run("deals take-down shop.example").await;
    assert!(!get(&server, "/en", "").await.contains("Lamp number"));
    assert_ne!(status(&get(&server, &page, "").await), "200");
}

/// The answer to a request with these headers, and the nonce of the plain front page, whose copy is
/// shown to have been there before. On PostgreSQL any other test's write ends a copy.
async fn beside_a_copy(server: &Serving, path: &str, headers: &str) -> (String, String) {
    for _ in 0..2_000 {
        let copy = nonce(&get(server, "/en", "").await);
        let other = get(server, path, headers).await;
        // A page that is rendered on request takes the copy's place.
        let after = nonce(&get(server, "/en", "").await);
        if after == copy || (headers.contains("no-cache") && after == nonce(&other)) {
            return (other, copy);
        }
    }
    panic!("no copy was served");
}

#[tokio::test]
async fn a_copy_is_for_visitors_who_ask_alike_and_have_no_session() {
    let (_site, server) = site_with_a_lamp().await;
    let (alike, copy) = beside_a_copy(&server, "/en", "").await;
    assert_eq!(nonce(&alike), copy);
    for (path, headers) in [
        ("/en", "Cookie: theme=dark\r\n"),
        ("/en", "Cookie: other=1\r\nCookie: session=anything\r\n"),
        ("/en", "Accept-Encoding: gzip\r\n"),
        ("/en", "Accept-Encoding:\r\nAccept-Encoding: gzip\r\n"),
        ("/en", "Cache-Control: max-age=0\r\nCache-Control: no-cache\r\n"),
        ("/en?sort=new", ""),
    ] {
        let (other, copy) = beside_a_copy(&server, path, headers).await;
        assert_ne!(nonce(&other), copy, "{path} {headers}");
        assert_eq!(other.contains("content-encoding: gzip"), headers.contains("gzip"), "{headers}");
    }
    let legal = [get(&server, "/en/bot", "").await, get(&server, "/en/bot", "").await];
    assert_ne!(nonce(&legal[0]), nonce(&legal[1]));
}
