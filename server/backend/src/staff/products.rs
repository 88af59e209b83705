//! The product behind a deal, and staff's actions on it.

use contract::{
    flaw::StaffFlaw,
    moderation::FormField,
    problem::{ActionError, Problem},
};
use sea_orm::DbErr;
use service::staff::{ActionRequest, ActionResult, ProductDetail};

use super::{Moderation, StaffSession};
use crate::{
    catalogue,
    crawl::sources,
    deals::{self, amendments, amendments::MergeError},
    platform::audit::StaffError,
};

impl Moderation {
    pub(super) async fn product(&self, deal: i64) -> Result<Option<ProductDetail>, DbErr> {
        let pool = self.database().pool();
        let Some((row, product)) = amendments::crawled(pool, deal).await? else { return Ok(None) };
        let version = row.snapshot(pool).await?.version();
        let Some(deal) = deals::present(self.database(), vec![row]).await?.pop() else {
            return Ok(None);
        };
        let addresses = catalogue::addresses(pool, product).await?;
        Ok(Some(ProductDetail {
            version,
            deal,
            addresses,
            prices: catalogue::recorded_prices(pool, product).await?,
        }))
    }
}

impl StaffSession {
    pub(super) async fn merge(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let ids = [request.target()?, request.other_deal()?];
        let flaw = match amendments::merge(database, &self.staff, ids, now).await {
            Ok(deal) => return Ok(ActionResult::Merged(deal)),
            Err(MergeError::Staff(cause)) => return Err(cause.into()),
            Err(MergeError::Unknown) => StaffFlaw::UnknownDeal,
            Err(MergeError::Same) => StaffFlaw::SameDeal,
            Err(MergeError::OtherShop) => StaffFlaw::OtherShop,
        };
        Err(Problem::in_field(FormField::OtherDeal.code(), flaw))
    }

    pub(super) async fn split(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let (deal, address): (i64, String) = request.part_of()?;
        done(amendments::split(database, &self.staff, deal, &address, now).await)
    }

    pub(super) async fn set_struck(
        &self,
        request: &ActionRequest,
        struck: bool,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        done(amendments::set_struck(database, &self.staff, request.part_of()?, struck, now).await)
    }

    pub(super) async fn resolve_doubts(
        &self,
        request: &ActionRequest,
        struck: bool,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let source = sources::find(database.pool(), request.target()?).await?;
        done(
            amendments::resolve_doubts(
                database,
                &self.staff,
                (source.id, &source.snapshot()),
                struck,
                now,
            )
            .await,
        )
    }
}

#[track_caller]
fn done(changed: Result<bool, StaffError>) -> Result<ActionResult, Problem> {
    changed?.then_some(ActionResult::Plainly).ok_or(ActionError::Overtaken.into())
}
