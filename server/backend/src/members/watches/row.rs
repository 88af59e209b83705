//! One row of `watches`.

use contract::{
    language::Language,
    money::{from_thousandths, padded},
    watch::Watch,
};
use jiff::Timestamp;
use sea_orm::entity::prelude::*;

use crate::{deals, platform::database::Moment};

/// Amounts are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "watches")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub account_id: i64,
    /// The deal that it was set on. It goes on with that deal's product, in the same condition and pack.
    pub deal_id: i64,
    pub max_price: Option<i64>,
    /// Prices in any other are not compared.
    pub currency: Option<String>,
    /// What a fall is measured from: the price when the watch was saved or last mailed, or a higher
    /// one since. `None` if there is a target and the product could not be bought then.
    pub known_price: Option<i64>,
    /// Of its mail.
    pub language: Language,
    pub created_at: Moment,
    pub mails: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    /// See [`deals::as_offered`].
    pub async fn offered(
        &self,
        connection: &impl ConnectionTrait,
        now: Timestamp,
    ) -> Result<Option<deals::row::Model>, DbErr> {
        match deals::with_a_page(&[self.deal_id]).one(connection).await? {
            Some(deal) => deals::as_offered(connection, &deal, now).await,
            None => Ok(None),
        }
    }

    pub fn watch(&self) -> Watch {
        let currency = self.currency.as_deref().and_then(|code| code.parse().ok());
        let max_price = self.max_price.map(|most| padded(from_thousandths(most), currency));
        Watch { id: self.id, max_price, currency, mails: self.mails }
    }
}
