//! A member's own deals, and how each of them stands.

use contract::{
    deal_state::{DealState, Hold},
    submission::{DealValues, LinkStatus, Submission, SubmissionPage, SubmittedChange},
};
use model::money::{from_thousandths, padded};
use sea_orm::{QueryOrder, QuerySelect, QueryTrait, entity::prelude::*};

use super::{
    Submissions,
    duplicates::{DuplicateScope, Duplicates},
    editing::own_deal,
    link::DealUrl,
};
use crate::{
    crawl::link_checks,
    deals::{
        row::{self, Column},
        state, submission,
        typed::TypedDeal,
    },
    platform::database::parsed,
};

const PAGE: usize = 30;

impl Submissions {
    pub(super) async fn page(
        &self,
        member: i64,
        before: Option<i64>,
    ) -> Result<SubmissionPage, DbErr> {
        let mut rows = row::Entity::find()
            .filter(Column::SubmittedBy.eq(member))
            .filter(Column::Replaces.is_null())
            .apply_if(before, |deals, id| deals.filter(Column::Id.lt(id)))
            .order_by_desc(Column::Id)
            .limit(PAGE as u64 + 1)
            .all(self.database.pool())
            .await?;
        let older = (rows.len() > PAGE).then(|| rows[PAGE - 1].id);
        rows.truncate(PAGE);
        let mut submissions = Vec::new();
        for deal in rows {
            submissions.extend(self.present(deal).await?);
        }
        Ok(SubmissionPage { submissions, older })
    }

    /// With the check of its open change, or else its own.
    pub(super) async fn one(
        &self,
        member: i64,
        id: i64,
    ) -> Result<Option<(Submission, LinkStatus)>, DbErr> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let Some(deal) = own_deal(pool, member, id).await? else { return Ok(None) };
        let latest = self.open_change(deal.id).await?.unwrap_or(deal);
        let check = submission::behind(pool, &latest).await?.and_then(|(_, check)| check);
        // In this order, so that a check that is shown as ended has had its consequence.
        let check = link_checks::find(pool, check).await?;
        let check = check.map(|check| self.shown(check)).transpose()?;
        self.settle_checked().await?;
        let Some(deal) = own_deal(pool, member, id).await? else { return Ok(None) };
        let Some(own) = self.present(deal).await? else { return Ok(None) };
        let state = own.change.as_ref().map_or(&own.state, |change| &change.state);
        let mut duplicate = None;
        if *state == (DealState::Waiting { hold: Some(Hold::Duplicate) })
            && let Ok(link) = DealUrl::typed(&latest.url)
        {
            let state = check.as_ref().map(|check| &check.state);
            let duplicates =
                Duplicates::find(pool, &link, state, DuplicateScope::Settled, now).await?;
            duplicate = duplicates.except(Some(own.id)).duplicate(Some(member));
        }
        Ok(Some((own, LinkStatus { check, duplicate, product: None })))
    }

    /// One that waits or was refused.
    async fn open_change(&self, deal: i64) -> Result<Option<row::Model>, DbErr> {
        submission::changes_to(deal).filter(Column::OnSale.eq(true)).one(self.database.pool()).await
    }

    async fn present(&self, deal: row::Model) -> Result<Option<Submission>, DbErr> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let Some((sent, _)) = submission::behind(pool, &deal).await? else { return Ok(None) };
        let mut change = None;
        if let Some(open) = self.open_change(deal.id).await?
            && let Some((sent, _)) = submission::behind(pool, &open).await?
        {
            let (state, sent) =
                (state::of(pool, &open, now).await?, values(&sent.typed_url, sent.typed())?);
            change = Some(SubmittedChange { id: open.id, state, sent });
        }
        Ok(Some(Submission {
            id: deal.id,
            sent_at: deal.first_seen_at.into(),
            state: state::of(pool, &deal, now).await?,
            sent: values(&sent.typed_url, sent.typed())?,
            shown: values(&deal.url, deal.typed())?,
            shop: deal.shop,
            change,
        }))
    }
}

fn values(url: &str, typed: TypedDeal) -> Result<DealValues, DbErr> {
    let currency = typed.currency.as_deref().map(parsed).transpose()?;
    let amount = |thousandths| padded(from_thousandths(thousandths), currency);
    Ok(DealValues {
        url: url.to_owned(),
        title: typed.title,
        price: amount(typed.price),
        previous_price: typed.previous_price.map(amount),
        currency,
        category: typed.category,
        terms: typed.terms,
    })
}
