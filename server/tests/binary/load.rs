use std::time::Duration;

use tokio::io::AsyncWriteExt;

use super::{
    Site,
    serving::{Serving, answer, head, send, status},
};

/// Asks until the answer has that status, since the server notices a change only a little later.
async fn until(server: &Serving, request: &str, expected: &str) -> String {
    for _ in 0..600 {
        let response = server.ask(request, "").await;
        if status(&response) == expected {
            return response;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("{request} was never answered {expected}");
}

/// A refusal for load has the body that the API's description gives for a 503.
async fn assert_api_refuses_as_described(site: &Site, server: &Serving) {
    let response = until(server, "GET /api/v1/deals", "503").await;
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    for header in ["content-type: application/json", "allow-origin: *", "retry-after: 5"] {
        assert!(head.contains(header), "{head}");
    }
    let description = Serving::start(site, "serve").await.ask("GET /api/v1/openapi.json", "").await;
    let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let (body, description) = (json(body), json(description.split_once("\r\n\r\n").unwrap().1));
    let schema = &description["components"]["schemas"]["Refusal"];
    let fields: Vec<_> = body.as_object().unwrap().keys().collect();
    assert_eq!(serde_json::json!(fields), schema["required"]);
    assert!(body["error"].is_string() && body["parameters"].is_object());
}

#[tokio::test]
async fn past_the_limit_a_request_is_refused_and_the_one_under_way_is_answered() {
    let site = Site::new().await;
    let server = Serving::start(&site, "serve --max-requests 1").await;
    let form = "theme=dark";
    let mut slow =
        send(&server.address, &head(&server.address, "POST /api/theme", form.len())).await;
    // Its head must have arrived before ours takes the only place.
    tokio::time::sleep(Duration::from_secs(1)).await;
    let refused = until(&server, "GET /it/bot", "503").await;
    assert!(refused.contains("retry-after: 5") && refused.contains(r#"<html lang="it""#));
    assert_eq!(status(&server.ask("GET /healthz", "").await), "200");
    assert_api_refuses_as_described(&site, &server).await;

    slow.write_all(form.as_bytes()).await.unwrap();
    assert_eq!(status(&answer(slow).await), "303");
    until(&server, "GET /it/bot", "200").await;
}

#[tokio::test]
async fn past_the_limit_a_connection_is_refused_and_a_silent_one_does_not_keep_its_place() {
    let site = Site::new().await;
    let server = Serving::start(&site, "serve --max-connections 1").await;
    let silent = send(&server.address, "GET /healthz HTT").await;
    assert!(until(&server, "GET /healthz", "503").await.contains("retry-after: 5"));
    assert_api_refuses_as_described(&site, &server).await;
    tokio::time::timeout(Duration::from_mins(2), answer(silent)).await.unwrap();
    until(&server, "GET /healthz", "200").await;
}

#[tokio::test]
async fn an_oversized_head_or_form_is_refused() {
    let site = Site::new().await;
    let server = Serving::start(&site, "serve").await;
    let head = format!("GET /en HTTP/1.1\r\nCookie: {}\r\n\r\n", "a".repeat(70_000));
    assert_eq!(status(&answer(send(&server.address, &head).await).await), "431");
    assert_eq!(status(&server.ask("POST /api/login", &"a".repeat(4_000_001)).await), "413");
}
