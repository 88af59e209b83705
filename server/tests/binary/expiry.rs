use testkit::MailCatcher;

use super::{
    Site,
    serving::{Serving, status},
};

#[tokio::test]
async fn an_expired_link_says_so_and_leads_back_to_the_form() {
    let (site, catcher) = (Site::new().await, MailCatcher::start().await);
    let server = Serving::start(&site, &format!("serve --smtp-url {}", catcher.url())).await;
    let form = "domain=shop.example&email=ana@shop.example&language=es";
    assert_eq!(status(&server.ask("POST /api/blocklist/request", form).await), "303");
    let token = catcher.next().await.token();
    site.database.execute("UPDATE owner_links SET expires_at = 0").await;

    let page = format!("/es/bot/confirm?token={token}");
    let opened = server.ask(&format!("GET {page}"), "").await;
    let confirmed =
        server.ask("POST /api/blocklist/confirm", &format!("token={token}&page={page}")).await;
    for response in [opened, confirmed] {
        assert_eq!(status(&response), "410", "{response}");
        assert!(response.contains("<h1>El enlace ha caducado</h1>"), "{response}");
        let way_back = [r#"action="/api/keep#stop""#, r#"name="page" value="/es/bot""#];
        assert!(way_back.iter().all(|part| response.contains(part)), "{response}");
    }
    assert_eq!(site.rows("blocklist list").await.len(), 0);
}
