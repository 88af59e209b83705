//! A command that is run from the wrong folder, or without the server's settings.

use std::fs;

use super::{Site, outcome, serving::Serving};

#[tokio::test]
async fn only_the_commands_that_set_a_site_up_make_one() {
    let site = Site::not_made().await;
    fs::write(site.path("list.txt"), "a.example").unwrap();
    let name = site.database.url().rsplit('/').next().unwrap();
    for line in [
        "fetching pause",
        "blocklist add a.example",
        "blocklist import list.txt",
        "deals take-down a.example",
        "deals",
        "request list",
        "signing-key rotate --now",
        "source pause 1",
        "tick",
        "backup site.backup",
        "check",
    ] {
        let (succeeded, said) = outcome(&mut site.command(line)).await;
        assert!(!succeeded && said.contains("there is no site") && said.contains(name), "{said}");
    }
    let mut in_folder = site.command("fetching pause --data-dir typo");
    let (succeeded, said) = outcome(in_folder.env_remove("DEALSFORME_DATABASE_URL")).await;
    assert!(!succeeded && said.contains(site.path("typo").to_str().unwrap()), "{said}");
    assert!(site.run("source import list.txt --dry-run").await.contains("1 would be new"));
    assert_eq!(site.files(), ["list.txt"]);

    for (line, told) in [
        ("source import list.txt", Some("New site: ")),
        ("fetching pause", Some("Site: ")),
        ("blocklist add a.example", Some("Site: ")),
        ("fetching status", None),
    ] {
        let (succeeded, said) = outcome(&mut site.command(line)).await;
        let named = said.lines().find(|line| line.contains(name));
        assert!(succeeded && named.is_some() == told.is_some(), "{said}");
        assert!(named.unwrap_or_default().starts_with(told.unwrap_or_default()), "{said}");
    }
}

#[tokio::test]
async fn a_folder_without_the_sites_key_cannot_back_it_up_or_serve_it() {
    let (site, other) = (Site::new().await, Site::new().await);
    for folder in [site.path("typo"), other.path("")] {
        for line in ["backup site.backup", "serve", "init", "check", "request list"] {
            let line = format!("{line} --data-dir {}", folder.display());
            let (succeeded, said) = outcome(&mut site.command(&line)).await;
            assert!(!succeeded && said.contains("init --adopt-key"), "{line}: {said}");
        }
    }
    assert!(!site.path("typo").exists() && !site.path("site.backup").exists());

    fs::remove_file(site.path("site.key")).unwrap();
    site.run("init --adopt-key").await;
    site.run("backup site.backup").await;
}

#[tokio::test]
async fn a_folder_belongs_to_the_database_that_it_was_last_served_with() {
    let site = Site::not_made().await;
    let in_folder =
        async |line| outcome(site.command(line).env_remove("DEALSFORME_DATABASE_URL")).await;
    assert!(in_folder("init").await.0);
    drop(Serving::start(&site, "serve").await);
    let (succeeded, said) = in_folder("fetching pause").await;
    assert!(!succeeded && said.contains("DEALSFORME_DATABASE_URL"), "{said}");
    assert!(in_folder("init").await.0 && in_folder("fetching pause").await.0);
}
