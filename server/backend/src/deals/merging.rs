//! The deals of products that turn out to be one. One deal stays, and the other's id leads to it.

use contract::deal::Review;
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use super::{
    listing::relist,
    row::{self, Column},
};
use crate::{
    catalogue::{Merge, ProductState},
    platform::database::{Moment, sql},
};

/// From deal `$2` to deal `$1`, as are the next. Of a member's two votes, the one on `$1` counts.
const COPY: [&str; 2] = [
    "INSERT INTO votes (deal_id, account_id, value, merged_from)
     SELECT $1, account_id, value, $2 FROM votes WHERE deal_id = $2 ON CONFLICT DO NOTHING",
    "INSERT INTO mailed_deals (account_id, deal_id, price, mailed_at)
     SELECT account_id, $1, price, mailed_at FROM mailed_deals WHERE deal_id = $2
     ON CONFLICT DO NOTHING",
];
const MOVE: [&str; 2] = [
    "UPDATE reports SET deal_id = $1 WHERE deal_id = $2",
    "UPDATE deals SET merged_into = $1 WHERE merged_into = $2",
];
const LEAD_ON: &str = "UPDATE deals SET merged_into = $1, product_id = NULL, on_sale = FALSE,
                       updated_at = $3 WHERE id = $2";

/// Who has found two products to be one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Merger {
    /// A refusal of either stands, or a shop could shed one by renaming the product.
    Crawl,
    /// A published deal stays so: the other was most likely refused as its duplicate.
    Staff,
}

/// With the record of who was mailed the deal. They are copied, so that a merge can be undone.
pub(super) async fn copy_votes(
    transaction: &DatabaseTransaction,
    from: i64,
    to: i64,
) -> Result<(), DbErr> {
    let mut copied = 0;
    for statement in COPY {
        let copy = sql(transaction, statement, [to.into(), from.into()]);
        copied += transaction.execute_raw(copy).await?.rows_affected();
    }
    if copied > 0 { relist(transaction, &[to]).await } else { Ok(()) }
}

/// Takes back the votes of [`copy_votes`].
pub(super) async fn uncopy_votes(
    transaction: &DatabaseTransaction,
    from: i64,
    to: i64,
) -> Result<(), DbErr> {
    let uncopy = "DELETE FROM votes WHERE deal_id = $1 AND merged_from = $2";
    let done = transaction.execute_raw(sql(transaction, uncopy, [to.into(), from.into()])).await?;
    if done.rows_affected() > 0 { relist(transaction, &[to]).await } else { Ok(()) }
}

/// Makes the deal `from` lead to the deal `to`, with all that members said of it.
async fn hand_over(
    transaction: &DatabaseTransaction,
    from: i64,
    to: i64,
    now: Moment,
) -> Result<(), DbErr> {
    copy_votes(transaction, from, to).await?;
    for statement in MOVE {
        transaction.execute_raw(sql(transaction, statement, [to.into(), from.into()])).await?;
    }
    transaction
        .execute_raw(sql(transaction, LEAD_ON, [to.into(), from.into(), now.into()]))
        .await?;
    relist(transaction, &[from, to]).await
}

/// The deals of these products, oldest first.
pub(super) async fn lock_of_products(
    transaction: &DatabaseTransaction,
    products: &[i64],
) -> Result<Vec<row::Model>, DbErr> {
    let deals = row::Entity::find().filter(Column::ProductId.is_in(products.iter().copied()));
    deals.order_by_asc(Column::Id).lock_exclusive().all(transaction).await
}

pub(super) async fn follow(
    transaction: &DatabaseTransaction,
    Merge { absorbed, survivor, reductions }: Merge,
    merger: Merger,
    now: Moment,
) -> Result<(), DbErr> {
    let moved = row::Entity::update_many().col_expr(Column::ProductId, Expr::value(survivor));
    moved.filter(Column::ProductId.eq(absorbed)).exec(transaction).await?;
    let deals = lock_of_products(transaction, &[survivor]).await?;
    let is_of_them =
        |deal: &row::Model| reductions.iter().flatten().any(|id| Some(*id) == deal.reduction_id);
    let (mut pair, others): (Vec<_>, Vec<_>) = deals.into_iter().partition(is_of_them);
    if merger == Merger::Staff {
        pair.sort_by_key(|deal| deal.review != Review::Accepted);
    }
    if let (Some([_, reduction]), Some((kept, rest))) = (reductions, pair.split_first_mut()) {
        kept.reduction_id = Some(reduction);
        for other in rest {
            // Neither becomes news again.
            if other.on_sale && (!kept.on_sale || other.published_at < kept.published_at) {
                (kept.on_sale, kept.published_at) = (true, other.published_at);
                kept.is_old_news = other.is_old_news;
            }
            if other.review == Review::Refused && merger == Merger::Crawl {
                (kept.review, kept.review_note) = (other.review, other.review_note.take());
            }
            hand_over(transaction, other.id, kept.id, now).await?;
        }
        kept.store(transaction, now.into()).await?;
    }
    let accepted =
        pair.iter().take(1).chain(others.iter().rev()).find(|it| it.review == Review::Accepted);
    if let Some(accepted) = accepted.filter(|_| merger == Merger::Staff) {
        for refused in others.iter().filter(|deal| deal.review == Review::Refused) {
            hand_over(transaction, refused.id, accepted.id, now).await?;
        }
    }
    Ok(())
}

/// Gives a product that was split off `deal` the deal that it had before they were merged, if any.
/// Returns whether there was one.
pub(super) async fn revive(
    transaction: &DatabaseTransaction,
    deal: i64,
    product: &ProductState,
    is_its_address: impl Fn(&str) -> bool,
    now: Moment,
) -> Result<bool, DbErr> {
    let merged = row::Entity::find().filter(Column::MergedInto.eq(deal)).order_by_asc(Column::Id);
    let merged = merged.filter(Column::SourceId.is_not_null()).all(transaction).await?;
    let Some(former) = merged.into_iter().find(|row| is_its_address(&row.url)) else {
        return Ok(false);
    };
    let (product_id, reduction_id) = (Some(product.id), product.reduction.map(|it| it.id));
    let revived = row::Model { product_id, reduction_id, merged_into: None, ..former };
    revived.store(transaction, now.into()).await.map(|()| true)
}
