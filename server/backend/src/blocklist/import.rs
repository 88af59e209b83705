//! Listing a file's domains, all or none, without holding up other writers.
//!
//! A large import writes its rows in many short transactions. They are not in force while it has a
//! row in `unfinished_imports`, so deleting that row lists them all at once. That row belongs to the
//! importer's node: if the process dies the import is abandoned, and its rows are cleared away.

use std::{collections::HashSet, time::Duration};

use contract::moderation::StaffAction;
use jiff::Timestamp;
use model::domain::Domain;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr};
use service::staff::ImportPreview;
use tokio::time::{Instant, sleep};

use super::{BATCH, BlocklistedBy, ListChanged, covered_among, file::DomainFile, write_rows};
use crate::{
    audit::{Record, Staff},
    platform::{
        batches::{delete_where, give_way},
        database::{Database, parsed, sql},
        heartbeat::BEAT_EVERY,
        jobs,
        node::Node,
    },
};

/// Up to this many, an import is one transaction.
pub const ROWS_AT_ONCE: usize = 5_000;
const NAMED_ROWS: usize = 10;
const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// How many were not on the list before.
    pub added: u64,
    /// Rows that were blocklisted with their `www.`, and whose wider domain is still not covered.
    pub narrow: u64,
    /// The first few of them, by number and wider domain.
    pub first_narrow: Vec<(u32, Domain)>,
}

/// What [`run`] would do. It writes nothing.
pub async fn preview(database: &Database, file: &DomainFile) -> Result<ImportPreview, DbErr> {
    let (mut names, mut new) = (file.names(), 0);
    while names.len() > 0 {
        let batch = Vec::from_iter(names.by_ref().take(BATCH));
        new += batch.len() as u64 - super::count_entries(database.pool(), &batch).await?;
    }
    Ok(ImportPreview { rows: file.read, new, ..file.preview.clone() })
}

pub async fn run(
    database: &Database,
    staff: &Staff,
    file: &DomainFile,
    now: Timestamp,
) -> Result<ImportReport, DbErr> {
    let added = if file.names().len() <= ROWS_AT_ONCE {
        let domains = file.names().map(parsed).collect::<Result<Vec<_>, _>>()?;
        super::add(database, staff, &domains, now).await?
    } else {
        let mut import = LargeImport { database, node: Node::new()?, next_beat: Instant::now() };
        let added = import.write(staff, file, now).await;
        // Failing that, other nodes or the next import will find it gone.
        let _ = import.node.leave(database).await;
        added?
    };
    let mut report = ImportReport { added, ..ImportReport::default() };
    count_narrow(database, file, &mut report).await?;
    Ok(report)
}

async fn count_narrow(
    database: &Database,
    file: &DomainFile,
    report: &mut ImportReport,
) -> Result<(), DbErr> {
    let mut rows = file.narrow();
    loop {
        let mut batch: Vec<(u32, Domain)> = Vec::new();
        for (row, wider) in rows.by_ref().take(BATCH) {
            batch.push((row, parsed(wider)?));
        }
        if batch.is_empty() {
            return Ok(());
        }
        let wider: HashSet<_> = batch.iter().map(|(_, wider)| wider.clone()).collect();
        let covered = covered_among(database.pool(), wider).await?;
        batch.retain(|(_, wider)| !covered.contains(wider));
        report.narrow += batch.len() as u64;
        batch.truncate(NAMED_ROWS - report.first_narrow.len());
        report.first_narrow.extend(batch);
    }
}

/// Its id is its node's, which is random and so never that of an earlier import.
struct LargeImport<'a> {
    database: &'a Database,
    node: Node,
    next_beat: Instant,
}

impl LargeImport<'_> {
    async fn write(
        &mut self,
        staff: &Staff,
        file: &DomainFile,
        now: Timestamp,
    ) -> Result<u64, DbErr> {
        while !self.begin().await? {
            sleep(LOOK_EVERY).await;
        }
        let (mut names, mut added) = (file.names(), 0);
        while names.len() > 0 {
            self.beat().await?;
            let (batch, began) =
                (Vec::from_iter(names.by_ref().take(ROWS_AT_ONCE)), Instant::now());
            let transaction = self.if_still_ours("UPDATE unfinished_imports SET id = id").await?;
            added +=
                write_rows(&transaction, &batch, BlocklistedBy::Staff, Some(self.node.id), now)
                    .await?;
            transaction.commit().await?;
            give_way(self.database, began).await;
        }
        let transaction = self.if_still_ours("DELETE FROM unfinished_imports").await?;
        if added > 0 {
            let record = Record::of_many(StaffAction::AddToBlocklist, file.names(), added);
            staff.record(&transaction, now, record).await?;
            jobs::enqueue(&transaction, &ListChanged::Added(now), now).await?;
        }
        transaction.commit().await.map(|()| added)
    }

    /// One at a time, since each would take over rows that the other counts on.
    async fn begin(&mut self) -> Result<bool, DbErr> {
        self.beat().await?;
        let transaction = self.database.write_alone("imports").await?;
        let begin = "INSERT INTO unfinished_imports (id, node_id) SELECT $1, $1
                     WHERE NOT EXISTS (SELECT 1 FROM unfinished_imports WHERE node_id IS NOT NULL)";
        let begun =
            transaction.execute_raw(sql(&transaction, begin, [self.node.id.into()])).await?;
        transaction.commit().await.map(|()| begun.rows_affected() > 0)
    }

    async fn beat(&mut self) -> Result<(), DbErr> {
        if Instant::now() >= self.next_beat {
            self.node.beat(self.database).await?;
            self.next_beat = Instant::now() + BEAT_EVERY;
        }
        Ok(())
    }

    /// A transaction that has made `change` to the import's row, and so keeps it from being abandoned.
    async fn if_still_ours(&self, change: &str) -> Result<DatabaseTransaction, DbErr> {
        let transaction = self.database.write().await?;
        let change =
            sql(&transaction, &format!("{change} WHERE node_id = $1"), [self.node.id.into()]);
        match transaction.execute_raw(change).await?.rows_affected() {
            0 => Err(DbErr::Custom("the import stalled for so long that it was given up".into())),
            _ => Ok(transaction),
        }
    }
}

pub(crate) async fn clear_abandoned(database: &Database) -> Result<(), DbErr> {
    let pool = database.pool();
    let abandoned = sql(pool, "SELECT id FROM unfinished_imports WHERE node_id IS NULL", []);
    for import in pool.query_all_raw(abandoned).await? {
        let id: i64 = import.try_get_by_index(0)?;
        delete_where(database, ("blocklist", "domain"), "import_id = $1", id.into()).await?;
        // Rows that outlived it would come into force.
        let forget = "DELETE FROM unfinished_imports
                      WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM blocklist WHERE import_id = $1)";
        pool.execute_raw(sql(pool, forget, [id.into()])).await?;
    }
    Ok(())
}
