//! One row of `owner_requests`. The legal page lists every column.

use contract::opt_out;
use sea_orm::entity::prelude::*;

use crate::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "owner_requests")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub purpose: Purpose,
    pub domain: String,
    pub domain_above: String,
    pub email: String,
    pub proved: bool,
    pub note: Option<String>,
    /// Set exactly when there is a note.
    pub note_standing: Option<NoteStanding>,
    pub language: String,
    pub created_at: Moment,
    pub ip_hash: String,
    pub state: State,
    pub listed_at: Option<Moment>,
    pub decided_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Purpose {
    Stop,
    Record,
}

/// Expiry is not a state: it follows from the links' own dates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum State {
    WaitingForPress,
    WaitingForPerson,
    Listed,
    Declined,
}

/// Anyone can type an owner's address, so only a confirmed note carries the owner's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum NoteStanding {
    Unconfirmed,
    Confirmed,
    Disowned,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl From<opt_out::Purpose> for Purpose {
    fn from(purpose: opt_out::Purpose) -> Self {
        match purpose {
            opt_out::Purpose::Stop => Self::Stop,
            opt_out::Purpose::Record => Self::Record,
        }
    }
}

impl From<Purpose> for opt_out::Purpose {
    fn from(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Stop => Self::Stop,
            Purpose::Record => Self::Record,
        }
    }
}

/// Reads a request for changing it. Whoever comes second waits, and then sees the first's change.
pub async fn lock(
    transaction: &sea_orm::DatabaseTransaction,
    id: i64,
) -> Result<Option<Model>, DbErr> {
    // SQLite drops the clause, and needs none: the transaction is its only writer.
    sea_orm::QuerySelect::lock_exclusive(Entity::find_by_id(id)).one(transaction).await
}
