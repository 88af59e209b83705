//! Which schedulers and workers are alive.
//!
//! Each counts up a number in `nodes`. One whose number stands still while ours moves is removed,
//! and the database then frees all that it had claimed. No clock is compared, and an outage stops
//! every count alike.

use std::{collections::HashMap, time::Duration};

use sea_orm::{ConnectionTrait, DbErr};
use tokio::time::{Instant, sleep};

use crate::platform::database::{Database, sql};

pub const BEAT_EVERY: Duration = Duration::from_secs(2);
const MISSED_BEATS: u32 = 8;
/// For an operator who is waiting to hear whether a process still runs.
const WATCHED_BEATS: u32 = 3;

pub struct Node {
    pub id: i64,
    /// By id: the number last seen, and for how many of our beats it has stood still.
    others: HashMap<i64, (i64, u32)>,
}

impl Node {
    pub fn new() -> Result<Self, DbErr> {
        let id = getrandom::u64().map_err(|error| DbErr::Custom(error.to_string()))?;
        Ok(Self { id: id.cast_signed(), others: HashMap::new() })
    }

    /// Says that we are alive, joining again if we were taken for dead, and removes the dead.
    pub async fn beat(&mut self, database: &Database) -> Result<(), DbErr> {
        // If anything below fails, the watch starts over.
        let before = std::mem::take(&mut self.others);
        let pool = database.pool();
        let beat = "INSERT INTO nodes (id, beat) VALUES ($1, 0)
                    ON CONFLICT (id) DO UPDATE SET beat = nodes.beat + 1";
        pool.execute_raw(sql(pool, beat, [self.id.into()])).await?;
        let others = sql(pool, "SELECT id, beat FROM nodes WHERE id <> $1", [self.id.into()]);
        for row in pool.query_all_raw(others).await? {
            let (id, beat): (i64, i64) = (row.try_get_by(0)?, row.try_get_by(1)?);
            let still = before.get(&id).filter(|(last, _)| *last == beat);
            let missed = still.map_or(0, |(_, missed)| missed + 1);
            self.others.insert(id, (beat, missed));
            if missed >= MISSED_BEATS {
                tracing::warn!(node = id, "a process stopped answering; its work is free again");
                let remove = "DELETE FROM nodes WHERE id = $1 AND beat = $2";
                pool.execute_raw(sql(pool, remove, [id.into(), beat.into()])).await?;
            }
        }
        Ok(())
    }

    pub async fn leave(&self, database: &Database) -> Result<(), DbErr> {
        let pool = database.pool();
        let leave = sql(pool, "DELETE FROM nodes WHERE id = $1", [self.id.into()]);
        pool.execute_raw(leave).await.map(drop)
    }
}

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
