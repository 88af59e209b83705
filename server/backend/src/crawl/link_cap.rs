//! How much link checks may ask of one shop. It is counted as the shop's log would: every request,
//! be it a first one, a redirect's target or a retry.

use jiff::Timestamp;
use model::{domain::Domain, limits::LIMITS, suffixes::Suffixes};
use sea_orm::entity::prelude::*;

use super::request_record::{Column, Entity};
use crate::platform::{database::Moment, host_path};

/// The registrable domain or, where there is none, the host.
pub(crate) fn shop_of(host: &str, suffixes: &Suffixes) -> String {
    let registrable = Domain::from_name(host).and_then(|host| suffixes.registrable(&host));
    registrable.map_or_else(|_| host.to_owned(), Into::into)
}

pub(crate) async fn is_reached(
    connection: &impl ConnectionTrait,
    shop: &str,
    now: Timestamp,
) -> Result<bool, DbErr> {
    let sent = Entity::find()
        .filter(host_path::within(Column::HostPath, shop))
        // Spelled out, so that the partial index is used.
        .filter(Expr::cust("reason = 'link_check'"))
        .filter(Column::At.gt(Moment::from(now - LIMITS.cap_window - gate::LOGGED_WITHIN)));
    Ok(sent.count(connection).await? >= LIMITS.link_checks_per_domain.into())
}
