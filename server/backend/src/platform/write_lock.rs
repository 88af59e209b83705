//! The order in which this process's transactions begin. SQLite lets writers poll for its lock, so
//! one that writes without pause would keep all others out.

use std::{sync::Arc, time::Duration};

use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr,
    SqliteTransactionMode, Statement, TransactionOptions, TransactionTrait,
};
use tokio::sync::{Mutex, MutexGuard};

/// After this, the one in front is waiting for another process, and queueing would only add up the
/// waits.
const QUEUE_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Default)]
pub(super) struct WriteLock(Arc<Queue>);

#[derive(Debug, Default)]
struct Queue {
    front: Mutex<()>,
    /// Each who waits holds a clone.
    ticket: Arc<()>,
}

impl WriteLock {
    pub fn is_awaited(&self) -> bool {
        Arc::strong_count(&self.0.ticket) > 1
    }

    /// Others wait their turn here, in order, until the returned place is dropped.
    ///
    /// SQLite must know at the start that a transaction will write: it fails, without waiting, a
    /// reader that turns writer while another connection writes.
    pub async fn begin(
        &self,
        pool: &DatabaseConnection,
    ) -> Result<(DatabaseTransaction, Option<MutexGuard<'_, ()>>), DbErr> {
        let place = match pool.get_database_backend() {
            DbBackend::Sqlite => {
                let _ticket = self.0.ticket.clone();
                tokio::time::timeout(QUEUE_TIME, self.0.front.lock()).await.ok()
            }
            _ => None,
        };
        let options = TransactionOptions {
            sqlite_transaction_mode: Some(SqliteTransactionMode::Immediate),
            ..TransactionOptions::default()
        };
        Ok((pool.begin_with_options(options).await?, place))
    }
}

/// Until it ends, `transaction` is the only one that holds `name`.
pub(crate) async fn lock(transaction: &DatabaseTransaction, name: &str) -> Result<(), DbErr> {
    // SQLite has one writer at a time anyway.
    if transaction.get_database_backend() == DbBackend::Postgres {
        let lock = "SELECT pg_advisory_xact_lock(hashtextextended($1, 0))";
        let lock = Statement::from_sql_and_values(DbBackend::Postgres, lock, [name.into()]);
        transaction.execute_raw(lock).await?;
    }
    Ok(())
}
