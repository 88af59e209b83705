//! A source's queue: the addresses that it has, each with the time at which it is due.
//!
//! An entry is a row of `pages`. Of a list only one page is due at a time: its first or, if a read
//! had to stop, the one at which the next goes on.

mod entry;
pub mod live_deals;
pub mod survey;

use std::{fmt::Write, time::Duration};

pub use entry::{QueueEntry, ROOT_KEY};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr, FromQueryResult, Value};
use tokio::time::Instant;

use crate::{
    catalogue::{self, PageRole},
    platform::{
        batches::give_way,
        database::{Database, Moment, parsed, sql},
    },
};

/// Entries to a statement, and to a transaction.
pub const ENTRIES_AT_ONCE: usize = 500;
/// Each may have a few hundred offers.
pub const PAGES_FORGOTTEN_AT_ONCE: usize = 10;
/// What brings no new product waits for a read that has pages to spare, but no longer than this.
const IDLE_PATIENCE: Duration = Duration::from_hours(30 * 24);

/// Which of the due entries are wanted.
#[derive(Clone, Copy)]
pub enum Priority {
    /// The home page, sitemaps and sale sections.
    Sales,
    /// Sections that have a live deal.
    LiveDeals,
    /// All but those that bring no new product.
    Productive,
    Any,
}

#[derive(FromQueryResult)]
struct EntryRow {
    key: String,
    url: String,
    role: PageRole,
    section: String,
    due_at: Moment,
    is_sale: bool,
    depth: i32,
    idle_reads: i32,
}

/// Up to `limit` entries that were due at `time`, the longest due first.
pub async fn due(
    connection: &impl ConnectionTrait,
    source_id: i64,
    priority: Priority,
    time: Moment,
    limit: u32,
) -> Result<Vec<QueueEntry>, DbErr> {
    let mut values = vec![source_id.into(), time.into()];
    let condition = match priority {
        Priority::Sales => "is_sale OR key = '1' OR role = 'sitemap'",
        Priority::LiveDeals => live_deals::IS_IN_SECTION,
        Priority::Productive => {
            values.push(Moment::from(Timestamp::from(time) - IDLE_PATIENCE).into());
            "idle_reads = 0 OR due_at <= $3"
        }
        Priority::Any => "TRUE",
    };
    let query = format!(
        "SELECT key, url, role, section, due_at, is_sale, depth, idle_reads FROM pages
         WHERE source_id = $1 AND due_at <= $2 AND ({condition})
         ORDER BY due_at, seen_at, id LIMIT {limit}"
    );
    let rows = EntryRow::find_by_statement(sql(connection, &query, values)).all(connection).await?;
    let entry = |row: EntryRow| {
        let EntryRow { key, url, role, section, due_at, is_sale, depth, idle_reads } = row;
        Ok(QueueEntry {
            key,
            url: parsed(&url)?,
            role,
            section,
            due_at,
            is_sale,
            depth,
            idle_reads,
        })
    };
    rows.into_iter().map(entry).collect()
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

/// Unless a read is to go on in the middle of the source's own list, that begins at its first page.
pub async fn ensure_root(
    transaction: &DatabaseTransaction,
    source_id: i64,
    root: &QueueEntry,
    now: Moment,
) -> Result<(), DbErr> {
    let queued = "SELECT 1 FROM pages
        WHERE source_id = $1 AND section = '' AND role = 'list' AND due_at IS NOT NULL LIMIT 1";
    match transaction.query_one_raw(sql(transaction, queued, [source_id.into()])).await? {
        Some(_) => Ok(()),
        None => put(transaction, source_id, root, now).await,
    }
}

/// The next read begins at the source's own address, as that is by then.
pub async fn restart(transaction: &DatabaseTransaction, source_id: i64) -> Result<(), DbErr> {
    let update =
        "UPDATE pages SET due_at = NULL WHERE source_id = $1 AND section = '' AND role = 'list'";
    transaction.execute_raw(sql(transaction, update, [source_id.into()])).await.map(drop)
}

/// Forgets all but the pages of the source's own list.
pub async fn clear(database: &Database, source_id: i64) -> Result<(), DbErr> {
    forget_where(database, source_id, "role <> 'list' OR section <> ''").await
}

/// Forgets the source's pages for which `condition` holds, a few at a time.
pub async fn forget_where(
    database: &Database,
    source_id: i64,
    condition: &str,
) -> Result<(), DbErr> {
    let pool = database.lookups();
    let query = format!("SELECT key FROM pages WHERE source_id = $1 AND ({condition})");
    let rows = pool.query_all_raw(sql(pool, &query, [source_id.into()])).await?;
    let keys: Vec<String> =
        rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?;
    drop(rows);
    for keys in keys.chunks(PAGES_FORGOTTEN_AT_ONCE) {
        let began = Instant::now();
        let transaction = database.write().await?;
        catalogue::forget_pages(&transaction, source_id, keys).await?;
        transaction.commit().await?;
        give_way(database, began).await;
    }
    Ok(())
}
