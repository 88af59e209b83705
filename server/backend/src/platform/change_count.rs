//! Whether anything in the database may have changed, through any process. The database says so
//! itself, so no code that writes can forget to.

use sea_orm::{
    DatabaseConnection, DbBackend, DbErr, RuntimeErr,
    sqlx::{self, SqliteConnection},
};
use tokio::{sync::Mutex, time::Instant};

use super::database::Database;

pub struct ChangeCount {
    pool: DatabaseConnection,
    last: Mutex<Look>,
}

#[derive(Default)]
struct Look {
    began: Option<Instant>,
    mark: String,
    count: u64,
    /// SQLite's marks can only be compared within one connection.
    sqlite: Option<SqliteConnection>,
}

impl ChangeCount {
    pub fn new(database: &Database) -> Self {
        Self { pool: database.pool().clone(), last: Mutex::default() }
    }

    /// The same number as an earlier call's only if nothing was committed between the two. Callers
    /// that wait together share one query.
    pub async fn read(&self) -> Result<u64, DbErr> {
        let asked = Instant::now();
        let mut last = self.last.lock().await;
        if last.began.is_none_or(|began| began <= asked) {
            let began = Instant::now();
            let mark = self.mark(&mut last).await;
            let mark = mark.map_err(|cause| DbErr::Query(RuntimeErr::SqlxError(cause.into())))?;
            last.count += u64::from(mark != last.mark);
            (last.began, last.mark) = (Some(began), mark);
        }
        Ok(last.count)
    }

    async fn mark(&self, last: &mut Look) -> Result<String, sqlx::Error> {
        if self.pool.get_database_backend() == DbBackend::Postgres {
            let snapshot = sqlx::query_scalar("SELECT pg_current_snapshot()::text");
            return snapshot.fetch_one(self.pool.get_postgres_connection_pool()).await;
        }
        let mut connection = match last.sqlite.take() {
            Some(connection) => connection,
            None => {
                last.mark.clear();
                self.pool.get_sqlite_connection_pool().acquire().await?.detach()
            }
        };
        let version: i64 =
            sqlx::query_scalar("PRAGMA data_version").fetch_one(&mut connection).await?;
        last.sqlite = Some(connection);
        Ok(version.to_string())
    }
}
