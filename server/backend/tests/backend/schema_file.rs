//! `schema.sql` shows the tables that the migrations make on SQLite.

use std::{fmt::Write, fs};

use backend::platform::database::{Database, Location};
use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::table_owners::OWNERS;

/// Cargo runs a test in its crate's folder.
const FILE: &str = "schema.sql";
const HEADING: &str = "\
-- The tables as the migrations leave them on SQLite, grouped by the module that writes them. This file
-- is for reading, and nothing runs it. PostgreSQL has the same tables and columns, but for its text
-- indexes. Times are microseconds since 1970, and amounts of money are thousandths.
--
-- A test compares the file with a new database. After a migration, write it anew with
--     DEALSFORME_TEST_WRITE_SCHEMA=1 cargo test -p backend --test backend schema_file
";
/// Each table, followed by its indexes and triggers. SQLite's own, and a text index's, are left out.
const DEFINITIONS: &str = "
    SELECT tbl_name, sql FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_%'
        AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow')
    ORDER BY type <> 'table', type, name";
const LINE: usize = 100;

#[tokio::test]
async fn the_schema_file_shows_what_the_migrations_make() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}", folder.path().join("test.sqlite").display());
    let database = Database::open(&Location::Url(url)).await.unwrap();
    let query = Statement::from_string(DbBackend::Sqlite, DEFINITIONS);
    let rows = database.pool().query_all_raw(query).await.unwrap();
    let mut definitions: Vec<(String, String)> =
        rows.iter().map(|row| row.try_get_many_by_index().unwrap()).collect();

    let mut schema = HEADING.to_owned();
    for (module, tables) in OWNERS {
        writeln!(schema, "\n{:-<LINE$}", format!("-- {module} ")).unwrap();
        for table in tables.split_whitespace() {
            let own = Vec::from_iter(definitions.extract_if(.., |(name, _)| name == table));
            assert!(!own.is_empty(), "OWNERS names {table}, which does not exist");
            schema.push('\n');
            schema.extend(own.iter().map(|(_, sql)| formatted(sql) + ";\n"));
        }
    }
    assert_eq!(definitions, [], "give each new table its module in OWNERS");

    if std::env::var_os("DEALSFORME_TEST_WRITE_SCHEMA").is_some() {
        fs::write(FILE, &schema).unwrap();
    }
    let saved = fs::read_to_string(FILE).unwrap();
    let difference = saved.lines().zip(schema.lines()).find(|(saved, made)| saved != made);
    assert!(saved == schema, "{FILE} is out of date, and says how to write it: {difference:?}");
}

/// In one style, however the migration that made it was written.
fn formatted(sql: &str) -> String {
    let sql = Vec::from_iter(sql.split_whitespace()).join(" ").replace("( ", "(");
    if sql.starts_with("CREATE TRIGGER") {
        let (event, body) = sql.trim_end_matches("END").split_once(" BEGIN ").unwrap();
        let statements = body.trim().split_inclusive(';').map(|it| format!("    {}\n", it.trim()));
        return format!("{event} BEGIN\n{}END", String::from_iter(statements));
    }
    let sql = sql.replace('"', "");
    if !sql.starts_with("CREATE TABLE") {
        return if sql.len() < LINE { sql } else { sql.replacen(" WHERE ", "\n    WHERE ", 1) };
    }
    let (name, rest) = sql.split_once(" (").unwrap();
    let (columns, options) = rest.rsplit_once(')').unwrap();
    let mut depth = 0;
    let columns = columns.split(|c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    });
    let column = |text: &str| {
        // SQLite has one type for whole numbers, and a column may be null unless it says otherwise.
        let text = text.trim().replace(" bigint", " integer");
        match *Vec::from_iter(text.splitn(4, ' ')) {
            [name, kind, "NULL"] => format!("    {name} {kind}"),
            _ => format!("    {text}"),
        }
    };
    format!("{name} (\n{}\n){options}", Vec::from_iter(columns.map(column)).join(",\n"))
}
