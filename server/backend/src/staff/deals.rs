//! The lists of deals that wait for a moderator, were reported, are published, or were refused or expired.

use contract::{moderation::ValueChange, report::ReportReason};
use model::language::Language;
use sea_orm::{
    FromQueryResult, JoinType, Order, QueryOrder, QuerySelect, QueryTrait, entity::prelude::*,
};
use service::staff::{DealFilter, Excerpt, LinkRedirect, ListPage, ListQuery, QueuedDeal};

use super::{
    Moderation,
    paging::{has_words, page_by_id},
};
use crate::{
    crawl::link_checks,
    deals::{
        self, accepting, reports,
        row::{self, Column},
        state, submission,
    },
    members::accounts::account,
    platform::database::Moment,
};

const REPORTS_SHOWN: u64 = 5;

#[derive(FromQueryResult)]
struct DealRow {
    #[sea_orm(nested)]
    deal: row::Model,
    email: Option<String>,
    language: Option<Language>,
    banned_at: Option<Moment>,
    reports: i64,
}

impl Moderation {
    pub(super) async fn deals(
        &self,
        filter: DealFilter,
        query: &ListQuery,
    ) -> Result<ListPage<QueuedDeal>, DbErr> {
        let (pool, now) = (self.database().pool(), self.now());
        let reported = reports::open().select_only().column(reports::Column::DealId);
        let (condition, order) = match filter {
            DealFilter::Waiting => (Expr::cust(deals::WAITING), Order::Asc),
            DealFilter::Reported => (Column::Id.in_subquery(reported.into_query()), Order::Asc),
            DealFilter::Published => (Expr::cust(deals::SHOWN), Order::Desc),
            // Spelled as in the partial index `deals_refused`.
            DealFilter::Refused => (
                Expr::cust(
                    "review = 'refused' AND merged_into IS NULL AND (on_sale OR replaces IS NULL)",
                ),
                Order::Desc,
            ),
            DealFilter::One(id) => {
                let whole = row::whole(pool, id).await?;
                (Column::Id.eq(whole.map_or(id, |deal| deal.id)), Order::Asc)
            }
            // Likewise in `deals_expired`. A member's deal whose time is up cannot come back.
            DealFilter::Expired => {
                let has_time = Column::ExpiresAt.gt(Moment::from(self.now()));
                (sea_orm::ExprTrait::and(Expr::cust("expired AND on_sale"), has_time), Order::Desc)
            }
        };
        let searched = [
            Column::Title.into_expr(),
            Column::Url.into_expr(),
            account::Column::Email.into_expr(),
        ];
        let rows = with_details().filter(condition).filter(has_words(&searched, &query.text));
        let page =
            page_by_id(self.database(), rows, (Column::Id, order), query, |row: &DealRow| {
                row.deal.id
            })
            .await?;

        let models = page.rows.iter().map(|row| row.deal.clone()).collect();
        let shown = deals::present(self.database(), models).await?;
        let mut rows = Vec::new();
        for (row, deal) in page.rows.into_iter().zip(shown) {
            let (sent, check) = submission::behind(pool, &row.deal).await?.unzip();
            let check = link_checks::find(pool, check.flatten()).await?;
            rows.push(QueuedDeal {
                version: row.deal.snapshot_with(row.reports.unsigned_abs()).version(),
                state: state::of(pool, &row.deal, now).await?,
                if_approved: accepting::effect(pool, &row.deal, now).await?,
                terms: row.deal.terms(),
                replaces: self.change_to(&row.deal).await?,
                is_sender_banned: row.banned_at.is_some(),
                detour: sent
                    .zip(check.as_ref())
                    .and_then(|(sent, check)| detour(&row.deal, sent, check)),
                since: row.deal.published_at.unwrap_or(row.deal.first_seen_at).into(),
                crawled: row.deal.source_id.is_some(),
                is_disputed: row.deal.is_disputed,
                sender: row.email.zip(row.language),
                link: check.and_then(|check| check.verdict),
                reports: self.open_reports(deal.id, row.reports.unsigned_abs()).await?,
                deal,
            });
        }
        Ok(ListPage { rows, next: page.next })
    }

    async fn change_to(
        &self,
        change: &row::Model,
    ) -> Result<Option<(i64, Vec<ValueChange>)>, DbErr> {
        let original = accepting::original_of(self.database().pool(), change).await?;
        Ok(original.map(|original| {
            let changed = original.clone().moved_to(change.address()).retyped(change.typed());
            (original.id, original.snapshot_with(0).changes_to(&changed.snapshot_with(0)))
        }))
    }

    async fn open_reports(
        &self,
        deal: i64,
        total: u64,
    ) -> Result<Excerpt<(ReportReason, Option<String>)>, DbErr> {
        let mut first = Vec::new();
        if total > 0 {
            let open = reports::open()
                .filter(reports::Column::DealId.eq(deal))
                .order_by_asc(reports::Column::Id)
                .limit(REPORTS_SHOWN);
            first = open.all(self.database().pool()).await?;
        }
        Ok(Excerpt {
            total,
            first: first.into_iter().map(|report| (report.reason, report.note)).collect(),
        })
    }
}

fn detour(
    deal: &row::Model,
    sent: submission::Model,
    check: &link_checks::row::Model,
) -> Option<LinkRedirect> {
    let destination = check.final_url.clone()?;
    Some(LinkRedirect {
        kind: check.detour()?,
        typed: sent.typed_url,
        is_followed: deal.url.split('#').next() == Some(&destination),
        destination,
    })
}

/// Deals, with the other columns of [`DealRow`].
fn with_details() -> Select<row::Entity> {
    let sender =
        row::Entity::belongs_to(account::Entity).from(Column::SubmittedBy).to(account::Column::Id);
    let reports = reports::open().select_only().expr(reports::Column::Id.count()).filter(
        sea_orm::ExprTrait::eq(reports::Column::DealId.into_expr(), Column::Id.into_expr()),
    );
    row::Entity::find()
        .join(JoinType::LeftJoin, sender.into())
        .columns([account::Column::Email, account::Column::Language, account::Column::BannedAt])
        .expr_as(Expr::from(reports.into_query()), "reports")
}
