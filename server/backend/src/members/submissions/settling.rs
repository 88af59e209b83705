//! Publishing a submitted deal, or holding it for a moderator, once its link check has ended.

use async_trait::async_trait;
use contract::{
    account::Role,
    crawl::{LinkState, LinkVerdict},
    deal::Review,
    limits::LIMITS,
    submission::Hold,
};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};

use super::{
    Submissions,
    duplicates::{Among, Duplicates},
    link::DealUrl,
    row,
};
use crate::{
    blocklist,
    crawl::{
        link_checks,
        link_checks::{LinkChecked, capped_as},
    },
    deals,
    deals::{row::Column, takedowns_covering},
    members::{SUBMISSIONS_LOCK, accounts::account},
    platform::{
        database::sql,
        host_path,
        jobs::{Attempt, Handler, JobOutcome},
    },
};

const CHECKED: &str = "
    SELECT deal_id FROM submissions WHERE NOT settled AND NOT EXISTS (
        SELECT 1 FROM deals JOIN link_checks ON link_checks.id = link_check_id
        WHERE deals.id = deal_id AND link_checks.verdict IS NULL
    ) ORDER BY deal_id";

/// Settles deals as their checks end, whether or not anyone is watching.
#[async_trait]
impl Handler<LinkChecked> for Submissions {
    async fn handle(&self, job: LinkChecked, _: &Attempt) -> Result<JobOutcome, DbErr> {
        // Looked up under the lock, or a deal that is being sent in just now would be missed.
        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await?;
        let deals = deals::row::Entity::find().filter(Column::LinkCheckId.eq(job.0));
        for deal in deals.all(&transaction).await? {
            self.settle(&transaction, deal.id).await?;
        }
        transaction.commit().await.map(|()| JobOutcome::Done)
    }
}

impl Submissions {
    pub(super) async fn settle_checked(&self) -> Result<(), DbErr> {
        let pool = self.database.pool();
        for checked in pool.query_all_raw(sql(pool, CHECKED, [])).await? {
            let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await?;
            self.settle(&transaction, checked.try_get_by(0)?).await?;
            transaction.commit().await?;
        }
        Ok(())
    }

    /// Does nothing while the check is under way, or a second time. The caller holds [`SUBMISSIONS_LOCK`].
    pub(super) async fn settle(
        &self,
        transaction: &DatabaseTransaction,
        id: i64,
    ) -> Result<(), DbErr> {
        let unsettled = row::Entity::find_by_id(id).filter(row::Column::Settled.eq(false));
        let Some(submission) = unsettled.one(transaction).await? else { return Ok(()) };
        let Some(deal) = deals::row::Entity::find_by_id(id).one(transaction).await? else {
            return Ok(());
        };
        let check = match deal.link_check_id {
            Some(check) => link_checks::row::Entity::find_by_id(check).one(transaction).await?,
            None => None,
        };
        let state = check.map(|check| check.state(self.clock.now())).transpose()?;
        if state.as_ref().is_some_and(|state| !matches!(state, LinkState::Done { .. })) {
            return Ok(());
        }
        // Staff may have edited the address into one that we would not take from a member.
        let link = DealUrl::typed(&deal.url).ok();
        let hold = match &link {
            Some(link) => self.decide(transaction, &deal, link, state.as_ref()).await?,
            None => Some(Hold::LinkUnconfirmed),
        };
        let settled = row::ActiveModel {
            final_product: Set(link
                .zip(state)
                .and_then(|(link, state)| link.final_product(&state))),
            settled: Set(true),
            hold: Set(hold),
            ..submission.into()
        };
        settled.update(transaction).await.map(drop)
    }

    async fn decide(
        &self,
        transaction: &DatabaseTransaction,
        deal: &deals::row::Model,
        link: &DealUrl,
        state: Option<&LinkState>,
    ) -> Result<Option<Hold>, DbErr> {
        let now = self.clock.now();
        let is_taken_down = async |link: &DealUrl| {
            takedowns_covering(transaction, &[&link.host]).await.map(|found| !found.is_empty())
        };
        // A short link could later be pointed anywhere, and would hide the shop from a takedown.
        let destination = state.and_then(|state| link.destination(state));
        let shown = match &destination {
            Some(end) if end.host != link.host && !is_taken_down(link).await? => end,
            _ => link,
        };
        let taken_down = is_taken_down(shown).await?;
        let hosts = [link.host.clone(), shown.host.clone()].into();
        let duplicates = Duplicates::find(transaction, link, state, Among::Settled, now).await?;
        let responds =
            matches!(state, Some(LinkState::Done { verdict: LinkVerdict::Responds, .. }));
        let plausible = i64::from(LIMITS.plausible_discount) * 1_000;
        let holds = [
            (Hold::ShopTakenDown, taken_down),
            (Hold::ShopListed, !blocklist::covered_among(transaction, hosts).await?.is_empty()),
            (Hold::Duplicate, duplicates.duplicate(None).is_some()),
            (Hold::RefusedBefore, duplicates.any_refused()),
            (Hold::LinkUnconfirmed, !responds),
            (
                Hold::ImplausibleDiscount,
                deal.price == 0 || deal.computed_discount > Some(plausible),
            ),
            (Hold::NewMember, !is_trusted(transaction, deal.submitted_by).await?),
        ];
        let hold = holds.into_iter().find_map(|(hold, applies)| applies.then_some(hold));

        let mut columns = deals::row::ActiveModel {
            url: Set(shown.url.to_string()),
            host_path: Set(host_path::of(shown.host.as_str())),
            shop: Set(capped_as(&shown.address, &self.suffixes)),
            taken_down: Set(taken_down),
            ..Default::default()
        };
        if hold.is_none() {
            columns.review = Set(Review::Accepted);
            columns.published_at = Set(Some(now.into()));
        }
        // A moderator who was quicker than the check has the last word.
        let undecided = deals::row::Entity::update_many()
            .filter(Column::Id.eq(deal.id))
            .filter(Column::Review.eq(Review::Waiting));
        undecided.set(columns).exec(transaction).await?;
        Ok(hold)
    }
}

/// Staff, and members with an accepted deal. The first of those only a moderator can have accepted.
async fn is_trusted(connection: &impl ConnectionTrait, member: Option<i64>) -> Result<bool, DbErr> {
    let Some(member) = member else { return Ok(false) };
    let account = account::usable().filter(account::Column::Id.eq(member)).one(connection).await?;
    let Some(account) = account else { return Ok(false) };
    let accepted = deals::row::Entity::find()
        .filter(Column::SubmittedBy.eq(member))
        .filter(Column::Review.eq(Review::Accepted));
    Ok(account.to_account()?.role > Role::Visitor || accepted.one(connection).await?.is_some())
}
