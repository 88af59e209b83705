//! How a deal stands, for staff.

use contract::{
    deal::Review,
    moderation::{Attribute, Hindrance},
    money::from_thousandths,
};
use jiff::Timestamp;
use sea_orm::entity::prelude::*;
use service::staff::{Snapshot, Subject};

use super::{reports, row};

impl row::Model {
    pub(crate) fn snapshot_with(&self, open_reports: u64) -> Snapshot {
        let amount = |thousandths| from_thousandths(thousandths).normalize();
        Snapshot::new(Subject::Deal(self.id), format!("{} · {}", self.title, self.shop))
            .with(Attribute::Review, self.review.code())
            .with_optional(Attribute::Reason, self.review_note.as_ref())
            .with(Attribute::Expired, self.expired)
            .with(Attribute::OnSale, self.on_sale)
            .with(Attribute::Title, &self.title)
            .with(Attribute::Url, &self.url)
            .with(Attribute::Price, amount(self.price))
            .with_optional(Attribute::PreviousPrice, self.previous_price.map(amount))
            .with_optional(Attribute::Currency, self.currency.as_ref())
            .with_optional(Attribute::VoucherCode, self.voucher_code.as_ref())
            .with_optional(Attribute::EndsOn, self.ends_on.as_ref())
            .with_optional(Attribute::Conditions, self.conditions.as_ref())
            .with(Attribute::OpenReports, open_reports)
    }

    pub(crate) async fn snapshot(
        &self,
        connection: &impl ConnectionTrait,
    ) -> Result<Snapshot, DbErr> {
        let open = reports::open().filter(reports::Column::DealId.eq(self.id));
        Ok(self.snapshot_with(open.count(connection).await?))
    }

    /// Why it stays out of the lists, whatever a moderator says of it.
    pub(crate) fn hindrance(&self, now: Timestamp) -> Option<Hindrance> {
        let is_over = self.expires_at <= now.into();
        let causes = [
            (Hindrance::TakenDown, self.taken_down),
            (Hindrance::TimeUp, is_over && self.product_id.is_none()),
            (Hindrance::Ended, is_over || !self.on_sale),
            (Hindrance::Expired, self.expired),
        ];
        causes.into_iter().find_map(|(cause, applies)| applies.then_some(cause))
    }

    /// Why it is not in the lists, if it is not.
    pub(super) fn why_unlisted(&self, now: Timestamp) -> Option<Hindrance> {
        self.hindrance(now).or((self.review != Review::Accepted).then_some(Hindrance::NotApproved))
    }
}
