//! One page as a read got it. One whose offers are as they were costs a single statement;
//! [`super::recording`] records any other.

use std::time::Duration;

use jiff::Timestamp;
use model::domain::Domain;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};

use super::{
    observed::ObservedOffer,
    page::{self, KnownPage},
};
use crate::platform::database::{Moment, to_json};

const LONGEST_QUEUE: Duration = Duration::from_mins(10);

pub struct PageVisit {
    pub source_id: i64,
    pub shop: Domain,
    /// The page's, among those of its source.
    pub key: String,
    /// As in [`super::offer::Model`].
    pub read_with: Option<i64>,
    pub read_began: Moment,
    pub at: Moment,
    /// Its `products` are still those of the last read.
    pub page: KnownPage,
    /// `None` if the shop says that they are as before.
    pub offers: Option<Vec<ObservedOffer>>,
}

/// One statement on one row. Returns `false`, having written nothing, if there is more to record:
/// the offers are others, or went unseen for too long.
pub async fn record_unchanged_page(
    transaction: &DatabaseTransaction,
    visit: &PageVisit,
) -> Result<bool, DbErr> {
    let update = page::Entity::update_many()
        .set(visit.page.columns(visit.at)?)
        .filter(visit.is_the_page())
        .filter(page::Column::Fingerprint.eq(visit.page.fingerprint))
        .filter(page::Column::ExpiresAt.gt(visit.soon()));
    Ok(visit.page.fingerprint.is_some() && update.exec(transaction).await?.rows_affected > 0)
}

impl PageVisit {
    pub fn without_offers(&self) -> Self {
        let (shop, key, page) = (self.shop.clone(), self.key.clone(), self.page.clone());
        Self { shop, key, page, offers: None, ..*self }
    }

    /// A refresh may find a page lapsed while the visit that would have saved it waits to be written.
    pub(super) fn soon(&self) -> Moment {
        (Timestamp::from(self.at) + LONGEST_QUEUE).into()
    }

    pub(super) fn expires_at(&self) -> Moment {
        self.page.expires_at.unwrap_or(self.at)
    }

    pub(super) fn is_the_page(&self) -> sea_orm::Condition {
        sea_orm::Condition::all()
            .add(page::Column::SourceId.eq(self.source_id))
            .add(page::Column::Key.eq(&self.key))
    }

    pub(super) fn columns(&self, page: &KnownPage) -> Result<page::ActiveModel, DbErr> {
        Ok(page::ActiveModel {
            source_id: Set(self.source_id),
            key: Set(self.key.clone()),
            fingerprint: Set(page.fingerprint),
            products: Set(to_json(&page.products)?),
            ..page.columns(self.at)?
        })
    }
}
