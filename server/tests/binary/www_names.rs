//! `www.shop.example` does not cover `shop.example`, and no command guesses which is meant.

use super::{Site, serving::Serving};

async fn blocklisted(site: &Site) -> Vec<String> {
    let rows = site.rows("blocklist list").await;
    rows.iter().map(|row| row["domain"].as_str().unwrap().to_owned()).collect()
}

#[tokio::test]
async fn a_command_fails_until_the_whole_domain_or_the_exact_name_is_chosen() {
    let site = Site::new().await;
    std::fs::write(site.path("list.txt"), "a.example\nhttps://www.b.example/sale\n").unwrap();
    let server = Serving::start(&site, "serve").await;
    server.ask("POST /api/blocklist/request", "domain=www.c.example&email=ana@gmail.com").await;
    for line in [
        "blocklist add www.d.example",
        "blocklist import list.txt",
        "blocklist import list.txt --dry-run",
        "deals take-down m.d.example",
        "request accept 1",
    ] {
        let error = site.error(line).await;
        assert!(error.contains("--whole-domain") && error.contains("--exact-name"), "{error}");
    }
    assert_eq!(blocklisted(&site).await, [""; 0]);
    assert!(site.error("deals restore m.d.example").await.contains("no takedown"));

    let said = site.run("blocklist import list.txt --exact-name").await;
    assert!(said.contains("row 2: b.example is still not listed"), "{said}");
    site.run("request accept 1 --whole-domain").await;
    site.run("blocklist add www.d.example --exact-name").await;
    assert_eq!(
        blocklisted(&site).await,
        ["a.example", "c.example", "www.b.example", "www.d.example"]
    );
    let said = site.run("blocklist import list.txt --whole-domain").await;
    assert_eq!(said, "2 read, 1 newly listed\n1 widened from www. to the whole domain");

    // Each narrow entry of an export was chosen once already.
    std::fs::write(site.path("list.csv"), site.run("blocklist export").await).unwrap();
    assert!(site.run("blocklist import list.csv").await.starts_with("5 read, 0 newly listed"));
}

#[tokio::test]
async fn a_script_that_names_no_scope_stops_the_whole_domain_and_an_owners_choice_is_kept() {
    let (site, catcher) = (Site::new().await, testkit::MailCatcher::start().await);
    let server = Serving::start(&site, &format!("serve --smtp-url {}", catcher.url())).await;
    for (shop, choice) in [("a", ""), ("b", "&scope=typed"), ("c", "&page_key=unticked")] {
        let form = format!("domain=www.{shop}.example&email=ana@{shop}.example{choice}");
        server.ask("POST /api/blocklist/request", &form).await;
        let token = catcher.next().await.token();
        server.ask("POST /api/blocklist/confirm", &format!("token={token}")).await;
        let _receipt = catcher.next().await;
    }
    assert_eq!(blocklisted(&site).await, ["a.example", "www.b.example", "www.c.example"]);
}
