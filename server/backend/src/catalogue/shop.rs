//! One row of `shops`: a registrable domain whose pages we read.

use std::collections::HashMap;

use contract::{domain::Domain, shop::ShopProfile};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use crate::platform::database::{from_json, parsed, sql, to_json};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "shops")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub domain: String,
    /// JSON: the names of parameters that were seen to change while the product did not.
    pub passing_parameters: String,
    pub name: Option<String>,
    pub country: Option<String>,
    pub currency: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Whoever writes a shop's products holds its row, so that two reads cannot both add one.
pub async fn lock(transaction: &DatabaseTransaction, domain: &Domain) -> Result<Model, DbErr> {
    let shop = Entity::find().filter(Column::Domain.eq(domain.as_str())).lock_exclusive();
    // `one` would bind a limit, for which SQLite plans anew each time.
    if let Some(shop) = shop.clone().all(transaction).await?.pop() {
        return Ok(shop);
    }
    let add =
        "INSERT INTO shops (domain, passing_parameters) VALUES ($1, '[]') ON CONFLICT DO NOTHING";
    transaction.execute_raw(sql(transaction, add, [domain.as_str().into()])).await?;
    shop.one(transaction).await?.ok_or(DbErr::RecordNotInserted)
}

/// In one order, so that two callers cannot deadlock.
pub async fn lock_all(
    transaction: &DatabaseTransaction,
    ids: impl IntoIterator<Item = i64>,
) -> Result<(), DbErr> {
    let shops = Entity::find().filter(Column::Id.is_in(ids)).order_by_asc(Column::Id);
    shops.lock_exclusive().all(transaction).await.map(drop)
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
        id: Set(lock(transaction, domain).await?.id),
        name: Set(profile.name.clone()),
        country: Set(profile.country.map(Into::into)),
        currency: Set(profile.currency.map(Into::into)),
        ..Default::default()
    };
    Entity::update(columns).exec_without_returning(transaction).await.map(drop)
}

pub async fn passing_parameters(
    connection: &impl ConnectionTrait,
    domain: &Domain,
) -> Result<Vec<String>, DbErr> {
    let shop = Entity::find().filter(Column::Domain.eq(domain.as_str())).one(connection).await?;
    shop.map_or(Ok(Vec::new()), |shop| from_json(&shop.passing_parameters))
}

pub async fn keep_passing_parameters(
    transaction: &DatabaseTransaction,
    id: i64,
    names: &[String],
) -> Result<(), DbErr> {
    let keep =
        Entity::update_many().col_expr(Column::PassingParameters, Expr::value(to_json(&names)?));
    keep.filter(Column::Id.eq(id)).exec(transaction).await.map(drop)
}
