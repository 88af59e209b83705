//! Choosing the way for SQLite, which has no statistics about ranges or words. We count how many
//! deals pass each filter, up to [`FEW`], and name the index for it.

use sea_orm::DbErr;

use super::{
    filter::Filter,
    order::Order,
    scan::{Candidate, QueryPlan, Scan, ScanRange},
    terms::SearchTerms,
};

/// Among a million deals, sorting this many costs about as much as the walk to a page of them.
const FEW: i64 = 2_000;
/// The matches among this many leading deals tell whether a walk will fill the page.
const NEAR: usize = 1_000;
/// Reading this many costs about as much as gathering a common word among a million deals.
const FAR: usize = 25_000;

pub async fn read(scan: &Scan<'_>, range: ScanRange) -> Result<Vec<Candidate>, DbErr> {
    if let Some(terms) = &scan.terms {
        return with_words(scan, terms, range).await;
    }
    let walk = index_to_walk(scan);
    let others = scan.filters.iter().any(|filter| filter.index.is_some_and(|index| index != walk));
    let rarest = if others { rarest(scan).await? } else { None };
    scan.fetch(QueryPlan::Index(rarest.unwrap_or(walk)), &[], range).await
}

/// For any order but its own, the text index must gather every match, so other ways come first.
async fn with_words(
    scan: &Scan<'_>,
    terms: &SearchTerms,
    range: ScanRange,
) -> Result<Vec<Candidate>, DbErr> {
    let (tests, limit) = (terms.as_tests(), range.limit);

    // Few deals pass another filter: test those.
    if let Some(index) = rarest(scan).await? {
        return scan.fetch(QueryPlan::Index(index), &tests, range).await;
    }

    if scan.order == Order::BY_ID {
        let before = range.after.map_or(i64::MAX, |place| place.id);
        let values = [terms.for_sqlite().into(), before.into()];
        let words = [Filter::new("deal_words MATCH ? AND deal_words.rowid < ?", values)];
        return scan.fetch(QueryPlan::TextIndex, &words, ScanRange { after: None, limit }).await;
    }

    // The words are common: the leading deals fill the page.
    let near = scan.fetch(QueryPlan::Leading(NEAR), &tests, range).await?;
    if near.len() == limit {
        return Ok(near);
    }

    // Either a longer walk fills it or few deals have the words. The likelier one is tried first.
    let walk_is_likelier = near.len() * (FAR / NEAR) >= limit;
    if !walk_is_likelier && let Some(few) = few_matches(scan, terms, range).await? {
        return Ok(few);
    }
    let far = scan.fetch(QueryPlan::Leading(FAR), &tests, range).await?;
    if far.len() == limit {
        return Ok(far);
    }
    if walk_is_likelier && let Some(few) = few_matches(scan, terms, range).await? {
        return Ok(few);
    }

    // Many have them, far down the order. With the plus, SQLite tests each deal that it walks past
    // instead of looking each match up.
    let all = "+id IN (SELECT rowid FROM deal_words WHERE deal_words MATCH ?)";
    let words = [Filter::new(all, [terms.for_sqlite().into()])];
    scan.fetch(QueryPlan::Index(index_to_walk(scan)), &words, range).await
}

/// The narrowest index that is in the order asked for.
fn index_to_walk(scan: &Scan) -> &'static str {
    let indexed: Vec<_> = scan.filters.iter().filter(|filter| filter.index.is_some()).collect();
    let narrower = indexed.iter().filter(|filter| filter.is_by_time && scan.order == Order::NEW);
    let mut narrower = narrower.filter_map(|filter| filter.index);
    let narrower = narrower.find(|index| *index == "listed_by_shop" || indexed.len() == 1);
    narrower.unwrap_or(scan.order.index)
}

/// The index of the filter that the fewest deals pass, if those are few.
async fn rarest(scan: &Scan<'_>) -> Result<Option<&'static str>, DbErr> {
    let (mut rarest, mut fewest) = (None, FEW);
    for Filter { condition, values, index, .. } in &scan.filters {
        let Some(name) = index else { continue };
        let passing = format!("listed_deals INDEXED BY {name} WHERE {condition}");
        let text = format!("SELECT count(*) FROM (SELECT 1 FROM {passing} LIMIT ?)");
        let values = values.iter().cloned().chain([fewest.into()]).collect();
        let counted = scan.query(&text, values).await?;
        let count = counted.first().map_or(Ok(0), |count| count.try_get_by_index(0))?;
        if count < fewest {
            (rarest, fewest) = (*index, count);
        }
    }
    Ok(rarest)
}

/// The range by way of the text index, if few deals have all the words.
async fn few_matches(
    scan: &Scan<'_>,
    terms: &SearchTerms,
    range: ScanRange,
) -> Result<Option<Vec<Candidate>>, DbErr> {
    let text = format!(
        "SELECT json_group_array(id)
         FROM (SELECT rowid AS id FROM deal_words WHERE deal_words MATCH ? LIMIT {FEW})
         HAVING count(*) < {FEW}"
    );
    let Some(ids) = scan.query(&text, vec![terms.for_sqlite().into()]).await?.pop() else {
        return Ok(None);
    };
    let ids: String = ids.try_get_by_index(0)?;
    let listed = Filter::new("id IN (SELECT value FROM json_each(?))", [ids.into()]);
    scan.fetch(QueryPlan::ById, &[listed], range).await.map(Some)
}
