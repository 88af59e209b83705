//! `--dry-run`, and the imports' limits at their figures and just past them.

use super::Site;

impl Site {
    fn write_import(&self, text: impl AsRef<[u8]>) {
        std::fs::write(self.database.folder().join("import.csv"), text).unwrap();
    }
}

#[tokio::test]
async fn a_dry_run_prints_what_it_understood_and_writes_nothing() {
    let site = Site::new().await;
    site.write_import("Sources;;\nShop URL;Paese;Contact\na.example/sale;it;Ana\n");
    let said = site.run("source import import.csv --dry-run").await;
    let lines = [
        r#"columns used: ["Shop URL", "Paese"]"#,
        r#"columns ignored: ["Contact"]"#,
        "first rows:",
        "  https://a.example/sale · 0 4 * * * · UTC · IT",
        "1 skipped above the header: rows [1]",
        "1 read, 1 would be new; nothing was written",
    ];
    assert_eq!(said, lines.join("\n"));
    assert!(site.run("blocklist import import.csv --dry-run").await.contains("\n  a.example\n"));
    assert!(
        site.rows("source list").await.is_empty() && site.rows("blocklist list").await.is_empty()
    );
}

#[tokio::test]
async fn a_file_may_have_fifty_thousand_sources() {
    let site = Site::new().await;
    site.write_import("a.example\n".repeat(50_000));
    assert!(site.run("source import import.csv --dry-run").await.contains("50000 read"));
    site.write_import("a.example\n".repeat(50_001));
    assert!(site.error("source import import.csv").await.contains("more than 50000 rows"));
}

#[tokio::test]
async fn a_file_may_have_a_hundred_megabytes_in_rows_of_one() {
    let site = Site::new().await;
    let row = |bytes: usize| format!("a.example,{}\n", "x".repeat(bytes - 11));
    let file = row(1_000_000).repeat(100);
    site.write_import(&file);
    assert_eq!(site.run("blocklist import import.csv").await, "100 read, 1 newly listed");
    site.write_import(file + "\n");
    assert!(site.error("blocklist import import.csv").await.contains("larger than 100 MB"));
    // The reader looks ahead by a buffer.
    site.write_import(row(1_020_000));
    assert!(site.error("blocklist import import.csv").await.contains("longer than 1 MB"));
}
