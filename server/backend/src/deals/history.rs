//! Each product's prices over time. A point is added only when the price changes.

use contract::{
    money::{from_thousandths, padded},
    prior_price::PricePoint,
};
use jiff::Timestamp;
use sea_orm::{QueryOrder, entity::prelude::*};

use crate::platform::database::{Database, Moment, parsed, sql};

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

/// Staff's correction says that the latest price was wrong, not that it has changed.
pub(crate) async fn correct(
    connection: &impl ConnectionTrait,
    deal: &super::row::Model,
) -> Result<(), DbErr> {
    let correct = "UPDATE price_history SET price = $1, currency = $2
                   WHERE id = (SELECT max(id) FROM price_history WHERE deal_id = $3)";
    let values = [deal.price.into(), deal.currency.clone().into(), deal.id.into()];
    connection.execute_raw(sql(connection, correct, values)).await.map(drop)
}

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
