//! Which address a submitted deal shows. A link check is evidence about the typed address, and not
//! a new one: shops send us to captchas, consent pages and queues.

use contract::{moderation::StaffAction, submission::AddressChoice, suffixes::Suffixes};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{link::DealUrl, row};
use crate::{
    crawl::link_checks::{self, capped_as},
    deals,
    members::SUBMISSIONS_LOCK,
    platform::{
        audit::{Record, Staff, StaffError},
        database::Database,
        host_path,
    },
};

/// The deal, at `link`. A takedown of the other address hides it too, or a short link would get
/// round one.
pub(super) async fn moved(
    transaction: &DatabaseTransaction,
    deal: deals::row::Model,
    (link, other): (&DealUrl, Option<&DealUrl>),
    suffixes: &Suffixes,
) -> Result<deals::row::Model, DbErr> {
    let hosts = Vec::from_iter([link].into_iter().chain(other).map(|link| &link.host));
    let deal = deals::row::Model {
        url: link.url.to_string(),
        host_path: host_path::of(link.host.as_str()),
        shop: capped_as(&link.address, suffixes),
        address_key: Some(link.product()),
        taken_down: !deals::takedowns_covering(transaction, &hosts).await?.is_empty(),
        ..deal
    };
    let typed = deal.typed();
    Ok(deal.retyped(typed))
}

/// Returns whether the deal showed the other address.
pub(crate) async fn choose(
    database: &Database,
    staff: &Staff,
    suffixes: &Suffixes,
    (id, choice): (i64, AddressChoice),
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write_alone(SUBMISSIONS_LOCK).await?;
    let deal = deals::row::Entity::find_by_id(id).lock_exclusive().one(&transaction).await?;
    let submission = row::Entity::find_by_id(id).one(&transaction).await?;
    let Some((old, submission)) = deal.zip(submission) else { return Ok(false) };
    let before = old.snapshot(&transaction).await?;
    staff.check(&before)?;
    let Some(check) = link_checks::find(&transaction, old.link_check_id).await? else {
        return Ok(false);
    };
    let typed = DealUrl::typed(&submission.typed_url);
    let (Ok(typed), state) = (typed, check.state(now)?) else { return Ok(false) };
    let Some(destination) = typed.destination(&state) else { return Ok(false) };
    let (chosen, other) = match choice {
        AddressChoice::Typed => (&typed, &destination),
        AddressChoice::Destination => (&destination, &typed),
    };
    if chosen.url.as_str() == old.url {
        return Ok(false);
    }
    let deal = moved(&transaction, old, (chosen, Some(other)), suffixes).await?;
    deal.store(&transaction, now).await?;
    let after = deal.snapshot(&transaction).await?;
    let record = Record::change(StaffAction::ChooseAddress, &before, &after);
    staff.record(&transaction, now, record).await?;
    transaction.commit().await?;
    Ok(true)
}
