//! What is waiting, and how the machinery is doing.

use contract::opt_out::Purpose;
use model::{
    crawl::{Closure, SourceState},
    limits::LIMITS,
    time::Utc,
};
use sea_orm::{FromQueryResult, QuerySelect, TryGetable, entity::prelude::*, sea_query::Func};
use service::staff::{ClosedHost, Counts, Excerpt, Overview, Period, QueueSize};

use super::Moderation;
use crate::{
    crawl::{
        pause, request_record,
        sources::{health, last_wake, row as source},
    },
    deals::{self, reports},
    owners::{self, request},
    platform::database::{Moment, sql},
};

const EXCERPT_ROWS: u32 = 10;
const HOUR: i64 = 3_600;
const SECOND_IN_MOMENTS: i64 = 1_000_000;

/// A request's [`model::crawl::ResponseClass`].
const RESPONSE_CLASS: &str = "CASE
    WHEN status IN (429, 503) THEN 'slow_down' WHEN status >= 400 THEN 'error'
    WHEN status IS NOT NULL THEN 'fine' ELSE 'none' END";

const CLOSED_HOSTS: &str = "
    SELECT host, closure, until, COUNT(*) OVER () AS total FROM (
        SELECT host, MAX(closure) AS closure, MAX(fetched_at) + $1 AS until
        FROM robots_copies WHERE closure IS NOT NULL GROUP BY host
        UNION ALL SELECT host, NULL, rest_until FROM hosts WHERE rest_until IS NOT NULL
    ) AS closed WHERE until > $2 ORDER BY until DESC, host LIMIT $3";

#[derive(FromQueryResult)]
struct ClosedHostRow {
    host: String,
    closure: Option<Closure>,
    until: Moment,
    total: i64,
}

impl Moderation {
    pub(super) async fn counts(&self) -> Result<Counts, DbErr> {
        let waiting_deals = deals::row::Entity::find().filter(Expr::cust(deals::WAITING));
        // A crawled deal waits from when it went on sale, a submitted one from when it came.
        let deal_since = Func::coalesce(
            [deals::row::Column::PublishedAt, deals::row::Column::FirstSeenAt].map(Expr::col),
        );
        let unapproved =
            source::Entity::find().filter(source::Column::State.eq(SourceState::Unapproved));
        let paused_since = pause::since(self.database().pool()).await?;
        Ok(Counts {
            now: self.now().into(),
            requests: self
                .size(owners::waiting(), request::Column::Id, Expr::col(request::Column::CreatedAt))
                .await?,
            deals: self.size(waiting_deals, deals::row::Column::Id, deal_since.into()).await?,
            reports: self
                .size(
                    reports::open(),
                    reports::Column::DealId,
                    Expr::col(reports::Column::CreatedAt),
                )
                .await?,
            unapproved_sources: self
                .size(unapproved, source::Column::Id, Expr::col(source::Column::AddedAt))
                .await?,
            paused_since: paused_since.map(Into::into),
            fetching_version: pause::snapshot(paused_since).version(),
            mail_trouble: self.mail_trouble().await?,
        })
    }

    /// How many `subjects` are among `rows`, and `since` when the oldest has waited.
    async fn size<E: EntityTrait>(
        &self,
        rows: Select<E>,
        subjects: E::Column,
        since: Expr,
    ) -> Result<QueueSize, DbErr> {
        let size = rows
            .select_only()
            .expr(Func::count_distinct(Expr::col(subjects)))
            .expr(Func::min(since));
        let size = size.into_tuple().one(self.database().pool()).await?;
        let (count, since): (i64, Option<Moment>) = size.unwrap_or_default();
        Ok(QueueSize { count: count.unsigned_abs(), since: since.map(Into::into) })
    }

    pub(super) async fn overview(&self) -> Result<Overview, DbErr> {
        let pool = self.database().pool();
        let next_wake = last_wake(self.now()) + LIMITS.wake_every;
        let due = source::Entity::find()
            .filter(source::Column::State.eq(SourceState::Approved))
            .filter(source::Column::DueAt.lte(Moment::from(next_wake)));
        let sent = (request_record::Column::At, Expr::cust(RESPONSE_CLASS));
        let opt_outs = request::Entity::find().filter(request::Column::Purpose.eq(Purpose::Stop));
        let received = (request::Column::CreatedAt, Expr::col(request::Column::State));
        Ok(Overview {
            next_wake: next_wake.into(),
            due_sources: due.count(pool).await?,
            failing_sources: health::needing_attention().count(pool).await?,
            closed_hosts: self.closed_hosts().await?,
            stuck_mail: self.stuck_mail().await?,
            undelivered_mail: self.undelivered_mail().await?,
            sent: self.periods(request_record::Entity::find(), sent, 24, HOUR).await?,
            received: self.periods(opt_outs, received, 30, 24 * HOUR).await?,
        })
    }

    async fn closed_hosts(&self) -> Result<Excerpt<ClosedHost>, DbErr> {
        let pool = self.database().pool();
        let lifetime = LIMITS.robots_lifetime.as_secs().cast_signed() * SECOND_IN_MOMENTS;
        let values =
            [lifetime.into(), Moment::from(self.now()).into(), i64::from(EXCERPT_ROWS).into()];
        let rows =
            ClosedHostRow::find_by_statement(sql(pool, CLOSED_HOSTS, values)).all(pool).await?;
        let closed = |row: ClosedHostRow| ClosedHost {
            host: row.host,
            closure: row.closure,
            until: row.until.into(),
        };
        Ok(Excerpt {
            total: rows.first().map_or(0, |row| row.total.unsigned_abs()),
            first: rows.into_iter().map(closed).collect(),
        })
    }

    /// Counts `events` by their `kind` in the latest `number` periods of `seconds` each.
    async fn periods<E: EntityTrait, Kind: TryGetable>(
        &self,
        events: Select<E>,
        (time, kind): (E::Column, Expr),
        number: i64,
        seconds: i64,
    ) -> Result<Vec<Period<Kind>>, DbErr> {
        use sea_orm::ExprTrait;
        let first = (self.now().as_second().div_euclid(seconds) + 1 - number) * seconds;
        let since_first = Expr::col(time).sub(first * SECOND_IN_MOMENTS);
        let counts = events
            .select_only()
            .expr_as(since_first.div(seconds * SECOND_IN_MOMENTS), "period")
            .expr_as(kind, "kind")
            .expr(Expr::col(time).count())
            .filter(Expr::col(time).gte(first * SECOND_IN_MOMENTS))
            .group_by(Expr::col("period"))
            .group_by(Expr::col("kind"));
        let counts: Vec<(i64, Kind, i64)> = counts.into_tuple().all(self.database().pool()).await?;

        let empty = |index| Period { start: Utc(first + index * seconds), counts: Vec::new() };
        let mut periods: Vec<_> = (0..number).map(empty).collect();
        for (index, kind, count) in counts {
            if let Some(period) = periods.get_mut(index as usize) {
                period.counts.push((kind, count.unsigned_abs()));
            }
        }
        Ok(periods)
    }
}
