//! The one place that says where a deal stands.

use contract::{
    deal::{DealOrigin, Review},
    deal_state::{DealState, EndCause, Hold, ListPlace},
};
use jiff::Timestamp;
use sea_orm::entity::prelude::*;

use super::{rank, row, submission};
use crate::{
    catalogue,
    platform::{
        database::{Moment, parsed},
        restore_hold,
    },
};

/// `deal` need not be stored as it is given, so this also says what a decision would come to.
pub(crate) async fn of(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    now: Timestamp,
) -> Result<DealState, DbErr> {
    let ended = |cause| DealState::Ended { cause };
    let is_over = deal.expires_at <= now.into();
    let is_time_up = is_over && deal.is_submitted();
    Ok(match (deal.review, deal.merged_into) {
        _ if deal.is_withdrawn() => ended(EndCause::Withdrawn),
        (_, Some(by)) if !is_time_up => {
            let by = row::Entity::find_by_id(by).one(connection).await?;
            let is_shop_s = by.as_ref().is_some_and(|by| !by.is_submitted());
            let origin = if is_shop_s { DealOrigin::Shop } else { DealOrigin::Member };
            by.map_or(ended(EndCause::TimeUp), |by| DealState::Replaced { by: by.id, origin })
        }
        (Review::Refused, _) => DealState::Refused { reason: deal.review_note.clone() },
        _ if is_time_up => ended(EndCause::TimeUp),
        _ if is_over || !deal.on_sale => ended(EndCause::ReductionOver),
        _ if deal.expired => ended(EndCause::Expired),
        (Review::Waiting, _) => waiting(connection, deal).await?,
        _ if deal.taken_down => ended(EndCause::TakenDown),
        _ if is_unseen(connection, deal, now.into()).await? => ended(EndCause::ReductionOver),
        _ => {
            let place = match restore_hold::is_on(connection).await? {
                true => ListPlace::SitePaused,
                false if rank::is_slight(deal) => ListPlace::SearchOnly,
                false => ListPlace::FrontPage,
            };
            DealState::Listed { place, country: deal.country.as_deref().map(parsed).transpose()? }
        }
    })
}

async fn waiting(connection: &impl ConnectionTrait, deal: &row::Model) -> Result<DealState, DbErr> {
    let hold = match submission::Entity::find_by_id(deal.id).one(connection).await? {
        Some(sent) if !sent.settled => return Ok(DealState::Checking),
        _ if deal.taken_down => Some(Hold::ShopTakenDown),
        Some(sent) => sent.hold.filter(|hold| *hold != Hold::ShopTakenDown),
        None => (!deal.is_disputed).then_some(Hold::ImplausibleDiscount),
    };
    Ok(DealState::Waiting { hold })
}

/// The lists leave such a deal out before the next refresh has ended it.
async fn is_unseen(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    now: Moment,
) -> Result<bool, DbErr> {
    let facts = catalogue::facts(connection, deal.variant_id.as_slice()).await?;
    Ok(facts.values().any(|facts| facts.expires_at <= Some(now)))
}
