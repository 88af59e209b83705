//! One page of the deals that match a search.
//!
//! There are two ways to get it without reading the table. When few deals pass some filter, fetch
//! those through that filter's index and sort them. When many pass each, walk the order's index
//! until the page is full. PostgreSQL chooses by its statistics. SQLite has none about ranges or
//! words, so we look how many pass each filter, up to [`FEW`], and name the index for it. Its text
//! index gathers every deal that has any of the words, so we try the leading deals first.

use contract::{
    deal::{DealCursor, DealPage, Found},
    money::to_thousandths,
    search::{Search, Sort},
};
use jiff::Timestamp;
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DbBackend, DbErr, FromQueryResult, IdenStatic, Iterable,
    QueryResult, Value,
};

use super::{SHOWN, present, row, terms::Terms};
use crate::database::{Database, Moment, sql};

/// Among a million deals, sorting this many costs about as much as the walk to a page of them.
const FEW: i64 = 2_000;
/// The matches among this many leading deals tell whether a walk will fill the page.
const NEAR: usize = 1_000;
/// Reading this many costs about as much as gathering a common word among a million deals.
const FAR: usize = 25_000;

// Spelled exactly as in their indexes.
const HEAT: &str = "(published_at + score * 43200000000)";
const SAVING: &str = "coalesce(stated_discount, computed_discount, 0)";

#[derive(Clone, Copy)]
enum Way {
    PlannersChoice,
    Index(&'static str),
    /// A filter lists the ids.
    ById,
    /// Among this many leading deals only, so a page that is not full may lack some.
    Leading(usize),
}

pub(crate) struct Finding<'a> {
    pub search: &'a Search,
    pub after: Option<DealCursor>,
    pub limit: u32,
    pub unmailed: Option<Unmailed>,
}

/// Only deals published `since` then that the account has not had in a digest.
#[derive(Clone, Copy)]
pub(crate) struct Unmailed {
    pub account: i64,
    pub since: Moment,
}

/// A condition, with `?` for each value, and the index that finds the deals that meet it.
#[derive(Clone)]
struct Filter {
    index: &'static str,
    condition: String,
    values: Vec<Value>,
}

impl Filter {
    fn new(index: &'static str, condition: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { index, condition: condition.into(), values: vec![value.into()] }
    }

    fn on_words(condition: &str, value: String) -> Self {
        Self::new("", condition, value)
    }
}

impl Finding<'_> {
    pub async fn run(&self, database: &Database, now: Timestamp) -> Result<DealPage, DbErr> {
        let pool = database.pool();
        let mut results = self.rows(pool, now).await?;
        let more = results.len() > self.limit as usize;
        results.truncate(self.limit as usize);

        let (mut rows, mut standings, mut last) = (Vec::new(), Vec::new(), None);
        for result in &results {
            let row = row::Model::from_query_result(result, "")?;
            let published = Timestamp::from(row.published_at.unwrap_or(row.first_seen_at));
            standings.push((result.try_get("", "score")?, published.into()));
            last = Some(DealCursor { rank: result.try_get("", "place")?, id: row.id });
            rows.push(row);
        }
        let deals = present(database, rows).await?.into_iter().zip(standings);
        let deals = deals.map(|(deal, (score, published))| Found { deal, score, published });
        Ok(DealPage { deals: deals.collect(), next: last.filter(|_| more) })
    }

    /// One more than the limit, if there are that many.
    async fn rows(
        &self,
        pool: &DatabaseConnection,
        now: Timestamp,
    ) -> Result<Vec<QueryResult>, DbErr> {
        let terms = match self.search.text.as_deref().map(Terms::of) {
            Some(None) => return Ok(Vec::new()),
            terms => terms.flatten(),
        };
        let filters = self.filters();
        let fetch = async |way, words: Vec<Filter>| {
            let (text, values) = self.statement(way, [filters.clone(), words].concat(), now);
            pool.query_all_raw(sql(pool, &numbered(&text), values)).await
        };
        if pool.get_database_backend() == DbBackend::Postgres {
            let matches = "word_set @@ CAST(? AS tsquery)";
            let words = terms.map(|terms| Filter::on_words(matches, terms.for_postgres()));
            return fetch(Way::PlannersChoice, Vec::from_iter(words)).await;
        }
        let walk = self.index_to_walk(&filters);
        let Some(terms) = terms else {
            let others = filters.iter().any(|filter| filter.index != walk);
            let rarest = if others { rarest(pool, &filters).await? } else { None };
            return fetch(Way::Index(rarest.unwrap_or(walk)), Vec::new()).await;
        };

        let like = |pattern| Filter::on_words("words LIKE ?", pattern);
        let tests: Vec<_> = terms.patterns().into_iter().map(like).collect();
        if let Some(index) = rarest(pool, &filters).await? {
            return fetch(Way::Index(index), tests).await;
        }
        let limit = self.limit as usize;
        let near = fetch(Way::Leading(NEAR), tests.clone()).await?;
        if near.len() > limit {
            return Ok(near);
        }
        let promising = near.len() * (FAR / NEAR) > limit;
        let mut few = if promising { None } else { few_matches(pool, &terms).await? };
        if few.is_none() {
            let far = fetch(Way::Leading(FAR), tests).await?;
            if far.len() > limit {
                return Ok(far);
            }
            if promising {
                few = few_matches(pool, &terms).await?;
            }
        }
        // With the plus, SQLite tests each deal instead of looking each match up.
        let all = "+id IN (SELECT rowid FROM deal_words WHERE deal_words MATCH ?)";
        let (way, condition, value) = match few {
            Some(ids) => (Way::ById, "id IN (SELECT value FROM json_each(?))", ids),
            None => (Way::Index(walk), all, terms.for_sqlite()),
        };
        fetch(way, vec![Filter::on_words(condition, value)]).await
    }

    /// All but the words.
    fn filters(&self) -> Vec<Filter> {
        let Search { shop, min_price, max_price, currency, min_discount, .. } = self.search;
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
        if let Some(unmailed) = self.unmailed {
            filters.push(Filter::new("deals_published", "published_at >= ?", unmailed.since));
        }
        filters
    }

    /// What deals are ranked by, and the index that has them all in that order.
    fn order(&self) -> (&'static str, &'static str) {
        match self.search.sort {
            Sort::New => ("published_at", "deals_published"),
            Sort::Hot => (HEAT, "deals_by_heat"),
            Sort::Saving => (SAVING, "deals_by_saving"),
        }
    }

    /// The narrowest index that is in the order asked for.
    fn index_to_walk(&self, filters: &[Filter]) -> &'static str {
        match self.search {
            Search { sort: Sort::New, shop: Some(_), .. } => "deals_by_shop",
            Search { sort: Sort::New, currency: Some(_), .. } if filters.len() == 1 => {
                "deals_by_currency"
            }
            _ => self.order().1,
        }
    }

    fn statement(&self, way: Way, filters: Vec<Filter>, now: Timestamp) -> (String, Vec<Value>) {
        let (rank, in_order) = self.order();
        let (mut ahead, mut values) = (SHOWN.to_owned(), Vec::new());
        if let Some(after) = self.after {
            // SQLite seeks an index on an expression only by a plain comparison.
            ahead += &format!(" AND {rank} <= ? AND ({rank}, id) < (?, ?)");
            values.extend([after.rank, after.rank, after.id].map(Value::from));
        }
        let mut conditions = Vec::new();
        for filter in filters {
            conditions.push(filter.condition);
            values.extend(filter.values);
        }
        // After the filters, or SQLite reads the row of every deal that it walks past.
        conditions.push("expires_at > ?".to_owned());
        values.push(Moment::from(now).into());
        if let Some(Unmailed { account, .. }) = self.unmailed {
            let mailed = "SELECT 1 FROM mailed_deals WHERE account_id = ? AND deal_id = deals.id";
            conditions.push(format!("NOT EXISTS ({mailed})"));
            values.push(account.into());
        }
        values.push((i64::from(self.limit) + 1).into());

        let columns: Vec<_> = row::Column::iter().map(|column| column.as_str()).collect();
        let (columns, conditions) = (columns.join(", "), conditions.join(" AND "));
        let mut order = format!("{rank} DESC, id DESC");
        let from = match way {
            Way::PlannersChoice => format!("deals WHERE {ahead} AND"),
            Way::Index(index) => format!("deals INDEXED BY {index} WHERE {ahead} AND"),
            Way::ById => format!("deals NOT INDEXED WHERE {ahead} AND"),
            Way::Leading(reach) => {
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

/// The index of the filter that the fewest deals pass, if those are few.
async fn rarest(
    pool: &DatabaseConnection,
    filters: &[Filter],
) -> Result<Option<&'static str>, DbErr> {
    let (mut rarest, mut fewest) = (None, FEW);
    for Filter { index, condition, values } in filters {
        let passing = format!("deals INDEXED BY {index} WHERE {SHOWN} AND {condition}");
        let text = numbered(&format!("SELECT count(*) FROM (SELECT 1 FROM {passing} LIMIT ?)"));
        let values = values.iter().cloned().chain([fewest.into()]);
        let count = pool.query_one_raw(sql(pool, &text, values)).await?;
        let count = count.map_or(Ok(0), |count| count.try_get_by_index(0))?;
        if count < fewest {
            (rarest, fewest) = (Some(*index), count);
        }
    }
    Ok(rarest)
}

/// The ids of the deals that have all the words, as a JSON array, if those are few.
async fn few_matches(pool: &DatabaseConnection, terms: &Terms) -> Result<Option<String>, DbErr> {
    let text = "SELECT json_group_array(id)
        FROM (SELECT rowid AS id FROM deal_words WHERE deal_words MATCH $1 LIMIT $2)
        HAVING count(*) < $2";
    let ids = pool.query_one_raw(sql(pool, text, [terms.for_sqlite().into(), FEW.into()])).await?;
    ids.map(|ids| ids.try_get_by_index(0)).transpose()
}

/// With `$1`, `$2` and so on for each `?`.
fn numbered(text: &str) -> String {
    let parts = text.split('?').enumerate();
    parts.map(|(n, part)| if n == 0 { part.to_owned() } else { format!("${n}{part}") }).collect()
}
