//! What a shop's log gives as our address.

use super::{SALE, Site, outcome, sale, serving::Serving};

async fn agents(site: &Site) -> Vec<String> {
    site.shop.serve(SALE, sale("Lamp", None));
    site.source(SALE).await;
    site.run("tick").await;
    let agents = Vec::from_iter(
        site.shop.log().iter().map(|it| it.header("user-agent").unwrap().to_owned()),
    );
    assert_eq!(agents.len(), 2);
    agents
}

#[tokio::test]
async fn a_command_gives_the_address_that_the_site_was_last_served_under() {
    let site = Site::new().await;
    for address in ["https://old.example", "https://deals.example"] {
        let rest = "--smtp-url smtp://127.0.0.1:1 --trusted-proxies none";
        drop(Serving::start(&site, &format!("serve --public-url {address} {rest}")).await);
    }
    for agent in agents(&site).await {
        assert!(agent.ends_with("+https://deals.example/bot)"), "{agent}");
    }
}

#[tokio::test]
async fn a_site_on_loopback_gives_its_operators_email_and_its_legal_page_says_so() {
    let site = Site::new().await;
    let server = Serving::start(&site, "serve --operator-email ana@deals.example").await;
    let page = server.ask("GET /en/bot", "").await;
    drop(server);
    for agent in agents(&site).await {
        assert!(agent.ends_with("+mailto:ana@deals.example)") && page.contains(&agent), "{agent}");
    }
}

#[tokio::test]
async fn with_neither_nothing_is_sent() {
    let site = Site::new().await;
    // Loopback, so that a gate without this rule would give another reason and still send nothing.
    site.source("shop.localhost/sale").await;
    for line in ["tick", "source read 1"] {
        let (succeeded, said) =
            outcome(site.command(line).env_remove("DEALSFORME_CONNECT_TO")).await;
        assert!(!succeeded && said.contains("DEALSFORME_OPERATOR_EMAIL"), "{said}");
    }
}
