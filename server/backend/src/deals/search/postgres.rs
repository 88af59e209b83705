//! Choosing the way for PostgreSQL. Its statistics serve for filters. For words they know only the
//! commonest, and a wrong guess walks the whole table, so a sample decides.

use sea_orm::DbErr;

use super::{
    filter::Filter,
    scan::{Candidate, QueryPlan, Scan, Stretch},
};

/// The matches among this many leading deals tell whether a walk will find enough.
const NEAR: usize = 2_000;
/// Reading this many costs about as much as gathering the matches of a word that is rarer.
const FAR: usize = 24_000;

pub async fn read(scan: &Scan<'_>, stretch: Stretch) -> Result<Vec<Candidate>, DbErr> {
    let Some(terms) = &scan.terms else {
        return scan.fetch(QueryPlan::PlannersChoice, &[], stretch).await;
    };
    let words = [Filter::new("word_set @@ CAST(? AS tsquery)", [terms.for_postgres().into()])];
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
