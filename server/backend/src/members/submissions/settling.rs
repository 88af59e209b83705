//! Publishing a submitted deal, or holding it for a moderator, once its link check has ended.

use async_trait::async_trait;
use contract::{account::Role, deal::Review, deal_state::Hold};
use model::{
    crawl::{Detour, LinkState, LinkVerdict},
    limits::LIMITS,
};
use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{
    Submissions, address,
    duplicates::{DuplicateScope, Duplicates},
    link::DealUrl,
    mail,
};
use crate::{
    blocklist,
    crawl::{link_checks, link_checks::LinkChecked},
    deals::{
        self, accepting, replacing,
        row::Column,
        submission::{self, SUBMISSIONS_LOCK},
    },
    members::accounts::account,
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
        let unsettled =
            submission::Entity::find_by_id(id).filter(submission::Column::Settled.eq(false));
        let Some(sent) = unsettled.one(transaction).await? else { return Ok(()) };
        let deal = deals::row::Entity::find_by_id(id).lock_exclusive().one(transaction).await?;
        let Some(deal) = deal else { return Ok(()) };
        let check = link_checks::find(transaction, deal.link_check_id).await?;
        let state = check.map(|check| check.state(self.clock.now())).transpose()?;
        if state.as_ref().is_some_and(|state| !matches!(state, LinkState::Done { .. })) {
            return Ok(());
        }
        // A rule on addresses may have tightened since it was sent.
        let (hold, final_product) = match DealUrl::typed(&deal.url) {
            // A moderator who was quicker than the check has the last word, and so has its member.
            _ if deal.review != Review::Waiting || !deal.on_sale => (None, None),
            Ok(link) => self.decide(transaction, deal, &link, state.as_ref()).await?,
            Err(_) => (Some(Hold::LinkUnconfirmed), None),
        };
        submission::settle(transaction, id, hold, final_product.or(sent.final_product)).await
    }

    /// Returns why it is held, and the key of where its link led if that is the same product.
    async fn decide(
        &self,
        transaction: &DatabaseTransaction,
        mut deal: deals::row::Model,
        link: &DealUrl,
        state: Option<&LinkState>,
    ) -> Result<(Option<Hold>, Option<String>), DbErr> {
        let (now, end) = (self.clock.now(), state.and_then(|state| link.destination(state)));
        let original = accepting::original_of(transaction, &deal).await?;
        // The address of the deal that it changes was judged already.
        let is_new = original.as_ref().is_none_or(|original| original.url != deal.url);
        let known = link.known_destination(transaction, state).await?.filter(|_| is_new);
        // Nor is an end in doubt that staff have chosen as the address.
        let is_its_end = known.is_some() || end.as_ref().is_some_and(|end| end.url == link.url);
        let (verdict, detour) = match state {
            Some(LinkState::Done { verdict, detour, .. }) => {
                (Some(*verdict), detour.filter(|_| !is_its_end))
            }
            _ => (None, None),
        };
        if is_new {
            // A short link could later be pointed anywhere, and would hide the shop from a takedown.
            let addresses = match known.as_ref().filter(|known| known.product() != link.product()) {
                Some(known) => (known, Some(link)),
                None => (link, end.as_ref()),
            };
            deal = address::moved(transaction, deal, addresses, &self.suffixes).await?;
        }

        let hosts = [link].into_iter().chain(&end).map(|link| link.host.clone()).collect();
        let rivals =
            Duplicates::find(transaction, link, state, DuplicateScope::Settled, now).await?;
        let rivals = rivals.except(deal.replaces).not_undercut_by(&deal.typed(), None);
        let published =
            deals::row::Model { on_sale: true, ..deal.as_accepted(original.as_ref(), now) };
        let replacement = replacing::preview_replacement(transaction, &published, now).await?;
        let is_kept_out = original.as_ref().is_some_and(|original| original.lacks_approval(now));
        let plausible = i64::from(LIMITS.plausible_discount) * 1_000;
        let is_implausible = deal.price == 0 || deal.computed_discount > Some(plausible);
        let holds = [
            (Hold::ShopTakenDown, deal.taken_down),
            (
                Hold::ShopBlocklisted,
                !blocklist::covered_among(transaction, hosts).await?.is_empty(),
            ),
            (Hold::Duplicate, is_new && rivals.duplicate(None).is_some()),
            (Hold::RefusedBefore, is_kept_out || is_new && rivals.any_refused()),
            (Hold::LeftDomain, is_new && detour == Some(Detour::OtherSite)),
            (Hold::FrontPage, is_new && detour == Some(Detour::FrontPage)),
            (Hold::LinkUnconfirmed, is_new && verdict != Some(LinkVerdict::Responds)),
            (Hold::OtherPage, is_new && detour == Some(Detour::OtherPage)),
            (Hold::ImplausibleDiscount, is_implausible),
            (Hold::Replaces, replacement.replaces.is_some()),
            (Hold::NewMember, !is_trusted(transaction, deal.submitted_by).await?),
        ];
        let hold = holds.into_iter().find_map(|(hold, applies)| applies.then_some(hold));
        let stored = match hold {
            Some(_) => deal.store(transaction, now).await.map(|()| deal)?,
            None => accepting::accept(transaction, &deal, original.as_ref(), now).await?,
        };
        let id = stored.id;
        replacing::follow_deals(
            transaction,
            &Vec::from_iter(original.into_iter().chain([stored])),
            now,
        )
        .await?;
        if hold.is_none() {
            mail::note_as_known(transaction, id, now).await?;
        }
        Ok((hold, end.filter(|_| detour.is_none()).map(|end| end.product())))
    }
}

/// Staff, and members with an accepted deal. The first of those only a moderator can have accepted.
async fn is_trusted(connection: &impl ConnectionTrait, member: Option<i64>) -> Result<bool, DbErr> {
    let Some(member) = member else { return Ok(false) };
    let account = account::usable().filter(account::Column::Id.eq(member)).one(connection).await?;
    let Some(account) = account else { return Ok(false) };
    let accepted = deals::row::Entity::find()
        .filter(Column::SubmittedBy.eq(member))
        .filter(Column::Replaces.is_null())
        .filter(Column::Review.eq(Review::Accepted));
    Ok(account.to_account()?.role > Role::Member || accepted.one(connection).await?.is_some())
}
