//! What is waiting, and how the machinery is doing.

use contract::{
    limits::LIMITS,
    moderation::{Backlog, ClosedHost, Counts, Excerpt, Overview, Period, StuckMail},
    time::Utc,
};
use sea_orm::DbErr;

use super::{
    Office, deals,
    query::{Query, Row},
    sources,
};
use crate::{database::Moment, opt_out, pause, sources::last_wake};

const EXCERPT_ROWS: usize = 10;
const HOUR: i64 = 3_600;
const SECOND_IN_MOMENTS: i64 = 1_000_000;

const SENT: &str = "SELECT at, CASE
        WHEN status IN (429, 503) THEN 'slow_down' WHEN status >= 400 THEN 'error'
        WHEN status IS NOT NULL THEN 'fine' ELSE 'none' END AS kind
    FROM requests";
const RECEIVED: &str =
    "SELECT created_at AS at, state AS kind FROM owner_requests WHERE purpose = 'stop'";

impl Office {
    pub(super) async fn counts(&self) -> Result<Counts, DbErr> {
        let backlog = async |count: &str, since: &str, from: &str| {
            let text = format!("SELECT COUNT({count}) AS count, MIN({since}) AS since FROM {from}");
            let row = Query::new(text).row(self.database()).await?;
            Ok::<_, DbErr>(Backlog { count: row.count("count")?, since: row.time_if_any("since")? })
        };
        let requests = format!("owner_requests WHERE {}", opt_out::WAITING);
        let deals = format!("deals WHERE {}", deals::WAITING);
        let reports = "reports WHERE resolved_at IS NULL";
        Ok(Counts {
            now: self.now().into(),
            requests: backlog("*", "created_at", &requests).await?,
            deals: backlog("*", deals::SINCE, &deals).await?,
            reports: backlog("DISTINCT deal_id", "created_at", reports).await?,
            unapproved_sources: backlog("*", "added_at", "sources WHERE state = 'unapproved'")
                .await?,
            paused_since: pause::since(self.database().pool()).await?.map(Into::into),
        })
    }

    pub(super) async fn overview(&self) -> Result<Overview, DbErr> {
        let (database, now) = (self.database(), self.now());
        let next_wake = last_wake(now) + LIMITS.wake_every;
        let due = "SELECT COUNT(*) AS count FROM sources WHERE state = 'approved' AND due_at <= $1";
        let due = Query::new(due).with(Moment::from(next_wake));
        let failing = format!("SELECT COUNT(*) AS count {}", sources::failing());

        let closed = "SELECT host, closure, until, COUNT(*) OVER () AS total FROM (
                SELECT host, MAX(closure) AS closure, MAX(fetched_at) + $1 AS until
                FROM robots_copies WHERE closure IS NOT NULL GROUP BY host
                UNION ALL SELECT host, NULL, rest_until FROM hosts WHERE rest_until IS NOT NULL
            ) AS closed WHERE until > $2 ORDER BY until DESC, host";
        let lifetime = LIMITS.robots_lifetime.as_secs().cast_signed() * SECOND_IN_MOMENTS;
        let closed = Query::new(closed).with(lifetime).with(Moment::from(now));
        let closed_host = |row: &Row| {
            let (host, until) = (row.get("host")?, row.time("until")?);
            Ok(ClosedHost { host, closure: row.parsed_if_any("closure")?, until })
        };
        let stuck = "SELECT created_at, recipient, last_error, COUNT(*) OVER () AS total
            FROM outbox WHERE last_error IS NOT NULL ORDER BY id";
        let stuck_mail = |row: &Row| {
            let (recipient, error) = (row.get("recipient")?, row.get("last_error")?);
            Ok(StuckMail { since: row.time("created_at")?, recipient, error })
        };
        Ok(Overview {
            next_wake: next_wake.into(),
            due_sources: due.row(database).await?.count("count")?,
            failing_sources: Query::new(failing).row(database).await?.count("count")?,
            closed_hosts: self.excerpt(closed, closed_host).await?,
            stuck_mail: self.excerpt(Query::new(stuck), stuck_mail).await?,
            sent: self.periods(SENT, 24, HOUR).await?,
            received: self.periods(RECEIVED, 30, 24 * HOUR).await?,
        })
    }

    async fn excerpt<T>(
        &self,
        query: Query,
        read: fn(&Row) -> Result<T, DbErr>,
    ) -> Result<Excerpt<T>, DbErr> {
        let rows = query.then(&format!("LIMIT {EXCERPT_ROWS}")).rows(self.database()).await?;
        Ok(Excerpt {
            total: rows.first().map_or(Ok(0), |row| row.count("total"))?,
            first: rows.iter().map(read).collect::<Result<_, _>>()?,
        })
    }

    /// Counts `events` by their `kind` in the latest `number` periods of `seconds` each.
    async fn periods<Kind>(
        &self,
        events: &str,
        number: i64,
        seconds: i64,
    ) -> Result<Vec<Period<Kind>>, DbErr>
    where
        Kind: std::str::FromStr<Err: std::fmt::Display>,
    {
        let first = (self.now().as_second().div_euclid(seconds) + 1 - number) * seconds;
        let text = format!(
            "SELECT (at - $1) / $2 AS period, kind, COUNT(*) AS count
             FROM ({events}) AS events WHERE at >= $1 GROUP BY 1, 2"
        );
        let query =
            Query::new(text).with(first * SECOND_IN_MOMENTS).with(seconds * SECOND_IN_MOMENTS);
        let rows = query.rows(self.database()).await?;
        let empty = |index| Period { start: Utc(first + index * seconds), counts: Vec::new() };
        let mut periods: Vec<_> = (0..number).map(empty).collect();
        for row in rows {
            if let Some(period) = periods.get_mut(row.count("period")? as usize) {
                period.counts.push((row.parsed("kind")?, row.count("count")?));
            }
        }
        Ok(periods)
    }
}
