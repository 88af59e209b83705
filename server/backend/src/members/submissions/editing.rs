//! What a member does to a deal that is sent. One that waits is changed in place. A change to any
//! other is a submission of its own that `replaces` it, and is reviewed like a new deal.

use contract::{
    deal::Review,
    problem::{FieldErrors, Problem},
    submission::SubmissionForm,
};
use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};
use service::fault::OrFault;

use super::{
    Submissions,
    intake::{SentAddress, parse_typed},
    link::DealUrl,
    mail,
};
use crate::deals::{
    replacing,
    row::{self, Column},
    submission::{self, SUBMISSIONS_LOCK},
    typed::TypedDeal,
};

fn own(member: i64, id: i64) -> Select<row::Entity> {
    row::Entity::find_by_id(id).filter(Column::SubmittedBy.eq(member))
}

async fn lock_own(
    transaction: &DatabaseTransaction,
    member: i64,
    id: i64,
) -> Result<row::Model, Problem> {
    own(member, id).lock_exclusive().one(transaction).await.or_fault()?.ok_or(Problem::DealGone)
}

/// The member's deal with this id or, if that is a change, the deal that it changes.
pub(super) async fn own_deal(
    connection: &impl ConnectionTrait,
    member: i64,
    id: i64,
) -> Result<Option<row::Model>, DbErr> {
    match own(member, id).one(connection).await? {
        Some(row::Model { replaces: Some(original), .. }) => {
            own(member, original).one(connection).await
        }
        deal => Ok(deal),
    }
}

impl Submissions {
    /// Returns the deal's id.
    pub(super) async fn change(
        &self,
        member: i64,
        id: i64,
        form: &SubmissionForm,
    ) -> Result<i64, Problem> {
        let (mut field_errors, now) = (FieldErrors::default(), self.clock.now());
        let link = Some(&form.url).filter(|url| !url.trim().is_empty());
        let link = field_errors.check("url", link.map(|url| DealUrl::typed(url)).transpose());
        let (link, typed) =
            link.zip(parse_typed(form, &mut field_errors, now)).ok_or(field_errors)?;
        let deal = own_deal(self.database.pool(), member, id).await.or_fault()?;
        let deal = deal.ok_or(Problem::DealGone)?;
        let link = link.filter(|link| link.url.as_str() != deal.url);
        let check = match &link {
            Some(link) => self.check_if_taken(member, (link, &typed), Some(deal.id)).await?,
            None => None,
        };

        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?;
        let deal = lock_own(&transaction, member, deal.id).await?;
        if let Some(link) = link.as_ref().filter(|link| Some(link.product()) != deal.address_key) {
            let rivals = self.rivals(&transaction, member, (link, &typed), check.as_ref()).await?;
            if let Some(duplicate) = rivals.except(Some(deal.id)).duplicate(Some(member)) {
                return Err(Problem::Duplicate(duplicate));
            }
        }
        let address = link.map(|link| SentAddress::New(link, check.map(|check| check.id)));
        let id = deal.id;
        self.revise(&transaction, member, deal, (address, typed)).await?;
        transaction.commit().await.map(|()| id).or_fault()
    }

    /// Without an `address`, the deal keeps its own. It takes the place of any earlier change that
    /// was not accepted.
    pub(super) async fn revise(
        &self,
        transaction: &DatabaseTransaction,
        member: i64,
        deal: row::Model,
        (address, mut typed): (Option<SentAddress>, TypedDeal),
    ) -> Result<(), Problem> {
        let now = self.clock.now();
        // A deal that is on earns more time only by a lower price or another last day.
        let is_on = deal.on_sale && !deal.lacks_approval(now) && deal.expires_at > now.into();
        if is_on && !deal.is_undercut_by(&typed) && typed.terms.ends_on == deal.terms().ends_on {
            typed.sent_at = deal.last_seen_at.into();
        }
        let open = submission::changes_to(deal.id).filter(Column::OnSale.eq(true));
        for earlier in open.lock_exclusive().all(transaction).await.or_fault()? {
            row::Model { on_sale: false, ..earlier }.store(transaction, now).await.or_fault()?;
        }
        if address.is_none() && typed == deal.typed() && is_on {
            return Ok(());
        }
        let behind = submission::behind(transaction, &deal).await.or_fault()?;
        let (sent, link_check_id) = behind.ok_or(Problem::DealGone)?;
        let address = address.unwrap_or(SentAddress::AsBefore(sent));
        let copy = if deal.review == Review::Waiting && !deal.expired {
            deal
        } else {
            self.keep_cap(transaction, member).await?;
            let change = row::Model {
                submitted_by: Some(member),
                replaces: Some(deal.id),
                taken_down: deal.taken_down,
                link_check_id,
                ..row::Model::new(now.into())
            };
            change.moved_to(deal.address())
        };
        self.write(transaction, copy, address, typed).await.map(drop).or_fault()
    }

    /// A second press is harmless. The deal still counts for the daily cap.
    pub(super) async fn take_back(&self, member: i64, id: i64) -> Result<(), Problem> {
        let (transaction, now) =
            (self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?, self.clock.now());
        let deal = lock_own(&transaction, member, id).await?;
        if deal.is_absorbed() {
            return Err(Problem::DealClosed);
        }
        let withdraw = async {
            let deal = row::Model {
                on_sale: false,
                ..replacing::lead_to(&transaction, deal, None).await?
            };
            deal.store(&transaction, now).await?;
            replacing::follow_deals(&transaction, &[deal], now).await
        };
        withdraw.await.or_fault()?;
        transaction.commit().await.or_fault()
    }

    /// It is then as staff left it. If they had not decided, the holds are tried again.
    pub(super) async fn put_back(&self, member: i64, id: i64) -> Result<(), Problem> {
        let (transaction, now) =
            (self.database.write_alone(SUBMISSIONS_LOCK).await.or_fault()?, self.clock.now());
        let deal = lock_own(&transaction, member, id).await?;
        if deal.replaces.is_some() {
            return Err(Problem::DealClosed);
        }
        if !deal.is_withdrawn() {
            return Ok(());
        }
        self.restorings.admit(&member)?;
        let restore = async {
            let deal = row::Model { on_sale: true, ..deal };
            deal.store(&transaction, now).await?;
            if deal.review == Review::Waiting {
                submission::unsettle(&transaction, id).await?;
                self.settle(&transaction, id).await?;
            }
            replacing::follow_deals(&transaction, &[deal], now).await?;
            mail::note_as_known(&transaction, id, now).await
        };
        restore.await.or_fault()?;
        transaction.commit().await.or_fault()
    }
}
