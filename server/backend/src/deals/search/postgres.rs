//! Choosing the way for PostgreSQL. Its statistics serve for most filters. Of words and shops they
//! know only the commonest, and a wrong guess walks the whole table, so there we look first.

use sea_orm::DbErr;

use super::{
    filter::Filter,
    scan::{Candidate, QueryPlan, Scan, Stretch},
};
use crate::deals::SHOWN;

/// Sorting fewer deals than this is quick.
const FEW: usize = 500;
/// The matches among this many leading deals tell whether a walk will find enough.
const NEAR: usize = 2_000;
/// Reading this many costs about as much as gathering the matches of a word that is rarer.
const FAR: usize = 24_000;

pub async fn read(scan: &Scan<'_>, stretch: Stretch) -> Result<Vec<Candidate>, DbErr> {
    let words = scan.terms.iter().map(|terms| terms.for_postgres().into());
    let words: Vec<_> =
        words.map(|it| Filter::new("word_set @@ CAST(? AS tsquery)", [it])).collect();
    if is_of_small_shop(scan).await? {
        return scan.fetch(QueryPlan::Gather, &words, stretch).await;
    }
    if words.is_empty() {
        return scan.fetch(QueryPlan::PlannersChoice, &[], stretch).await;
    }
    let near = scan.fetch(QueryPlan::Leading(NEAR), &words, stretch).await?;
    if near.len() == stretch.limit {
        return Ok(near);
    }
    if near.len() * (FAR / NEAR) >= stretch.limit {
        let far = scan.fetch(QueryPlan::Leading(2 * FAR), &words, stretch).await?;
        if far.len() == stretch.limit {
            return Ok(far);
        }
    }
    scan.fetch(QueryPlan::Gather, &words, stretch).await
}

async fn is_of_small_shop(scan: &Scan<'_>) -> Result<bool, DbErr> {
    let of_shop = scan.filters.iter().find(|filter| filter.index == Some("deals_by_shop"));
    let Some(Filter { condition, values, .. }) = of_shop else { return Ok(false) };
    let beyond = format!(
        "SELECT 1 FROM deals WHERE {SHOWN} AND {condition} ORDER BY published_at LIMIT 1 OFFSET {FEW}"
    );
    Ok(scan.query(&beyond, values.clone()).await?.is_empty())
}
