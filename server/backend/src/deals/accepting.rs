//! What becomes of a deal that is accepted. A member's change goes into the deal that it changes.

use contract::deal::Review;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::ApprovalEffect;

use super::{replacing, row, state};

/// The deal that `change` is a change to, if it is one.
pub(crate) async fn original_of(
    connection: &impl ConnectionTrait,
    change: &row::Model,
) -> Result<Option<row::Model>, DbErr> {
    let Some(id) = change.replaces else { return Ok(None) };
    row::Entity::find_by_id(id).one(connection).await
}

impl row::Model {
    /// What accepting it publishes: itself or, for a change, its `original` with its values.
    pub(crate) fn as_accepted(&self, original: Option<&Self>, now: Timestamp) -> Self {
        let (review, review_note) = (Review::Accepted, None);
        let Some(original) = original else {
            let (published_at, approved_price) =
                (Some(now.into()), self.product_id.map(|_| self.price));
            return Self { review, review_note, published_at, approved_price, ..self.clone() };
        };
        let was_on = original.review == review && original.expires_at > now.into();
        let changed = Self {
            review,
            review_note,
            expired: false,
            taken_down: self.taken_down,
            published_at: original.published_at.filter(|_| was_on).or(Some(now.into())),
            fell_at: (self.price < original.price).then(|| now.into()).or(original.fell_at),
            ..original.clone()
        };
        changed.moved_to(self.address()).retyped(self.typed())
    }

    /// Whether staff keep it out of the lists, or have yet to decide.
    pub(crate) fn lacks_approval(&self, now: Timestamp) -> bool {
        self.review != Review::Accepted || self.expired && self.expires_at > now.into()
    }
}

/// Returns the deal that is published. The caller has its rivals follow.
pub(crate) async fn accept(
    transaction: &DatabaseTransaction,
    deal: &row::Model,
    original: Option<&row::Model>,
    now: Timestamp,
) -> Result<row::Model, DbErr> {
    if let Some(original) = original {
        let merged_into = Some(original.id);
        let change = row::Model { merged_into, on_sale: false, ..deal.as_accepted(None, now) };
        change.store(transaction, now).await?;
    }
    let published = deal.as_accepted(original, now);
    published.store(transaction, now).await.map(|()| published)
}

/// What approving `deal` would come to or, if it is approved, restoring it. Nothing is written.
pub(crate) async fn effect(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    now: Timestamp,
) -> Result<Option<ApprovalEffect>, DbErr> {
    let original = original_of(connection, deal).await?;
    let mut published = match deal.review {
        _ if !deal.lacks_approval(now) || original.is_some() && !deal.on_sale => return Ok(None),
        Review::Accepted => row::Model { expired: false, ..deal.clone() },
        _ => deal.as_accepted(original.as_ref(), now),
    };
    let replacement = replacing::preview_replacement(connection, &published, now).await?;
    if published.is_submitted() && !published.is_withdrawn() {
        (published.merged_into, published.on_sale) =
            (replacement.replaced_by, replacement.replaced_by.is_none());
    }
    Ok(Some(ApprovalEffect {
        state: state::of(connection, &published, now).await?,
        replaces: replacement.replaces,
        approves_original: original.is_some_and(|original| original.lacks_approval(now)),
    }))
}
