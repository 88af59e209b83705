//! The mailed links, of which only a hash and an expiry are kept.

use contract::opt_out::Purpose;
use jiff::Timestamp;
use model::limits::LIMITS;
use sea_orm::{ActiveValue::Set, entity::prelude::*};

use super::request;
use crate::platform::{
    database::Moment,
    secrets::{Token, fingerprint},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "owner_links")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub token_hash: String,
    pub request_id: i64,
    pub expires_at: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn has_expired(&self, now: Timestamp) -> bool {
        self.expires_at <= now.into()
    }
}

/// Makes one more link for a request. Earlier ones stay valid, since they may have arrived.
pub async fn mint(
    connection: &impl ConnectionTrait,
    request_id: i64,
    now: Timestamp,
) -> Result<Token, DbErr> {
    let token = Token::new();
    let link = ActiveModel {
        token_hash: Set(fingerprint(token.reveal())),
        request_id: Set(request_id),
        expires_at: Set((now + LIMITS.link_lifetime).into()),
    };
    Entity::insert(link).exec_without_returning(connection).await?;
    Ok(token)
}

/// The link with this token and its request, provided that it was made for `purpose`.
pub async fn open(
    connection: &impl ConnectionTrait,
    token: &str,
    purpose: Purpose,
) -> Result<Option<(Model, request::Model)>, DbErr> {
    let Some(link) = Entity::find_by_id(fingerprint(token.trim())).one(connection).await? else {
        return Ok(None);
    };
    let request = request::Entity::find_by_id(link.request_id).one(connection).await?;
    Ok(request.filter(|request| request.purpose == purpose).map(|request| (link, request)))
}

pub async fn any_valid(
    connection: &impl ConnectionTrait,
    request_id: i64,
    now: Timestamp,
) -> Result<bool, DbErr> {
    let valid = Entity::find()
        .filter(Column::RequestId.eq(request_id))
        .filter(Column::ExpiresAt.gt(Moment::from(now)));
    Ok(valid.one(connection).await?.is_some())
}
