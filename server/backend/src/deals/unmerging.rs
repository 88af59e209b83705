//! What a merge by staff changes in two products' deals, kept so that it can be taken back.

use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    merging, reports,
    row::{self, Column},
};
use crate::{
    catalogue::{
        Changes,
        staff_merge::{self, MergedProducts},
    },
    platform::database::Moment,
};

/// How things stood before a merge. The audit log stores it as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct MergeUndo {
    products: MergedProducts,
    deals: Vec<FormerDeal>,
}

#[derive(Serialize, Deserialize)]
struct FormerDeal {
    id: i64,
    product_id: Option<i64>,
    reduction_id: Option<i64>,
    merged_into: Option<i64>,
    on_sale: bool,
    published_at: Option<Timestamp>,
    reports: Vec<i64>,
}

/// Those of the products, and the crawled ones that lead to them.
async fn former_deals(
    transaction: &DatabaseTransaction,
    products: &[i64],
) -> Result<Vec<FormerDeal>, DbErr> {
    let own = merging::lock_of_products(transaction, products).await?;
    let leading = Column::MergedInto.is_in(own.iter().map(|deal| deal.id));
    let leading = row::Entity::find()
        .filter(leading)
        .filter(Column::AddressKey.is_null())
        .all(transaction)
        .await?;
    let mut former = Vec::new();
    for deal in own.into_iter().chain(leading) {
        let row::Model { id, product_id, reduction_id, merged_into, on_sale, .. } = deal;
        let reports = reports::Entity::find().filter(reports::Column::DealId.eq(id));
        let reports = reports.select_only().column(reports::Column::Id).into_tuple();
        let (reports, published_at) =
            (reports.all(transaction).await?, deal.published_at.map(Into::into));
        former.push(FormerDeal {
            id,
            product_id,
            reduction_id,
            merged_into,
            on_sale,
            published_at,
            reports,
        });
    }
    Ok(former)
}

impl MergeUndo {
    /// The products are merged, and their deals not yet.
    pub async fn new(
        transaction: &DatabaseTransaction,
        products: MergedProducts,
    ) -> Result<Self, DbErr> {
        Ok(Self { deals: former_deals(transaction, &products.ids()).await?, products })
    }

    /// `None` if the products have been merged or split again since.
    pub async fn revert(
        &self,
        transaction: &DatabaseTransaction,
        now: Timestamp,
    ) -> Result<Option<Changes>, DbErr> {
        let Some(changes) = staff_merge::unmerge(transaction, &self.products, now.into()).await?
        else {
            return Ok(None);
        };
        let ids: Vec<i64> = self.deals.iter().map(|deal| deal.id).collect();
        let present = row::lock_all(transaction, &ids).await?;
        for deal in &present {
            if let Some(kept) = deal.merged_into.filter(|_| self.was_its_own(deal.id)) {
                merging::uncopy_votes(transaction, deal.id, kept).await?;
            }
        }
        for former in &self.deals {
            let Some(deal) = present.iter().find(|deal| deal.id == former.id) else { continue };
            former.put_back(transaction, deal, now).await?;
        }
        Ok(Some(changes))
    }

    fn was_its_own(&self, id: i64) -> bool {
        self.deals.iter().any(|deal| deal.id == id && deal.merged_into.is_none())
    }
}

impl FormerDeal {
    async fn put_back(
        &self,
        transaction: &DatabaseTransaction,
        present: &row::Model,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        let Self { product_id, reduction_id, merged_into, on_sale, .. } = *self;
        let published_at = self.published_at.map(Moment::from);
        let deal = row::Model {
            product_id,
            reduction_id,
            merged_into,
            on_sale,
            published_at,
            ..present.clone()
        };
        deal.store(transaction, now).await?;
        let reports =
            reports::Entity::update_many().col_expr(reports::Column::DealId, Expr::value(self.id));
        let own = reports::Column::Id.is_in(self.reports.iter().copied());
        reports.filter(own).exec(transaction).await.map(drop)
    }
}
