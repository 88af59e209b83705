//! Reading a range of a scan in the way that its database does quickest.

use std::cmp::Reverse;

use sea_orm::DbErr;

use super::{
    filter::Filter,
    order::Place,
    postgres,
    scan::{Candidate, Scan, ScanRange},
    sqlite,
};

/// Fewer than `limit` only at the end of the list.
pub async fn read(
    scan: &Scan<'_>,
    after: Option<Place>,
    limit: usize,
) -> Result<Vec<Candidate>, DbErr> {
    // With words, the text index does the finding.
    let parts = match scan.countries.as_slice() {
        [] => vec![scan.clone()],
        [_, _, ..] if scan.terms.is_some() => vec![scan.with([Filter::any(&scan.countries)])],
        countries => countries.iter().map(|country| scan.with([country.clone()])).collect(),
    };
    let (mut found, range) = (Vec::new(), ScanRange { after, limit });
    for part in &parts {
        found.extend(match scan.is_on_sqlite() {
            true => sqlite::read(part, range).await?,
            false => postgres::read(part, range).await?,
        });
    }
    found.sort_by_key(|candidate| Reverse(candidate.place()));
    found.truncate(limit);
    Ok(found)
}
