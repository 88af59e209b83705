//! The product behind a deal, and staff's actions on it.

use contract::{
    field_error::StaffFieldError,
    moderation::FormField,
    problem::{ActionError, Problem},
};
use sea_orm::DbErr;
use service::staff::{ActionRequest, ActionResult, MergeEffect, ProductDetail};

use super::{Moderation, StaffSession, decisions::result};
use crate::{
    catalogue,
    crawl::sources,
    deals::{
        self, amendments,
        staff_merge::{self, MergeError},
    },
};

impl Moderation {
    pub(super) async fn product(&self, deal: i64) -> Result<Option<ProductDetail>, DbErr> {
        let pool = self.database().pool();
        let Some((row, product)) = amendments::crawled(pool, deal).await? else { return Ok(None) };
        let version = row.snapshot(pool).await?.version();
        let Some(deal) = deals::present(self.database(), vec![row]).await?.pop() else {
            return Ok(None);
        };
        let mut parted = Vec::new();
        for (_, other) in catalogue::parted_from(pool, [product].into_iter()).await? {
            parted.extend(catalogue::addresses(pool, other).await?.pop().map(|it| (other, it.url)));
        }
        let variant = (product, deal.variant_id.unwrap_or_default());
        Ok(Some(ProductDetail {
            version,
            addresses: catalogue::addresses(pool, product).await?,
            prices: catalogue::recorded_prices(pool, variant).await?,
            other_shops: deals::other_shops::of(pool, &deal, self.now()).await?,
            parted,
            deal,
        }))
    }

    pub(super) async fn merge_effect(&self, ids: [i64; 2]) -> Result<Option<MergeEffect>, Problem> {
        match staff_merge::preview(self.database(), ids, self.now()).await {
            Err(MergeError::Staff(cause)) => Err(cause.into()),
            effect => Ok(effect.ok()),
        }
    }
}

impl StaffSession {
    pub(super) async fn preview_merge(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let ids = [request.target()?, request.other_deal(self.moderation.public_url())?];
        let field_error = match staff_merge::preview(database, ids, now).await {
            Ok(_) => return Ok(ActionResult::Mergeable(ids)),
            Err(MergeError::Staff(cause)) => return Err(cause.into()),
            Err(MergeError::Unknown) => StaffFieldError::UnknownDeal,
            Err(MergeError::Same) => StaffFieldError::SameDeal,
            Err(MergeError::OtherShop) => StaffFieldError::OtherShop,
        };
        Err(Problem::in_field(FormField::OtherDeal.code(), field_error))
    }

    pub(super) async fn merge(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let ids = request.ids()?.try_into().map_err(|_| Problem::BadRequest)?;
        match staff_merge::merge(database, &self.staff, ids, now).await {
            Ok((deal, entry)) => Ok(ActionResult::Merged { deal, entry }),
            Err(MergeError::Staff(cause)) => Err(cause.into()),
            Err(_) => Err(ActionError::Overtaken.into()),
        }
    }

    pub(super) async fn set_parted(
        &self,
        request: &ActionRequest,
        is_parted: bool,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        result(
            amendments::set_parted(database, &self.staff, request.part_of()?, is_parted, now)
                .await?,
        )
    }

    pub(super) async fn split(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let (deal, address): (i64, String) = request.part_of()?;
        result(amendments::split(database, &self.staff, deal, &address, now).await?)
    }

    pub(super) async fn set_struck(
        &self,
        request: &ActionRequest,
        struck: bool,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        result(
            amendments::set_struck(database, &self.staff, request.part_of()?, struck, now).await?,
        )
    }

    pub(super) async fn resolve_doubts(
        &self,
        request: &ActionRequest,
        struck: bool,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let source = sources::find(database.pool(), request.target()?).await?;
        let source = (source.id, &source.snapshot());
        let has_changed =
            amendments::resolve_doubts(database, &self.staff, source, struck, now).await?;
        has_changed.then_some(ActionResult::Done).ok_or(ActionError::Overtaken.into())
    }
}
