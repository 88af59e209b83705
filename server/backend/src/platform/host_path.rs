//! A host spelled from the top down, `example.shop.eu.`, so that a domain and all its subdomains
//! are one range of an index.

use sea_orm::{ColumnTrait, sea_query::Expr};

pub fn of(host: &str) -> String {
    host.trim_end_matches('.').rsplit('.').flat_map(|label| [label, "."]).collect()
}

/// Whether the path in `column` is `domain`'s or lies below it.
pub fn within(column: impl ColumnTrait, domain: &str) -> Expr {
    let first = of(domain);
    // `~` sorts after every character of a name.
    let last = format!("{first}~");
    column.between(first, last)
}
