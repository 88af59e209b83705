//! SQL that is put together from a view's filters. What staff typed is only ever a bound value.

use contract::{
    domain::Domain,
    moderation::{PAGE_ROWS, Page, Search},
    time::Utc,
};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbErr, QueryResult, TryGetable, Value};

use crate::database::{Database, Moment, parsed, sql};

#[derive(Clone, Copy)]
pub enum Order {
    OldestFirst,
    NewestFirst,
}

pub struct Query {
    text: String,
    values: Vec<Value>,
}

impl Query {
    /// `text` ends in a `WHERE` clause if filters are to follow.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), values: Vec::new() }
    }

    /// Gives `value` to the next `$n`, counting from the first.
    pub fn with(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Each `?` in `clause` stands for `value`.
    pub fn and(mut self, clause: &str, value: impl Into<Value>) -> Self {
        let place = format!("${}", self.values.len() + 1);
        self.text += &format!(" AND ({})", clause.replace('?', &place));
        self.with(value)
    }

    /// Keeps the rows that have each word of `text` somewhere in `haystack`, in any letter case.
    pub fn matching(self, haystack: &str, text: &str) -> Self {
        self.matching_or(haystack, text, |_| "FALSE".to_owned())
    }

    /// Like [`Self::matching`]; a row also has a word if it meets the condition made for it.
    pub fn matching_or(self, haystack: &str, text: &str, or: impl Fn(&str) -> String) -> Self {
        let has = |value: &str| format!("lower({haystack}) LIKE lower({value}) ESCAPE '!'");
        let pattern = |word: &str| {
            format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
        };
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).fold(self, |mut query, word| {
            let mut clause = format!("{} OR {}", has("?"), or(word));
            if let Some(stored) = in_punycode(word) {
                query = query.with(pattern(&stored));
                clause += &format!(" OR {}", has(&format!("${}", query.values.len())));
            }
            query.and(&clause, pattern(word))
        })
    }

    pub fn then(mut self, text: &str) -> Self {
        self.text += &format!(" {text}");
        self
    }

    pub async fn rows(self, database: &Database) -> Result<Vec<Row>, DbErr> {
        let pool = database.pool();
        let rows = pool.query_all_raw(sql(pool, &self.text, self.values)).await?;
        Ok(rows.into_iter().map(Row).collect())
    }

    /// For a query of aggregates, which always has one row.
    pub async fn row(self, database: &Database) -> Result<Row, DbErr> {
        let missing = || DbErr::RecordNotFound("an aggregate".to_owned());
        self.rows(database).await?.pop().ok_or_else(missing)
    }

    /// The page that `search` asks for, along the column `id`, which is selected as `id`.
    pub async fn page_by_id(
        mut self,
        database: &Database,
        id: &str,
        order: Order,
        search: &Search,
    ) -> Result<Page<Row>, DbErr> {
        let (beyond, direction) = match order {
            Order::OldestFirst => (">", "ASC"),
            Order::NewestFirst => ("<", "DESC"),
        };
        if let Some(after) = search.after.as_deref().and_then(|after| after.parse::<i64>().ok()) {
            self = self.and(&format!("{id} {beyond} ?"), after);
        }
        let ordered = self.then(&format!("ORDER BY {id} {direction}"));
        ordered.page(database, |row| Ok(row.get::<i64>("id")?.to_string())).await
    }

    /// The first page of an ordered query. `place` says where the next one starts.
    pub async fn page(
        self,
        database: &Database,
        place: fn(&Row) -> Result<String, DbErr>,
    ) -> Result<Page<Row>, DbErr> {
        let mut rows = self.then(&format!("LIMIT {}", PAGE_ROWS + 1)).rows(database).await?;
        let has_more = rows.len() > PAGE_ROWS;
        rows.truncate(PAGE_ROWS);
        Ok(Page { next: rows.last().filter(|_| has_more).map(place).transpose()?, rows })
    }
}

/// How a word is stored if it is an international domain, whole labels of one, or an address at one.
fn in_punycode(word: &str) -> Option<String> {
    let (local, name) = word.split_at(word.find('@').map_or(0, |at| at + 1));
    let whole = Domain::from_name(&format!("{name}.example")).ok().filter(|_| !name.is_ascii())?;
    Some(format!("{local}{}", whole.as_str().strip_suffix(".example")?))
}

pub fn each<T>(page: Page<Row>, read: impl Fn(&Row) -> Result<T, DbErr>) -> Result<Page<T>, DbErr> {
    Ok(Page { rows: page.rows.iter().map(read).collect::<Result<_, _>>()?, next: page.next })
}

pub struct Row(pub QueryResult);

impl Row {
    pub fn get<T: TryGetable>(&self, column: &str) -> Result<T, DbErr> {
        self.0.try_get("", column)
    }

    pub fn count(&self, column: &str) -> Result<u64, DbErr> {
        self.get(column).map(i64::unsigned_abs)
    }

    pub fn time(&self, column: &str) -> Result<Utc, DbErr> {
        self.get(column).map(utc)
    }

    pub fn time_if_any(&self, column: &str) -> Result<Option<Utc>, DbErr> {
        Ok(self.get::<Option<Moment>>(column)?.map(utc))
    }

    pub fn parsed<T>(&self, column: &str) -> Result<T, DbErr>
    where
        T: std::str::FromStr<Err: std::fmt::Display>,
    {
        parsed(&self.get::<String>(column)?)
    }

    pub fn parsed_if_any<T>(&self, column: &str) -> Result<Option<T>, DbErr>
    where
        T: std::str::FromStr<Err: std::fmt::Display>,
    {
        self.get::<Option<String>>(column)?.as_deref().map(parsed).transpose()
    }
}

pub fn utc(moment: Moment) -> Utc {
    Timestamp::from(moment).into()
}
