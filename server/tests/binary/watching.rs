//! What an operator sees: `check`, health, metrics and the log.

use serde_json::Value;
use testkit::MailCatcher;

use super::{
    SALE, Site, sale,
    serving::{Serving, ask, status},
};

#[tokio::test]
async fn check_tries_each_part_and_names_those_that_fail() {
    let (site, catcher) = (Site::new().await, MailCatcher::start().await);
    let report = site.run(&format!("check --smtp-url {}", catcher.url())).await;
    assert_eq!(report.lines().filter(|line| line.starts_with("ok ")).count(), 3, "{report}");
    assert_eq!((catcher.take().len(), &*site.run("fetching status").await), (0, "Fetching is on"));

    let other_program = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = other_program.local_addr().unwrap();
    for (flag, part) in [
        ("--smtp-url smtp://127.0.0.1:1", "mail"),
        ("--database-url postgres://127.0.0.1:1/x", "database"),
        ("--max-requests many", "settings"),
        ("--public-url https://deals.example", "settings, mail"),
        (&format!("--listen {taken}"), "settings"),
        (&format!("--metrics-listen {taken}"), "settings"),
    ] {
        let error = site.error(&format!("check {flag}")).await;
        assert_eq!(error, format!("error: the check failed for: {part}"));
    }
    let server = Serving::start(&site, "serve").await;
    assert!(site.run(&format!("check --listen {}", server.address)).await.contains("served on"));
}

#[tokio::test]
async fn metrics_have_their_own_port_and_neither_they_nor_the_log_name_a_person() {
    let (site, catcher) = (Site::new().await, MailCatcher::start().await);
    site.shop.serve(SALE, sale("Lamp", None));
    site.source(SALE).await;
    site.run("tick").await;
    let line = "serve --metrics-listen 127.0.0.1:0 --log trace --log-format JSON --smtp-url";
    let mut server = Serving::start(&site, &format!("{line} {}", catcher.url())).await;
    let scraped = server.printed_address("Metrics").await;
    let log = server.logging();
    server.ask("POST /api/blocklist/request", "domain=own.example&email=ana@own.example").await;
    let token = catcher.next().await.token();
    server.ask(&format!("GET /en/bot/confirm?token={token}"), "").await;
    server.ask("POST /api/blocklist/request", "domain=own.example&email=ana@gmail.com").await;
    assert_eq!(status(&server.ask("GET /metrics", "").await), "404");

    let metrics = ask(&scraped, "GET /metrics", "").await;
    for line in [
        r#"dealsforme_answer_seconds_count{route="/api/blocklist/request",status="303"} 2"#,
        r#"dealsforme_waiting{queue="owner_requests"} 1"#,
        r#"dealsforme_sources{state="approved"} 1"#,
        r#"dealsforme_reads_last_hour{outcome="complete"} 1"#,
        r#"dealsforme_paused{activity="fetching"} 0"#,
        "dealsforme_database_up 1",
    ] {
        assert!(metrics.lines().any(|given| given == line), "{line} is not in {metrics}");
    }
    drop(server);
    let log = log.await.unwrap();
    let events: Vec<Value> = log.lines().filter_map(|line| line.parse().ok()).collect();
    // The last line may have been cut.
    assert!(events.len() + 1 >= log.lines().count());
    assert!(events.iter().any(|event| event["route"] == "/api/blocklist/request"));
    for private in [&token, "ana@"] {
        assert!(!log.contains(private) && !metrics.contains(private), "{private}");
    }
}

#[tokio::test]
async fn without_its_database_the_site_is_alive_but_not_ready() {
    let site = Site::new().await;
    let server = Serving::start(&site, "serve").await;
    assert_eq!(status(&server.ask("GET /readyz", "").await), "200");
    site.database.execute("ALTER TABLE write_probe RENAME TO gone").await;
    assert_eq!(status(&server.ask("GET /readyz", "").await), "503");
    assert_eq!(status(&server.ask("GET /healthz", "").await), "200");
}

#[tokio::test]
async fn an_internal_error_is_logged_with_the_place_that_raised_it() {
    let site = Site::new().await;
    let mut server = Serving::start(&site, "serve").await;
    let log = server.logging();
    site.database.execute("ALTER TABLE owner_requests RENAME TO gone").await;
    let form = "domain=own.example&email=ana@own.example";
    let answer = server.ask("POST /api/blocklist/request", form).await;
    assert!(status(&answer) == "503" && !answer.contains("owner_requests"), "{answer}");
    drop(server);
    let log = log.await.unwrap();
    assert!(log.contains("at=server/backend/src/owners/intake.rs:"), "{log}");
}
