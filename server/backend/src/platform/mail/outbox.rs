//! Mail that is still to be sent. A letter is queued in the transaction of the event that it tells
//! of, and deleted once a mail server has taken it.

use contract::{email::Email, language::Language};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, QueryOrder, QuerySelect, entity::prelude::*};

use super::Letter;
use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "outbox")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub recipient: String,
    pub language: Language,
    pub letter: String,
    pub created_at: Moment,
    pub attempts: i32,
    /// While a process is sending it, the end of that process's lease.
    pub due_at: Moment,
    pub last_error: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn letter(&self) -> Result<Letter, DbErr> {
        serde_json::from_str(&self.letter).map_err(|cause| DbErr::Json(cause.to_string()))
    }
}

fn stored(letter: &Letter) -> Result<String, DbErr> {
    serde_json::to_string(letter).map_err(|cause| DbErr::Json(cause.to_string()))
}

/// Queues `letter` to go out at `due`.
pub async fn queue(
    connection: &impl ConnectionTrait,
    recipient: &Email,
    language: Language,
    letter: &Letter,
    due: Timestamp,
) -> Result<(), DbErr> {
    let row = ActiveModel {
        recipient: Set(recipient.to_string()),
        language: Set(language),
        letter: Set(stored(letter)?),
        created_at: Set(due.into()),
        attempts: Set(0),
        due_at: Set(due.into()),
        ..Default::default()
    };
    Entity::insert(row).exec_without_returning(connection).await.map(drop)
}

/// This very letter, if it is still waiting to go to `recipient`.
pub async fn waiting(
    connection: &impl ConnectionTrait,
    recipient: &Email,
    letter: &Letter,
) -> Result<Option<Model>, DbErr> {
    Entity::find()
        .filter(Column::Recipient.eq(recipient.to_string()))
        .filter(Column::Letter.eq(stored(letter)?))
        .one(connection)
        .await
}

/// Takes the letter that has been due longest, and keeps other processes off it until `lease_end`.
pub(super) async fn claim(
    connection: &impl ConnectionTrait,
    now: Timestamp,
    lease_end: Timestamp,
) -> Result<Option<Model>, DbErr> {
    let due = Entity::find().filter(Column::DueAt.lte(Moment::from(now)));
    let due = due.order_by_asc(Column::DueAt).order_by_asc(Column::Id).limit(16);
    for row in due.all(connection).await? {
        let attempts = row.attempts + 1;
        let claim = Entity::update_many()
            .col_expr(Column::Attempts, Expr::value(attempts))
            .col_expr(Column::DueAt, Expr::value(Moment::from(lease_end)))
            .filter(Column::Id.eq(row.id))
            .filter(Column::Attempts.eq(row.attempts));
        if claim.exec(connection).await?.rows_affected == 1 {
            return Ok(Some(Model { attempts, ..row }));
        }
    }
    Ok(None)
}

pub(super) async fn postpone(
    connection: &impl ConnectionTrait,
    id: i64,
    until: Timestamp,
    error: &str,
) -> Result<(), DbErr> {
    let update = Entity::update_many()
        .col_expr(Column::DueAt, Expr::value(Moment::from(until)))
        .col_expr(Column::LastError, Expr::value(error))
        .filter(Column::Id.eq(id));
    update.exec(connection).await.map(drop)
}

pub(super) async fn remove(connection: &impl ConnectionTrait, id: i64) -> Result<(), DbErr> {
    Entity::delete_by_id(id).exec(connection).await.map(drop)
}
