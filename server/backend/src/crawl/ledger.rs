//! The gate's ledger: each host's turns and its copies of robots.txt.
//!
//! This is the crawler's hot path, so each step is one statement, written out.

use std::time::Duration;

use async_trait::async_trait;
use gate::{
    Address, Closed, HostState, LastTurn, Ledger, LedgerError, RobotsCopy, Turn, TurnEnd,
    TurnRequest,
};
use jiff::Timestamp;
use model::{
    crawl::{Closure, RequestOutcome, RequestReason},
    domain::Domain,
    limits::LIMITS,
    suffixes::Suffixes,
};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr, QueryResult, Value};

use super::link_cap;
use crate::{
    blocklist::IN_FORCE,
    platform::{
        batches::delete_old,
        database::{Database, Moment, sql},
        group_commit::GroupedWrite,
        host_path,
    },
};

pub struct DatabaseLedger {
    database: Database,
    suffixes: Suffixes,
}

impl DatabaseLedger {
    pub fn new(database: &Database, suffixes: Suffixes) -> Self {
        Self { database: database.for_background(), suffixes }
    }
}

#[async_trait]
impl Ledger for DatabaseLedger {
    async fn host_state(&self, address: &Address) -> Result<HostState, LedgerError> {
        // The host is `$1`, and the domains above it follow.
        let above = address.domain().into_iter().flat_map(Domain::lineage).skip(1);
        let names: Vec<Value> = [address.host()].into_iter().chain(above).map(Into::into).collect();
        let places: Vec<String> = (1..=names.len()).map(|place| format!("${place}")).collect();
        // With the bare value, SQLite would plan the query anew for each host, at ten times the cost.
        let host = "CAST($1 AS text)";
        let query = format!(
            "SELECT EXISTS (SELECT 1 FROM blocklist WHERE domain IN ({}) AND {IN_FORCE}) AS blocklisted,
                    EXISTS (SELECT 1 FROM pause) AS paused,
                    (SELECT MAX(crawl_delay) FROM robots_copies WHERE host = {host}) AS crawl_delay,
                    turn, held, at, rest_until, wanted, origin, closure, fetched_at
             FROM (SELECT 1) AS one
             LEFT JOIN hosts ON hosts.host = {host}
             LEFT JOIN robots_copies ON robots_copies.host = {host} AND closure IS NOT NULL
             ORDER BY fetched_at DESC LIMIT 1",
            places.join(", ")
        );
        let pool = self.database.lookups();
        let row = pool.query_one_raw(sql(pool, &query, names)).await?;
        Ok(host_state(&row.ok_or("the host's state came back empty")?)?)
    }

    async fn take_turn(&self, request: TurnRequest<'_>) -> Result<Option<Turn>, LedgerError> {
        let TurnRequest { host, after, at, url, reason } = request;
        let take =
            TakeTurn { host: host.to_owned(), after, at: at.into(), url: url.to_owned(), reason };
        if reason != RequestReason::LinkCheck {
            return Ok(self.database.write_grouped(take).await?);
        }
        // A shop's hosts have a turn each, and one cap between them.
        let shop = link_cap::shop_of(host, &self.suffixes);
        let transaction = self.database.write_alone(&format!("links to {shop}")).await?;
        let is_capped = link_cap::is_reached(&transaction, &shop, at).await?;
        let turn = if is_capped { None } else { take.run(&transaction).await? };
        Ok(transaction.commit().await.map(|()| turn)?)
    }

    async fn is_link_cap_reached(&self, host: &str, now: Timestamp) -> Result<bool, LedgerError> {
        let shop = link_cap::shop_of(host, &self.suffixes);
        Ok(link_cap::is_reached(self.database.lookups(), &shop, now).await?)
    }

    async fn end_turn(&self, turn: &Turn, end: TurnEnd) -> Result<(), LedgerError> {
        let (host, number, request_id) = (turn.host.clone(), turn.number, turn.request_id);
        Ok(self.database.write_grouped(EndTurn(Turn { host, number, request_id }, end)).await?)
    }

    async fn want_turn(&self, host: &str) -> Result<(), LedgerError> {
        let pool = self.database.pool();
        let want = sql(pool, "UPDATE hosts SET wanted = TRUE WHERE host = $1", [host.into()]);
        Ok(self.database.write_grouped(want).await?)
    }

    async fn robots(&self, origin: &str) -> Result<Option<RobotsCopy>, LedgerError> {
        let pool = self.database.lookups();
        let query =
            "SELECT fetched_at, crawl_delay, closure, body FROM robots_copies WHERE origin = $1";
        let Some(row) = pool.query_one_raw(sql(pool, query, [origin.into()])).await? else {
            return Ok(None);
        };
        Ok(Some(RobotsCopy {
            fetched_at: time(&row, "fetched_at")?,
            crawl_delay: crawl_delay(&row)?,
            closure: row.try_get("", "closure")?,
            body: row.try_get("", "body")?,
        }))
    }

    async fn keep_robots(&self, address: &Address, copy: &RobotsCopy) -> Result<(), LedgerError> {
        let keep =
            "INSERT INTO robots_copies (origin, host, fetched_at, crawl_delay, closure, body)
                    VALUES ($1, $2, $3, $4, $5, $6)
                    ON CONFLICT (origin) DO UPDATE
                    SET fetched_at = $3, crawl_delay = $4, closure = $5, body = $6";
        let delay = copy.crawl_delay.map(|delay| i64::try_from(delay.as_nanos().div_ceil(1_000)));
        let values = [
            address.origin().into(),
            address.host().into(),
            Moment::from(copy.fetched_at).into(),
            delay.transpose()?.into(),
            copy.closure.into(),
            copy.body.clone().into(),
        ];
        let pool = self.database.pool();
        Ok(self.database.write_grouped(sql(pool, keep, values)).await?)
    }
}

struct TakeTurn {
    host: String,
    after: Option<LastTurn>,
    at: Moment,
    url: String,
    reason: RequestReason,
}

#[async_trait]
impl GroupedWrite for TakeTurn {
    type Output = Option<Turn>;
    const IS_LARGE: bool = false;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<Option<Turn>, DbErr> {
        let Self { ref host, after, at, ref url, reason } = *self;
        let (last, held, wanted) =
            after.map_or((0, false, false), |turn| (turn.number, turn.held, turn.wanted));
        let take = "INSERT INTO hosts (host, turn, held, at, wanted)
                    VALUES ($1, $2 + 1, TRUE, $3, FALSE)
                    ON CONFLICT (host) DO UPDATE
                    SET turn = $2 + 1, held = TRUE, at = $3, wanted = FALSE
                    WHERE hosts.turn = $2 AND hosts.held = $4 AND hosts.wanted = $5";
        let values = [host.into(), last.into(), at.into(), held.into(), wanted.into()];
        if transaction.execute_raw(sql(transaction, take, values)).await?.rows_affected() == 0 {
            return Ok(None);
        }
        // Written beforehand, so that not even a crash leaves a request unrecorded.
        let record = "INSERT INTO requests (at, host_path, url, reason, outcome)
                      VALUES ($1, $2, $3, $4, $5) RETURNING id";
        let unknown = RequestOutcome::Unknown;
        let values =
            [at.into(), host_path::of(host).into(), url.into(), reason.into(), unknown.into()];
        let line = transaction.query_one_raw(sql(transaction, record, values)).await?;
        let request_id = line.ok_or(DbErr::RecordNotInserted)?.try_get("", "id")?;
        Ok(Some(Turn { host: host.clone(), number: last + 1, request_id }))
    }
}

struct EndTurn(Turn, TurnEnd);

#[async_trait]
impl GroupedWrite for EndTurn {
    type Output = ();
    const IS_LARGE: bool = false;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let Self(turn, end) = self;
        let run =
            |text, values: Vec<Value>| transaction.execute_raw(sql(transaction, text, values));
        let (host, request) = (turn.host.as_str(), turn.request_id);
        let release = "UPDATE hosts SET held = FALSE, at = $1 WHERE host = $2 AND turn = $3";
        run(release, vec![Moment::from(end.at).into(), host.into(), turn.number.into()]).await?;
        if let Some(until) = end.rest_until {
            // Also when an outage cost us the turn: the shop has still said it.
            let rest = "UPDATE hosts SET rest_until = $1
                        WHERE host = $2 AND (rest_until IS NULL OR rest_until < $1)";
            run(rest, vec![Moment::from(until).into(), host.into()]).await?;
        }
        match end.outcome {
            Some(outcome) => {
                let record = "UPDATE requests SET outcome = $1, status = $2 WHERE id = $3";
                let status = end.status.map(i32::from);
                run(record, vec![outcome.into(), status.into(), request.into()]).await?
            }
            None => run("DELETE FROM requests WHERE id = $1", vec![request.into()]).await?,
        };
        Ok(())
    }
}

fn host_state(row: &QueryResult) -> Result<HostState, DbErr> {
    let last_turn = |number| {
        Ok::<_, DbErr>(LastTurn {
            number,
            held: row.try_get("", "held")?,
            at: time(row, "at")?,
            rest_until: row.try_get::<Option<Moment>>("", "rest_until")?.map(Into::into),
            wanted: row.try_get("", "wanted")?,
        })
    };
    let closed = |closure| {
        let (origin, since) = (row.try_get("", "origin")?, time(row, "fetched_at")?);
        Ok::<_, DbErr>(Closed { origin, closure, since })
    };
    Ok(HostState {
        blocklisted: row.try_get("", "blocklisted")?,
        paused: row.try_get("", "paused")?,
        last_turn: row.try_get::<Option<i64>>("", "turn")?.map(last_turn).transpose()?,
        crawl_delay: crawl_delay(row)?,
        closed: row.try_get::<Option<Closure>>("", "closure")?.map(closed).transpose()?,
    })
}

fn time(row: &QueryResult, column: &str) -> Result<Timestamp, DbErr> {
    row.try_get::<Moment>("", column).map(Into::into)
}

fn crawl_delay(row: &QueryResult) -> Result<Option<Duration>, DbErr> {
    let microseconds: Option<i64> = row.try_get("", "crawl_delay")?;
    Ok(microseconds.map(|delay| Duration::from_micros(delay.unsigned_abs())))
}

/// Forgets hosts that have had no request for a long time. No rest or delay lasts that long.
pub async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    delete_old(database, ("hosts", "host"), "at < $1", now - LIMITS.request_record).await?;
    let before = now - LIMITS.robots_record;
    delete_old(database, ("robots_copies", "origin"), "fetched_at < $1", before).await
}
