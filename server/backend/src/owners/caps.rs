//! The daily caps on owners' requests.

use contract::{
    mail::MailState,
    opt_out::{Caps, Purpose},
    problem::Cap,
};
use model::limits::LIMITS;
use sea_orm::{
    ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, ExprTrait, PaginatorTrait, QueryFilter,
    sea_query::{Expr, Func},
};

use super::request::{Column, Entity, Model};
use crate::platform::database::Moment;

/// The first cap that `new` would exceed. The caller holds the lock that makes the count exact.
///
/// Each route and each purpose has a count of its own, so that a stranger's requests from webmail
/// cannot use up an owner's.
pub async fn exceeded(
    transaction: &DatabaseTransaction,
    caps: Caps,
    new: &Model,
) -> Result<Option<Cap>, DbErr> {
    let since = jiff::Timestamp::from(new.created_at) - LIMITS.cap_window;
    let alike = Entity::find()
        .filter(Column::CreatedAt.gt(Moment::from(since)))
        .filter(Column::Purpose.eq(new.purpose))
        .filter(Column::Proved.eq(new.proved));
    let same_email = Func::lower(Expr::col(Column::Email)).eq(Func::lower(new.email.as_str()));
    // Made-up mailboxes at a shop must not use up its real owner's requests.
    let did_not_bounce =
        Column::LinkFailure.is_null().or(Column::LinkFailure.ne(MailState::Bounced));
    for (cap, most, same) in [
        (
            Cap::Domain,
            caps.per_domain,
            Column::DomainAbove.eq(&new.domain_above).and(did_not_bounce),
        ),
        (Cap::Email, caps.per_email, same_email),
        (Cap::Ip, caps.per_ip, Column::IpHash.eq(&new.ip_hash)),
    ] {
        // Nobody may be kept from reporting a shop's deal because others have.
        let applies = match cap {
            Cap::Domain => new.purpose != Purpose::Notice,
            Cap::Email => !new.email.is_empty(),
            Cap::Ip => true,
        };
        if applies && alike.clone().filter(same).count(transaction).await? >= most.into() {
            return Ok(Some(cap));
        }
    }
    Ok(None)
}
