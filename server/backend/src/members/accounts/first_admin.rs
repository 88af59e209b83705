//! The one-time link that makes a site's first admin. There is never a default password.

use contract::{
    account::{Account, Role},
    problem::Problem,
};
use jiff::Timestamp;
use model::limits::LIMITS;
use sea_orm::{
    ActiveValue::Set, ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter,
    sea_query::OnConflict,
};
use service::fault::OrFault;

use super::{NewAccount, account, admin::LOCK, password, sessions};
use crate::platform::{
    database::{Database, Moment, sql},
    secrets::{Token, fingerprint},
};

/// A new link's key, unless the site has an admin. Only its hash is kept.
pub async fn invite(database: &Database, now: Timestamp) -> Result<Option<String>, DbErr> {
    let pool = database.pool();
    if has_admin(pool).await? {
        return Ok(None);
    }
    let key = Token::new().reveal().to_owned();
    let insert = "INSERT INTO setup_links (token_hash, expires_at) VALUES ($1, $2)";
    let values = [fingerprint(&key).into(), Moment::from(now + LIMITS.link_lifetime).into()];
    pool.execute_raw(sql(pool, insert, values)).await?;
    Ok(Some(key))
}

/// An account that the address already has becomes the admin's, with the new password.
pub(crate) async fn appoint(
    database: &Database,
    key: &str,
    new: NewAccount<'_>,
    now: Timestamp,
) -> Result<Account, Problem> {
    // Before the hash too, so that a stranger cannot have us work for nothing.
    check(database.pool(), key, now).await?;
    let row = account::ActiveModel {
        email: Set(new.email.folded()),
        password_hash: Set(password::hash(new.password).await),
        role: Set(new.role),
        language: Set(new.language),
        created_at: Set(now.into()),
        banned_at: Set(None),
        ..Default::default()
    };
    let transaction = database.write_alone(LOCK).await.or_fault()?;
    check(&transaction, key, now).await?;
    let appointing = async move {
        use account::Column::{BannedAt, Email, PasswordHash, Role};
        let mut existing = OnConflict::column(Email);
        existing.update_columns([PasswordHash, Role, BannedAt]);
        let insert = account::Entity::insert(row).on_conflict(existing);
        let row = insert.exec_with_returning(&transaction).await?;
        sessions::end_all(&transaction, row.id).await?;
        transaction.execute_unprepared("DELETE FROM setup_links").await?;
        let staff = account::as_staff(&transaction, row.id).await?;
        let staff = staff.ok_or(DbErr::RecordNotInserted)?;
        staff.record(&transaction, now, row.record_of_adding()).await?;
        transaction.commit().await?;
        row.to_account()
    };
    appointing.await.or_fault()
}

async fn check(
    connection: &impl ConnectionTrait,
    key: &str,
    now: Timestamp,
) -> Result<(), Problem> {
    let find = "SELECT 1 FROM setup_links WHERE token_hash = $1 AND expires_at > $2";
    let find = sql(connection, find, [fingerprint(key).into(), Moment::from(now).into()]);
    let is_known = connection.query_one_raw(find).await.or_fault()?.is_some();
    let is_open = is_known && !has_admin(connection).await.or_fault()?;
    is_open.then_some(()).ok_or(Problem::UnknownLink)
}

async fn has_admin(connection: &impl ConnectionTrait) -> Result<bool, DbErr> {
    let admins = account::usable().filter(account::Column::Role.eq(Role::Admin));
    Ok(admins.one(connection).await?.is_some())
}
