//! What a deal's card says. The server words it, so a page carries this and not the whole deal.

use contract::deal::{Deal, DealOrigin, Vote};
use model::{offer::Condition, price_history::PriceVerdict, time::Utc};
use serde::{Deserialize, Serialize};
use translation::Translator;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct CardText {
    pub id: i64,
    pub title: String,
    pub shop: String,
    pub image_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<Condition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variants: Option<String>,
    pub prices: PriceText,
    pub verdict: PriceVerdict,
    pub label: String,
    pub basis: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cheaper_elsewhere: Option<String>,
    pub origin: DealOrigin,
    pub last_seen: Utc,
    pub score: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_vote: Option<Vote>,
}

#[cfg(feature = "ssr")]
impl CardText {
    pub fn of(listed: contract::deal::ListedDeal, translator: Translator) -> Self {
        let (deal, variants) = (listed.deal, listed.variants);
        let cheaper = |price| {
            let price = translator.price(price, deal.currency);
            translator.with("deal-cheaper-elsewhere", [("price", price.into())])
        };
        Self {
            id: deal.id,
            condition: deal.product.marked_condition(),
            variants: (variants > 0)
                .then(|| translator.with("deal-variants", [("count", variants.into())])),
            prices: PriceText::of(&deal, translator),
            verdict: deal.verdict,
            label: deal.verdict_label(translator),
            basis: (deal.verdict != PriceVerdict::Unknown).then(|| deal.verdict_basis(translator)),
            cheaper_elsewhere: listed.cheaper_elsewhere.map(cheaper),
            origin: deal.origin,
            last_seen: deal.last_seen,
            score: listed.score,
            own_vote: listed.own_vote,
            title: deal.title,
            shop: deal.shop,
            image_url: deal.image_url,
        }
    }
}

/// The price, and what the shop or the member says of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PriceText {
    pub price: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voucher: Option<String>,
    /// Who claims the next three.
    pub claimant: String,
    pub previous: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recommended: Option<String>,
    pub percent: Option<String>,
    pub is_refuted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

impl PriceText {
    pub fn of(deal: &Deal, translator: Translator) -> Self {
        let mut previous = deal.previous_price.map(|price| translator.price(price, deal.currency));
        let recommended = previous
            .take_if(|_| deal.is_beside_recommended_price())
            .map(|price| translator.with("deal-recommended-price", [("price", price.into())]));
        let only_for = deal.only_for.as_deref();
        let only_for =
            only_for.map(|labels| translator.with("deal-only-for", [("labels", labels.into())]));
        Self {
            price: translator.asking_price(deal.price, deal.currency, deal.is_from_price),
            voucher: deal.needs_voucher.then(|| translator.get("deal-with-voucher")),
            claimant: translator.get(&format!("claim-by-{}", deal.origin.code())),
            previous,
            recommended,
            percent: deal.claimed_percent().map(|it| format!("−{}", translator.percent(it))),
            is_refuted: deal.verdict.is_refuted(),
            notes: [only_for, deal.stated_low(translator)].into_iter().flatten().collect(),
        }
    }
}
