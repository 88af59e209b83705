//! The record of each read of a source.

pub(crate) mod doubts;
pub(crate) mod row;

use std::collections::HashMap;

use jiff::Timestamp;
use model::{
    crawl::{Doubt, ReadOutcome},
    limits::LIMITS,
};
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, QueryOrder, QuerySelect, QueryTrait, entity::prelude::*,
};

use crate::{
    catalogue,
    platform::{
        batches,
        database::{Database, Moment},
    },
};

const PASSES_COMPARED: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read {
    pub id: i64,
    pub source_id: i64,
    pub by_hand: bool,
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// `None` while the read is under way or waits to go on.
    pub outcome: Option<ReadOutcome>,
    /// The status behind an outcome such as [`ReadOutcome::ErrorStatus`].
    pub status: Option<u16>,
    pub pages: u32,
    /// The products of its pass so far, which earlier reads may have begun.
    pub offers: u32,
    /// Those of them that were on sale.
    pub deals: u32,
    /// How many products the shop said that the listing has.
    pub stated_total: Option<u32>,
    /// The next read goes on with its pass.
    pub goes_on: bool,
    pub doubts: Vec<Doubt>,
    /// The host that a redirect led to, for [`ReadOutcome::LeftDomain`].
    pub left_for: Option<String>,
}

impl TryFrom<row::Model> for Read {
    type Error = DbErr;

    fn try_from(row: row::Model) -> Result<Self, DbErr> {
        Ok(Self {
            id: row.id,
            source_id: row.source_id,
            by_hand: row.by_hand,
            started_at: row.started_at.into(),
            ended_at: row.ended_at.map(Into::into),
            outcome: row.outcome,
            status: row.status.and_then(|status| status.try_into().ok()),
            pages: row.pages.unsigned_abs(),
            offers: row.offers.unsigned_abs(),
            deals: row.deals.unsigned_abs(),
            stated_total: row.stated_total.map(i32::unsigned_abs),
            goes_on: row.goes_on,
            doubts: parse_doubts(row.doubts.as_deref(), row.lacks_currency),
            left_for: row.left_for,
        })
    }
}

pub(crate) fn parse_doubts(codes: Option<&str>, lacks_currency: bool) -> Vec<Doubt> {
    let stored = codes.unwrap_or_default().split(' ').filter_map(|code| code.parse().ok());
    stored.chain(lacks_currency.then_some(Doubt::NoCurrency)).collect()
}

/// How a read ended, as in [`Read`].
#[derive(Clone, Debug)]
pub(crate) struct ReadResult {
    pub outcome: ReadOutcome,
    pub status: Option<u16>,
    pub pages: usize,
    pub offers: usize,
    pub deals: usize,
    pub stated_total: Option<u32>,
    pub goes_on: bool,
    pub doubts: Vec<Doubt>,
    pub left_for: Option<String>,
}

/// The products and deals of the source's latest few passes that came to an end.
pub(crate) async fn recent_passes(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<Vec<(i32, i32)>, DbErr> {
    row::Entity::find()
        .select_only()
        .columns([row::Column::Offers, row::Column::Deals])
        .filter(row::Column::SourceId.eq(source_id))
        .filter(row::Column::ByHand.eq(false))
        .filter(row::Column::GoesOn.eq(false))
        .filter(row::Column::Outcome.is_in(ReadOutcome::SOUND))
        .order_by_desc(row::Column::Id)
        .limit(PASSES_COMPARED)
        .into_tuple()
        .all(connection)
        .await
}

/// Those with these ids, and each source's latest read by hand.
pub(crate) async fn with_latest_by_hand(
    connection: &impl ConnectionTrait,
    ids: Vec<i64>,
    sources: Vec<i64>,
) -> Result<Vec<Read>, DbErr> {
    let by_hand = row::Entity::find()
        .select_only()
        .expr(row::Column::Id.max())
        .filter(row::Column::SourceId.is_in(sources))
        .filter(row::Column::ByHand.eq(true))
        .group_by(row::Column::SourceId);
    let wanted = sea_orm::Condition::any()
        .add(row::Column::Id.is_in(ids))
        .add(row::Column::Id.in_subquery(by_hand.into_query()));
    let rows = row::Entity::find().filter(wanted).all(connection).await?;
    rows.into_iter().map(Read::try_from).collect()
}

/// A source's latest reads, newest first.
pub async fn of_source(
    database: &Database,
    source_id: i64,
    limit: u32,
) -> Result<Vec<Read>, DbErr> {
    let rows = row::Entity::find()
        .filter(row::Column::SourceId.eq(source_id))
        .order_by_desc(row::Column::Id)
        .limit(u64::from(limit));
    rows.all(database.pool()).await?.into_iter().map(Read::try_from).collect()
}

/// Each source's latest read on schedule, by the source's id.
pub async fn latest(database: &Database) -> Result<HashMap<i64, Read>, DbErr> {
    let ids = row::Entity::find()
        .select_only()
        .expr(row::Column::Id.max())
        .filter(row::Column::ByHand.eq(false))
        .group_by(row::Column::SourceId);
    let rows = row::Entity::find().filter(row::Column::Id.in_subquery(ids.into_query()));
    let rows = rows.all(database.pool()).await?.into_iter();
    rows.map(|row| Ok((row.source_id, row.try_into()?))).collect()
}

pub(crate) async fn begin(
    connection: &impl ConnectionTrait,
    source_id: i64,
    by_hand: bool,
    now: Timestamp,
) -> Result<i64, DbErr> {
    let read = row::ActiveModel {
        source_id: Set(source_id),
        by_hand: Set(by_hand),
        started_at: Set(now.into()),
        pages: Set(0),
        offers: Set(0),
        deals: Set(0),
        ..Default::default()
    };
    Ok(row::Entity::insert(read).exec(connection).await?.last_insert_id)
}

/// The source's unfinished read, or a new one: its id, when it began, and the pages that it has
/// said that it asked for.
pub(crate) async fn resume(
    transaction: &DatabaseTransaction,
    source_id: i64,
    now: Timestamp,
) -> Result<(i64, Moment, u32), DbErr> {
    match row::Entity::find().filter(unfinished(source_id)).one(transaction).await? {
        Some(read) => Ok((read.id, read.started_at, read.pages.unsigned_abs())),
        None => Ok((begin(transaction, source_id, false, now).await?, now.into(), 0)),
    }
}

/// So that a read which is interrupted goes on with what is left of its budget.
pub(crate) async fn note_pages(
    connection: &impl ConnectionTrait,
    id: i64,
    pages: u32,
) -> Result<(), DbErr> {
    let read =
        row::ActiveModel { id: Set(id), pages: Set(pages.cast_signed()), ..Default::default() };
    row::Entity::update(read).exec_without_returning(connection).await.map(drop)
}

pub(crate) async fn note_deals(
    connection: &impl ConnectionTrait,
    id: i64,
    deals: usize,
) -> Result<(), DbErr> {
    let deals = Set(deals.try_into().unwrap_or(i32::MAX));
    let read = row::ActiveModel { id: Set(id), deals, ..Default::default() };
    row::Entity::update(read).exec_without_returning(connection).await.map(drop)
}

pub(crate) async fn end(
    connection: &impl ConnectionTrait,
    id: i64,
    ending: ReadResult,
    now: Timestamp,
) -> Result<(), DbErr> {
    let count = |count: usize| Set(count.try_into().unwrap_or(i32::MAX));
    let doubts = ending.doubts.iter().filter(|doubt| **doubt != Doubt::NoCurrency);
    let doubts = Vec::from_iter(doubts.map(|doubt| doubt.code())).join(" ");
    let read = row::ActiveModel {
        id: Set(id),
        ended_at: Set(Some(now.into())),
        outcome: Set(Some(ending.outcome)),
        status: Set(ending.status.map(i32::from)),
        pages: count(ending.pages),
        offers: count(ending.offers),
        deals: count(ending.deals),
        stated_total: Set(ending.stated_total.and_then(|total| total.try_into().ok())),
        goes_on: Set(ending.goes_on),
        lacks_currency: Set(ending.doubts.contains(&Doubt::NoCurrency)),
        doubts: Set(Some(doubts).filter(|doubts| !doubts.is_empty())),
        left_for: Set(ending.left_for),
        ..Default::default()
    };
    row::Entity::update(read).exec_without_returning(connection).await.map(drop)
}

/// Ends the source's unfinished read, so that the next one starts from the first page.
pub(crate) async fn interrupt(
    transaction: &DatabaseTransaction,
    source_id: i64,
    now: Timestamp,
) -> Result<(), DbErr> {
    row::Entity::update_many()
        .col_expr(row::Column::EndedAt, Expr::value(Moment::from(now)))
        .col_expr(row::Column::Outcome, Expr::value(ReadOutcome::Interrupted))
        .filter(unfinished(source_id))
        .exec(transaction)
        .await
        .map(drop)
}

/// Like [`interrupt`], and the next read sends no validators.
pub(crate) async fn start_afresh(
    transaction: &DatabaseTransaction,
    source_id: i64,
    reads_differently: bool,
    now: Timestamp,
) -> Result<(), DbErr> {
    interrupt(transaction, source_id, now).await?;
    super::queue::restart(transaction, source_id).await?;
    catalogue::forget_validators(transaction, source_id, reads_differently).await
}

pub(crate) async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    let before = now - LIMITS.read_record;
    batches::delete_old(database, ("reads", "id"), "ended_at < $1", before).await
}

fn unfinished(source_id: i64) -> sea_orm::Condition {
    sea_orm::Condition::all()
        .add(row::Column::SourceId.eq(source_id))
        .add(row::Column::ByHand.eq(false))
        .add(row::Column::Outcome.is_null())
}
