//! Who reads which source. A claim is a node's id in the source's row, and lasts as long as the node.

use std::collections::HashSet;

use async_trait::async_trait;
use jiff::Timestamp;
use model::crawl::SourceState;
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use crate::{
    crawl::sources::row as source,
    platform::{
        database::{Database, Moment, sql},
        group_commit::GroupedWrite,
    },
};

/// Sources to one claim. Taking a few at a time lets other nodes have their share.
const BATCH: u64 = 50;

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
    let transaction = database.write_alone(crate::crawl::sources::LOCK).await?;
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

/// The sources that the database says are this node's.
pub async fn held(database: &Database, node: i64) -> Result<HashSet<i64>, DbErr> {
    let held = source::Entity::find().filter(source::Column::NodeId.eq(node));
    let ids = held.select_only().column(source::Column::Id).into_tuple::<i64>();
    Ok(ids.all(database.lookups()).await?.into_iter().collect())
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
    Ok(!claim.into_tuple::<i64>().all(transaction).await?.is_empty())
}

/// Frees a source that was read. Returns whether it was still this node's.
pub async fn finish_source(
    transaction: &DatabaseTransaction,
    node: i64,
    source_id: i64,
    (next_due, pass_read_id): (Option<Timestamp>, i64),
) -> Result<bool, DbErr> {
    let finish = "UPDATE sources SET node_id = NULL, is_brought_forward = FALSE, due_at = $1,
                  pass_read_id = $2 WHERE id = $3 AND node_id = $4";
    let due = next_due.map(Moment::from);
    let values = [due.into(), pass_read_id.into(), source_id.into(), node.into()];
    Ok(transaction.execute_raw(sql(transaction, finish, values)).await?.rows_affected() > 0)
}

/// Frees a source that is still to be read.
pub async fn release(database: &Database, node: i64, source_id: i64) -> Result<(), DbErr> {
    database.write_grouped(Release { node, source_id }).await
}

/// It queues as a large write does, since a shutdown brings thousands at once.
struct Release {
    node: i64,
    source_id: i64,
}

#[async_trait]
impl GroupedWrite for Release {
    type Output = ();

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let release = "UPDATE sources SET node_id = NULL WHERE id = $1 AND node_id = $2";
        let values = [self.source_id.into(), self.node.into()];
        transaction.execute_raw(sql(transaction, release, values)).await.map(drop)
    }
}
