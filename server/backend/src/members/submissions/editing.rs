//! What a member does to a deal that is sent. One that waits is changed in place. A change to a
//! published one is a deal of its own that `replaces` it, and is reviewed like any other.

use contract::{deal::Review, problem::Problem, submission::SubmissionForm};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QuerySelect, entity::prelude::*};
use service::fault::OrFault;

use super::{Submissions, intake::parse_typed, link::DealUrl, row};
use crate::{
    deals::{
        self,
        row::{Column, Model as DealRow},
        typed::TypedDeal,
    },
    members::SUBMISSIONS_LOCK,
};

impl DealRow {
    /// Whether its member may still change it.
    pub(super) fn is_open(&self, now: Timestamp) -> bool {
        self.review != Review::Refused && self.hindrance(now).is_none()
    }

    /// Whether `new` is the same offer for less. A source's deal is the shop's word, and stays so.
    pub(super) fn is_undercut_by(&self, new: &TypedDeal) -> bool {
        self.product_id.is_none() && new.currency == self.currency && new.price < self.price
    }
}

async fn own(transaction: &DatabaseTransaction, member: i64, id: i64) -> Result<DealRow, Problem> {
    let own = deals::row::Entity::find_by_id(id).filter(Column::SubmittedBy.eq(member));
    own.lock_exclusive().one(transaction).await.or_fault()?.ok_or(Problem::DealGone)
}

/// The member's change to a published deal that is still to be decided.
pub(super) async fn waiting_change(
    connection: &impl ConnectionTrait,
    member: i64,
    deal: i64,
) -> Result<Option<DealRow>, DbErr> {
    deals::row::Entity::find()
        .filter(Column::SubmittedBy.eq(member))
        .filter(Column::Replaces.eq(deal))
        .filter(Column::Review.eq(Review::Waiting))
        .filter(Expr::cust("on_sale AND NOT expired"))
        .one(connection)
        .await
}

impl Submissions {
    /// Returns the id under which the member can follow the change.
    pub(super) async fn change(
        &self,
        member: i64,
        id: i64,
        form: &SubmissionForm,
    ) -> Result<i64, Problem> {
        let (mut flaws, now) = (Default::default(), self.clock.now());
        let typed = parse_typed(form, &mut flaws, now).ok_or(flaws)?;
        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?;
        let deal = own(&transaction, member, id).await?;
        if !deal.is_open(now) {
            return Err(Problem::DealClosed);
        }
        // Only a lower price is news that earns the deal more time in the lists.
        let sent_at = if deal.is_undercut_by(&typed) { now } else { deal.last_seen_at.into() };
        let typed = TypedDeal { sent_at, ..typed };
        let id = match deal.review {
            _ if typed == deal.typed() => return Ok(id),
            Review::Accepted => self.propose_change(&transaction, member, &deal, typed).await?,
            _ => self.retype(&transaction, deal, typed).await.or_fault()?,
        };
        transaction.commit().await.map(|()| id).or_fault()
    }

    pub(super) async fn propose_change(
        &self,
        transaction: &DatabaseTransaction,
        member: i64,
        published: &DealRow,
        typed: TypedDeal,
    ) -> Result<i64, Problem> {
        if let Some(change) = waiting_change(transaction, member, published.id).await.or_fault()? {
            return self.retype(transaction, change, typed).await.or_fault();
        }
        self.keep_cap(transaction, member).await?;
        let link = DealUrl::typed(&published.url).map_err(|_| Problem::DealClosed)?;
        let grounds = (published.link_check_id, Some(published.id));
        self.insert(transaction, member, (link, typed), grounds).await.or_fault()
    }

    async fn retype(
        &self,
        transaction: &DatabaseTransaction,
        deal: DealRow,
        typed: TypedDeal,
    ) -> Result<i64, DbErr> {
        // A moderator may be deciding on it just now.
        let waiting = deals::row::Entity::find_by_id(deal.id).lock_exclusive().one(transaction);
        let Some(deal) = waiting.await?.filter(|deal| deal.review == Review::Waiting) else {
            return Ok(deal.id);
        };
        let deal = deal.retyped(typed);
        deal.store(transaction, self.clock.now()).await?;
        let anew =
            row::ActiveModel { deal_id: Set(deal.id), settled: Set(false), ..Default::default() };
        row::Entity::update(anew).exec_without_returning(transaction).await?;
        self.settle(transaction, deal.id).await.map(|()| deal.id)
    }

    /// A second press is harmless. The deal still counts for the daily cap.
    pub(super) async fn take_back(&self, member: i64, id: i64) -> Result<(), Problem> {
        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?;
        let deal = own(&transaction, member, id).await?;
        if deal.review != Review::Waiting {
            return Err(Problem::DealClosed);
        }
        DealRow { on_sale: false, ..deal }
            .store(&transaction, self.clock.now())
            .await
            .or_fault()?;
        transaction.commit().await.or_fault()
    }
}
