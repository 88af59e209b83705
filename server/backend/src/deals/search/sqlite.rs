//! Choosing the way for SQLite, which has no statistics about ranges or words. We count how many
//! deals pass each filter, up to [`FEW`], and name the index for it.

use contract::search::{Search, Sort};
use sea_orm::{ConnectionTrait, DbErr, QueryResult};

use super::query::{Filter, QueryPlan, SearchSql};
use crate::{deals::search::terms::SearchTerms, platform::database::sql};

/// Among a million deals, sorting this many costs about as much as the walk to a page of them.
const FEW: i64 = 2_000;
/// The matches among this many leading deals tell whether a walk will fill the page.
const NEAR: usize = 1_000;
/// Reading this many costs about as much as gathering a common word among a million deals.
const FAR: usize = 25_000;

pub async fn rows(
    query: &SearchSql<'_>,
    terms: Option<SearchTerms>,
) -> Result<Vec<QueryResult>, DbErr> {
    if let Some(terms) = terms {
        return with_words(query, &terms).await;
    }
    let walk = index_to_walk(query);
    let others = query.filters.iter().any(|filter| filter.index != walk);
    let rarest = if others { rarest(query).await? } else { None };
    query.fetch(QueryPlan::Index(rarest.unwrap_or(walk)), &[]).await
}

/// The text index gathers every deal that has any of the words, so ways without it come first.
async fn with_words(query: &SearchSql<'_>, terms: &SearchTerms) -> Result<Vec<QueryResult>, DbErr> {
    let like = |pattern| Filter::on_words("words LIKE ?", pattern);
    let tests: Vec<_> = terms.patterns().into_iter().map(like).collect();
    let limit = query.deal_query.limit as usize;

    // Few deals pass another filter: test those.
    if let Some(index) = rarest(query).await? {
        return query.fetch(QueryPlan::Index(index), &tests).await;
    }

    // The words are common: the leading deals fill the page.
    let near = query.fetch(QueryPlan::Leading(NEAR), &tests).await?;
    if near.len() > limit {
        return Ok(near);
    }

    // Either a longer walk fills it or few deals have the words. The likelier one is tried first.
    let walk_is_likelier = near.len() * (FAR / NEAR) > limit;
    if !walk_is_likelier && let Some(few) = few_matches(query, terms).await? {
        return Ok(few);
    }
    let far = query.fetch(QueryPlan::Leading(FAR), &tests).await?;
    if far.len() > limit {
        return Ok(far);
    }
    if walk_is_likelier && let Some(few) = few_matches(query, terms).await? {
        return Ok(few);
    }

    // Many have them, far down the order. With the plus, SQLite tests each deal that it walks past
    // instead of looking each match up.
    let all = "+id IN (SELECT rowid FROM deal_words WHERE deal_words MATCH ?)";
    let words = [Filter::on_words(all, terms.for_sqlite())];
    query.fetch(QueryPlan::Index(index_to_walk(query)), &words).await
}

/// The narrowest index that is in the order asked for.
fn index_to_walk(query: &SearchSql) -> &'static str {
    match query.deal_query.search {
        Search { sort: Sort::New, shop: Some(_), .. } => "deals_by_shop",
        Search { sort: Sort::New, currency: Some(_), .. } if query.filters.len() == 1 => {
            "deals_by_currency"
        }
        _ => query.order().1,
    }
}

/// The index of the filter that the fewest deals pass, if those are few.
async fn rarest(query: &SearchSql<'_>) -> Result<Option<&'static str>, DbErr> {
    let (mut rarest, mut fewest) = (None, FEW);
    for filter in &query.filters {
        let count = query.count(filter, fewest).await?;
        if count < fewest {
            (rarest, fewest) = (Some(filter.index), count);
        }
    }
    Ok(rarest)
}

/// The page by way of the text index, if few deals have all the words.
async fn few_matches(
    query: &SearchSql<'_>,
    terms: &SearchTerms,
) -> Result<Option<Vec<QueryResult>>, DbErr> {
    let text = "SELECT json_group_array(id)
        FROM (SELECT rowid AS id FROM deal_words WHERE deal_words MATCH $1 LIMIT $2)
        HAVING count(*) < $2";
    let statement = sql(query.pool, text, [terms.for_sqlite().into(), FEW.into()]);
    let Some(ids) = query.pool.query_one_raw(statement).await? else { return Ok(None) };
    let listed = "id IN (SELECT value FROM json_each(?))";
    query
        .fetch(QueryPlan::ById, &[Filter::on_words(listed, ids.try_get_by_index(0)?)])
        .await
        .map(Some)
}
