//! A disk with no room, as a limit on the size of files gives it to one process.

use super::{
    Command, Site,
    serving::{Serving, status},
};

/// The command, on a SQLite file of its own. No file may grow past a megabyte or two.
fn cramped(site: &Site, line: &str) -> Command {
    let roomy = site.command(line);
    let (roomy, mut command) = (roomy.as_std(), Command::new("/bin/sh"));
    command
        .args(["-c", r#"trap '' XFSZ; ulimit -f 2048; exec "$@""#, "sh"])
        .arg(roomy.get_program())
        .args(roomy.get_args())
        .env_clear()
        .envs(roomy.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .env_remove("DEALSFORME_DATABASE_URL")
        .kill_on_drop(true);
    command
}

#[tokio::test]
async fn once_the_form_cannot_be_stored_readyz_and_check_fail_too() {
    let site = Site::new().await;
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
