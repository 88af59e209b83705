//! Which schedulers and workers are alive.
//!
//! Each counts up a number in `nodes`. One whose number stands still while ours moves is removed,
//! and the database then frees all that it had claimed. No clock is compared, and an outage stops
//! every count alike.

use std::collections::HashMap;

use sea_orm::{ConnectionTrait, DbErr};

use crate::platform::database::{Database, sql};

const MISSED_BEATS: u32 = 8;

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
