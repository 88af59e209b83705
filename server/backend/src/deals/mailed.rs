//! The prices that an account has been mailed, whichever of its searches and watches found them.

use jiff::Timestamp;
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, QueryTrait, entity::prelude::*, sea_query::OnConflict,
};

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "mailed_deals")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub account_id: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub deal_id: i64,
    /// In thousandths.
    #[sea_orm(primary_key, auto_increment = false)]
    pub price: i64,
    pub mailed_at: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Returns `false` if the account has had the deal at this price before.
pub(crate) async fn record(
    transaction: &DatabaseTransaction,
    account: i64,
    (deal, price): (i64, i64),
    now: Timestamp,
) -> Result<bool, DbErr> {
    let (account_id, deal_id, price) = (Set(account), Set(deal), Set(price));
    let row = ActiveModel { account_id, deal_id, price, mailed_at: Set(now.into()) };
    let mut insert = Entity::insert(row).into_query();
    insert.on_conflict(OnConflict::new().do_nothing().to_owned());
    Ok(transaction.execute(&insert).await?.rows_affected() > 0)
}
