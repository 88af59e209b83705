//! What a deal must meet, as SQL.

use contract::search::{Search, Sort};
use model::{category::Category, money::to_thousandths, price_history::PriceVerdict};
use sea_orm::Value;

use super::order::{CHEAPNESS, Order, Place};
use crate::deals::rank::{RankTier, SLIGHT};

/// A condition, with `?` for each value.
#[derive(Clone)]
pub struct Filter {
    pub condition: String,
    pub values: Vec<Value>,
    /// Finds the deals that meet it, if any index does.
    pub index: Option<&'static str>,
    /// That index has them newest first.
    pub is_by_time: bool,
}

impl Filter {
    pub fn new(condition: impl Into<String>, values: impl IntoIterator<Item = Value>) -> Self {
        let (condition, values) = (condition.into(), values.into_iter().collect());
        Self { condition, values, index: None, is_by_time: false }
    }

    pub fn found_by(self, index: &'static str) -> Self {
        Self { index: Some(index), ..self }
    }

    fn by_time(self, index: &'static str) -> Self {
        Self { is_by_time: true, ..self.found_by(index) }
    }

    /// `code` is from a closed set. Written out, it gets a plan of its own from PostgreSQL.
    fn is(column: &str, code: &str) -> Self {
        Self::new(format!("{column} = '{code}'"), [])
    }

    fn category(category: Category) -> Self {
        Self::is("category", category.code()).found_by("listed_by_category")
    }

    pub fn shop(shop: &str) -> Self {
        Self::new("shop = ?", [shop.into()]).by_time("listed_by_shop")
    }

    /// `operator` is `IN` or `NOT IN`, and `values` are not none.
    pub fn among(column: &str, operator: &str, values: Vec<Value>) -> Self {
        Self::new(format!("{column} {operator} ({})", vec!["?"; values.len()].join(", ")), values)
    }

    /// The deals that come after `place`.
    pub fn after(Order { rank, .. }: Order, place: Place) -> Self {
        // SQLite seeks an index on an expression only by a plain comparison.
        let condition = format!("{rank} <= ? AND ({rank} < ? OR id < ?)");
        Self::new(condition, [place.rank, place.rank, place.id].map(Value::from))
    }

    /// The deals up to and with the one at `place`.
    pub fn until(Order { rank, .. }: Order, place: Place) -> Self {
        let condition = format!("{rank} >= ? AND ({rank} > ? OR id >= ?)");
        Self::new(condition, [place.rank, place.rank, place.id].map(Value::from))
    }

    /// What a page chooses from: at least 10% off, or as little as `search` asks for, in a known
    /// currency.
    pub fn is_worth_a_card(search: &Search) -> Self {
        let [one, other] = [RankTier::SlightRefuted, RankTier::Slight].map(|band| band as i64);
        let is_not_slight =
            Self::new(format!("rank / {} NOT IN ({one}, {other})", RankTier::WIDTH), []);
        let is_small = Self::new(format!("saving < {SLIGHT} AND currency IS NOT NULL"), []);
        match search.min_discount {
            Some(_) => Self::any(&[is_not_slight, is_small]),
            None => is_not_slight,
        }
    }

    /// All that `search` asks for, but its words and what [`Self::countries`] has.
    pub fn of(search: &Search) -> Vec<Self> {
        let Search { shop, category, verdict, min_price, max_price, currency, .. } = search;
        let mut filters = Vec::from_iter(shop.as_ref().map(|shop| Self::shop(shop.as_str())));
        filters.extend(category.filter(|_| search.country.is_none()).map(Self::category));
        filters.extend(
            currency.map(|it| Self::is("currency", it.code()).by_time("listed_by_currency")),
        );
        filters
            .extend(verdict.map(|it| Self::is("verdict", it.code()).by_time("listed_by_verdict")));
        if min_price.or(*max_price).is_some() {
            let bounds = [(max_price, i64::MAX), (min_price, 0)];
            let bounds =
                bounds.map(|(price, open)| -price.and_then(to_thousandths).unwrap_or(open));
            let between =
                Self::new(format!("{CHEAPNESS} BETWEEN ? AND ?"), bounds.map(Value::from));
            filters.push(between.found_by("listed_by_price"));
        }
        if let Some(percent) = search.min_discount {
            let least = i64::from(percent) * 1_000;
            filters.push(Self::new(format!("saving >= {least}"), []).found_by("listed_by_saving"));
        }
        if search.needs_voucher {
            filters.push(Self::new("needs_voucher", []).found_by("listed_with_voucher"));
        }
        // The walk then starts where that verdict's deals do.
        let above = match verdict.filter(|_| search.sort == Sort::Best) {
            None | Some(PriceVerdict::Real) => None,
            Some(PriceVerdict::Unknown) => Some(RankTier::Real),
            Some(PriceVerdict::NoSaving | PriceVerdict::UsualPrice) => Some(RankTier::Slight),
        };
        filters.extend(above.map(|band| Self::new(format!("rank < {}", band.lowest_rank()), [])));
        filters
    }

    /// A deal must meet one of these, if there are any. Each is quick alone, and their `OR` is not.
    pub fn countries(search: &Search) -> Vec<Self> {
        let Some(filter) = search.country else { return Vec::new() };
        let own = Self::is("country", &filter.country.to_string());
        let unknown = filter.or_unknown.then(|| Self::new("country IS NULL", []));
        // Both may be common while a country has nothing in a category.
        let in_category = |country: Self| match search.category.map(Self::category) {
            Some(category) => Self {
                condition: format!("{} AND {}", category.condition, country.condition),
                ..category
            },
            None => country.by_time("listed_by_country"),
        };
        [own].into_iter().chain(unknown).map(in_category).collect()
    }

    /// One that holds if any of `filters` does.
    pub fn any(filters: &[Self]) -> Self {
        let conditions: Vec<_> = filters.iter().map(|filter| filter.condition.as_str()).collect();
        let values = filters.iter().flat_map(|filter| filter.values.clone());
        Self::new(format!("({})", conditions.join(" OR ")), values)
    }
}

/// With `$1`, `$2` and so on for each `?`.
pub fn numbered(text: &str) -> String {
    let parts = text.split('?').enumerate();
    parts.map(|(n, part)| if n == 0 { part.to_owned() } else { format!("${n}{part}") }).collect()
}
