//! A disk with no room, as a limit on the size of files gives it to one process.

use super::{
    Command, Site,
    serving::{Serving, status},
};

/// The command, on a SQLite file of its own. No file may grow past a few megabytes.
fn cramped(site: &Site, line: &str) -> Command {
    let limit = ["-c", r#"trap '' XFSZ; ulimit -f 4096; exec "$@""#, "sh"];
    let mut command = site.through("/bin/sh", &limit, line);
    command.env_remove("DEALSFORME_DATABASE_URL");
    command
}

#[tokio::test]
async fn once_the_form_cannot_be_stored_readyz_and_check_fail_too() {
    let site = Site::not_made().await;
    assert!(cramped(&site, "init").output().await.unwrap().status.success());
    let check = async || cramped(&site, "check").output().await.unwrap();
    assert!(check().await.status.success());
    let server = Serving::run(cramped(&site, "serve --cap-per-ip 1000")).await;
    assert_eq!(status(&server.ask("GET /readyz", "").await), "200");

    for shop in 0.. {
        let form = format!("domain=shop{shop}.example&email=ana{shop}@gmail.com");
        match status(&server.ask("POST /api/blocklist/request", &form).await) {
            "503" => break,
            other => assert!(other.starts_with('3'), "{other}"),
        }
    }
    assert_eq!(status(&server.ask("GET /readyz", "").await), "503");
    assert_eq!(status(&server.ask("GET /healthz", "").await), "200");
    let failed = check().await;
    let said = String::from_utf8(failed.stdout).unwrap();
    assert!(!failed.status.success() && said.contains("FAILED  database"), "{said}");
}
