//! What the API answers. These are promised to other people's programs, so they are spelled out
//! here instead of following the types that our own pages use.

use std::collections::BTreeMap;
use translation::Localize;

use contract::{
    browsing::{ListedShop, ShopDetail},
    deal::{self, DealChange, ListedDeal},
    detail::DealDetail,
};
use model::{category, language::Language, price_history};
use serde::Serialize;
use translation::Translator;
use utoipa::{ToSchema, openapi::Object};

use crate::deal_fields::{DealFields, number, one_of};

#[derive(Serialize, ToSchema)]
pub struct Page {
    pub deals: Vec<Deal>,
    /// The next page's address. Null on the last.
    pub next: Option<String>,
    /// The words that were searched instead of q, which has a typo and finds nothing.
    pub corrected_q: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Deal {
    #[serde(flatten)]
    fields: DealFields,
    /// Only as the shop states it.
    stated_discount_percent: Option<f64>,
    /// Votes for, less votes against.
    score: i64,
    #[schema(format = DateTime)]
    published_at: String,
    /// When its price, its verdict or anything else that is read of it last changed.
    #[schema(format = DateTime)]
    updated_at: String,
    #[schema(format = DateTime)]
    last_seen_at: String,
}

impl From<ListedDeal> for Deal {
    fn from(ListedDeal { deal, score, published, updated, .. }: ListedDeal) -> Self {
        Self {
            stated_discount_percent: number(deal.stated_discount),
            score,
            published_at: published.rfc3339(),
            updated_at: updated.rfc3339(),
            last_seen_at: deal.last_seen.rfc3339(),
            fields: deal.into(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct DealWithHistory {
    #[serde(flatten)]
    deal: Deal,
    /// Whether it is still in the lists.
    current: bool,
    /// What a member says that the price takes. Plain text, as are the conditions.
    voucher_code: Option<String>,
    conditions: Option<String>,
    /// Up to 400 spans in the deal's currency, oldest first. Between two spans that do not meet, no
    /// price is known.
    price_history: Vec<PriceSpan>,
    /// Up to 30 that sell the same product now, reduced or not. Cheapest first, beginning with
    /// those in the deal's currency.
    other_shops: Vec<OtherShop>,
}

impl From<DealDetail> for DealWithHistory {
    fn from(detail: DealDetail) -> Self {
        let DealDetail { deal, current, published, updated, tally, history, other_shops, .. } =
            detail;
        let (score, variants, cheaper_elsewhere, own_vote) = (tally.score, 0, None, None);
        Self {
            deal: ListedDeal {
                deal,
                score,
                published,
                updated,
                variants,
                cheaper_elsewhere,
                own_vote,
            }
            .into(),
            current,
            voucher_code: detail.terms.voucher_code,
            conditions: detail.terms.conditions,
            price_history: history.into_iter().map(PriceSpan::from).collect(),
            other_shops: other_shops.into_iter().map(OtherShop::from).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct PriceSpan {
    #[schema(format = DateTime)]
    since: String,
    #[schema(format = DateTime)]
    until: String,
    price: String,
    currency: Option<String>,
}

impl From<price_history::PriceSpan> for PriceSpan {
    fn from(span: price_history::PriceSpan) -> Self {
        let (since, until) = (span.since.rfc3339(), span.until.rfc3339());
        Self {
            since,
            until,
            price: span.price.to_string(),
            currency: span.currency.map(String::from),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct OtherShop {
    shop: String,
    country: Option<String>,
    url: String,
    price: String,
    currency: Option<String>,
    /// The other shop's own. Plain text.
    title: String,
    /// For one item, where that shop states it.
    delivery_cost: Option<String>,
    #[schema(format = DateTime)]
    last_seen_at: String,
    /// Whether it costs less there: in the same country and currency, seen within 3 days, and with
    /// delivery where both shops state it.
    is_cheaper: bool,
    product_id: i64,
    /// Null unless it is a deal there.
    deal_id: Option<i64>,
}

impl From<deal::OtherShop> for OtherShop {
    fn from(other: deal::OtherShop) -> Self {
        Self {
            shop: other.shop,
            country: other.country.map(String::from),
            url: other.url,
            price: other.price.to_string(),
            currency: other.currency.map(String::from),
            title: other.title,
            delivery_cost: other.delivery_cost.map(|cost| cost.to_string()),
            last_seen_at: other.last_seen.rfc3339(),
            is_cheaper: other.saving.is_some(),
            product_id: other.product_id,
            deal_id: other.deal,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Changes {
    /// Oldest first. A deal is here once, at its latest change.
    pub changes: Vec<Change>,
    /// The next page's address. Null on the last.
    pub next: Option<String>,
    /// After the last page, the `since` to ask with next time. It lies five minutes back, because a
    /// change can be stored a little after its time.
    #[schema(format = DateTime)]
    pub next_since: String,
}

#[derive(Serialize, ToSchema)]
pub struct Change {
    id: i64,
    #[schema(format = DateTime)]
    updated_at: String,
    /// Null if it has ended or was withdrawn. Drop your copy then.
    deal: Option<Deal>,
    /// The deal that it has become a part of.
    merged_into: Option<i64>,
}

impl From<DealChange> for Change {
    fn from(DealChange { id, at, listed, merged_into }: DealChange) -> Self {
        Self { id, updated_at: at.rfc3339(), deal: listed.map(Deal::from), merged_into }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Shops {
    pub shops: Vec<Shop>,
    /// The next page's address. Null on the last.
    pub next: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Shop {
    /// Registrable. It is a deal's `shop`.
    domain: String,
    name: Option<String>,
    country: Option<String>,
    currency: Option<String>,
    /// How many it has. The list of shops counts up to 100.
    deals: u32,
}

impl From<ListedShop> for Shop {
    fn from(ListedShop { domain, profile, deals }: ListedShop) -> Self {
        let (country, currency) =
            (profile.country.map(Into::into), profile.currency.map(Into::into));
        Self { domain, name: profile.name, country, currency, deals }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ShopWithVerdicts {
    #[serde(flatten)]
    shop: Shop,
    /// How many of its deals have each verdict. Null until 10 have one other than unknown.
    verdicts: Option<BTreeMap<String, u32>>,
    /// Likewise for its reductions of the last 12 months, ended or not. One that was ever real
    /// counts as real.
    reductions: Option<BTreeMap<String, u32>>,
}

impl From<ShopDetail> for ShopWithVerdicts {
    fn from(ShopDetail { shop, verdicts, reductions }: ShopDetail) -> Self {
        let named =
            |(verdict, count): (price_history::PriceVerdict, _)| (verdict.code().into(), count);
        let [verdicts, reductions] = [verdicts, reductions]
            .map(|counts| counts.map(|all| all.into_iter().map(named).collect()));
        Self { shop: shop.into(), verdicts, reductions }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Categories {
    pub categories: Vec<Category>,
}

#[derive(Serialize, ToSchema)]
pub struct Category {
    #[schema(schema_with = categories)]
    slug: category::Category,
    /// By language.
    names: BTreeMap<String, String>,
    /// How many it has, counted up to 100.
    deals: u32,
}

impl From<(category::Category, u32)> for Category {
    fn from((slug, deals): (category::Category, u32)) -> Self {
        let names = Language::ALL.map(|it| (it.to_string(), slug.localize(Translator(it))));
        Self { slug, names: names.into(), deals }
    }
}

pub fn categories() -> Object {
    one_of(category::Category::ALL, "One of the site's own categories.")
}

#[derive(Serialize, ToSchema)]
pub struct Refusal {
    pub error: String,
    /// What is wrong with each parameter, by name.
    pub parameters: BTreeMap<String, String>,
}
