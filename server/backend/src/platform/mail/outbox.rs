//! Mail that is still to be sent. A mail is queued in the transaction of the event that it tells
//! of, and deleted once a mail server has taken it.

use std::marker::PhantomData;

use contract::mail::MailState;
use jiff::Timestamp;
use model::{email::Email, language::Language};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{QueuedMail, Unsent, UnsentKind};
use crate::platform::{
    database::{Moment, from_json, to_json},
    jobs::{self, Job, Priority},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "outbox")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub recipient: String,
    pub language: Language,
    pub content: String,
    pub created_at: Moment,
    /// Those that failed.
    pub attempts: i32,
    /// When the first attempt is due. Its job knows about later ones.
    pub due_at: Moment,
    pub last_error: Option<String>,
    /// The last attempt failed for a reason that the operator can fix.
    pub is_our_trouble: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// The job for one row, which holds an `M`.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Deliver<M> {
    pub mail: i64,
    #[serde(skip)]
    content: PhantomData<M>,
}

impl<M: QueuedMail> Job for Deliver<M> {
    const KIND: &'static str = M::KIND;
    const PRIORITY: Priority = M::PRIORITY;
    const AT_ONCE: usize = match M::PRIORITY {
        Priority::Urgent => 8,
        Priority::Routine => 2,
    };
}

/// Queues `content` to go out at `due`.
pub(crate) async fn queue<M: QueuedMail>(
    transaction: &DatabaseTransaction,
    recipient: &Email,
    language: Language,
    content: &M,
    due: Timestamp,
) -> Result<(), DbErr> {
    let row = ActiveModel {
        recipient: Set(recipient.to_string()),
        language: Set(language),
        content: Set(to_json(content)?),
        created_at: Set(due.into()),
        attempts: Set(0),
        due_at: Set(due.into()),
        ..Default::default()
    };
    let mail = Entity::insert(row).exec(transaction).await?.last_insert_id;
    jobs::enqueue(transaction, &Deliver::<M> { mail, content: PhantomData }, due).await
}

/// The mails of this type that are still to go to `recipient`, oldest first.
pub(crate) async fn waiting<M: QueuedMail>(
    connection: &impl ConnectionTrait,
    recipient: &str,
) -> Result<Vec<(M, MailState)>, DbErr> {
    let mails = Entity::find().filter(Column::Recipient.eq(recipient)).order_by_asc(Column::Id);
    let of_this_type = |mail: Model| {
        let state = if mail.last_error.is_some() { MailState::Delayed } else { MailState::Queued };
        Some((from_json(&mail.content).ok()?, state))
    };
    Ok(mails.all(connection).await?.into_iter().filter_map(of_this_type).collect())
}

pub(super) async fn note_failure(
    connection: &impl ConnectionTrait,
    id: i64,
    unsent: &Unsent,
) -> Result<(), DbErr> {
    let update = Entity::update_many()
        .col_expr(Column::Attempts, Expr::cust("attempts + 1"))
        .col_expr(Column::LastError, Expr::value(&unsent.reason))
        .col_expr(Column::IsOurTrouble, Expr::value(unsent.kind == UnsentKind::OurTrouble))
        .filter(Column::Id.eq(id));
    update.exec(connection).await.map(drop)
}

pub(super) async fn remove(connection: &impl ConnectionTrait, id: i64) -> Result<(), DbErr> {
    Entity::delete_by_id(id).exec(connection).await.map(drop)
}
