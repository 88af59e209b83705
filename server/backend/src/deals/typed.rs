//! The part of a member's deal that the member decides.

use contract::deal_terms::DealTerms;
use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};
use model::{
    category::Category,
    limits::{LAST_DAY_WITHIN, LIMITS},
    money::{discount_percent, from_thousandths, to_thousandths},
};
use serde::{Deserialize, Serialize};

use super::{row, search_words};

/// Amounts are in thousandths. The audit log stores it as JSON, to undo a decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TypedDeal {
    pub title: String,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    pub category: Option<Category>,
    pub terms: DealTerms,
    /// When the member vouched for the price. Without a last day, its time counts from then.
    pub sent_at: Timestamp,
}

/// Where a member's deal leads. The audit log stores it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealAddress {
    pub url: String,
    pub host_path: String,
    pub shop: String,
    pub key: Option<String>,
}

impl row::Model {
    pub(crate) fn address(&self) -> DealAddress {
        let Self { url, host_path, shop, address_key: key, .. } = self.clone();
        DealAddress { url, host_path, shop, key }
    }

    /// It leaves behind what it had of the product at another address.
    pub(crate) fn moved_to(mut self, address: DealAddress) -> Self {
        let DealAddress { url, host_path, shop, key } = address;
        if key != self.address_key {
            (self.image_url, self.country) = (None, None);
        }
        let words = search_words(&self.title, &shop);
        Self { url, host_path, shop, address_key: key, words, ..self }
    }

    /// Whether `other` may be listed in spite of this deal at its address. A source's price is the
    /// shop's word, which only a voucher can improve on.
    pub(crate) fn is_undercut_by(&self, other: &TypedDeal) -> bool {
        (self.is_submitted() || other.terms.voucher_code.is_some())
            && other.currency == self.currency
            && other.price < self.price
    }

    pub(crate) fn terms(&self) -> DealTerms {
        stored_terms(&self.voucher_code, &self.ends_on, &self.conditions)
    }

    pub(crate) fn typed(&self) -> TypedDeal {
        TypedDeal {
            title: self.title.clone(),
            price: self.price,
            previous_price: self.previous_price,
            currency: self.currency.clone(),
            category: self.category,
            terms: self.terms(),
            sent_at: self.last_seen_at.into(),
        }
    }

    /// With all that follows from `typed`.
    pub(crate) fn retyped(self, typed: TypedDeal) -> Self {
        let TypedDeal { title, price, previous_price, currency, category, terms, sent_at } = typed;
        let discount =
            |previous| discount_percent(from_thousandths(price), from_thousandths(previous));
        let latest = sent_at + SignedDuration::from_hours(24 * (i64::from(LAST_DAY_WITHIN) + 1));
        let end = terms.ends_on.and_then(end_of).filter(|end| *end <= latest);
        let end = end.unwrap_or(sent_at + LIMITS.deal_unseen);
        Self {
            words: search_words(&title, &self.shop),
            title,
            price,
            previous_price,
            currency,
            category,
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

/// From the three columns that both `deals` and `submissions` have.
pub(super) fn stored_terms(
    voucher_code: &Option<String>,
    ends_on: &Option<String>,
    conditions: &Option<String>,
) -> DealTerms {
    DealTerms {
        voucher_code: voucher_code.clone(),
        ends_on: ends_on.as_deref().and_then(|date| date.parse().ok()),
        conditions: conditions.clone(),
    }
}

/// In UTC.
fn end_of(day: Date) -> Option<Timestamp> {
    TimeZone::UTC.to_timestamp(day.tomorrow().ok()?.at(0, 0, 0, 0)).ok()
}
