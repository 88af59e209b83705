//! One row of `owner_requests`. The legal page lists every column.

use contract::{
    language::Language,
    opt_out::{NoteStanding, Purpose, RequestState},
};
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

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
    pub language: Language,
    pub created_at: Moment,
    pub ip_hash: String,
    pub state: RequestState,
    pub listed_at: Option<Moment>,
    pub decided_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Reads a request for changing it. Whoever comes second waits, and then sees the first's change.
pub async fn lock(
    transaction: &sea_orm::DatabaseTransaction,
    id: i64,
) -> Result<Option<Model>, DbErr> {
    // SQLite drops the clause, and needs none: the transaction is its only writer.
    sea_orm::QuerySelect::lock_exclusive(Entity::find_by_id(id)).one(transaction).await
}
