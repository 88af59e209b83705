//! Publishing a submitted deal, or holding it for a moderator, once its link check has ended.

use async_trait::async_trait;
use contract::{
    account::Role,
    crawl::{Detour, LinkState, LinkVerdict},
    deal::Review,
    limits::LIMITS,
    submission::Hold,
};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{
    Submissions, address,
    duplicates::{Among, Duplicates},
    link::DealUrl,
    row,
};
use crate::{
    blocklist,
    crawl::{link_checks, link_checks::LinkChecked},
    deals,
    deals::row::Column,
    members::{SUBMISSIONS_LOCK, accounts::account},
    platform::{
        database::sql,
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
        let deal = deals::row::Entity::find_by_id(id).lock_exclusive().one(transaction).await?;
        let Some(deal) = deal else { return Ok(()) };
        let check = link_checks::find(transaction, deal.link_check_id).await?;
        let state = check.map(|check| check.state(self.clock.now())).transpose()?;
        if state.as_ref().is_some_and(|state| !matches!(state, LinkState::Done { .. })) {
            return Ok(());
        }
        // A rule on addresses may have tightened since it was sent.
        let link = DealUrl::typed(&deal.url).ok();
        let hold = match &link {
            Some(link) => self.decide(transaction, deal, link, state.as_ref()).await?,
            None => Some(Hold::LinkUnconfirmed),
        };
        let final_product = link.zip(state).and_then(|(link, state)| link.final_product(&state));
        let (final_product, settled, hold) = (Set(final_product), Set(true), Set(hold));
        let settled = row::ActiveModel { final_product, settled, hold, ..submission.into() };
        settled.update(transaction).await.map(drop)
    }

    async fn decide(
        &self,
        transaction: &DatabaseTransaction,
        deal: deals::row::Model,
        link: &DealUrl,
        state: Option<&LinkState>,
    ) -> Result<Option<Hold>, DbErr> {
        // A moderator who was quicker than the check has the last word, and so has its member.
        if deal.review != Review::Waiting || !deal.on_sale {
            return Ok(None);
        }
        let (now, end) = (self.clock.now(), state.and_then(|state| link.destination(state)));
        let (verdict, detour) = match state {
            Some(LinkState::Done { verdict, detour, .. }) => (Some(*verdict), *detour),
            _ => (None, None),
        };
        // The address of a change, and one that staff chose, are decided already.
        let is_chosen = end.as_ref().is_some_and(|end| end.url == link.url);
        let detour = detour.filter(|_| deal.replaces.is_none() && !is_chosen);
        let known = link.known_destination(transaction, state, &self.suffixes).await?;
        let addresses = match known.as_ref().filter(|_| deal.replaces.is_none()) {
            // A short link could later be pointed anywhere, and would hide the shop from a takedown.
            Some(known) if detour == Some(Detour::OtherSite) => (known, Some(link)),
            _ => (link, end.as_ref()),
        };
        let mut deal = address::moved(transaction, deal, addresses, &self.suffixes).await?;
        deal.address_key = known.as_ref().map(DealUrl::product).or(deal.address_key);

        let hosts = [link].into_iter().chain(&end).map(|link| link.host.clone()).collect();
        let duplicates = Duplicates::find(transaction, link, state, Among::Settled, now).await?;
        let plausible = i64::from(LIMITS.plausible_discount) * 1_000;
        let is_implausible = deal.price == 0 || deal.computed_discount > Some(plausible);
        let holds = [
            (Hold::ShopTakenDown, deal.taken_down),
            (Hold::ShopListed, !blocklist::covered_among(transaction, hosts).await?.is_empty()),
            (Hold::Duplicate, deal.replaces.is_none() && duplicates.duplicate(None).is_some()),
            (Hold::RefusedBefore, duplicates.any_refused()),
            (Hold::LeftDomain, detour == Some(Detour::OtherSite) && known.is_none()),
            (Hold::FrontPage, detour == Some(Detour::FrontPage)),
            (Hold::LinkUnconfirmed, verdict != Some(LinkVerdict::Responds)),
            (Hold::ImplausibleDiscount, is_implausible),
            (Hold::NewMember, !is_trusted(transaction, deal.submitted_by).await?),
        ];
        let hold = holds.into_iter().find_map(|(hold, applies)| applies.then_some(hold));
        match hold {
            Some(_) => deal.store(transaction, now).await?,
            None => drop(deals::accepting::accept(transaction, &deal, now).await?),
        }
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
