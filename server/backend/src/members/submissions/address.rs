//! Which address a submitted deal shows. A link check is evidence about the typed address, and not
//! a new one: shops send us to captchas, consent pages and queues.

use contract::{moderation::StaffAction, submission::AddressChoice};
use jiff::Timestamp;
use model::suffixes::Suffixes;
use sea_orm::{DatabaseTransaction, DbErr};
use service::staff::DealsDecided;

use super::link::DealUrl;
use crate::{
    audit::{Staff, StaffError},
    crawl::link_checks,
    deals::{
        self, row,
        staff_action::{ActionLog, DealAction, lock_deals},
        submission,
    },
    platform::database::Database,
};

/// The deal, at `link`. A takedown of the other address hides it too, or a short link would get
/// round one.
pub(super) async fn moved(
    transaction: &DatabaseTransaction,
    deal: row::Model,
    (link, other): (&DealUrl, Option<&DealUrl>),
    suffixes: &Suffixes,
) -> Result<row::Model, DbErr> {
    let hosts = Vec::from_iter([link].into_iter().chain(other).map(|link| &link.host));
    let taken_down = !deals::takedowns_covering(transaction, &hosts).await?.is_empty();
    Ok(row::Model { taken_down, ..deal.moved_to(link.deal_address(suffixes)) })
}

/// The result has no entry if the deal shows that address already.
pub(crate) async fn choose(
    database: &Database,
    staff: &Staff,
    suffixes: &Suffixes,
    (id, choice): (i64, AddressChoice),
    now: Timestamp,
) -> Result<DealsDecided, StaffError> {
    let (transaction, nothing) = (database.write().await?, Ok(DealsDecided::default()));
    let Some(old) = lock_deals(&transaction, &[id]).await?.pop() else { return nothing };
    let action = DealAction::on(&transaction, StaffAction::ChooseAddress, old.clone()).await?;
    staff.check(&action.seen)?;
    let Some((sent, check)) = submission::behind(&transaction, &old).await? else { return nothing };
    let Some(check) = link_checks::find(&transaction, check).await? else { return nothing };
    let (Ok(typed), state) = (DealUrl::typed(&sent.typed_url), check.state(now)?) else {
        return nothing;
    };
    let Some(destination) = typed.destination(&state) else { return nothing };
    let (chosen, other) = match choice {
        AddressChoice::Typed => (&typed, &destination),
        AddressChoice::Destination => (&destination, &typed),
    };
    if chosen.url.as_str() == old.url || old.is_absorbed() {
        return nothing;
    }
    moved(&transaction, old, (chosen, Some(other)), suffixes)
        .await?
        .store(&transaction, now)
        .await?;
    let mut log = ActionLog::new(staff, 1, now);
    log.record(&transaction, action).await?;
    transaction.commit().await?;
    Ok(log.result(database).await?)
}
