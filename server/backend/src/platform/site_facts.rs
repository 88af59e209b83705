//! What a site remembers about itself, so that a command that is run from another folder or with
//! fewer settings cannot act as if it were another site.

use std::{io, path::Path};

use sea_orm::{ConnectionTrait, DbErr};

use super::{
    database::{Database, sql},
    secrets::{KEY_FILE, SiteKey},
};

/// The names in the table `site_facts`.
const KEY_TAG: &str = "key_tag";
const SERVED: [&str; 3] = ["public_url", "operator_email", "shared_suffixes"];

/// The settings that decide what shops see, as `serve` last had them.
#[derive(Debug)]
pub struct ServedWith {
    pub public_url: Option<String>,
    pub operator_email: Option<String>,
    pub shared_suffixes: Option<String>,
}

impl ServedWith {
    pub async fn read(database: &Database) -> Result<Self, DbErr> {
        let ([address, email, suffixes], pool) = (SERVED, database.pool());
        Ok(Self {
            public_url: get(pool, address).await?,
            operator_email: get(pool, email).await?,
            shared_suffixes: get(pool, suffixes).await?,
        })
    }

    pub async fn write(self, database: &Database) -> Result<(), DbErr> {
        let transaction = database.write_alone("site facts").await?;
        let values = [self.public_url, self.operator_email, self.shared_suffixes];
        for (name, value) in SERVED.into_iter().zip(values) {
            set(&transaction, name, value).await?;
        }
        transaction.commit().await
    }
}

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error(
        "{folder} {finding}. Set DEALSFORME_DATA_DIR to the site's folder, or copy its {KEY_FILE} \
         there. If the key is lost, run `dealsforme init --adopt-key`"
    )]
    NotThisSites { folder: String, finding: &'static str },
    #[error("cannot use the site's key: {0}")]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// The key in `data_dir`, if it is this site's. A site that has none yet takes it, or a new one.
pub async fn site_key(database: &Database, data_dir: &Path) -> Result<SiteKey, KeyError> {
    let Some(tag) = get(database.pool(), KEY_TAG).await? else {
        return adopt_key(database, data_dir).await;
    };
    let finding = match SiteKey::read(data_dir)? {
        Some(key) if key.identity() == tag => return Ok(key),
        Some(_) => "has the key of another site",
        None => "does not have this site's key",
    };
    let folder = std::path::absolute(data_dir)?.display().to_string();
    Err(KeyError::NotThisSites { folder, finding })
}

/// Makes the key in `data_dir`, or a new one there, this site's.
pub async fn adopt_key(database: &Database, data_dir: &Path) -> Result<SiteKey, KeyError> {
    let key = SiteKey::open(data_dir)?;
    record_key(database.pool(), &key).await?;
    Ok(key)
}

pub(crate) async fn record_key(
    connection: &impl ConnectionTrait,
    key: &SiteKey,
) -> Result<(), DbErr> {
    set(connection, KEY_TAG, Some(key.identity())).await
}

async fn get(connection: &impl ConnectionTrait, name: &str) -> Result<Option<String>, DbErr> {
    let value = sql(connection, "SELECT value FROM site_facts WHERE name = $1", [name.into()]);
    connection.query_one_raw(value).await?.map_or(Ok(None), |row| row.try_get_by_index(0))
}

async fn set(
    connection: &impl ConnectionTrait,
    name: &str,
    value: Option<String>,
) -> Result<(), DbErr> {
    let set = "INSERT INTO site_facts (name, value) VALUES ($1, $2)
               ON CONFLICT (name) DO UPDATE SET value = $2";
    connection.execute_raw(sql(connection, set, [name.into(), value.into()])).await.map(drop)
}
