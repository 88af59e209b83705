//! Writing the columns of `pages` that make it each source's queue. The crawler decides what goes
//! into the queue and when it is due.

use std::fmt::Write;

use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr, Value};
use url::Url;

use super::page::PageRole;
use crate::platform::database::{Moment, sql};

/// One address in a source's queue.
#[derive(Clone, Debug)]
pub struct QueueEntry {
    pub key: String,
    pub url: Url,
    pub role: PageRole,
    /// What the keys of one list's pages begin with. Their place follows, since an address may hold
    /// a session or a cursor.
    pub section: String,
    pub due_at: Moment,
    pub is_sale: bool,
    /// How many links lie between it and the home page, or the last page that brought products.
    pub depth: i32,
    /// How many of its reads in a row brought no new product.
    pub idle_reads: i32,
}

/// What becomes of an entry that the queue has already.
#[derive(Clone, Copy)]
enum IfKnown {
    Keep,
    Replace,
}

/// Adds those of `entries` that are new, and returns how many that were.
pub async fn add(
    transaction: &DatabaseTransaction,
    source_id: i64,
    entries: &[QueueEntry],
    now: Moment,
) -> Result<u64, DbErr> {
    insert(transaction, source_id, entries, now, IfKnown::Keep).await
}

/// Adds the entry, or changes when it is due.
pub async fn put(
    transaction: &DatabaseTransaction,
    source_id: i64,
    entry: &QueueEntry,
    now: Moment,
) -> Result<(), DbErr> {
    insert(transaction, source_id, std::slice::from_ref(entry), now, IfKnown::Replace)
        .await
        .map(drop)
}

async fn insert(
    transaction: &DatabaseTransaction,
    source_id: i64,
    entries: &[QueueEntry],
    now: Moment,
    if_known: IfKnown,
) -> Result<u64, DbErr> {
    if entries.is_empty() {
        return Ok(0);
    }
    let mut insert = "INSERT INTO pages (source_id, seen_at, expires_at, read_id, products,
        incomplete_offers, key, url, role, section, due_at, is_sale, depth, idle_reads) VALUES "
        .to_owned();
    let mut values: Vec<Value> = vec![source_id.into(), now.into()];
    for entry in entries {
        let QueueEntry { key, url, role, section, due_at, is_sale, depth, idle_reads } =
            entry.clone();
        insert += "($1, $2, $2, 0, '[]', '[]'";
        let own: [Value; 8] = [
            key.into(),
            String::from(url).into(),
            role.into(),
            section.into(),
            due_at.into(),
            is_sale.into(),
            depth.into(),
            idle_reads.into(),
        ];
        for value in own {
            values.push(value);
            _ = write!(insert, ", ${}", values.len());
        }
        insert += "),";
    }
    insert.pop();
    insert += match if_known {
        IfKnown::Keep => " ON CONFLICT DO NOTHING",
        IfKnown::Replace => {
            " ON CONFLICT (source_id, key) DO UPDATE SET url = excluded.url, due_at = excluded.due_at,
              is_sale = excluded.is_sale, depth = excluded.depth, idle_reads = excluded.idle_reads"
        }
    };
    Ok(transaction.execute_raw(sql(transaction, &insert, values)).await?.rows_affected())
}

/// The entry stays, and is not due until the list comes to it again.
pub async fn set_aside(
    transaction: &DatabaseTransaction,
    source_id: i64,
    key: &str,
) -> Result<(), DbErr> {
    let update = "UPDATE pages SET due_at = NULL WHERE source_id = $1 AND key = $2";
    transaction
        .execute_raw(sql(transaction, update, [source_id.into(), key.into()]))
        .await
        .map(drop)
}

/// Puts first each of these entries that has changed, by its sitemap, since it was last read.
pub async fn bring_forward(
    transaction: &DatabaseTransaction,
    source_id: i64,
    changes: &[(String, Moment)],
) -> Result<(), DbErr> {
    if changes.is_empty() {
        return Ok(());
    }
    let mut values: Vec<Value> = vec![source_id.into()];
    let mut rows = Vec::new();
    for (key, changed_at) in changes {
        values.extend([key.into(), (*changed_at).into()]);
        rows.push(format!("(${}, ${})", values.len() - 1, values.len()));
    }
    let update = format!(
        "UPDATE pages SET due_at = 0 WHERE id IN (
             SELECT id FROM (VALUES {}) AS changes CROSS JOIN pages WHERE source_id = $1
             AND key = changes.column1 AND seen_at < changes.column2 AND read_id > 0 AND due_at > 0)",
        rows.join(",")
    );
    transaction.execute_raw(sql(transaction, &update, values)).await.map(drop)
}

/// The next read begins at the source's own address, as that is by then.
pub async fn restart(transaction: &DatabaseTransaction, source_id: i64) -> Result<(), DbErr> {
    let update =
        "UPDATE pages SET due_at = NULL WHERE source_id = $1 AND section = '' AND role = 'list'";
    transaction.execute_raw(sql(transaction, update, [source_id.into()])).await.map(drop)
}

/// What asking for a deal's own page came to.
#[derive(Clone, Debug)]
pub struct PageCheck {
    pub key: String,
    pub product_id: i64,
    /// What the card said, if the page was held against it.
    pub card_price: Option<i64>,
    /// `None` unless the page had a price to compare.
    pub disagrees: Option<bool>,
}

/// A page that a sitemap names is next due after `now`.
pub async fn note_check(
    transaction: &DatabaseTransaction,
    source_id: i64,
    check: &PageCheck,
    now: Moment,
) -> Result<(), DbErr> {
    let update = "UPDATE pages SET asked_product = $3, card_price = $4, disagrees = $5,
        due_at = CASE WHEN due_at < $6 THEN $6 ELSE due_at END WHERE source_id = $1 AND key = $2";
    let PageCheck { key, product_id, card_price, disagrees } = check.clone();
    let values = [
        source_id.into(),
        key.into(),
        product_id.into(),
        card_price.into(),
        disagrees.into(),
        now.into(),
    ];
    transaction.execute_raw(sql(transaction, update, values)).await.map(drop)
}
