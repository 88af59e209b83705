//! The table `vocabulary`: the words that products and listed deals have or had. The text index is quick only
//! for whole words, so beginnings, stems and typos are turned into those here.

use sea_orm::{ConnectionTrait, DatabaseConnection, DbErr, Value};

use super::filter::{Filter, numbered};
use crate::platform::database::sql;

/// Of the words that begin alike.
const MOST_READ: usize = 1_000;

/// Those that begin with `start`, and whether that is all of them.
pub async fn beginning_with(
    pool: &DatabaseConnection,
    start: &str,
) -> Result<(Vec<String>, bool), DbErr> {
    let range = [start.to_owned(), format!("{start}{}", char::MAX)].map(Value::from);
    let mut words = select(pool, Filter::new("word >= ? AND word < ?", range)).await?;
    let is_whole = words.len() < MOST_READ;
    words.dedup();
    Ok((words, is_whole))
}

pub async fn known(pool: &DatabaseConnection, words: &[String]) -> Result<Vec<String>, DbErr> {
    if words.is_empty() {
        return Ok(Vec::new());
    }
    let words = words.iter().map(|word| word.as_str().into()).collect();
    let mut known = select(pool, Filter::among("word", "IN", words)).await?;
    known.dedup();
    Ok(known)
}

/// As one row, which is far quicker to hand over than a thousand.
async fn select(pool: &DatabaseConnection, filter: Filter) -> Result<Vec<String>, DbErr> {
    let text = numbered(&format!(
        "SELECT coalesce(string_agg(word, ' '), '') FROM (
             SELECT word FROM vocabulary WHERE {} ORDER BY word LIMIT {MOST_READ}) AS found",
        filter.condition
    ));
    let row = pool.query_one_raw(sql(pool, &text, filter.values)).await?;
    let words: String = row.map_or(Ok(String::new()), |row| row.try_get_by_index(0))?;
    Ok(words.split_whitespace().map(str::to_owned).collect())
}
