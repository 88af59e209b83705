//! tower-sessions' store. A row names its account, so all of an account's sessions can be ended,
//! and holds only a hash of its id, so a copy of the database logs nobody in.

use std::fmt;

use async_trait::async_trait;
use contract::account::SESSION_ACCOUNT;
use jiff::Timestamp;
use model::clock::SharedClock;
use sea_orm::{ActiveValue::Set, entity::prelude::*};
use time::OffsetDateTime;
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
    session_store::{Error, Result},
};

use crate::platform::{
    database::{Database, Moment},
    secrets::fingerprint,
};

mod session {
    use sea_orm::entity::prelude::*;

    use crate::platform::database::Moment;

    #[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
    #[sea_orm(table_name = "sessions")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id_hash: String,
        pub account_id: Option<i64>,
        pub data: String,
        pub expires_at: Moment,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

#[derive(Clone)]
pub struct Sessions {
    database: Database,
    clock: SharedClock,
}

impl Sessions {
    pub fn new(database: Database, clock: SharedClock) -> Self {
        Self { database, clock }
    }

    fn now(&self) -> Moment {
        self.clock.now().into()
    }
}

impl fmt::Debug for Sessions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sessions").finish_non_exhaustive()
    }
}

#[async_trait]
impl SessionStore for Sessions {
    async fn create(&self, record: &mut Record) -> Result<()> {
        let insert = session::Entity::insert(row(record)?);
        insert.exec_without_returning(self.database.pool()).await.map(drop).map_err(backend)
    }

    /// Never inserts: a session that was ended while a request was under way stays ended.
    async fn save(&self, record: &Record) -> Result<()> {
        let same = session::Column::IdHash.eq(id_hash(&record.id));
        let update = session::Entity::update_many().set(row(record)?).filter(same);
        update.exec(self.database.pool()).await.map(drop).map_err(backend)
    }

    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        let live = session::Column::ExpiresAt.gt(self.now());
        let query = session::Entity::find_by_id(id_hash(id)).filter(live);
        let Some(row) = query.one(self.database.pool()).await.map_err(backend)? else {
            return Ok(None);
        };
        let expiry = Timestamp::from(row.expires_at).as_second();
        Ok(Some(Record {
            id: *id,
            data: serde_json::from_str(&row.data).map_err(backend)?,
            expiry_date: OffsetDateTime::from_unix_timestamp(expiry).map_err(backend)?,
        }))
    }

    async fn delete(&self, id: &Id) -> Result<()> {
        let delete = session::Entity::delete_by_id(id_hash(id));
        delete.exec(self.database.pool()).await.map(drop).map_err(backend)
    }
}

/// Logs an account out everywhere.
pub async fn end_all(
    connection: &impl ConnectionTrait,
    account_id: i64,
) -> std::result::Result<(), DbErr> {
    let own = session::Column::AccountId.eq(account_id);
    session::Entity::delete_many().filter(own).exec(connection).await.map(drop)
}

fn id_hash(id: &Id) -> String {
    fingerprint(&id.to_string())
}

fn row(record: &Record) -> Result<session::ActiveModel> {
    let expiry = Timestamp::from_second(record.expiry_date.unix_timestamp()).map_err(backend)?;
    Ok(session::ActiveModel {
        id_hash: Set(id_hash(&record.id)),
        account_id: Set(record.data.get(SESSION_ACCOUNT).and_then(serde_json::Value::as_i64)),
        data: Set(serde_json::to_string(&record.data).map_err(backend)?),
        expires_at: Set(expiry.into()),
    })
}

fn backend(cause: impl fmt::Display) -> Error {
    Error::Backend(cause.to_string())
}
