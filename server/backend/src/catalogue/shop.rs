//! One row of `shops`: a registrable domain whose pages we read.

use std::collections::{BTreeSet, HashMap};

use model::{domain::Domain, shop::ShopProfile};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};

use crate::platform::database::{from_json, parsed, sql, to_json};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "shops")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub domain: String,
    /// JSON: the names of parameters that were seen to change while the product did not.
    pub ignored_parameters: String,
    pub name: Option<String>,
    pub country: Option<String>,
    pub currency: Option<String>,
    /// Counts the changes to its products.
    pub version: i64,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// A shop's products as they were at some time. What is worked out from them holds for as long as
/// the shop has this version.
#[derive(Clone, Copy)]
pub struct ShopVersion {
    pub id: i64,
    version: i64,
}

impl Model {
    pub fn version(&self) -> ShopVersion {
        ShopVersion { id: self.id, version: self.version }
    }
}

impl ShopVersion {
    /// Locks the shop for a change to its products. Returns `false` if they have changed meanwhile.
    pub async fn advance(self, transaction: &DatabaseTransaction) -> Result<bool, DbErr> {
        let advance = "UPDATE shops SET version = version + 1 WHERE id = $1 AND version = $2";
        let advance = sql(transaction, advance, [self.id.into(), self.version.into()]);
        Ok(transaction.execute_raw(advance).await?.rows_affected() > 0)
    }
}

/// A shop has a row from the time that its first source is added.
pub async fn find(connection: &impl ConnectionTrait, domain: &Domain) -> Result<Model, DbErr> {
    // `one` would bind a limit, for which SQLite plans anew each time.
    let shop = Entity::find().filter(Column::Domain.eq(domain.as_str())).all(connection).await?;
    shop.into_iter().next().ok_or_else(|| DbErr::RecordNotFound(format!("the shop {domain}")))
}

pub async fn version(connection: &impl ConnectionTrait, id: i64) -> Result<ShopVersion, DbErr> {
    let shop = Entity::find_by_id(id).all(connection).await?.pop();
    shop.map(|shop| shop.version()).ok_or_else(|| DbErr::RecordNotFound(format!("the shop {id}")))
}

/// Locks the shop for a change that is worked out under the lock, and returns its id.
pub async fn lock(transaction: &DatabaseTransaction, domain: &Domain) -> Result<i64, DbErr> {
    let lock = "INSERT INTO shops (domain, ignored_parameters) VALUES ($1, '[]')
                ON CONFLICT (domain) DO UPDATE SET version = shops.version + 1 RETURNING id";
    let shop = transaction.query_all_raw(sql(transaction, lock, [domain.as_str().into()])).await?;
    shop.first().ok_or(DbErr::RecordNotInserted)?.try_get_by_index(0)
}

/// Like [`lock`], for the shop that a source reads.
pub async fn lock_of_source(transaction: &DatabaseTransaction, source: i64) -> Result<(), DbErr> {
    let lock = "UPDATE shops SET version = version + 1
                WHERE domain = (SELECT domain FROM sources WHERE id = $1)";
    transaction.execute_raw(sql(transaction, lock, [source.into()])).await.map(drop)
}

/// Like [`lock`]. It goes in one order, so that two callers cannot deadlock.
pub async fn lock_all(
    transaction: &DatabaseTransaction,
    ids: impl IntoIterator<Item = i64>,
) -> Result<(), DbErr> {
    for id in BTreeSet::from_iter(ids) {
        let lock = "UPDATE shops SET version = version + 1 WHERE id = $1";
        transaction.execute_raw(sql(transaction, lock, [id.into()])).await?;
    }
    Ok(())
}

/// By registrable domain. A shop that has no source is left out.
pub async fn shop_profiles(
    connection: &impl ConnectionTrait,
    domains: &[String],
) -> Result<HashMap<String, ShopProfile>, DbErr> {
    let mut profiles = HashMap::new();
    for domains in domains.chunks(super::BATCH) {
        for shop in Entity::find().filter(Column::Domain.is_in(domains)).all(connection).await? {
            let profile = ShopProfile {
                name: shop.name,
                country: shop.country.as_deref().map(parsed).transpose()?,
                currency: shop.currency.as_deref().map(parsed).transpose()?,
            };
            profiles.insert(shop.domain, profile);
        }
    }
    Ok(profiles)
}

pub async fn keep_profile(
    transaction: &DatabaseTransaction,
    domain: &Domain,
    profile: &ShopProfile,
) -> Result<(), DbErr> {
    let columns = ActiveModel {
        id: Set(lock(transaction, domain).await?),
        name: Set(profile.name.clone()),
        country: Set(profile.country.map(Into::into)),
        currency: Set(profile.currency.map(Into::into)),
        ..Default::default()
    };
    Entity::update(columns).exec_without_returning(transaction).await.map(drop)
}

pub async fn ignored_parameters(
    connection: &impl ConnectionTrait,
    domain: &Domain,
) -> Result<Vec<String>, DbErr> {
    let shop = Entity::find().filter(Column::Domain.eq(domain.as_str())).all(connection).await?;
    shop.first().map_or(Ok(Vec::new()), |shop| from_json(&shop.ignored_parameters))
}

pub async fn keep_ignored_parameters(
    transaction: &DatabaseTransaction,
    id: i64,
    names: &[String],
) -> Result<(), DbErr> {
    let keep =
        Entity::update_many().col_expr(Column::IgnoredParameters, Expr::value(to_json(&names)?));
    keep.filter(Column::Id.eq(id)).exec(transaction).await.map(drop)
}
