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
