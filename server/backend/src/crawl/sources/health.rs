//! How each source is doing, and which ones need a person's attention.

use model::crawl::{Doubt, ReadOutcome, SourceState};
use sea_orm::{Condition, FromQueryResult, JoinType, QuerySelect, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::row::{Column, Entity};
use crate::{
    crawl::reads::{self, row as read},
    platform::{
        database::Moment,
        jobs::{Job, Priority},
    },
};

/// A read that we ourselves broke off says nothing about the source.
const IS_LAST_READ: &str = "reads.id = (
    SELECT id FROM reads AS own WHERE source_id = sources.id AND NOT by_hand
    AND outcome NOT IN ('interrupted', 'paused', 'postponed') ORDER BY id DESC LIMIT 1)";

const DRIED_UP: &str = "(coalesce(reads.deals = 0 AND NOT reads.goes_on, FALSE) AND EXISTS (
    SELECT 1 FROM reads AS earlier WHERE source_id = sources.id AND NOT by_hand AND deals > 0
    AND id < reads.id))";

const LACKS_CURRENCY: &str =
    "(coalesce(reads.lacks_currency, FALSE) AND sources.known_currency IS NULL)";

/// A read by hand gets the first page only, so it can vouch for no other.
const IS_REPAIRED: &str = "coalesce(reads.offers = 0 AND (
    SELECT outcome = 'complete' FROM reads AS later WHERE source_id = sources.id AND by_hand
    AND id > reads.id ORDER BY id DESC LIMIT 1), FALSE)";

/// A read has found something amiss. Whatever tells staff of that handles it.
#[derive(Serialize, Deserialize)]
pub(crate) struct SourcesNeedAttention;

impl Job for SourcesNeedAttention {
    const KIND: &'static str = "sources_need_attention";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

#[derive(FromQueryResult)]
pub(crate) struct SourceHealth {
    pub id: i64,
    pub url: String,
    pub state: SourceState,
    pub due_at: Option<Moment>,
    /// Its last read found no deal, and an earlier one did.
    pub dried_up: bool,
    /// Its last read got nothing, and one by hand has gone well since.
    pub is_repaired: bool,
    needs_currency: bool,
    /// Of the latest read on schedule that says something about the source.
    pub read_id: Option<i64>,
    pub outcome: Option<ReadOutcome>,
    doubts: Option<String>,
}

impl SourceHealth {
    /// Those of its last read that still stand.
    pub fn doubts(&self) -> Vec<Doubt> {
        reads::parse_doubts(self.doubts.as_deref(), self.needs_currency)
    }
}

/// Sources, with the columns of [`SourceHealth`].
pub(crate) fn all() -> Select<Entity> {
    let mut sources = Entity::find()
        .select_only()
        .columns([Column::Id, Column::Url, Column::State, Column::DueAt])
        .columns([read::Column::Outcome, read::Column::Doubts])
        .column_as(read::Column::Id, "read_id")
        .expr_as(Expr::cust(DRIED_UP), "dried_up")
        .expr_as(Expr::cust(IS_REPAIRED), "is_repaired")
        .expr_as(Expr::cust(LACKS_CURRENCY), "needs_currency");
    let last_read = Expr::cust(IS_LAST_READ);
    QuerySelect::query(&mut sources).join(JoinType::LeftJoin, read::Entity, last_read);
    sources
}

/// One that its owner stopped needs none.
pub(crate) fn needing_attention() -> Select<Entity> {
    let causes = Condition::any()
        .add(read::Column::Outcome.is_not_in(ReadOutcome::SOUND))
        .add(read::Column::Doubts.is_not_null())
        .add(Expr::cust(DRIED_UP))
        .add(Expr::cust(LACKS_CURRENCY));
    all()
        .filter(Column::State.eq(SourceState::Approved))
        .filter(read::Column::Outcome.ne(ReadOutcome::Blocklisted))
        .filter(causes)
        .filter(Expr::cust(format!("NOT {IS_REPAIRED}")))
}
