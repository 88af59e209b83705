use std::net::TcpListener;

use super::Site;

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
        (
            "--public-url https://deals.example --smtp-url smtp://127.0.0.1:1",
            "DEALSFORME_TRUSTED_PROXIES (--trusted-proxies): needed",
        ),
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
async fn commands_that_meet_at_a_new_database_all_succeed() {
    let site = Site::not_made().await;
    let add = async |n| site.run(&format!("source add shop{n}.example")).await;
    futures::future::join_all((0..8).map(add)).await;
    assert_eq!(site.rows("source list").await.len(), 8);
}

#[tokio::test]
async fn a_source_may_have_an_address_of_three_thousand_bytes() {
    use sha2::{Digest, Sha256};
    let site = Site::new().await;
    // PostgreSQL would compress one that repeats itself until it fits into an index.
    let noise: String = (0..47_u8).map(|n| format!("{:x}", Sha256::digest([n]))).collect();
    let address = |path| format!("https://shop.example/{path}?filter={noise}");
    site.run(&format!("source add {}", address("a"))).await;
    assert!(site.error(&format!("source add {}", address("a"))).await.contains("source 1"));
    std::fs::write(site.path("list.txt"), [address("a"), address("b")].join("\n")).unwrap();
    assert_eq!(site.run("source import list.txt").await, "2 read, 1 added unapproved");
    assert_eq!(site.rows("source list").await[1]["url"], address("b"));
}
