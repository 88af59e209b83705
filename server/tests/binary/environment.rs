//! What operators put around the binary: folders of their own, PgBouncer, faketime.

use std::{
    fs::{self, Permissions},
    net::TcpListener,
    os::unix::fs::{MetadataExt, PermissionsExt},
    process::Stdio,
    time::Duration,
};

use super::{
    Command, SALE, Site, outcome, sale,
    serving::{Serving, status},
};

#[tokio::test]
async fn only_their_owner_can_read_the_files_in_a_folder_that_anyone_can() {
    let site = Site::not_made().await;
    let folder = site.path("open");
    fs::create_dir(&folder).unwrap();
    let files = || fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    // The second time, as an earlier release has left them.
    for _ in 0..2 {
        let no_umask = ["-c", r#"umask 0; exec "$@""#, "sh"];
        let mut serve = site.through("/bin/sh", &no_umask, "serve --data-dir open");
        serve.env_remove("DEALSFORME_DATABASE_URL");
        let _server = Serving::run(serve).await;
        assert_eq!(files().count(), 4, "the database, its log, the log's index and the key");
        for file in files() {
            assert_eq!(file.metadata().unwrap().mode() & 0o777, 0o600, "{}", file.display());
            fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap();
        }
    }
}

#[tokio::test]
#[ignore = "needs faketime"]
async fn it_runs_under_faketime() {
    let site = Site::new().await;
    let mut pause = site.through("faketime", &["2031-05-06 12:00:00"], "fetching pause");
    let (succeeded, said) = outcome(pause.env("PATH", std::env::var_os("PATH").unwrap())).await;
    assert!(succeeded && said.contains("paused since 2031-05-0"), "{said}");
}

#[tokio::test]
#[ignore = "needs pgbouncer and DEALSFORME_TEST_POSTGRES_URL"]
async fn it_connects_through_pgbouncer_as_installed() {
    let site = Site::not_made().await;
    let mut url: url::Url = site.database.url().parse().unwrap();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let password = url.password().map(|it| format!("password={it}")).unwrap_or_default();
    let configuration = format!(
        "[databases]\n* = host={} port={} user={} {password}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
         listen_port = {port}\nunix_socket_dir =\nauth_type = any\n",
        url.host_str().expect("a PostgreSQL server"),
        url.port().unwrap_or(5432),
        url.username(),
    );
    let mut file =
        tempfile::Builder::new().permissions(Permissions::from_mode(0o644)).tempfile().unwrap();
    std::io::Write::write_all(&mut file, configuration.as_bytes()).unwrap();
    let mut pooler = Command::new("pgbouncer");
    if file.path().metadata().unwrap().uid() == 0 {
        pooler.args(["--user", "nobody"]);
    }
    let mut pooler =
        pooler.arg(file.path()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    while tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_err() {
        assert!(pooler.try_wait().unwrap().is_none(), "PgBouncer has ended");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }

    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(port)).unwrap();
    site.shop.serve(SALE, sale("Lamp", None));
    for line in [&format!("source add http://{SALE}"), "source approve 1", "tick"] {
        site.run(&format!("{line} --database-url {url}")).await;
    }
    let server = Serving::start(&site, &format!("serve --database-url {url}")).await;
    assert_eq!(status(&server.ask("GET /readyz", "").await), "200");
    assert!(server.ask("GET /en", "").await.contains("Lamp"));
}
