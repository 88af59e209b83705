//! `listed_deals`: one narrow row for each deal that is in the lists, with what they filter and sort
//! by. It follows from `deals` alone, so whoever changes a deal or its votes calls [`relist`].

use std::collections::HashMap;

use contract::deal::Review;
use model::{category::Category, price_history::PriceVerdict};
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use super::{rank, row};
use crate::platform::{bulk, database::Moment};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "listed_deals")]
pub struct Model {
    /// The deal's.
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: i64,
    pub shop: String,
    pub title: String,
    pub words: String,
    pub family: Option<i64>,
    pub category: Option<Category>,
    pub country: Option<String>,
    pub currency: Option<String>,
    pub price: i64,
    pub verdict: PriceVerdict,
    /// This and the next two are those of [`rank`].
    pub saving: i64,
    pub rank: i64,
    pub heat: i64,
    pub published_at: Moment,
    pub expires_at: Moment,
    /// When it was published or last fell.
    pub news_at: Moment,
    /// A member sent it in.
    pub is_submitted: bool,
    pub needs_voucher: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    /// `None` unless it belongs in the lists.
    pub(super) fn of(deal: &row::Model) -> Option<Self> {
        let is_shown =
            deal.on_sale && !deal.expired && !deal.taken_down && deal.review == Review::Accepted;
        is_shown.then(|| Self {
            id: deal.id,
            shop: deal.shop.clone(),
            title: deal.title.clone(),
            words: deal.words.clone(),
            family: deal.family,
            category: deal.category,
            country: deal.country.clone(),
            currency: deal.currency.clone(),
            price: deal.price,
            verdict: deal.verdict,
            saving: rank::saving(deal),
            rank: rank::best(deal),
            heat: rank::heat(deal),
            published_at: deal.published(),
            expires_at: deal.expires_at,
            news_at: deal.published().max(deal.fell_at.unwrap_or(Moment::MIN)),
            is_submitted: deal.is_submitted(),
            needs_voucher: deal.voucher_code.is_some(),
        })
    }
}

/// Brings the lists in line with the deals that have these ids.
pub(crate) async fn relist(transaction: &DatabaseTransaction, ids: &[i64]) -> Result<(), DbErr> {
    for ids in ids.chunks(crate::platform::batches::BATCH_ROWS) {
        let deals = row::Entity::find().filter(row::Column::Id.is_in(ids.iter().copied()));
        let deals = deals.order_by_asc(row::Column::Id).lock_exclusive().all(transaction).await?;
        let listed = Entity::find().filter(Column::Id.is_in(ids.iter().copied()));
        let listed = listed.all(transaction).await?;
        replace(transaction, listed, deals.iter().filter_map(Model::of).collect()).await?;
    }
    Ok(())
}

/// Puts `after` in place of `before`, writing only the rows and columns that differ.
pub(super) async fn replace(
    transaction: &DatabaseTransaction,
    before: Vec<Model>,
    mut after: Vec<Model>,
) -> Result<(), DbErr> {
    let mut before: HashMap<i64, Model> = before.into_iter().map(|row| (row.id, row)).collect();
    let known = after.iter().filter_map(|row| Some((before.get(&row.id)?, row)));
    let columns = bulk::differing(known, &[Column::Rank]);
    after.retain(|row| before.remove(&row.id).as_ref() != Some(row));
    if !before.is_empty() {
        Entity::delete_many()
            .filter(Column::Id.is_in(before.into_keys()))
            .exec(transaction)
            .await?;
    }
    bulk::overwrite(transaction, after, columns).await
}
