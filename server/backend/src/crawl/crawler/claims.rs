//! Who does which job. A claim is a node's id in the job's row, and lasts as long as the node.

use std::collections::HashSet;

use contract::crawl::SourceState;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use crate::{
    crawl::{link_checks::row as check, sources::row as source},
    platform::database::{Database, Moment, sql},
};

/// Jobs to one claim. Taking a few at a time lets other nodes have their share.
const BATCH: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Read(i64),
    LinkCheck(i64),
}

fn due(wake: Timestamp) -> Select<source::Entity> {
    source::Entity::find()
        .filter(source::Column::State.eq(SourceState::Approved))
        .filter(source::Column::DueAt.lte(Moment::from(wake)))
        .filter(Expr::cust("NOT EXISTS (SELECT 1 FROM pause)"))
}

/// Claims sources that were due at `wake`, longest due first, and none of `except`.
///
/// A host has one source read at a time. More would only queue for the same turns, and a shop with
/// many sources would fill every place.
pub async fn sources(
    database: &Database,
    node: i64,
    wake: Timestamp,
    except: Vec<i64>,
) -> Result<Vec<source::Model>, DbErr> {
    let host_is_free = "host NOT IN (SELECT host FROM sources WHERE node_id IS NOT NULL)";
    let free = due(wake)
        .filter(Expr::cust(host_is_free))
        .filter(source::Column::Id.is_not_in(except))
        .order_by_asc(source::Column::DueAt)
        .limit(BATCH);
    // Most calls find nothing, and need no lock for that.
    if free.clone().one(database.lookups()).await?.is_none() {
        return Ok(Vec::new());
    }
    let transaction = database.write_alone("sources").await?;
    let mut claimed = free.all(&transaction).await?;
    let mut hosts = HashSet::new();
    claimed.retain(|source| hosts.insert(source.host.clone()));
    let ids: Vec<i64> = claimed.iter().map(|source| source.id).collect();
    source::Entity::update_many()
        .col_expr(source::Column::NodeId, Expr::value(node))
        .filter(source::Column::Id.is_in(ids))
        .exec(&transaction)
        .await?;
    transaction.commit().await?;
    Ok(claimed)
}

/// Whether any source that was due at `wake`, other than `except`, is still to be read.
pub async fn any_unread(
    database: &Database,
    wake: Timestamp,
    except: Vec<i64>,
) -> Result<bool, DbErr> {
    let unread = due(wake).filter(source::Column::Id.is_not_in(except));
    Ok(unread.one(database.lookups()).await?.is_some())
}

pub async fn link_checks(
    database: &Database,
    node: i64,
    except: Vec<i64>,
) -> Result<Vec<check::Model>, DbErr> {
    let open = check::Entity::find()
        .filter(check::Column::Verdict.is_null())
        .filter(check::Column::NodeId.is_null())
        .filter(check::Column::Id.is_not_in(except))
        .limit(BATCH);
    let ids: Vec<i64> = open.all(database.lookups()).await?.iter().map(|check| check.id).collect();
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    check::Entity::update_many()
        .col_expr(check::Column::NodeId, Expr::value(node))
        .col_expr(check::Column::Step, Expr::value(check::Step::Waiting))
        .filter(check::Column::Id.is_in(ids))
        .filter(check::Column::Verdict.is_null())
        .filter(check::Column::NodeId.is_null())
        .exec_with_returning(database.pool())
        .await
}

/// The jobs that the database says are this node's.
pub async fn held(database: &Database, node: i64) -> Result<HashSet<Job>, DbErr> {
    let pool = database.lookups();
    let query = "SELECT id, TRUE FROM sources WHERE node_id = $1 UNION ALL
                 SELECT id, FALSE FROM link_checks WHERE node_id = $1 AND verdict IS NULL";
    let job = |row: QueryResult| {
        let id = row.try_get_by(0)?;
        Ok(if row.try_get_by(1)? { Job::Read(id) } else { Job::LinkCheck(id) })
    };
    pool.query_all_raw(sql(pool, query, [node.into()])).await?.into_iter().map(job).collect()
}

/// Whether the source is still this node's. If so, it stays so until the transaction ends.
pub async fn still_holds(
    transaction: &DatabaseTransaction,
    node: i64,
    source_id: i64,
) -> Result<bool, DbErr> {
    // SQLite has no row locks and drops the clause; there the transaction is the only writer.
    let claim = source::Entity::find_by_id(source_id)
        .select_only()
        .column(source::Column::Id)
        .filter(source::Column::NodeId.eq(node))
        .lock_exclusive();
    Ok(claim.into_tuple::<i64>().one(transaction).await?.is_some())
}

/// Frees a source that was read. Returns whether it was still this node's.
pub async fn finish_source(
    transaction: &DatabaseTransaction,
    node: i64,
    source_id: i64,
    next_due: Option<Timestamp>,
) -> Result<bool, DbErr> {
    let finish = "UPDATE sources SET node_id = NULL, due_at = $1 WHERE id = $2 AND node_id = $3";
    let values = [next_due.map(Moment::from).into(), source_id.into(), node.into()];
    Ok(transaction.execute_raw(sql(transaction, finish, values)).await?.rows_affected() > 0)
}

/// Frees a job that is still to be done.
pub async fn release(database: &Database, node: i64, job: Job) -> Result<(), DbErr> {
    let (table, id) = match job {
        Job::Read(id) => ("sources", id),
        Job::LinkCheck(id) => ("link_checks", id),
    };
    let release = format!("UPDATE {table} SET node_id = NULL WHERE id = $1 AND node_id = $2");
    let pool = database.pool();
    pool.execute_raw(sql(pool, &release, [id.into(), node.into()])).await.map(drop)
}
