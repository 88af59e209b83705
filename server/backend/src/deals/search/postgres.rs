//! Choosing the way for PostgreSQL. Its statistics serve for most filters. Of words and shops they
//! know only the commonest, and a wrong guess walks the whole table, so there we look first.

use sea_orm::DbErr;

use super::{
    filter::Filter,
    scan::{Candidate, QueryPlan, Scan, ScanRange},
};

/// Sorting fewer deals than this is quicker than a walk that finds one in thousands.
const FEW: usize = 4_000;
/// The matches among this many leading deals tell whether a walk will find enough.
pub const NEAR: usize = 2_000;
/// Reading this many costs about as much as gathering the matches of a word that is rarer.
pub const FAR: usize = 24_000;

pub async fn read(scan: &Scan<'_>, range: ScanRange) -> Result<Vec<Candidate>, DbErr> {
    let words = scan.terms.iter().map(|terms| terms.for_postgres().into());
    let words: Vec<_> =
        words.map(|it| Filter::new("word_set @@ CAST(? AS tsquery)", [it])).collect();
    let of_shop = scan.filters.iter().find(|filter| filter.index == Some("listed_by_shop"));
    if let Some(of_shop) = of_shop
        && few_meet(scan, of_shop).await?
    {
        return scan.fetch(QueryPlan::Among(of_shop), &words, range).await;
    }
    if words.is_empty() {
        return scan.fetch(QueryPlan::PlannersChoice, &[], range).await;
    }
    let near = scan.fetch(QueryPlan::Leading(NEAR), &words, range).await?;
    if near.len() == range.limit {
        return Ok(near);
    }
    if near.len() * (FAR / NEAR) >= range.limit {
        let far = scan.fetch(QueryPlan::Leading(2 * FAR), &words, range).await?;
        if far.len() == range.limit {
            return Ok(far);
        }
    }
    scan.fetch(QueryPlan::Gather, &words, range).await
}

async fn few_meet(scan: &Scan<'_>, filter: &Filter) -> Result<bool, DbErr> {
    let Filter { condition, values, .. } = filter;
    let beyond = format!(
        "SELECT 1 FROM listed_deals WHERE {condition} ORDER BY published_at LIMIT 1 OFFSET {FEW}"
    );
    Ok(scan.query(&beyond, values.clone()).await?.is_empty())
}
