//! Giving a product a past that no read has seen. Only the demo does, for its sample shops.

use contract::money::to_thousandths;
use jiff::Timestamp;
use rust_decimal::Decimal;
use sea_orm::{
    ActiveValue::{NotSet, Set},
    IntoActiveModel,
    entity::prelude::*,
};

use super::{price, product};
use crate::platform::database::Database;

/// `history` has each price with when it began, and ends with the one that was read. The next
/// refresh draws the conclusions.
pub async fn backdate(
    database: &Database,
    url: &str,
    history: &[(Timestamp, Decimal)],
) -> Result<(), DbErr> {
    let (Some((first, _)), Some((latest, _))) = (history.first(), history.last()) else {
        return Ok(());
    };
    let unread = || DbErr::RecordNotFound(format!("no price has been read at {url}"));
    let transaction = database.write().await?;
    let product = product::Entity::find().filter(product::Column::Url.eq(url));
    let product = product.one(&transaction).await?.ok_or_else(unread)?;
    let present = price::Entity::find().filter(price::Column::ProductId.eq(product.id));
    let present = present.one(&transaction).await?.ok_or_else(unread)?;
    for ((since, amount), (until, _)) in history.iter().zip(&history[1..]) {
        let earlier = price::Model {
            since: (*since).into(),
            until: Some((*until).into()),
            price: to_thousandths(*amount).ok_or(DbErr::RecordNotInserted)?,
            announced: false,
            ..present.clone()
        };
        let earlier = price::ActiveModel { id: NotSet, ..earlier.into_active_model() };
        price::Entity::insert(earlier).exec_without_returning(&transaction).await?;
    }
    price::ActiveModel { since: Set((*latest).into()), ..present.into() }
        .update(&transaction)
        .await?;
    let (first_seen_at, due_at) = (Set((*first).into()), Set(Some(product.last_seen_at)));
    product::ActiveModel { first_seen_at, due_at, ..product.into() }.update(&transaction).await?;
    transaction.commit().await
}
