//! A search as SQL, for each way of running it.

use contract::{
    money::to_thousandths,
    search::{Search, Sort},
};
use jiff::Timestamp;
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DbErr, IdenStatic, Iterable, QueryResult, Value,
};

use super::{DealQuery, Unmailed};
use crate::{
    deals::{SHOWN, row},
    platform::database::{Moment, sql},
};

// Spelled exactly as in their indexes.
const HEAT: &str = "(published_at + score * 43200000000)";
const SAVING: &str = "coalesce(stated_discount, computed_discount, 0)";

#[derive(Clone, Copy)]
pub enum QueryPlan {
    PlannersChoice,
    Index(&'static str),
    /// A filter lists the ids.
    ById,
    /// Among this many leading deals only, so a page that is not full may lack some.
    Leading(usize),
}

/// A condition, with `?` for each value, and the index that finds the deals that meet it.
pub struct Filter {
    pub index: &'static str,
    condition: String,
    values: Vec<Value>,
}

impl Filter {
    fn new(index: &'static str, condition: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { index, condition: condition.into(), values: vec![value.into()] }
    }

    pub fn on_words(condition: &str, value: String) -> Self {
        Self::new("", condition, value)
    }
}

pub struct SearchSql<'a> {
    pub deal_query: &'a DealQuery<'a>,
    pub pool: &'a DatabaseConnection,
    /// All but the words, whose condition depends on the way.
    pub filters: Vec<Filter>,
    now: Timestamp,
}

impl<'a> SearchSql<'a> {
    pub fn new(
        deal_query: &'a DealQuery<'a>,
        pool: &'a DatabaseConnection,
        now: Timestamp,
    ) -> Self {
        Self { deal_query, pool, filters: filters(deal_query), now }
    }

    /// What deals are ranked by, and the index that has them all in that order.
    pub fn order(&self) -> (&'static str, &'static str) {
        match self.deal_query.search.sort {
            Sort::New => ("published_at", "deals_published"),
            Sort::Hot => (HEAT, "deals_by_heat"),
            Sort::Saving => (SAVING, "deals_by_saving"),
        }
    }

    /// One more than the limit, if there are that many.
    pub async fn fetch(
        &self,
        plan: QueryPlan,
        words: &[Filter],
    ) -> Result<Vec<QueryResult>, DbErr> {
        let (text, values) = self.statement(plan, words);
        self.pool.query_all_raw(sql(self.pool, &numbered(&text), values)).await
    }

    /// How many deals pass `filter` alone, up to `most`. For SQLite only.
    pub async fn count(&self, filter: &Filter, most: i64) -> Result<i64, DbErr> {
        let Filter { index, condition, values } = filter;
        let passing = format!("deals INDEXED BY {index} WHERE {SHOWN} AND {condition}");
        let text = numbered(&format!("SELECT count(*) FROM (SELECT 1 FROM {passing} LIMIT ?)"));
        let values = values.iter().cloned().chain([most.into()]);
        let count = self.pool.query_one_raw(sql(self.pool, &text, values)).await?;
        count.map_or(Ok(0), |count| count.try_get_by_index(0))
    }

    fn statement(&self, plan: QueryPlan, words: &[Filter]) -> (String, Vec<Value>) {
        let (rank, in_order) = self.order();
        let (mut ahead, mut values) = (SHOWN.to_owned(), Vec::new());
        if let Some(after) = self.deal_query.after {
            // SQLite seeks an index on an expression only by a plain comparison.
            ahead += &format!(" AND {rank} <= ? AND ({rank}, id) < (?, ?)");
            values.extend([after.rank, after.rank, after.id].map(Value::from));
        }
        let mut conditions = Vec::new();
        for filter in self.filters.iter().chain(words) {
            conditions.push(filter.condition.clone());
            values.extend_from_slice(&filter.values);
        }
        // After the filters, or SQLite reads the row of every deal that it walks past.
        conditions.push("expires_at > ?".to_owned());
        values.push(Moment::from(self.now).into());
        if let Some(Unmailed { account, .. }) = self.deal_query.unmailed {
            let mailed = "SELECT 1 FROM mailed_deals WHERE account_id = ? AND deal_id = deals.id";
            conditions.push(format!("NOT is_old_news AND NOT EXISTS ({mailed})"));
            values.push(account.into());
        }
        values.push((i64::from(self.deal_query.limit) + 1).into());

        let columns: Vec<_> = row::Column::iter().map(|column| column.as_str()).collect();
        let (columns, conditions) = (columns.join(", "), conditions.join(" AND "));
        let mut order = format!("{rank} DESC, id DESC");
        let from = match plan {
            QueryPlan::PlannersChoice => format!("deals WHERE {ahead} AND"),
            QueryPlan::Index(index) => format!("deals INDEXED BY {index} WHERE {ahead} AND"),
            QueryPlan::ById => format!("deals NOT INDEXED WHERE {ahead} AND"),
            QueryPlan::Leading(reach) => {
                let leading = format!(
                    "SELECT id AS lead_id, {rank} AS lead_rank FROM deals INDEXED BY {in_order}
                     WHERE {ahead} ORDER BY {order} LIMIT {reach}"
                );
                // Sorted as they come, so SQLite stops once the page is full.
                order = "lead_rank DESC, lead_id DESC".to_owned();
                format!("({leading}) CROSS JOIN deals ON id = lead_id WHERE")
            }
        };
        let text = format!(
            "SELECT {columns}, score, {rank} AS place FROM {from} {conditions} ORDER BY {order} LIMIT ?"
        );
        (text, values)
    }
}

fn filters(deal_query: &DealQuery) -> Vec<Filter> {
    let Search { shop, min_price, max_price, currency, min_discount, .. } = deal_query.search;
    let mut filters = Vec::new();
    if let Some(shop) = shop {
        filters.push(Filter::new("deals_by_shop", "shop = ?", shop.as_str()));
    }
    if let Some(currency) = currency {
        filters.push(Filter::new("deals_by_currency", "currency = ?", currency.code()));
    }
    if min_price.or(*max_price).is_some() {
        let bounds = [(min_price, 0), (max_price, i64::MAX)];
        let bounds = bounds.map(|(price, open)| price.and_then(to_thousandths).unwrap_or(open));
        let (condition, values) = ("price BETWEEN ? AND ?".into(), bounds.map(Value::from));
        filters.push(Filter { index: "deals_by_price", condition, values: values.into() });
    }
    if let Some(percent) = min_discount {
        let least = i64::from(*percent) * 1_000;
        filters.push(Filter::new("deals_by_saving", format!("{SAVING} >= ?"), least));
    }
    if let Some(unmailed) = deal_query.unmailed {
        filters.push(Filter::new("deals_published", "published_at >= ?", unmailed.since));
    }
    filters
}

/// With `$1`, `$2` and so on for each `?`.
fn numbered(text: &str) -> String {
    let parts = text.split('?').enumerate();
    parts.map(|(n, part)| if n == 0 { part.to_owned() } else { format!("${n}{part}") }).collect()
}
