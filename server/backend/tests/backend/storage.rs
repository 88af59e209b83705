//! What a release has stored opens whole, and so does a backup of it.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use backend::{
    audit::Staff,
    blocklist,
    crawl::pause,
    deals,
    members::{saved_searches::SavedSearches, submissions::Submissions},
    operations::{
        background,
        backup::{self, BackupError},
    },
    platform::{
        database::{Database, Location},
        secrets::{KEY_FILE, SiteKey},
    },
};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use testkit::{FakeShop, MailCatcher, Reply, SkippingClock, TestDatabase};

use crate::{crawl::crawler, domain, mailer, open};

/// Each has a `.sqlite` file and a `.postgres.sql` dump with the same rows in `tests/released`.
const RELEASES: [&str; 3] = ["0.1.0", "0.2.0", "0.3.0"];
/// Their sites' `site.key`. From 0.3.0 on, a database can be backed up only beside its own key.
const SITE_KEY: &str = "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
const RENAMED_IN_0_3_0: [(&str, &str); 8] = [
    ("(passing_parameters)", "(ignored_parameters)"),
    ("(flaw)", "(read_error)"),
    ("(note_standing)", "(note_trust)"),
    ("(listed_at)", "(blocklisted_at)"),
    ("(listed_by)", "(blocklisted_by)"),
    ("(letter)", "(content)"),
    ("(visitor_id)", "(account_id)"),
    ("(told)", "(notified)"),
];

type Columns = BTreeMap<String, String>;
type Rows = BTreeMap<String, Vec<String>>;

fn fixture(release: &str, kind: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/released/{release}.{kind}"))
}

/// A copy of the release's SQLite file, which no migration has touched yet.
fn copied(release: &str, to: &Path) -> PathBuf {
    fs::copy(fixture(release, "sqlite"), to).unwrap();
    to.to_owned()
}

/// The release's database, in the kind that is under test, and its key.
pub async fn as_released(release: &str) -> TestDatabase {
    let test = TestDatabase::new().await;
    fs::write(test.folder().join(KEY_FILE), SITE_KEY).unwrap();
    match test.url().strip_prefix("sqlite://") {
        Some(file) => drop(copied(release, Path::new(file))),
        None => test.execute(&fs::read_to_string(fixture(release, "postgres.sql")).unwrap()).await,
    }
    test
}

async fn pairs(file: &Path, query: &str) -> Vec<(String, String)> {
    let file = sea_orm::Database::connect(format!("sqlite://{}", file.display())).await.unwrap();
    let rows = file.query_all_raw(Statement::from_string(DbBackend::Sqlite, query)).await.unwrap();
    file.close().await.unwrap();
    rows.iter().map(|row| row.try_get_many_by_index().unwrap()).collect()
}

/// For each table, an expression that spells out one of its rows.
async fn columns(file: &Path) -> Columns {
    let query = "SELECT t.name, group_concat('quote(' || c.name || ')', ' || ')
        FROM pragma_table_list t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%' AND t.name <> 'seaql_migrations'
        GROUP BY t.name";
    pairs(file, query).await.into_iter().collect()
}

async fn rows(file: &Path, columns: &Columns) -> Rows {
    let selects =
        columns.iter().map(|(table, row)| format!("SELECT '{table}', {row} FROM {table}"));
    let query = selects.collect::<Vec<_>>().join(" UNION ALL ") + " ORDER BY 2";
    let mut rows = Rows::new();
    for (table, row) in pairs(file, &query).await {
        rows.entry(table).or_default().push(row);
    }
    rows
}

async fn backed_up(test: &TestDatabase) -> PathBuf {
    let file = test.folder().join("site.backup");
    backup::write(&open(test).await, test.folder(), &file).await.unwrap();
    file
}

async fn restore(into: &TestDatabase, file: &Path) -> Result<backup::Restored, BackupError> {
    let backup = backup::OpenBackup::new(file, into.folder()).await?;
    backup.restore_into(&open(into).await, into.folder(), Timestamp::UNIX_EPOCH).await
}

fn leave_out(columns: &mut Columns, table: &str, moved: &[&str]) {
    if let Some(row) = columns.get_mut(table) {
        for column in moved {
            *row = row.replace(&format!("({column})"), "('')");
        }
    }
}

fn leave_out_what_0_2_0_moved(columns: &mut Columns) {
    // The catalogue has taken these over, as the tests of the upgrade show.
    columns.remove("price_history");
    columns.remove("source_pages");
    leave_out(columns, "deals", &["expires_at", "words"]);
}

fn leave_out_what_0_3_0_moved(columns: &mut Columns) {
    // Where a long listing goes on is now a row of `pages`.
    leave_out(columns, "sources", &["next_place"]);
    // Variants and storefronts have taken these over, as the tests of the upgrade show.
    columns.remove("prices");
    leave_out(columns, "deals", &["key"]);
    leave_out(columns, "products", &["variant", "country", "corrections"]);
    leave_out(columns, "watches", &["deal_id"]);
}

#[tokio::test]
async fn what_each_release_stored_opens_whole() {
    for release in RELEASES {
        let test = as_released(release).await;
        let original = copied(release, &test.folder().join("original"));
        let mut columns = columns(&original).await;
        // Each database builds the one for itself, and the other never keeps a row.
        columns.retain(|table, _| !["vocabulary", "write_probe"].contains(&table.as_str()));
        let is_before_0_3_0 = matches!(release, "0.1.0" | "0.2.0");
        if release == "0.1.0" {
            leave_out_what_0_2_0_moved(&mut columns);
        }
        if is_before_0_3_0 {
            leave_out_what_0_3_0_moved(&mut columns);
        }
        let stored = rows(&original, &columns).await;
        assert!(stored.keys().eq(columns.keys()), "every table of {release} has rows");
        if is_before_0_3_0 {
            for (old, new) in RENAMED_IN_0_3_0 {
                columns.values_mut().for_each(|row| *row = row.replace(old, new));
            }
        }
        assert_eq!(rows(&backed_up(&test).await, &columns).await, stored, "{release}");
        let shown = deals::published(&open(&test).await, None, 100, Timestamp::UNIX_EPOCH).await;
        assert!(shown.unwrap().deals.len() > 10);
    }
}

#[tokio::test]
async fn no_released_migration_has_been_edited() {
    let folder = tempfile::tempdir().unwrap();
    let schema = async |file: PathBuf| {
        Database::open(&Location::SqliteFile(file.clone())).await.unwrap();
        pairs(&file, "SELECT name, coalesce(sql, '') FROM sqlite_schema ORDER BY name").await
    };
    let new = schema(folder.path().join("new")).await;
    for release in RELEASES {
        assert_eq!(schema(copied(release, &folder.path().join(release))).await, new, "{release}");
    }
}

#[tokio::test]
async fn a_restored_site_has_every_row_and_the_key_and_goes_on_paused() {
    let (old, new) = (as_released(RELEASES[0]).await, TestDatabase::new().await);
    old.execute("DELETE FROM pause").await;
    let file = backed_up(&old).await;
    restore(&new, &file).await.unwrap();

    let mut columns = columns(&file).await;
    let entries = async |file, columns: &Columns| rows(file, columns).await["audit_log"].len();
    let again = backed_up(&new).await;
    assert_eq!(entries(&again, &columns).await, entries(&file, &columns).await + 2);
    columns.retain(|table, _| !["audit_log", "pause"].contains(&table.as_str()));
    assert_eq!(rows(&again, &columns).await, rows(&file, &columns).await);

    let tag = |test: &TestDatabase| SiteKey::open(test.folder()).unwrap().tag("test", "text");
    assert_eq!(tag(&new), tag(&old));
    let database = open(&new).await;
    assert_eq!(pause::since(database.pool()).await.unwrap(), Some(Timestamp::UNIX_EPOCH));
    let (staff, listed) = (Staff::at_command_line(), [domain("new.example")]);
    assert_eq!(blocklist::add(&database, &staff, &listed, Timestamp::UNIX_EPOCH).await.unwrap(), 1);
}

#[tokio::test]
async fn nothing_is_overwritten_and_nothing_half_restored() {
    let (used, empty) = (as_released(RELEASES[0]).await, TestDatabase::new().await);
    let file = backed_up(&used).await;
    let bytes = fs::read(&file).unwrap();
    let twice = backup::write(&open(&empty).await, empty.folder(), &file).await;
    assert!(matches!(twice, Err(BackupError::Exists)));
    assert!(matches!(restore(&used, &file).await, Err(BackupError::NotEmpty(_))));
    assert_eq!(fs::read(&file).unwrap(), bytes);

    let plain_database = fs::read(fixture(RELEASES[0], "sqlite")).unwrap();
    for wrong in [&bytes[..bytes.len() / 2], &plain_database, b"domain\na.example\n", b""] {
        fs::write(&file, wrong).unwrap();
        assert!(matches!(restore(&empty, &file).await, Err(BackupError::NotABackup)));
    }
    fs::write(&file, bytes).unwrap();
    restore(&empty, &file).await.unwrap();
}

#[tokio::test]
async fn work_that_0_1_0_left_queued_is_still_done() {
    let test = as_released("0.1.0").await;
    test.execute(
        r#"DELETE FROM pause;
        INSERT INTO outbox (recipient, language, letter, created_at, attempts, due_at) VALUES
            ('new@mail.example', 'en',
                '{"letter":"account_link","email":"new@mail.example","purpose":"sign_up"}', 0, 0, 0),
            ('info@lamps.example', 'en', '{"letter":"declined","domain":"lamps.example"}', 0, 0, 0),
            ('old@mail.example', 'en', '{"letter":"digest","search":1,"deals":[1]}', 0, 0, 0);
        UPDATE link_checks SET step = 'asking', verdict = NULL, status = NULL, final_url = NULL;
        UPDATE submissions SET settled = false, hold = NULL"#,
    )
    .await;
    let (database, clock) = (open(&test).await, SkippingClock::at("2026-12-27T00:00:00Z"));
    let (shop, catcher) = (FakeShop::start(&clock).await, MailCatcher::start().await);
    shop.serve("sent.example/p", Reply::html("A lamp"));
    let crawler = crawler(database.clone(), clock.clone(), &shop);
    let mailer = mailer(&database, clock.clone(), &catcher);
    let submissions =
        Submissions::new(database.clone(), clock.clone(), crawler.clone(), Default::default());
    let searches =
        SavedSearches { database: database.clone(), clock, suffixes: Default::default() };
    let worker = background::worker(&mailer, &crawler, submissions.into(), searches.into());
    let worker = worker.await.unwrap();
    while worker.run_next().await.unwrap() {}

    let mut recipients: Vec<_> = catcher.take().into_iter().map(|mail| mail.to).collect();
    recipients.sort();
    assert_eq!(
        recipients,
        ["info@lamps.example", "info@lamps.example", "new@mail.example", "old@mail.example"]
    );
    assert_eq!(shop.times("sent.example/p").len(), 1);
    let pool = database.pool();
    let left = "SELECT kind FROM jobs UNION ALL SELECT hold FROM submissions ORDER BY 1";
    let left = pool.query_all_raw(Statement::from_string(pool.get_database_backend(), left)).await;
    let left = left.unwrap().into_iter().map(|row| row.try_get_by_index::<String>(0).unwrap());
    assert_eq!(Vec::from_iter(left), ["housekeeping", "new_member", "refresh_deals", "run_search"]);
}
