//! The pace at which a [`super::node::Node`] shows that it is alive, and watching for any that does.

use std::{collections::HashMap, time::Duration};

use sea_orm::{ConnectionTrait, DbErr};
use tokio::time::{Instant, sleep};

use super::stored::sql;

pub const BEAT_EVERY: Duration = Duration::from_secs(2);
/// For an operator who is waiting to hear whether a process still runs.
const WATCHED_BEATS: u32 = 3;

/// Whether any node's number moves. It reads only columns that every release has.
pub(super) async fn any_is_alive(connection: &impl ConnectionTrait) -> Result<bool, DbErr> {
    let beats = async || -> Result<HashMap<i64, i64>, DbErr> {
        let rows =
            connection.query_all_raw(sql(connection, "SELECT id, beat FROM nodes", [])).await?;
        rows.iter().map(|row| row.try_get_many_by_index()).collect()
    };
    let first = beats().await?;
    let (mut latest, deadline) = (first.clone(), Instant::now() + BEAT_EVERY * WATCHED_BEATS);
    while !latest.is_empty() && Instant::now() < deadline {
        sleep(BEAT_EVERY / 10).await;
        latest = beats().await?;
        if latest.iter().any(|(id, beat)| first.get(id) != Some(beat)) {
            return Ok(true);
        }
    }
    Ok(false)
}
