//! Moving SQLite's write-ahead log to the disk while the crawler goes on writing.
//!
//! The crawler's commits do not wait for the disk. Left alone, what they wrote piles up until a
//! checkpoint stops the writer, or until a visitor's commit has to wait for all of it.

use std::time::Duration;

use sea_orm::{ConnectionTrait, DatabaseConnection};
use tokio::sync::mpsc;

/// About twenty pages of a crawl.
const WRITES_BETWEEN: usize = 60;
/// Lets the writer's own checkpoint in, which alone can start the log afresh.
const PAUSE: Duration = Duration::from_millis(30);

pub(super) struct Checkpoints {
    writes: usize,
    wanted: mpsc::Sender<()>,
}

impl Checkpoints {
    /// `connection` is used for nothing else.
    pub fn start(connection: DatabaseConnection) -> Self {
        let (wanted, mut wishes) = mpsc::channel(1);
        tokio::spawn(async move {
            while wishes.recv().await.is_some() {
                if let Err(error) =
                    connection.execute_unprepared("PRAGMA wal_checkpoint(PASSIVE)").await
                {
                    tracing::debug!(%error, "a checkpoint is left to the writer");
                }
                tokio::time::sleep(PAUSE).await;
            }
        });
        Self { writes: 0, wanted }
    }

    pub fn after(&mut self, writes: usize) {
        self.writes += writes;
        if self.writes >= WRITES_BETWEEN {
            self.writes = 0;
            let _ = self.wanted.try_send(());
        }
    }
}
