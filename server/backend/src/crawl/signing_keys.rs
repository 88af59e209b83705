//! The keys that sign our requests. They are in the database because every node must serve the same
//! directory, and each key must sign it.

use contract::moderation::StaffAction;
use gate::signing::{DIRECTORY_MAX_AGE, Key};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};

use crate::{
    audit::{Record, Staff},
    platform::database::{Database, Moment},
};

mod row {
    use sea_orm::entity::prelude::*;

    use crate::platform::database::Moment;

    #[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
    #[sea_orm(table_name = "signing_keys")]
    pub struct Model {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub seed: Vec<u8>,
        pub signs_from: Moment,
        pub listed_until: Option<Moment>,
    }

    #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

pub struct DirectoryKey {
    pub key: Key,
    pub signs_from: Timestamp,
    /// Set once another key is to replace it.
    pub listed_until: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// The old key signs until every cached directory has the new one.
    Gradual,
    /// For a leaked key. Verifiers reject us until their cached directory runs out.
    AtOnce,
}

/// The keys in the directory, newest first. The first call makes one.
pub async fn in_directory(database: &Database, now: Timestamp) -> Result<Vec<DirectoryKey>, DbErr> {
    let keys = load(database.pool(), now).await?;
    if !keys.is_empty() {
        return Ok(keys);
    }
    let transaction = database.write_alone("signing keys").await?;
    if load(&transaction, now).await?.is_empty() {
        add(&transaction, now).await?;
    }
    let keys = load(&transaction, now).await?;
    transaction.commit().await?;
    Ok(keys)
}

/// The key that signs requests now.
pub(crate) async fn current(database: &Database, now: Timestamp) -> Result<Option<Key>, DbErr> {
    let keys = in_directory(database, now).await?.into_iter();
    // The newest that has begun or, by a clock that is behind, the oldest.
    let current = keys.reduce(|newer, older| if newer.signs_from <= now { newer } else { older });
    Ok(current.map(|entry| entry.key))
}

/// Replaces the signing key, and returns the new one's id.
pub async fn rotate(
    database: &Database,
    staff: &Staff,
    rotation: Rotation,
    now: Timestamp,
) -> Result<String, DbErr> {
    let transaction = database.write_alone("signing keys").await?;
    let signs_from = match rotation {
        Rotation::Gradual => {
            let end = Moment::from(now + 2 * DIRECTORY_MAX_AGE);
            row::Entity::update_many()
                .col_expr(row::Column::ListedUntil, Expr::value(end))
                .filter(row::Column::ListedUntil.is_null())
                .exec(&transaction)
                .await?;
            now + DIRECTORY_MAX_AGE
        }
        Rotation::AtOnce => {
            row::Entity::delete_many().exec(&transaction).await?;
            now
        }
    };
    let id = add(&transaction, signs_from).await?.id().to_owned();
    staff.record(&transaction, now, Record::named(StaffAction::RotateKey, &id)).await?;
    transaction.commit().await?;
    Ok(id)
}

pub(crate) async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    let withdrawn = row::Column::ListedUntil.lte(Moment::from(now));
    row::Entity::delete_many().filter(withdrawn).exec(database.pool()).await.map(drop)
}

async fn load(
    connection: &impl ConnectionTrait,
    now: Timestamp,
) -> Result<Vec<DirectoryKey>, DbErr> {
    let rows = row::Entity::find().order_by_desc(row::Column::Id).all(connection).await?;
    let entry = |row: row::Model| {
        let seed = row.seed.try_into().map_err(|_| DbErr::Type("a damaged signing key".into()))?;
        Ok(DirectoryKey {
            key: Key::from_seed(&seed),
            signs_from: row.signs_from.into(),
            listed_until: row.listed_until.map(Into::into),
        })
    };
    let is_in_directory = |row: &row::Model| row.listed_until.is_none_or(|end| end > now.into());
    rows.into_iter().filter(is_in_directory).map(entry).collect()
}

async fn add(transaction: &DatabaseTransaction, signs_from: Timestamp) -> Result<Key, DbErr> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|error| DbErr::Custom(error.to_string()))?;
    let row = row::ActiveModel {
        seed: Set(seed.to_vec()),
        signs_from: Set(signs_from.into()),
        ..Default::default()
    };
    row::Entity::insert(row).exec_without_returning(transaction).await?;
    Ok(Key::from_seed(&seed))
}
