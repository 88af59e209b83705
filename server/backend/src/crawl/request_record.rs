//! The record of every request that we sent, for the owner of the domain that got it. The gate
//! writes it through its ledger. It names no visitor.

use jiff::Timestamp;
use model::{
    crawl::{RequestOutcome, RequestReason, SentRequest},
    domain::Domain,
    limits::LIMITS,
};
use sea_orm::{QueryOrder, QuerySelect, QueryTrait, entity::prelude::*};

use crate::platform::{
    batches::delete_old,
    database::{Database, Moment},
    host_path,
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "requests")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub at: Moment,
    pub host_path: String,
    pub url: String,
    pub reason: RequestReason,
    pub outcome: RequestOutcome,
    pub status: Option<i32>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Up to `limit` requests to `domain` and its subdomains, newest first. For the next page, pass the
/// last one's id as `before`.
pub async fn for_domain(
    database: &Database,
    domain: &Domain,
    before: Option<i64>,
    limit: u32,
    now: Timestamp,
) -> Result<Vec<SentRequest>, DbErr> {
    let lines = Entity::find()
        .filter(host_path::within(Column::HostPath, domain.as_str()))
        .filter(Column::At.gte(Moment::from(now - LIMITS.request_record)))
        .apply_if(before, |lines, id| lines.filter(Column::Id.lt(id)))
        .order_by_desc(Column::Id)
        .limit(u64::from(limit));
    let sent = |line: Model| {
        Ok(SentRequest {
            id: line.id,
            at: Timestamp::from(line.at).into(),
            url: line.url,
            reason: line.reason,
            outcome: line.outcome,
            status: line.status.and_then(|status| status.try_into().ok()),
        })
    };
    lines.all(database.pool()).await?.into_iter().map(sent).collect()
}

pub(crate) async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    delete_old(database, ("requests", "id"), "at < $1", now - LIMITS.request_record).await
}
