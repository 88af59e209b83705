//! Each product's prices over time. A point is added only when the price changes.

use contract::{
    deal::PricePoint,
    money::{from_thousandths, padded},
};
use jiff::Timestamp;
use sea_orm::{QueryOrder, entity::prelude::*};

use crate::database::{Database, Moment, parsed};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "price_history")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub deal_id: i64,
    pub since: Moment,
    pub price: i64,
    pub currency: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Oldest first, from before the product was ever discounted.
pub async fn price_history(database: &Database, deal_id: i64) -> Result<Vec<PricePoint>, DbErr> {
    let rows = Entity::find().filter(Column::DealId.eq(deal_id)).order_by_asc(Column::Since);
    let point = |row: Model| {
        let currency = row.currency.as_deref().map(parsed).transpose()?;
        let price = padded(from_thousandths(row.price), currency);
        Ok(PricePoint { since: Timestamp::from(row.since).into(), price, currency })
    };
    rows.all(database.pool()).await?.into_iter().map(point).collect()
}
