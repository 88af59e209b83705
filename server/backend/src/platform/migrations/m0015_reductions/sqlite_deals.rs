//! Dropping `deals.key` on SQLite, which cannot drop a unique column. The table is made anew, and so
//! is each that refers to it: their rows would otherwise go with the old one.

use sea_orm_migration::{
    prelude::*,
    sea_orm::{DbBackend, Statement},
};

/// Each comes after those that it refers to.
const TABLES: [&str; 7] =
    ["deals", "submissions", "votes", "reports", "mailed_deals", "watches", "watch_links"];
const KEY: &str = r#""key" text NOT NULL UNIQUE, "#;

pub async fn drop_key(connection: &impl ConnectionTrait) -> Result<(), DbErr> {
    let texts = async |query: String| {
        let rows =
            connection.query_all_raw(Statement::from_string(DbBackend::Sqlite, query)).await?;
        rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<Vec<String>, _>>()
    };
    // They go before the definitions are read, or they would be made anew with their table.
    let triggers = "DROP TRIGGER deal_added; DROP TRIGGER deal_changed; DROP TRIGGER deal_deleted";
    connection.execute_unprepared(triggers).await?;
    let mut script =
        "CREATE TEMPORARY TABLE old_numbers AS SELECT * FROM sqlite_sequence;".to_owned();
    let (mut drops, mut refills) = (String::new(), String::new());
    for table in TABLES {
        let columns = format!("SELECT name FROM pragma_table_info('{table}') WHERE name <> 'key'");
        let columns = texts(columns).await?.join(", ");
        let definitions = format!(
            "SELECT sql FROM sqlite_schema WHERE tbl_name = '{table}' AND sql IS NOT NULL
             ORDER BY type <> 'table', name"
        );
        let definitions = texts(definitions).await?;
        let (made, indexes) =
            definitions.split_first().ok_or(DbErr::RecordNotFound(table.into()))?;
        script += &format!("CREATE TEMPORARY TABLE old_{table} AS SELECT {columns} FROM {table};");
        drops = format!("DROP TABLE {table}; {drops}");
        refills += &format!(
            "{}; INSERT INTO {table} SELECT * FROM old_{table}; DROP TABLE old_{table}; {};",
            made.replace(KEY, ""),
            indexes.join("; ")
        );
    }
    let numbers =
        "DELETE FROM sqlite_sequence; INSERT INTO sqlite_sequence SELECT * FROM old_numbers;
        DROP TABLE old_numbers";
    connection.execute_unprepared(&[&script, &drops, &refills, numbers].concat()).await.map(drop)
}
