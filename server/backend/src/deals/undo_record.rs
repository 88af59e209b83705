//! How things stood before a staff action on a deal. The action's entry in the audit log holds it as
//! JSON, so the fields are part of the data format.

use contract::deal::Review;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    merging::{self, Merger},
    publish::host,
    row, submission, takedown,
    typed::{DealAddress, TypedDeal},
    unmerging::MergeUndo,
};
use crate::catalogue::{self, Changes, readings::ChangedReadings, staff_merge};

#[derive(Serialize, Deserialize)]
pub(super) struct Undo {
    /// The deal that was acted on comes first.
    pub deals: Vec<FormerDeal>,
    /// Of those, as the action left them: one that has changed since is not put back. Empty if the
    /// action was about products alone, and the deals only follow them.
    pub versions: Vec<String>,
    pub product: Option<ProductUndo>,
}

/// What the action did in the catalogue.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ProductUndo {
    Readings(ChangedReadings),
    Parted { products: [i64; 2], is_parted: bool },
    Split { products: [i64; 2] },
    Merge(Box<MergeUndo>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct FormerDeal {
    pub id: i64,
    review: Review,
    review_note: Option<String>,
    expired: bool,
    on_sale: bool,
    published_at: Option<Timestamp>,
    approved_price: Option<i64>,
    /// This and the next, if the action changed them.
    typed: Option<TypedDeal>,
    address: Option<DealAddress>,
}

impl ProductUndo {
    /// What is to be published. `None` if the products are no longer as the action left them.
    pub async fn revert(
        &self,
        transaction: &DatabaseTransaction,
        now: Timestamp,
    ) -> Result<Option<Changes>, DbErr> {
        match self {
            Self::Readings(readings) => readings.revert(transaction, now.into()).await,
            Self::Parted { products, is_parted } => {
                let has_changed = catalogue::set_parted(transaction, *products, !is_parted).await?;
                Ok(has_changed.then(Changes::default))
            }
            Self::Split { products } => {
                let merged = staff_merge::merge(transaction, *products, now.into()).await?;
                let Some((mut changes, _)) = merged else { return Ok(None) };
                for merge in changes.merges.drain(..) {
                    merging::follow(transaction, merge, Merger::Staff, now.into()).await?;
                }
                Ok(Some(changes))
            }
            Self::Merge(merge) => merge.revert(transaction, now).await,
        }
    }
}

impl FormerDeal {
    pub fn new(before: &row::Model, after: &row::Model) -> Self {
        Self {
            id: before.id,
            review: before.review,
            review_note: before.review_note.clone(),
            expired: before.expired,
            on_sale: before.on_sale,
            published_at: before.published_at.map(Into::into),
            approved_price: before.approved_price,
            typed: Some(before.typed()).filter(|typed| *typed != after.typed()),
            address: Some(before.address()).filter(|address| *address != after.address()),
        }
    }

    /// Whether a deal is on sale, or replaced, is for the catalogue and its rivals to say.
    pub async fn put_back(
        &self,
        transaction: &DatabaseTransaction,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        let mut deal = row::Model {
            review: self.review,
            review_note: self.review_note.clone(),
            expired: self.expired,
            published_at: self.published_at.map(Into::into),
            approved_price: self.approved_price,
            ..row::get(transaction, self.id).await?
        };
        if !deal.is_submitted() {
            // One that has ended no longer follows its product.
            deal.title = self.typed.as_ref().map_or(deal.title, |typed| typed.title.clone());
            return deal.store(transaction, now).await;
        }
        if let Some(original) = deal.replaces {
            // A member's later change has taken the place of this one.
            let latest = submission::changes_to(original).one(transaction).await?;
            deal.on_sale = self.on_sale && latest.is_some_and(|latest| latest.id == deal.id);
            deal.merged_into = None;
        }
        if let Some(address) = self.address.clone() {
            let host = host(&address.url);
            let takedowns = takedown::covering(transaction, &Vec::from_iter(&host)).await?;
            deal = row::Model { taken_down: !takedowns.is_empty(), ..deal.moved_to(address) };
        }
        self.typed.clone().into_iter().fold(deal, row::Model::retyped).store(transaction, now).await
    }
}
