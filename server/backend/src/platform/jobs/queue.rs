//! The table `jobs`. A claim is a node's id in the job's row, and lasts as long as the node.

use std::time::Duration;

use jiff::Timestamp;
use sea_orm::{
    ActiveValue::Set, Condition, DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*,
    sea_query::OnConflict,
};

use super::{Job, JobOutcome};
use crate::platform::database::{Database, Moment, to_json};

const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_mins(30);

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "jobs")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub kind: String,
    pub payload: String,
    pub run_at: Moment,
    /// Those begun since it was enqueued.
    pub attempts: i32,
    pub node_id: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// An equal job that is waiting moves to `run_at`; one that is running will run once more.
///
/// Workers find it within a second. [`Database::wake_worker`] after the commit saves that wait.
pub async fn enqueue<J: Job>(
    transaction: &DatabaseTransaction,
    job: &J,
    run_at: Timestamp,
) -> Result<(), DbErr> {
    let row = ActiveModel {
        kind: Set(J::KIND.to_owned()),
        payload: Set(to_json(job)?),
        run_at: Set(run_at.into()),
        attempts: Set(0),
        ..Default::default()
    };
    let mut restart = OnConflict::columns([Column::Kind, Column::Payload]);
    restart.update_columns([Column::RunAt, Column::Attempts]);
    Entity::insert(row).on_conflict(restart).exec_without_returning(transaction).await.map(drop)
}

fn free(now: Timestamp) -> Condition {
    Condition::all().add(Column::NodeId.is_null()).add(Column::RunAt.lte(Moment::from(now)))
}

/// The ids of unclaimed jobs, longest due first.
pub async fn due(
    database: &Database,
    kind: &str,
    now: Timestamp,
    limit: usize,
) -> Result<Vec<i64>, DbErr> {
    let jobs = Entity::find().filter(Column::Kind.eq(kind)).filter(free(now));
    let jobs = jobs.order_by_asc(Column::RunAt).order_by_asc(Column::Id).limit(limit as u64);
    jobs.select_only().column(Column::Id).into_tuple().all(database.lookups()).await
}

/// Returns those of `ids` that no other node was quicker to take.
pub async fn claim(
    database: &Database,
    node: i64,
    ids: Vec<i64>,
    now: Timestamp,
) -> Result<Vec<Model>, DbErr> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    Entity::update_many()
        .col_expr(Column::NodeId, Expr::value(node))
        .col_expr(Column::Attempts, Expr::cust("attempts + 1"))
        .filter(Column::Id.is_in(ids))
        .filter(free(now))
        .exec_with_returning(database.pool())
        .await
}

/// The ids of the jobs that the database says are this node's.
pub async fn held(database: &Database, node: i64) -> Result<Vec<i64>, DbErr> {
    let jobs = Entity::find().filter(Column::NodeId.eq(node));
    jobs.select_only().column(Column::Id).into_tuple().all(database.lookups()).await
}

/// Ends the claim on `job`, as [`claim`] returned it.
pub async fn finish(
    database: &Database,
    job: &Model,
    outcome: JobOutcome,
    now: Timestamp,
) -> Result<(), DbErr> {
    let ours = Condition::all().add(Column::Id.eq(job.id)).add(Column::NodeId.eq(job.node_id));
    let untouched = ours.clone().add(Column::Attempts.eq(job.attempts));
    let next = match outcome {
        JobOutcome::Done => None,
        JobOutcome::Retry => Some(((now + retry_wait(job.attempts)).into(), job.attempts)),
        JobOutcome::RunAt(time) => Some((time.into(), 0)),
        JobOutcome::Interrupted => Some((job.run_at, job.attempts - 1)),
    };
    let pool = database.pool();
    let finished = match next {
        None => Entity::delete_many().filter(untouched).exec(pool).await?.rows_affected,
        Some((run_at, attempts)) => {
            let next = ActiveModel { run_at: Set(run_at), attempts: Set(attempts), ..unclaimed() };
            Entity::update_many().set(next).filter(untouched).exec(pool).await?.rows_affected
        }
    };
    if finished == 0 {
        // It was enqueued again while it ran.
        Entity::update_many().set(unclaimed()).filter(ours).exec(pool).await?;
    }
    Ok(())
}

/// Frees a job whose end could not be written.
pub async fn release(database: &Database, node: i64, id: i64) -> Result<(), DbErr> {
    let job = Entity::update_many().filter(Column::Id.eq(id)).filter(Column::NodeId.eq(node));
    job.set(unclaimed()).exec(database.pool()).await.map(drop)
}

fn unclaimed() -> ActiveModel {
    ActiveModel { node_id: Set(None), ..Default::default() }
}

/// The wait after attempt number `attempts` has failed.
fn retry_wait(attempts: i32) -> Duration {
    let doublings = attempts.saturating_sub(1).unsigned_abs();
    FIRST_RETRY.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST_RETRY)
}
