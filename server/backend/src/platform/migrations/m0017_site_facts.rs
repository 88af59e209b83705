//! What a site remembers about itself, the hold after a restore, and long addresses on PostgreSQL.
//! It also fills in what 0.1.0 did not store.

use sea_orm_migration::{
    prelude::*,
    sea_orm::{DbBackend, Statement},
};
use serde_json::Value;

#[derive(DeriveMigrationName)]
pub struct Migration;

const SCHEMA: &str = "
    CREATE TABLE site_facts (name text NOT NULL PRIMARY KEY, value text);
    ALTER TABLE pause ADD COLUMN after_restore boolean NOT NULL DEFAULT FALSE;
    UPDATE submissions SET typed_url = (
        SELECT coalesce(link_checks.url, deals.url)
        FROM deals LEFT JOIN link_checks ON link_checks.id = deals.link_check_id
        WHERE deals.id = submissions.deal_id
    ) WHERE typed_url IS NULL;
";

/// An entry of a B-tree holds about 2,700 bytes at most, and an address or a query may have more.
const POSTGRES: &str = "
    ALTER TABLE sources DROP CONSTRAINT sources_url_key;
    ALTER TABLE sources ADD CONSTRAINT sources_url_key EXCLUDE USING hash (url WITH =);
    DROP INDEX saved_searches_by_account;
    CREATE UNIQUE INDEX saved_searches_by_account ON saved_searches (account_id, md5(query));
";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let connection = schema.get_connection();
        connection.execute_unprepared(SCHEMA).await?;
        if schema.get_database_backend() == DbBackend::Postgres {
            connection.execute_unprepared(POSTGRES).await?;
        }
        name_the_request_of_each_reply(connection).await
    }
}

/// 0.1.0 queued its replies to owners without it. No request has the id 0.
async fn name_the_request_of_each_reply(connection: &impl ConnectionTrait) -> Result<(), DbErr> {
    let sql = |text: &str, values: Vec<sea_query::Value>| {
        Statement::from_sql_and_values(connection.get_database_backend(), text, values)
    };
    let letters = r#"SELECT id, recipient, letter FROM outbox WHERE letter LIKE '%"domain":%'"#;
    for row in connection.query_all_raw(sql(letters, vec![])).await? {
        let (id, recipient, letter): (i64, String, String) = row.try_get_many_by_index()?;
        let Ok(mut letter) = serde_json::from_str::<Value>(&letter) else { continue };
        let is_reply =
            matches!(letter["letter"].as_str(), Some("listed" | "declined" | "note_answered"));
        if !is_reply || letter["request"].is_i64() {
            continue;
        }
        let latest = "SELECT id FROM owner_requests WHERE email = $1 AND domain = $2
                      AND purpose = 'stop' ORDER BY id DESC LIMIT 1";
        let latest = sql(latest, vec![recipient.into(), letter["domain"].as_str().into()]);
        let latest = connection.query_one_raw(latest).await?;
        letter["request"] = latest.map_or(Ok(0), |row| row.try_get_by_index::<i64>(0))?.into();
        let update = "UPDATE outbox SET letter = $1 WHERE id = $2";
        connection.execute_raw(sql(update, vec![letter.to_string().into(), id.into()])).await?;
    }
    Ok(())
}
