//! Searching and paging the dashboard's lists.

use contract::moderation::PAGE_ROWS;
use model::domain::Domain;
use sea_orm::{
    ColumnTrait, Condition, DbErr, EntityTrait, FromQueryResult, Order, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait, Select,
    sea_query::{BinOper, Expr, ExprTrait, Func},
};
use service::staff::{ListPage, ListQuery};

use crate::platform::database::Database;

/// Rows that have each word of `text` in one of `columns`.
pub fn has_words(columns: &[Expr], text: &str) -> Condition {
    words(text).fold(Condition::all(), |all, word| all.add(has_word(columns, word)))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

/// In any letter case, and anywhere in the column.
pub fn has_word(columns: &[Expr], word: &str) -> Condition {
    let mut any = Condition::any();
    for spelling in [word.to_owned()].into_iter().chain(in_punycode(word)) {
        let escaped = spelling.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        // The database folds both sides, since SQLite folds only ASCII.
        let pattern = Func::lower(Expr::value(format!("%{escaped}%")))
            .binary(BinOper::Escape, Expr::Constant('!'.into()));
        for column in columns {
            any = any.add(Func::lower(column.clone()).binary(BinOper::Like, pattern.clone()));
        }
    }
    any
}

/// How a word is stored if it is an international domain, whole labels of one, or an address at one.
fn in_punycode(word: &str) -> Option<String> {
    let (local, name) = word.split_at(word.find('@').map_or(0, |at| at + 1));
    let whole = Domain::from_name(&format!("{name}.example")).ok().filter(|_| !name.is_ascii())?;
    Some(format!("{local}{}", whole.as_str().strip_suffix(".example")?))
}

/// The page that `query` asks for, along the column `id`.
pub async fn page_by_id<E: EntityTrait, Row: FromQueryResult>(
    database: &Database,
    rows: Select<E>,
    (id, order): (E::Column, Order),
    query: &ListQuery,
    id_of: fn(&Row) -> i64,
) -> Result<ListPage<Row>, DbErr> {
    let after = query.after.as_deref().and_then(|after| after.parse::<i64>().ok());
    let beyond = after.map(|after| match order {
        Order::Desc => ColumnTrait::lt(&id, after),
        _ => ColumnTrait::gt(&id, after),
    });
    let rows = rows.apply_if(beyond, QueryFilter::filter).order_by(id, order);
    first_page(database, rows, |row| id_of(row).to_string()).await
}

/// `rows` are in order, and `cursor` says where the page after a row starts.
pub async fn first_page<E: EntityTrait, Row: FromQueryResult>(
    database: &Database,
    rows: Select<E>,
    cursor: impl Fn(&Row) -> String,
) -> Result<ListPage<Row>, DbErr> {
    let mut rows = rows.limit(PAGE_ROWS as u64 + 1).into_model().all(database.pool()).await?;
    let has_more = rows.len() > PAGE_ROWS;
    rows.truncate(PAGE_ROWS);
    Ok(ListPage { next: rows.last().filter(|_| has_more).map(cursor), rows })
}
