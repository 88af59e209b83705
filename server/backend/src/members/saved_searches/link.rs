//! The unsubscribe links in digests. Only a hash of each is kept, and it works for as long as its
//! search is.

use sea_orm::{ActiveValue::Set, entity::prelude::*};

use super::row;
use crate::platform::secrets::{Token, fingerprint};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "unsubscribe_links")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub token_hash: String,
    pub search_id: i64,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

pub(super) async fn mint(connection: &impl ConnectionTrait, search: i64) -> Result<Token, DbErr> {
    let token = Token::new();
    let link = ActiveModel { token_hash: Set(fingerprint(token.reveal())), search_id: Set(search) };
    Entity::insert(link).exec_without_returning(connection).await?;
    Ok(token)
}

/// The search that `token` was made for.
pub(super) async fn open(
    connection: &impl ConnectionTrait,
    token: &str,
) -> Result<Option<row::Model>, DbErr> {
    match Entity::find_by_id(fingerprint(token.trim())).one(connection).await? {
        Some(link) => row::Entity::find_by_id(link.search_id).one(connection).await,
        None => Ok(None),
    }
}
