//! What members tell the moderators about a deal.

use contract::report::{Report, ReportReason};
use jiff::Timestamp;
use model::limits::{LIMITS, REPORTS_PER_DAY};
use sea_orm::{ActiveValue::Set, entity::prelude::*};

use crate::platform::database::{Database, Moment};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reports")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub deal_id: i64,
    pub account_id: i64,
    pub reason: ReportReason,
    /// The member's own words.
    pub note: Option<String>,
    pub created_at: Moment,
    pub resolved_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Returns whether it was taken, which it is not past the member's daily cap. The same report
/// sent twice is kept once.
pub(crate) async fn file(
    database: &Database,
    member: i64,
    deal: i64,
    report: &Report,
    now: Timestamp,
) -> Result<bool, DbErr> {
    let transaction = database.write_alone(&format!("reports of {member}")).await?;
    let own = Column::AccountId.eq(member);
    let earlier = open().filter(own.clone()).filter(Column::DealId.eq(deal));
    let is_the_same = |other: &Model| (other.reason, &other.note) == (report.reason, &report.note);
    if earlier.all(&transaction).await?.iter().any(is_the_same) {
        return Ok(true);
    }
    let today = Column::CreatedAt.gt(Moment::from(now - LIMITS.cap_window));
    if Entity::find().filter(own).filter(today).count(&transaction).await? >= REPORTS_PER_DAY {
        return Ok(false);
    }
    let row = ActiveModel {
        deal_id: Set(deal),
        account_id: Set(member),
        reason: Set(report.reason),
        note: Set(report.note.clone()),
        created_at: Set(now.into()),
        ..Default::default()
    };
    Entity::insert(row).exec_without_returning(&transaction).await?;
    transaction.commit().await.map(|()| true)
}

/// Those that staff have not answered yet.
pub(crate) fn open() -> Select<Entity> {
    Entity::find().filter(Column::ResolvedAt.is_null())
}

/// Returns how many of the deal's reports were open.
pub(super) async fn resolve(
    connection: &impl ConnectionTrait,
    deal: i64,
    now: Timestamp,
) -> Result<u64, DbErr> {
    let resolve = Entity::update_many()
        .col_expr(Column::ResolvedAt, Expr::value(Moment::from(now)))
        .filter(Column::DealId.eq(deal))
        .filter(Column::ResolvedAt.is_null());
    Ok(resolve.exec(connection).await?.rows_affected)
}

/// Opens those again that a decision answered at that moment.
pub(super) async fn reopen(
    connection: &impl ConnectionTrait,
    deal: i64,
    answered_at: Moment,
) -> Result<(), DbErr> {
    let reopen = Entity::update_many()
        .col_expr(Column::ResolvedAt, Expr::value(None::<i64>))
        .filter(Column::DealId.eq(deal))
        .filter(Column::ResolvedAt.eq(answered_at));
    reopen.exec(connection).await.map(drop)
}
