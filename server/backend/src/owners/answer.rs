//! Staff's answer to an inquiry. It is refused unless what the mail will say is so.

use contract::{
    inquiry::ReviewOutcome,
    moderation::StaffAction,
    opt_out::{Decision, Purpose, RequestState},
};
use model::{crawl::SourceState, domain::Domain};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, IntoActiveModel, entity::prelude::*};

use super::{DecideError, OptOut, OwnerMail, StaffDecision, mail::OwnerReply, request};
use crate::{
    audit::{Record, Staff, StaffError},
    blocklist,
    catalogue::{
        amend,
        claimed::{self, ClaimedProduct},
    },
    crawl::sources::{self, SourceError},
    deals::{self, price_reviews},
    platform::{
        database::{lock, parsed},
        mail::outbox,
    },
};

impl request::Model {
    /// The deal that it is about, and whether staff have changed that since it came.
    pub(crate) async fn deal(
        &self,
        connection: &impl ConnectionTrait,
    ) -> Result<Option<(deals::row::Model, bool)>, DbErr> {
        let Some(id) = self.deal_id else { return Ok(None) };
        let deal = deals::row::Entity::find().filter(deals::row::led_to_by(&[id]));
        let Some(deal) = deal.one(connection).await? else { return Ok(None) };
        let digest = price_reviews::corrections_digest(connection, &deal, self.created_at).await?;
        Ok(Some((deal, Some(digest) != self.price_digest)))
    }

    /// Likewise for a product.
    pub(crate) async fn product(
        &self,
        connection: &impl ConnectionTrait,
    ) -> Result<Option<(ClaimedProduct, bool)>, DbErr> {
        let Some(id) = self.product_id else { return Ok(None) };
        let Some(product) = claimed::product(connection, id).await? else { return Ok(None) };
        let digest = claimed::strikes_digest(connection, product.id, self.created_at).await?;
        Ok(Some((product, Some(digest) != self.price_digest)))
    }
}

impl OptOut {
    /// Strikes a price of the product that request `id` is about, or lets it count again. Returns
    /// whether that changed anything.
    pub(crate) async fn set_struck(
        &self,
        staff: &Staff,
        (id, price): (i64, i64),
        struck: bool,
    ) -> Result<bool, StaffError> {
        let (transaction, now) = (self.database.write().await?, self.clock.now());
        let request = request::lock(&transaction, id).await?.filter(request::Model::is_waiting);
        let Some(request) = request else { return Ok(false) };
        staff.check(&request.snapshot())?;
        let Some((product, _)) = request.product(&transaction).await? else { return Ok(false) };
        let prices = claimed::prices(&transaction, product.id).await?;
        let changes =
            amend::set_struck(&transaction, (product.id, price), struck, now.into()).await?;
        let Some((changes, (_, price))) = changes.zip(prices.iter().find(|(_, it)| it.id == price))
        else {
            return Ok(false);
        };
        deals::publish(&transaction, changes, now.into()).await?;
        let action = if struck { StaffAction::StrikePrice } else { StaffAction::RestorePrice };
        let span = format!("{} · {}", price.span.price, price.span.since.rfc3339());
        let record = Record::about(action, &request.snapshot()).because(Some(&span));
        staff.record(&transaction, now, record).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// `request` is waiting, and locked in `transaction`.
    pub(super) async fn answer(
        &self,
        transaction: DatabaseTransaction,
        staff: &Staff,
        request: request::Model,
        StaffDecision { decision, reply, .. }: StaffDecision,
    ) -> Result<Domain, DecideError> {
        let (now, domain): (_, Domain) = (self.clock.now(), parsed(&request.domain)?);
        let accepts = match decision {
            Decision::Accept => true,
            Decision::Decline if reply.is_none() => return Err(DecideError::NeedsReason),
            Decision::Decline => false,
            Decision::CloseNote => return Err(DecideError::NeedsDecision),
        };
        let is_changed = match request.deal(&transaction).await? {
            Some((_, is_changed)) => Some(is_changed),
            None => request.product(&transaction).await?.map(|(_, is_changed)| is_changed),
        };
        match (is_changed, request.purpose) {
            (Some(false), _) if accepts => return Err(DecideError::DealUnchanged),
            (Some(true), Purpose::Correct) if !accepts => {
                return Err(DecideError::DealChanged);
            }
            _ => {}
        }
        if let Some(source) = request.source_id {
            self.settle_proposal(&transaction, staff, &request, source, accepts).await?;
        }
        let outcome = if accepts { ReviewOutcome::Corrected } else { ReviewOutcome::Kept };
        price_reviews::close(&transaction, request.id, outcome, now).await?;

        let mut change = request.clone().into_active_model();
        change.state = Set(if accepts { RequestState::Accepted } else { RequestState::Declined });
        (change.decided_at, change.reply_failure) = (Set(Some(now.into())), Set(None));
        let after = change.update(&transaction).await?.snapshot();
        let action = StaffAction::answering(request.purpose, accepts);
        let record = Record::change(action, &request.snapshot(), &after);
        staff.record(&transaction, now, record.because(reply.as_deref())).await?;
        if let Some(email) = request.mailbox()? {
            let reply = OwnerReply { request: request.id, domain: domain.clone(), reply };
            let mail = OwnerMail::InquiryDecided(reply);
            outbox::queue(&transaction, &email, request.language, &mail, now).await?;
        }
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(domain)
    }

    /// Approves the source, or retires one that only this proposal wanted.
    async fn settle_proposal(
        &self,
        transaction: &DatabaseTransaction,
        staff: &Staff,
        request: &request::Model,
        id: i64,
        accepts: bool,
    ) -> Result<(), DecideError> {
        lock(transaction, sources::LOCK).await?;
        let source = sources::find(transaction, id).await?;
        let state = if accepts {
            if let Some(entry) = blocklist::covering(transaction, &parsed(&source.host)?).await? {
                return Err(DecideError::StillBlocklisted(parsed(&entry.domain)?));
            }
            SourceState::Approved
        } else {
            let proposals = super::waiting().filter(request::Column::SourceId.eq(id));
            let is_its_own = source.added_at >= request.created_at
                && source.state == SourceState::Unapproved
                && proposals.count(transaction).await? == 1;
            if is_its_own { SourceState::Retired } else { source.state }
        };
        sources::set_state_in(transaction, staff, id, state, self.clock.now()).await?;
        Ok(())
    }
}

impl From<SourceError> for DecideError {
    fn from(error: SourceError) -> Self {
        match error {
            SourceError::Stale(stale) => stale.into(),
            SourceError::Database(cause) => cause.into(),
            other => DbErr::Custom(other.to_string()).into(),
        }
    }
}
