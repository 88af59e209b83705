//! One page of the deals that match a search.
//!
//! There are two ways to get it without reading the table. When few deals pass some filter, fetch
//! those through that filter's index and sort them. When many pass each, walk the order's index
//! until the page is full. PostgreSQL chooses by its statistics. SQLite has none about ranges or
//! words, so we look how many pass each filter, up to [`FEW`], and name the index for it. It also
//! gathers all the matches of a word before it walks, so we first try the [`NEAR`] leading deals.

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
/// A word that one deal in fifty has fills a page from this many.
const NEAR: i64 = 3_000;

// Spelled exactly as in their indexes.
const HEAT: &str = "(published_at + score * 43200000000)";
const SAVING: &str = "coalesce(stated_discount, computed_discount, 0)";

const BY_WORDS: &str = "deal_words";

#[derive(Clone, Copy)]
enum Way {
    PlannersChoice,
    Index(&'static str),
    /// Among the leading deals only, so a page that is not full may lack some.
    Near,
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
struct Filter {
    index: &'static str,
    condition: String,
    values: Vec<Value>,
}

impl Filter {
    fn new(index: &'static str, condition: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { index, condition: condition.into(), values: vec![value.into()] }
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
        let fetch = async |way, filters| {
            let (text, values) = self.statement(way, filters, now);
            pool.query_all_raw(sql(pool, &numbered(&text), values)).await
        };
        let terms = match self.search.text.as_deref().map(Terms::of) {
            Some(None) => return Ok(Vec::new()),
            terms => terms.flatten(),
        };
        let mut filters = self.filters();
        if pool.get_database_backend() == DbBackend::Postgres {
            let matches = "word_set @@ CAST(? AS tsquery)";
            filters.extend(terms.map(|terms| Filter::new(BY_WORDS, matches, terms.for_postgres())));
            return fetch(Way::PlannersChoice, filters).await;
        }
        if let Some(terms) = terms {
            if self.search.shop.is_none() {
                let like = |pattern| Filter::new("", "words LIKE ?", pattern);
                let tests =
                    self.filters().into_iter().chain(terms.patterns().into_iter().map(like));
                let near = fetch(Way::Near, tests.collect()).await?;
                if near.len() > self.limit as usize {
                    return Ok(near);
                }
            }
            filters.push(Filter::new(BY_WORDS, "deal_words MATCH ?", terms.for_sqlite()));
        }
        fetch(Way::Index(self.best_index(pool, &filters).await?), filters).await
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

    async fn best_index(
        &self,
        pool: &DatabaseConnection,
        filters: &[Filter],
    ) -> Result<&'static str, DbErr> {
        let in_order = match self.search {
            Search { sort: Sort::New, shop: Some(_), .. } => "deals_by_shop",
            Search { sort: Sort::New, currency: Some(_), .. } if filters.len() == 1 => {
                "deals_by_currency"
            }
            _ => self.order().1,
        };
        if filters.iter().all(|filter| filter.index == in_order) {
            return Ok(in_order);
        }
        let (mut best, mut fewest) = (in_order, FEW);
        for Filter { index, condition, values } in filters {
            let passing = match *index {
                BY_WORDS => format!("deal_words WHERE {condition}"),
                index => format!("deals INDEXED BY {index} WHERE {SHOWN} AND {condition}"),
            };
            let text = numbered(&format!("SELECT count(*) FROM (SELECT 1 FROM {passing} LIMIT ?)"));
            let values = values.iter().cloned().chain([fewest.into()]);
            let count = pool.query_one_raw(sql(pool, &text, values)).await?;
            let count = count.map_or(Ok(0), |count| count.try_get_by_index(0))?;
            if count < fewest {
                (best, fewest) = (index, count);
            }
        }
        Ok(best)
    }

    fn statement(&self, way: Way, filters: Vec<Filter>, now: Timestamp) -> (String, Vec<Value>) {
        let (rank, in_order) = self.order();
        let order = format!("ORDER BY {rank} DESC, id DESC");
        let (mut ahead, mut values) = (SHOWN.to_owned(), Vec::new());
        if let Some(after) = self.after {
            // SQLite seeks an index on an expression only by a plain comparison.
            ahead += &format!(" AND {rank} <= ? AND ({rank}, id) < (?, ?)");
            values.extend([after.rank, after.rank, after.id].map(Value::from));
        }
        if let Way::Near = way {
            ahead = format!(
                "id IN (SELECT id FROM deals INDEXED BY {in_order} WHERE {ahead} {order} LIMIT {NEAR})"
            );
        }
        let mut conditions = vec![ahead, "expires_at > ?".to_owned()];
        values.push(Moment::from(now).into());
        for filter in filters {
            conditions.push(match (filter.index, way) {
                (BY_WORDS, Way::Index(index)) => {
                    // With the plus, SQLite tests each deal instead of looking each match up.
                    let id = if index == BY_WORDS { "id" } else { "+id" };
                    format!("{id} IN (SELECT rowid FROM deal_words WHERE {})", filter.condition)
                }
                _ => filter.condition,
            });
            values.extend(filter.values);
        }
        if let Some(Unmailed { account, .. }) = self.unmailed {
            let mailed = "SELECT 1 FROM mailed_deals WHERE account_id = ? AND deal_id = deals.id";
            conditions.push(format!("NOT EXISTS ({mailed})"));
            values.push(account.into());
        }
        values.push((i64::from(self.limit) + 1).into());

        let columns: Vec<_> = row::Column::iter().map(|column| column.as_str()).collect();
        let (columns, conditions) = (columns.join(", "), conditions.join(" AND "));
        let way = match way {
            Way::PlannersChoice => String::new(),
            Way::Index(BY_WORDS) | Way::Near => "NOT INDEXED".to_owned(),
            Way::Index(index) => format!("INDEXED BY {index}"),
        };
        let text = format!(
            "SELECT {columns}, score, {rank} AS place FROM deals {way} WHERE {conditions} {order} LIMIT ?"
        );
        (text, values)
    }
}

/// With `$1`, `$2` and so on for each `?`.
fn numbered(text: &str) -> String {
    let parts = text.split('?').enumerate();
    parts.map(|(n, part)| if n == 0 { part.to_owned() } else { format!("${n}{part}") }).collect()
}
