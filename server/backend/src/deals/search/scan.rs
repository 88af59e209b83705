//! The statements that read the deals that match, a range of their order at a time.

use std::cmp::Reverse;

use contract::search::Search;
use jiff::Timestamp;
use model::{category::Category, price_history::PriceVerdict};
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DbBackend, DbErr, QueryResult, Statement, Value,
};
use serde::Deserialize;

use super::{
    filter::{Filter, numbered},
    order::{Order, Place},
    terms::SearchTerms,
};
use crate::platform::{
    database::{Moment, sql},
    json_rows,
};

const COLUMNS: &str = "id, shop, family, title, category, verdict";

/// Enough of a deal to decide whether a page shows it, and where.
#[derive(Clone, Debug, Deserialize)]
pub struct Candidate {
    pub place: i64,
    pub id: i64,
    pub shop: String,
    pub family: Option<i64>,
    pub title: String,
    pub category: Option<Category>,
    pub verdict: PriceVerdict,
    /// How many others of its family it stands for.
    #[serde(skip)]
    pub variants: u32,
}

impl Candidate {
    pub fn place(&self) -> Place {
        Place { rank: self.place, id: self.id }
    }
}

#[derive(Clone, Copy)]
pub enum QueryPlan<'a> {
    PlannersChoice,
    /// SQLite's way, by the name of an index.
    Index(&'static str),
    /// SQLite's way if a filter lists the ids.
    ById,
    /// SQLite's text index gives the matches, which it does by id.
    TextIndex,
    /// PostgreSQL finds all the matches as it likes, and only then sorts them.
    Gather,
    /// PostgreSQL finds the deals that meet this filter, and uses no index for the others.
    Among(&'a Filter),
    /// Among this many leading deals only, so a range that is not full may lack some.
    Leading(usize),
}

#[derive(Clone)]
pub struct Scan<'a> {
    pub pool: &'a DatabaseConnection,
    pub order: Order,
    pub filters: Vec<Filter>,
    pub terms: Option<SearchTerms>,
    /// A deal must meet one of these, if there are any.
    pub countries: Vec<Filter>,
    now: Timestamp,
}

/// What one statement is to read.
#[derive(Clone, Copy)]
pub struct ScanRange {
    pub after: Option<Place>,
    pub limit: usize,
}

impl<'a> Scan<'a> {
    /// Without the search's words.
    pub fn new(pool: &'a DatabaseConnection, search: &Search, now: Timestamp) -> Self {
        let (filters, countries) = (Filter::of(search), Filter::countries(search));
        Self { pool, order: Order::of(search.sort), filters, terms: None, countries, now }
    }

    pub fn with(&self, filters: impl IntoIterator<Item = Filter>) -> Self {
        let mut narrower = self.clone();
        narrower.filters.extend(filters);
        narrower
    }

    pub fn is_on_sqlite(&self) -> bool {
        self.pool.get_database_backend() == DbBackend::Sqlite
    }

    pub async fn fetch(
        &self,
        plan: QueryPlan<'_>,
        words: &[Filter],
        ScanRange { after, limit }: ScanRange,
    ) -> Result<Vec<Candidate>, DbErr> {
        let Order { rank, index: in_order } = self.order;
        let after = after.map(|place| Filter::after(self.order, place));
        let (ahead, mut values) = all_of([&after.unwrap_or(Filter::new("TRUE", []))].into_iter());
        let current = self.current();
        // `current` comes last, or SQLite reads the row of every deal that it walks past.
        let (conditions, more) = all_of(self.filters.iter().chain(words).chain([&current]));
        values.extend(more);

        let select = format!("SELECT {COLUMNS}, {rank} AS place");
        let (matches, order) = (format!("{ahead} AND {conditions}"), "place DESC, id DESC");
        let text = match plan {
            QueryPlan::PlannersChoice => format!("{select} FROM listed_deals WHERE {matches} ORDER BY {order}"),
            QueryPlan::Index(index) => {
                format!("{select} FROM listed_deals INDEXED BY {index} WHERE {matches} ORDER BY {order}")
            }
            QueryPlan::ById => {
                format!("{select} FROM listed_deals NOT INDEXED WHERE {matches} ORDER BY {order}")
            }
            QueryPlan::TextIndex => format!(
                "{select} FROM deal_words CROSS JOIN listed_deals ON id = deal_words.rowid WHERE {matches}
                 ORDER BY deal_words.rowid DESC"
            ),
            QueryPlan::Gather => format!(
                "SELECT * FROM ({select} FROM listed_deals WHERE {matches} OFFSET 0) AS found ORDER BY {order}"
            ),
            QueryPlan::Among(Filter { condition, values: own, .. }) => {
                values.splice(..0, own.iter().cloned());
                format!("{select} FROM {} WHERE {matches} ORDER BY {order}", deals_among(condition))
            }
            // Sorted as they come, so the database stops once it has enough.
            QueryPlan::Leading(reach) if self.is_on_sqlite() => format!(
                "{select} FROM (
                     SELECT id AS lead_id, {rank} AS lead_rank FROM listed_deals INDEXED BY {in_order}
                     WHERE {ahead} ORDER BY lead_rank DESC, id DESC LIMIT {reach}
                 ) CROSS JOIN listed_deals ON id = lead_id WHERE {conditions}
                 ORDER BY lead_rank DESC, lead_id DESC"
            ),
            QueryPlan::Leading(reach) => format!(
                "SELECT {COLUMNS}, place FROM (
                     SELECT *, {rank} AS place FROM listed_deals WHERE {ahead} ORDER BY {order} LIMIT {reach}
                 ) AS listed_deals WHERE {conditions} ORDER BY {order}"
            ),
        };
        let query = self.statement(&format!("{text} LIMIT {limit}"), values);
        let mut found: Vec<Candidate> =
            json_rows::all(self.pool, &format!("place, {COLUMNS}"), query).await?;
        found.sort_by_key(|candidate| Reverse(candidate.place()));
        Ok(found)
    }

    /// The family and the place of every match that is of one of `families`. Words do not count.
    pub async fn of_families(&self, families: Vec<Value>) -> Result<Vec<(i64, Place)>, DbErr> {
        let among = Filter::among("family", "IN", families);
        let countries = (!self.countries.is_empty()).then(|| Filter::any(&self.countries));
        let current = self.current();
        let (conditions, values) = all_of(self.filters.iter().chain(&countries).chain([&current]));
        let (rank, of_family) = (self.order.rank, among.condition);
        let deals = match self.is_on_sqlite() {
            true => format!("listed_deals INDEXED BY listed_by_family WHERE {of_family} AND"),
            false => format!("{} WHERE", deals_among(&of_family)),
        };
        let text = format!("SELECT family, {rank} AS place, id FROM {deals} {conditions}");
        let query = self.statement(&text, among.values.into_iter().chain(values).collect());
        let members = json_rows::all(self.pool, "family, place, id", query).await?;
        Ok(members.into_iter().map(|(family, rank, id)| (family, Place { rank, id })).collect())
    }

    fn current(&self) -> Filter {
        Filter::new("expires_at > ?", [Moment::from(self.now).into()])
    }

    /// `text` has a `?` for each value.
    pub async fn query(&self, text: &str, values: Vec<Value>) -> Result<Vec<QueryResult>, DbErr> {
        self.pool.query_all_raw(self.statement(text, values)).await
    }

    fn statement(&self, text: &str, values: Vec<Value>) -> Statement {
        sql(self.pool, &numbered(text), values)
    }
}

/// For PostgreSQL's `FROM`. The offset keeps the outer conditions from choosing the index.
fn deals_among(condition: &str) -> String {
    format!("(SELECT * FROM listed_deals WHERE {condition} OFFSET 0) AS listed_deals")
}

fn all_of<'a>(filters: impl Iterator<Item = &'a Filter>) -> (String, Vec<Value>) {
    let (conditions, values): (Vec<_>, Vec<_>) =
        filters.map(|filter| (filter.condition.as_str(), filter.values.clone())).unzip();
    (conditions.join(" AND "), values.concat())
}
