//! Finding a product by the key of one of its addresses.

use sea_orm::{QueryOrder, entity::prelude::*};

use super::keys;

/// Of several that have the address, the latest to be found.
pub async fn product_at(
    connection: &impl ConnectionTrait,
    address_key: &str,
) -> Result<Option<i64>, DbErr> {
    let by_key = keys::Entity::find().filter(keys::Column::Key.eq(address_key));
    let holder = by_key.order_by_desc(keys::Column::ProductId).one(connection).await?;
    Ok(holder.map(|holder| holder.product_id))
}
