//! A member's own deals, and how each of them stands.

use std::collections::HashMap;

use contract::{
    deal::Review,
    submission::{Hold, LinkStatus, Stage, Submission, SubmissionPage},
};
use jiff::Timestamp;
use sea_orm::{QueryOrder, QuerySelect, QueryTrait, entity::prelude::*};

use super::{
    Submissions,
    duplicates::{Among, Duplicates},
    link::DealUrl,
    row,
};
use crate::{crawl::link_checks, deals, deals::row::Column, platform::database::Database};

const PAGE: usize = 30;

fn sent_by(member: i64) -> Select<deals::row::Entity> {
    deals::row::Entity::find().filter(Column::SubmittedBy.eq(member))
}

impl Submissions {
    pub(super) async fn page(
        &self,
        member: i64,
        before: Option<i64>,
    ) -> Result<SubmissionPage, DbErr> {
        let mut rows = sent_by(member)
            .apply_if(before, |deals, id| deals.filter(Column::Id.lt(id)))
            .order_by_desc(Column::Id)
            .limit(PAGE as u64 + 1)
            .all(self.database.pool())
            .await?;
        let older = (rows.len() > PAGE).then(|| rows[PAGE - 1].id);
        rows.truncate(PAGE);
        Ok(SubmissionPage {
            submissions: present(&self.database, rows, self.clock.now()).await?,
            older,
        })
    }

    pub(super) async fn one(
        &self,
        member: i64,
        id: i64,
    ) -> Result<Option<(Submission, LinkStatus)>, DbErr> {
        let pool = self.database.pool();
        let own = || sent_by(member).filter(Column::Id.eq(id)).one(pool);
        let Some(deal) = own().await? else { return Ok(None) };
        // In this order, so that a check that is shown as ended has had its consequence.
        let check = link_checks::find(pool, deal.link_check_id).await?;
        let check = check.map(|check| self.shown(check)).transpose()?;
        self.settle_checked().await?;
        let rows = own().await?.into_iter().collect();
        let Some(submission) = present(&self.database, rows, self.clock.now()).await?.pop() else {
            return Ok(None);
        };
        let mut duplicate = None;
        if submission.stage == (Stage::Waiting { hold: Some(Hold::Duplicate) })
            && let Ok(link) = DealUrl::typed(&submission.deal.url)
        {
            let state = check.as_ref().map(|check| &check.state);
            let duplicates =
                Duplicates::find(pool, &link, state, Among::Settled, self.clock.now()).await?;
            duplicate = duplicates.except(id).duplicate(Some(member));
        }
        Ok(Some((submission, LinkStatus { check, duplicate })))
    }
}

pub(super) async fn present(
    database: &Database,
    rows: Vec<deals::row::Model>,
    now: Timestamp,
) -> Result<Vec<Submission>, DbErr> {
    let ids = row::Column::DealId.is_in(rows.iter().map(|deal| deal.id));
    let extras = row::Entity::find().filter(ids).all(database.pool()).await?;
    let extras: HashMap<_, _> = extras.iter().map(|extra| (extra.deal_id, extra)).collect();
    let survivors = Column::Id.is_in(rows.iter().filter_map(|deal| deal.merged_into));
    let survivors = deals::row::Entity::find().filter(survivors).all(database.pool()).await?;
    let shown = deals::present(database, rows.clone()).await?;
    let submission = |(row, deal): (deals::row::Model, _)| {
        let extra = extras.get(&row.id).copied();
        let survivor = survivors.iter().find(|survivor| Some(survivor.id) == row.merged_into);
        Submission {
            deal,
            sent_at: Timestamp::from(row.first_seen_at).into(),
            stage: stage(survivor.unwrap_or(&row), extra, now),
            terms: row.terms(),
            typed_url: extra.map(|extra| extra.typed_url.clone()).filter(|url| *url != row.url),
            replaces: row.replaces,
            can_be_edited: row.is_open(now),
        }
    };
    Ok(rows.into_iter().zip(shown).map(submission).collect())
}

fn stage(deal: &deals::row::Model, submission: Option<&row::Model>, now: Timestamp) -> Stage {
    match deal.review {
        Review::Refused => Stage::Refused { reason: deal.review_note.clone() },
        Review::Waiting if !deal.on_sale => Stage::Withdrawn,
        _ if deal.expired || !deal.on_sale || deal.expires_at <= now.into() => Stage::Expired,
        Review::Accepted if deal.taken_down => Stage::TakenDown,
        Review::Accepted => Stage::Published,
        Review::Waiting if submission.is_some_and(|row| !row.settled) => Stage::Checking,
        Review::Waiting => Stage::Waiting { hold: submission.and_then(|row| row.hold) },
    }
}
