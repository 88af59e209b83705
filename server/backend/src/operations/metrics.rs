//! Figures about the whole site for monitoring. They come from the database, so every node gives
//! the same ones.

use std::time::Duration;

use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbErr};

use crate::{
    deals, owners,
    platform::database::{Database, Moment, sql},
};

pub struct SiteGauge {
    pub name: &'static str,
    pub help: &'static str,
    /// The label that tells its values apart, and each value under its own.
    pub label: &'static str,
    pub values: Vec<(String, i64)>,
}

pub async fn read(database: &Database, now: Timestamp) -> Result<Vec<SiteGauge>, DbErr> {
    let (requests, deals) = (owners::WAITING, deals::WAITING);
    let waiting = format!(
        "SELECT 'owner_requests', COUNT(*) FROM owner_requests WHERE {requests}
         UNION ALL SELECT 'deals', COUNT(*) FROM deals WHERE {deals}
         UNION ALL SELECT 'reports', COUNT(*) FROM reports WHERE resolved_at IS NULL
         UNION ALL SELECT 'link_checks', COUNT(*) FROM link_checks WHERE verdict IS NULL
         UNION ALL SELECT 'mail', COUNT(*) FROM outbox
         UNION ALL SELECT 'stuck_mail', COUNT(*) FROM outbox WHERE last_error IS NOT NULL
         UNION ALL SELECT 'late_sources', COUNT(*) FROM sources
            WHERE state = 'approved' AND due_at < $1"
    );
    let questions = [
        ("waiting", "Work that is waiting", "queue", waiting.as_str()),
        ("sources", "Sources", "state", "SELECT state, COUNT(*) FROM sources GROUP BY state"),
        (
            "reads_last_hour",
            "Reads of sources that ended in the last hour",
            "outcome",
            "SELECT outcome, COUNT(*) FROM reads WHERE ended_at >= $1 GROUP BY outcome",
        ),
        (
            "shop_requests_last_hour",
            "Requests sent to shops in the last hour",
            "outcome",
            "SELECT outcome, COUNT(*) FROM requests WHERE at >= $1 GROUP BY outcome",
        ),
        ("paused", "1 while it is paused", "activity", "SELECT 'fetching', COUNT(*) FROM pause"),
    ];
    let (pool, an_hour_ago) = (database.pool(), Moment::from(now - Duration::from_hours(1)));
    let mut gauges = Vec::new();
    for (name, help, label, query) in questions {
        let since = query.contains("$1").then(|| an_hour_ago.into());
        let rows = pool.query_all_raw(sql(pool, query, since)).await?;
        let values =
            rows.iter().map(|row| row.try_get_many_by_index()).collect::<Result<_, _>>()?;
        gauges.push(SiteGauge { name, help, label, values });
    }
    Ok(gauges)
}
