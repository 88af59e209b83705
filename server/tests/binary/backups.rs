//! `backup` and `restore`.

use std::{fs, os::unix::fs::PermissionsExt, time::Duration};

use testkit::MailCatcher;

use super::{
    Command, SALE, Site, sale,
    serving::{Serving, status},
};

async fn backup_of(site: &Site) -> String {
    let file = site.path("site.backup").display().to_string();
    site.run(&format!("backup {file}")).await;
    file
}

#[tokio::test]
async fn a_running_sqlite_site_moves_by_backup_and_goes_on_only_once_resumed() {
    let (old, new) = (Site::not_made().await, Site::not_made().await);
    let sqlite = format!("--database-url sqlite://{}", old.path("old.sqlite").display());
    let file = old.path("site.backup").display().to_string();
    old.shop.serve(SALE, sale("Lamp", None));
    for line in [&format!("source add http://{SALE}"), "source approve 1", "tick"] {
        old.run(&format!("{line} {sqlite}")).await;
    }
    let server = Serving::start(&old, &format!("serve {sqlite}")).await;
    let taken =
        server.ask("POST /api/blocklist/request", "domain=a.example&email=a@gmail.com").await;
    let status_page = taken.lines().find_map(|line| line.strip_prefix("location: ")).unwrap();
    old.run(&format!("backup {file} {sqlite}")).await;
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    let said = new.run(&format!("restore {file}")).await;
    for part in ["Fetching is paused", "opt-outs", "takedowns", "deleted accounts", "unsubscribed"]
    {
        assert!(said.contains(part), "{said}");
    }
    new.shop.serve("other.example/sale", sale("Chair", None));
    new.source("other.example/sale").await;
    new.run("tick").await;
    let server = Serving::start(&new, "serve").await;
    assert_eq!(status(&server.ask(&format!("GET {status_page}"), "").await), "200");
    assert_eq!((new.shop.asked(), new.rows("deals").await), (vec![], vec![]));
    let pages = [
        "/en",
        "/en/deals/1",
        "/en/shops/shop.example",
        "/en/feed.atom",
        "/api/v1/deals?q=lamp",
        "/api/v1/deals/1",
        "/api/v1/changes",
    ];
    let shows = async |page| server.ask(&format!("GET {page}"), "").await.contains("Lamp");
    for page in pages {
        assert!(!shows(page).await, "{page}");
    }

    new.run("fetching resume").await;
    for page in pages {
        assert!(shows(page).await, "{page}");
    }
    new.run("tick").await;
    assert_eq!(new.rows("deals").await.len(), 2);
}

#[tokio::test]
async fn a_restore_keeps_the_key_that_it_replaces_and_waits_for_the_server_to_stop() {
    let (old, new) = (Site::new().await, Site::new().await);
    let (file, other_key) = (backup_of(&old).await, fs::read(new.path("site.key")).unwrap());
    let server = Serving::start(&new, "serve").await;
    assert!(new.error(&format!("restore {file}")).await.contains("stop it first"));
    drop(server);
    new.database.execute("DELETE FROM nodes").await;

    let said = new.run(&format!("restore {file}")).await;
    let kept = new.files().into_iter().find(|name| name.starts_with("site.key.")).unwrap();
    assert!(said.contains(&kept), "{said}");
    assert_eq!(fs::read(new.path(&kept)).unwrap(), other_key);
    assert_eq!(fs::read(new.path("site.key")).unwrap(), fs::read(old.path("site.key")).unwrap());
    new.run("check").await;
}

#[tokio::test]
async fn a_backup_or_a_restore_that_is_stopped_or_fails_leaves_no_file_and_no_site() {
    let (old, new) = (Site::new().await, Site::not_made().await);
    // Enough rows for a signal to come long before the end.
    let fill = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
                INSERT INTO notices SELECT 'notice ' || i, 0 FROM n";
    old.database.execute(fill).await;
    // A pipe that nobody closes.
    assert!(Command::new("mkfifo").arg(new.path("pipe")).status().await.unwrap().success());
    let _writer = fs::File::options().read(true).write(true).open(new.path("pipe")).unwrap();
    let own_files = |site: &Site| {
        Vec::from_iter(site.files().into_iter().filter(|it| !it.starts_with("test.sqlite-")))
    };

    for (site, line) in [(&old, "backup site.backup"), (&new, "restore pipe")] {
        let (before, mut process) = (own_files(site), site.start(line));
        while own_files(site) == before {
            assert!(process.try_wait().unwrap().is_none(), "{line} has ended");
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        let id = process.id().unwrap().to_string();
        Command::new("/bin/sh").args(["-c", "kill $0", &id]).status().await.unwrap();
        assert_eq!(process.wait().await.unwrap().code(), Some(1), "{line}");
        assert_eq!(own_files(site), before, "{line}");
    }
    fs::write(new.path("list.txt"), "a.example").unwrap();
    assert!(new.error("restore list.txt").await.contains("not a whole backup"));
    assert!(new.error("fetching pause").await.contains("there is no site"));
}

#[tokio::test]
async fn a_restored_site_mails_owners_at_once_and_alerts_only_once_resumed() {
    let (old, new, catcher) =
        (Site::new().await, Site::not_made().await, MailCatcher::start().await);
    old.shop.serve(SALE, sale("Lamp", None));
    old.source(SALE).await;
    old.run("tick").await;
    let search = "INSERT INTO accounts (email, password_hash, role, language, created_at)
                  VALUES ('bo@mail.example', '', 'visitor', 'en', 0);
                  INSERT INTO saved_searches (account_id, query, language, created_at, due_at)
                  VALUES (1, 'q=lamp', 'en', 0, 0);
                  INSERT INTO jobs (kind, payload, run_at, attempts) VALUES ('run_search', '1', 0, 0)";
    old.database.execute(search).await;
    new.run(&format!("restore {}", backup_of(&old).await)).await;

    let server = Serving::start(&new, &format!("serve --smtp-url {}", catcher.url())).await;
    // The alert has been due for longer than these.
    for shop in ["a.example", "b.example"] {
        server.ask("POST /api/blocklist/request", &format!("domain={shop}&email=ana@{shop}")).await;
        assert_eq!(catcher.next().await.to, format!("ana@{shop}"));
    }
    new.run("fetching resume").await;
    assert_eq!(catcher.next().await.to, "bo@mail.example");
}
