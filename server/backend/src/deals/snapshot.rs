//! The values of a deal that staff see, and that their actions are checked against.

use contract::moderation::Attribute;
use model::money::from_thousandths;
use sea_orm::entity::prelude::*;
use service::staff::{Snapshot, Subject};

use super::{reports, row};

impl row::Model {
    pub(crate) fn snapshot_with(&self, open_reports: u64) -> Snapshot {
        let amount = |thousandths| from_thousandths(thousandths).normalize();
        let category = self.category.filter(|_| self.is_submitted());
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
            .with_optional(Attribute::Category, category.map(|it| it.code()))
    }

    pub(crate) async fn snapshot(
        &self,
        connection: &impl ConnectionTrait,
    ) -> Result<Snapshot, DbErr> {
        let open = reports::open().filter(reports::Column::DealId.eq(self.id));
        Ok(self.snapshot_with(open.count(connection).await?))
    }
}
