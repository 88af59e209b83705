//! One page of the deals that match a search.
//!
//! There are two ways to get it without reading the table. When few deals pass some filter, fetch
//! those through that filter's index and sort them. When many pass each, walk the order's index
//! until the page is full. PostgreSQL chooses by its statistics; for SQLite, [`sqlite`] does.

mod query;
mod sqlite;
pub(super) mod terms;

use contract::{
    deal::{DealCursor, DealPage, ListedDeal},
    search::Search,
};
use jiff::Timestamp;
use query::{Filter, QueryPlan, SearchSql};
use sea_orm::{DatabaseConnection, DbBackend, DbErr, FromQueryResult, QueryResult};
use terms::SearchTerms;

use super::{presenting::present_at, row};
use crate::platform::database::{Database, Moment};

pub(crate) struct DealQuery<'a> {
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

impl DealQuery<'_> {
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
        // Until the next refresh, the table still has those that have just gone unseen too long.
        let deals = present_at(database, rows, now).await?.into_iter().zip(standings);
        let deals = deals.filter(|((_, is_on), _)| *is_on);
        let deals =
            deals.map(|((deal, _), (score, published))| ListedDeal { deal, score, published });
        Ok(DealPage { deals: deals.collect(), next: last.filter(|_| more) })
    }

    /// One more than the limit, if there are that many.
    async fn rows(
        &self,
        pool: &DatabaseConnection,
        now: Timestamp,
    ) -> Result<Vec<QueryResult>, DbErr> {
        let terms = match self.search.text.as_deref().map(SearchTerms::of) {
            Some(None) => return Ok(Vec::new()),
            terms => terms.flatten(),
        };
        let query = SearchSql::new(self, pool, now);
        if pool.get_database_backend() == DbBackend::Sqlite {
            return sqlite::rows(&query, terms).await;
        }
        let matches = "word_set @@ CAST(? AS tsquery)";
        let words = terms.map(|terms| Filter::on_words(matches, terms.for_postgres()));
        query.fetch(QueryPlan::PlannersChoice, words.as_slice()).await
    }
}
