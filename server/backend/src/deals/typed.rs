//! The part of a member's deal that the member decides.

use contract::{
    deal_terms::DealTerms,
    limits::LIMITS,
    money::{discount_percent, from_thousandths, to_thousandths},
};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{row, search_words};

/// Amounts are in thousandths. The audit log stores it as JSON, to undo a decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TypedDeal {
    pub title: String,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    pub terms: DealTerms,
    /// When the member vouched for the price. Its time in the lists counts from then.
    pub sent_at: Timestamp,
}

impl row::Model {
    pub(crate) fn terms(&self) -> DealTerms {
        DealTerms {
            voucher_code: self.voucher_code.clone(),
            ends_on: self.ends_on.as_deref().and_then(|date| date.parse().ok()),
            conditions: self.conditions.clone(),
        }
    }

    pub(crate) fn typed(&self) -> TypedDeal {
        TypedDeal {
            title: self.title.clone(),
            price: self.price,
            previous_price: self.previous_price,
            currency: self.currency.clone(),
            terms: self.terms(),
            sent_at: self.last_seen_at.into(),
        }
    }

    /// With all that follows from `typed`.
    pub(crate) fn retyped(self, typed: TypedDeal) -> Self {
        let TypedDeal { title, price, previous_price, currency, terms, sent_at } = typed;
        let discount =
            |previous| discount_percent(from_thousandths(price), from_thousandths(previous));
        let time_is_up = sent_at + LIMITS.deal_unseen;
        let end = terms.ends_on.and_then(end_of).map_or(time_is_up, |end| end.min(time_is_up));
        Self {
            words: search_words(&title, &self.shop),
            title,
            price,
            previous_price,
            currency,
            computed_discount: previous_price.and_then(discount).and_then(to_thousandths),
            voucher_code: terms.voucher_code,
            conditions: terms.conditions,
            ends_on: terms.ends_on.map(|date| date.to_string()),
            last_seen_at: sent_at.into(),
            expires_at: end.into(),
            ..self
        }
    }
}

/// In UTC.
fn end_of(day: Date) -> Option<Timestamp> {
    TimeZone::UTC.to_timestamp(day.tomorrow().ok()?.at(0, 0, 0, 0)).ok()
}
