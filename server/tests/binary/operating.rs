use std::{net::TcpListener, os::unix::fs::PermissionsExt};

use super::{
    SALE, Site, sale,
    serving::{Serving, status},
};

#[tokio::test]
async fn a_mistake_gives_one_line_that_names_it_and_no_password() {
    let site = Site::new().await;
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = format!("--listen {}", busy.local_addr().unwrap());
    for (line, cause) in [
        (&*busy, "Address already in use"),
        ("--listen nowhere", "DEALSFORME_LISTEN (--listen): expected IP:PORT"),
        ("--public-url deals.example/path", "DEALSFORME_PUBLIC_URL"),
        ("--public-url https://deals.example", "DEALSFORME_SMTP_URL (--smtp-url): needed"),
        ("--smtp-url imap://me:secret@127.0.0.1", "DEALSFORME_SMTP_URL (--smtp-url): expected"),
        ("--cap-per-ip 0", "DEALSFORME_CAP_PER_IP"),
        (
            "--trusted-proxies 127.0.0.1,proxy",
            "DEALSFORME_TRUSTED_PROXIES (--trusted-proxies): proxy",
        ),
        ("--connect-to shop.example", "DEALSFORME_CONNECT_TO"),
        ("deals --database-url mysql://me:secret@127.0.0.1/x", "DEALSFORME_DATABASE_URL"),
        ("deals --database-url postgres://me:secret@127.0.0.1:1/x", "Connection refused"),
        ("blocklist remove shop.example", "--reason"),
        ("blocklist add co.uk", "public suffix"),
        ("user add ana@shop.example --role boss", "visitor, moderator or admin"),
        ("user add ana@shop.example --role admin", "8 to 256 characters"),
        ("sorce", "unrecognized subcommand 'sorce'"),
    ] {
        let error = site.error(line).await;
        assert!(error.contains(cause) && error.lines().count() == 1, "{line}: {error}");
        assert!(!error.contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn an_import_is_whole_or_nothing_and_an_export_reads_back() {
    let (site, other) = (Site::new().await, Site::new().await);
    let write =
        |site: &Site, text: &str| std::fs::write(site.database.folder().join("list.csv"), text);
    write(&site, "Opt-outs\n\nNote;Domain\nby phone;a.example\n;127.0.0.1\n").unwrap();
    assert!(site.error("blocklist import list.csv").await.contains("row 5"));
    assert_eq!(site.rows("blocklist list").await.len(), 0);

    write(&site, "Opt-outs\n\nNote;Domain\nby phone;a.example\n;-b.example\n;A.example\n").unwrap();
    assert_eq!(site.run("blocklist import list.csv").await, "3 read, 2 newly listed");
    let export = site.run("blocklist export").await;
    assert!(export.contains("\n'-b.example,"), "{export}");
    write(&other, &export).unwrap();
    other.run("blocklist import list.csv").await;
    let rows = other.rows("blocklist list").await;
    let mut domains: Vec<_> = rows.iter().map(|row| row["domain"].as_str().unwrap()).collect();
    domains.sort_unstable();
    assert_eq!(domains, ["-b.example", "a.example"]);
}

#[tokio::test]
async fn an_import_names_the_rows_that_stay_narrow_and_widens_them_on_request() {
    let site = Site::new().await;
    let list = "a.example\nhttps://www.shop.example/sale\n";
    std::fs::write(site.database.folder().join("list.txt"), list).unwrap();
    let said = site.run("blocklist import list.txt").await;
    for part in ["2 read, 2 newly listed\n1 kept", "row 2: shop.example is", "--whole-domain"] {
        assert!(said.contains(part), "{said}");
    }
    let said = site.run("blocklist import list.txt --whole-domain").await;
    assert_eq!(said, "2 read, 1 newly listed\n1 widened from www. to the whole domain");
    assert_eq!(site.run("blocklist import list.txt").await, "2 read, 0 newly listed");
}

#[tokio::test]
async fn a_running_sqlite_site_moves_by_backup_and_fetches_only_once_resumed() {
    let (old, new) = (Site::new().await, Site::new().await);
    let sqlite = format!("--database-url sqlite://{}/old.sqlite", old.database.folder().display());
    let file = old.database.folder().join("site.backup").display().to_string();
    old.shop.serve(SALE, sale("Lamp", None));
    for line in [&format!("source add http://{SALE}"), "source approve 1", "tick"] {
        old.run(&format!("{line} {sqlite}")).await;
    }
    let server = Serving::start(&old, &format!("serve {sqlite}")).await;
    let taken =
        server.ask("POST /api/blocklist/request", "domain=a.example&email=a@gmail.com").await;
    let status_page = taken.lines().find_map(|line| line.strip_prefix("location: ")).unwrap();
    old.run(&format!("backup {file} {sqlite}")).await;
    assert_eq!(std::fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    assert!(new.run(&format!("restore {file}")).await.contains("Fetching is paused"));
    let server = Serving::start(&new, "serve").await;
    assert_eq!(status(&server.ask(&format!("GET {status_page}"), "").await), "200");
    assert!(server.ask("GET /api/v1/deals?q=lamp", "").await.contains(r#""price":"34.90""#));
    drop(server);

    new.shop.serve("other.example/sale", sale("Chair", None));
    new.source("other.example/sale").await;
    new.run("tick").await;
    assert_eq!(new.rows("deals").await.len(), 1);
    new.run("fetching resume").await;
    new.run("tick").await;
    assert_eq!(new.rows("deals").await.len(), 2);
}

#[tokio::test]
async fn commands_that_meet_at_a_new_database_all_succeed() {
    let site = Site::new().await;
    let add = async |n| site.run(&format!("blocklist add shop{n}.example")).await;
    futures::future::join_all((0..8).map(add)).await;
    assert_eq!(site.rows("blocklist list").await.len(), 8);
}
