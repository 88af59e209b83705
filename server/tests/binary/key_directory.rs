use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use super::{
    Site,
    serving::{Serving, answer, send},
};

#[tokio::test]
async fn the_key_directorys_digest_is_of_the_bytes_sent_whatever_codings_are_accepted() {
    let site = Site::new().await;
    let server = Serving::start(&site, "serve").await;
    let (address, path) = (&server.address, gate::signing::DIRECTORY_PATH);
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\nAccept-Encoding: gzip, br\r\n\r\n"
    );
    let response = answer(send(address, &request).await).await;
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    let digest = BASE64_STANDARD.encode(Sha256::digest(body));
    assert!(head.contains(&format!("content-digest: sha-256=:{digest}:")), "{response}");
}
