//! The do-not-fetch list: a blocklisted domain and its subdomains get no request of any kind.

mod changed;
pub(crate) mod entry;
pub mod export;
pub mod file;
pub mod import;

use std::collections::{BTreeSet, HashSet};

pub(crate) use changed::ListChanged;
use contract::moderation::{Attribute, StaffAction};
pub(crate) use entry::IN_FORCE;
pub use entry::{BlocklistedBy, Model as Entry};
use jiff::Timestamp;
use model::{domain::Domain, time::Utc};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, EntityTrait, QueryFilter,
    QueryOrder, QuerySelect, Select,
};
use service::staff::{Snapshot, Subject};

use crate::{
    audit::{Record, Staff, StaffError},
    platform::{
        database::{Database, Moment, sql, to_json},
        jobs,
    },
};

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 1_000;

/// The widest entry that covers `domain`. One index lookup a label, however long the list is.
pub async fn covering(
    connection: &impl ConnectionTrait,
    domain: &Domain,
) -> Result<Option<Entry>, DbErr> {
    let entries = entry::in_force().filter(entry::Column::Domain.is_in(domain.lineage()));
    Ok(entries.all(connection).await?.into_iter().min_by_key(|entry| entry.domain.len()))
}

/// Those of `domains` that an entry covers.
pub async fn covered_among(
    connection: &impl ConnectionTrait,
    domains: HashSet<Domain>,
) -> Result<HashSet<Domain>, DbErr> {
    covered_by(connection, entry::in_force(), domains).await
}

/// Those of `domains` that an entry from the time `blocklisted_at` or later covers.
pub(crate) async fn covered_since(
    connection: &impl ConnectionTrait,
    blocklisted_at: Timestamp,
    domains: HashSet<Domain>,
) -> Result<HashSet<Domain>, DbErr> {
    let entries =
        entry::in_force().filter(entry::Column::BlocklistedAt.gte(Moment::from(blocklisted_at)));
    covered_by(connection, entries, domains).await
}

async fn covered_by(
    connection: &impl ConnectionTrait,
    entries: Select<entry::Entity>,
    domains: HashSet<Domain>,
) -> Result<HashSet<Domain>, DbErr> {
    let names: Vec<&str> = domains.iter().flat_map(Domain::lineage).collect();
    let mut blocklisted = HashSet::new();
    for batch in names.chunks(BATCH) {
        let entries = entries.clone().filter(entry::Column::Domain.is_in(batch.to_vec()));
        blocklisted.extend(entries.all(connection).await?.into_iter().map(|entry| entry.domain));
    }
    let is_covered = |domain: &Domain| domain.lineage().any(|name| blocklisted.contains(name));
    Ok(domains.into_iter().filter(is_covered).collect())
}

pub(crate) fn snapshot(domain: &str, blocklisted_at: Moment) -> Snapshot {
    let since = Utc::from(blocklisted_at).rfc3339();
    Snapshot::new(Subject::BlocklistEntry(domain.to_owned()), domain).with(Attribute::Since, since)
}

/// How many of `names` are entries.
pub(crate) async fn count_entries(
    connection: &impl ConnectionTrait,
    names: &[&str],
) -> Result<u64, DbErr> {
    let blocklisted = entry::in_force().filter(entry::Column::Domain.is_in(names.iter().copied()));
    sea_orm::PaginatorTrait::count(blocklisted, connection).await
}

/// The whole list, by name.
pub async fn entries(database: &Database) -> Result<Vec<Entry>, DbErr> {
    entry::in_force().order_by_asc(entry::Column::Domain).all(database.pool()).await
}

/// Lists all of `domains` or none. Returns how many were new.
pub async fn add(
    database: &Database,
    staff: &Staff,
    domains: &[Domain],
    now: Timestamp,
) -> Result<u64, DbErr> {
    let transaction = database.write().await?;
    let added = insert(&transaction, domains, BlocklistedBy::Staff, now).await?;
    if added > 0 {
        let action = StaffAction::AddToBlocklist;
        let record = match domains {
            [domain] => Record::about(action, &snapshot(domain.as_str(), now.into())),
            _ => Record::of_many(action, domains.iter().map(Domain::as_str), added),
        };
        staff.record(&transaction, now, record).await?;
    }
    transaction.commit().await?;
    Ok(added)
}

/// Takes exactly this entry off the list. Returns whether there was one.
pub async fn remove(
    database: &Database,
    staff: &Staff,
    domain: &Domain,
    reason: &str,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write().await?;
    let entry = entry::in_force().filter(entry::Column::Domain.eq(domain.as_str()));
    let Some(entry) = entry.lock_exclusive().one(&transaction).await? else { return Ok(false) };
    let before = snapshot(&entry.domain, entry.blocklisted_at);
    staff.check(&before)?;
    entry::Entity::delete_by_id(entry.domain).exec(&transaction).await?;
    jobs::enqueue(&transaction, &ListChanged::Removed(domain.clone()), now).await?;
    let record = Record::change(StaffAction::RemoveFromBlocklist, &before, &before.blank());
    staff.record(&transaction, now, record.because(Some(reason))).await?;
    transaction.commit().await?;
    Ok(true)
}

/// An entry that is already there keeps its date. Returns how many were new.
pub(crate) async fn insert(
    transaction: &DatabaseTransaction,
    domains: &[Domain],
    blocklisted_by: BlocklistedBy,
    now: Timestamp,
) -> Result<u64, DbErr> {
    let names = Vec::from_iter(domains.iter().map(Domain::as_str).collect::<BTreeSet<_>>());
    let added = write_rows(transaction, &names, blocklisted_by, None, now).await?;
    if added > 0 {
        jobs::enqueue(transaction, &ListChanged::Added(now), now).await?;
    }
    Ok(added)
}

/// `names` are distinct. A row that an unfinished import wrote is taken over, so that it does not
/// depend on that import. Returns how many were not in force before.
async fn write_rows(
    transaction: &DatabaseTransaction,
    names: &[&str],
    blocklisted_by: BlocklistedBy,
    import: Option<i64>,
    now: Timestamp,
) -> Result<u64, DbErr> {
    // One value for all names: thousands of parameters take longer to bind than to store.
    let each = match transaction.get_database_backend() {
        DbBackend::Postgres => "json_array_elements_text(CAST($4 AS json))",
        _ => "json_each($4)",
    };
    let write = format!(
        "INSERT INTO blocklist (domain, blocklisted_at, blocklisted_by, import_id)
         SELECT value, $1, $2, $3 FROM {each} WHERE TRUE
         ON CONFLICT (domain) DO UPDATE SET blocklisted_at = $1, blocklisted_by = $2, import_id = $3
         WHERE NOT ({IN_FORCE})"
    );
    let values =
        [Moment::from(now).into(), blocklisted_by.into(), import.into(), to_json(&names)?.into()];
    Ok(transaction.execute_raw(sql(transaction, &write, values)).await?.rows_affected())
}
