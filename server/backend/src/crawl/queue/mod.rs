//! A source's queue: the addresses that it has, each with the time at which it is due.
//!
//! An entry is a row of `pages`, which `catalogue` writes. Of a list only one page is due at a time:
//! its first or, if a read had to stop, the one at which the next goes on.

mod entry;
pub mod live_deals;
pub mod survey;

use std::time::Duration;

pub use entry::ROOT_KEY;
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr, FromQueryResult};
use tokio::time::Instant;

pub use crate::catalogue::page_queue::{
    PageCheck, QueueEntry, add, bring_forward, note_check, put, restart, set_aside,
};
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
