//! A source that a shop has proposed. Like any unapproved one, it causes no request.

use jiff::Timestamp;
use model::{
    crawl::{SourceKind, SourceState},
    product_address::is_front_page,
    suffixes::Suffixes,
};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};
use url::Url;

use super::{LOCK, SourceDraft, profile, row};
use crate::platform::{
    database::{lock, parsed},
    jobs,
};

/// Returns the id of the source that has this address, which is added if there is none: a
/// catalogue for a home page, or else a listing.
pub(crate) async fn add(
    transaction: &DatabaseTransaction,
    suffixes: &Suffixes,
    url: &Url,
    now: Timestamp,
) -> Result<i64, DbErr> {
    lock(transaction, LOCK).await?;
    let known = row::Entity::find().filter(row::Column::Url.eq(url.as_str()));
    if let Some(known) = known.one(transaction).await? {
        return Ok(known.id);
    }
    let kind = if is_front_page(url) { SourceKind::Catalogue } else { SourceKind::Listing };
    let draft =
        SourceDraft { kind: Some(kind.code().to_owned()), ..SourceDraft::new(url.as_str()) };
    let (mut columns, _) =
        draft.checked(suffixes, now).map_err(|cause| DbErr::Custom(cause.to_string()))?;
    (columns.state, columns.added_at) = (Set(SourceState::Unapproved), Set(now.into()));
    let added = columns.insert(transaction).await?;
    for update in profile::settle(transaction, &parsed(&added.domain)?).await? {
        if update.source != added.id {
            jobs::enqueue(transaction, &update, now).await?;
        }
    }
    Ok(added.id)
}
