use std::collections::BTreeSet;

use contract::policy::kept;
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use testkit::TestDatabase;

use crate::open;

#[tokio::test]
async fn the_legal_page_declares_exactly_the_columns_that_exist() {
    let test = TestDatabase::new().await;
    let database = open(&test).await;
    let backend = database.pool().get_database_backend();
    let query = match backend {
        DbBackend::Postgres => {
            "SELECT table_name::text, column_name::text FROM information_schema.columns
             WHERE table_schema = 'public' AND is_generated = 'NEVER'"
        }
        _ => {
            "SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%'"
        }
    };
    let rows = database.pool().query_all_raw(Statement::from_string(backend, query)).await.unwrap();
    let stored: BTreeSet<String> = rows
        .iter()
        .map(|row| [0, 1].map(|index| row.try_get_by_index::<String>(index).unwrap()))
        // A row's own number says nothing about anyone.
        .filter(|[table, column]| column != "id" && !kept::INTERNAL_TABLES.contains(&&**table))
        .map(|name| name.join("."))
        .collect();

    let tables = kept::ALL.iter().copied().flatten().flat_map(|kept| kept.columns);
    let declared: BTreeSet<String> = tables
        .flat_map(|(table, columns)| {
            columns.split_whitespace().map(move |c| format!("{table}.{c}"))
        })
        .collect();

    let differences = |a: &BTreeSet<String>, b| a.difference(b).cloned().collect::<Vec<_>>();
    assert_eq!(differences(&stored, &declared), [""; 0], "stored, but missing from policy::kept");
    assert_eq!(differences(&declared, &stored), [""; 0], "declared, but not stored");
}
