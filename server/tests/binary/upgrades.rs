//! This release, meeting the database of another.

use std::{fs, path::Path, time::Duration};

use super::{Site, outcome};

async fn of_last_release() -> Site {
    let site = Site::not_made().await;
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("backend/tests/released");
    match site.database.url().strip_prefix("sqlite://") {
        Some(file) => drop(fs::copy(released.join("0.2.0.sqlite"), file).unwrap()),
        None => {
            let dump = fs::read_to_string(released.join("0.2.0.postgres.sql")).unwrap();
            site.database.execute(&dump).await;
        }
    }
    site
}

#[tokio::test]
async fn nothing_is_migrated_under_an_older_process() {
    let site = of_last_release().await;
    let older_server = async {
        loop {
            site.database.execute("UPDATE nodes SET beat = beat + 1").await;
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    };
    let newer_commands = async {
        for line in ["blocklist list", "init", "serve", "check"] {
            let (succeeded, said) = outcome(&mut site.command(line)).await;
            assert!(!succeeded && said.contains("older release is still running"), "{said}");
        }
    };
    tokio::select! {
        () = newer_commands => {}
        _ = older_server => {}
    }
    // It was killed, and has left its rows of `nodes` behind.
    assert!(site.run("init").await.contains("is upgraded"));
}

#[tokio::test]
async fn sqlite_is_copied_first_and_postgres_is_migrated_only_on_purpose() {
    let site = of_last_release().await;
    site.database.execute("DELETE FROM nodes").await;
    assert!(site.run("check").await.contains("is of an older release"));
    if site.is_on_postgres() {
        for line in ["blocklist list", "source add a.example", "backup site.backup"] {
            assert!(site.error(line).await.contains("`dealsforme init`"), "{line}");
        }
        assert!(site.run("init").await.contains("is upgraded"));
    }
    let listed = site.rows("blocklist list").await;
    assert!(!listed.is_empty());

    let copies = Vec::from_iter(site.files().into_iter().filter(|name| name.contains(".before-")));
    assert_eq!(copies.len(), usize::from(!site.is_on_postgres()), "{copies:?}");
    for copy in copies {
        let on_copy = format!("--database-url sqlite://{}", site.path(&copy).display());
        assert!(site.run(&format!("check {on_copy}")).await.contains("is of an older release"));
        assert_eq!(site.rows(&format!("blocklist list {on_copy}")).await, listed);
    }
}

#[tokio::test]
async fn the_database_of_a_newer_release_is_refused_in_plain_words() {
    let site = Site::new().await;
    site.database.execute("INSERT INTO seaql_migrations VALUES ('m9999_future', 0)").await;
    for line in ["serve", "fetching pause"] {
        assert!(site.error(line).await.contains("a newer release has upgraded the site"));
    }
}
