//! One row of `storefronts`: a shop in one country and currency. `/it` and `/fr` of one domain may
//! sell the same article at different prices, so each has its own products.

use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};

use super::{agreement::differ, observed::OfferDefaults};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "storefronts")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub shop_id: i64,
    pub country: Option<String>,
    pub currency: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// What tells the storefronts of one shop apart. It is what a source is known to sell in.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Market {
    pub country: Option<String>,
    pub currency: Option<String>,
}

impl Market {
    pub fn of(defaults: OfferDefaults) -> Self {
        Self {
            country: defaults.country.map(Into::into),
            currency: defaults.currency.map(Into::into),
        }
    }

    /// What is not known is no difference.
    pub fn may_be(&self, other: &Self) -> bool {
        !differ(&self.country, &other.country) && !differ(&self.currency, &other.currency)
    }
}

impl Model {
    pub fn market(&self) -> Market {
        Market { country: self.country.clone(), currency: self.currency.clone() }
    }
}

/// The id of the shop's storefront for `market`, which is added if need be. The shop is locked.
pub async fn id_of(
    transaction: &DatabaseTransaction,
    shop_id: i64,
    market: &Market,
) -> Result<i64, DbErr> {
    let known = Entity::find().filter(Column::ShopId.eq(shop_id)).all(transaction).await?;
    if let Some(storefront) = known.iter().find(|storefront| storefront.market() == *market) {
        return Ok(storefront.id);
    }
    let Market { country, currency } = market.clone();
    let new = ActiveModel {
        shop_id: Set(shop_id),
        country: Set(country),
        currency: Set(currency),
        ..Default::default()
    };
    Ok(Entity::insert(new).exec(transaction).await?.last_insert_id)
}
