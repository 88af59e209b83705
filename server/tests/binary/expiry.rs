use std::process::Stdio;

use testkit::MailCatcher;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use super::Site;

/// The whole response to a browser without JavaScript.
async fn ask(address: &str, request: &str, form: &str) -> String {
    let mut stream = TcpStream::connect(address).await.unwrap();
    let message = format!(
        "{request} HTTP/1.0\r\nOrigin: http://{address}\r\nAccept: text/html\r\n\
         Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n{form}",
        form.len()
    );
    stream.write_all(message.as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    response
}

#[tokio::test]
async fn an_expired_link_says_so_and_leads_back_to_the_form() {
    let (site, catcher) = (Site::new().await, MailCatcher::start().await);
    let mut serve = site.command(&format!("serve --smtp-url {}", catcher.url()));
    let mut server = serve.stdout(Stdio::piped()).spawn().unwrap();
    let mut printed = BufReader::new(server.stdout.take().unwrap()).lines();
    let address = loop {
        let line = printed.next_line().await.unwrap().unwrap();
        if let Some(("Serving", rest)) = line.split_once(' ') {
            break rest.rsplit(' ').next().unwrap().to_owned();
        }
    };
    let form = "domain=shop.example&email=ana@shop.example&language=es";
    assert!(ask(&address, "POST /api/blocklist/request", form).await.starts_with("HTTP/1.0 303"));
    let token = catcher.next().await.token();
    site.database.execute("UPDATE owner_links SET expires_at = 0").await;

    let page = format!("/es/bot/confirm?token={token}");
    let opened = ask(&address, &format!("GET {page}"), "").await;
    let pressed =
        ask(&address, "POST /api/blocklist/confirm", &format!("token={token}&page={page}")).await;
    for response in [opened, pressed] {
        assert!(response.starts_with("HTTP/1.0 410"), "{response}");
        assert!(response.contains("<h1>El enlace ha caducado</h1>"), "{response}");
        assert!(response.contains("href=\"/es/bot#stop\""), "{response}");
    }
    assert_eq!(site.rows("blocklist list").await.len(), 0);
}
