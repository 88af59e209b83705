//! The do-not-fetch list: a listed domain and its subdomains get no request of any kind.

pub(crate) mod entry;
pub mod file;

use std::collections::HashSet;

use contract::{domain::Domain, moderation::StaffAction};
pub use entry::{ListedBy, Model as Entry};
use jiff::Timestamp;
use sea_orm::{
    ActiveValue::Set, ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait,
    QueryFilter, QueryOrder, sea_query::OnConflict,
};

use crate::platform::{audit::Staff, database::Database};

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 1_000;

/// The widest entry that covers `domain`. One index lookup a label, however long the list is.
pub async fn covering(
    connection: &impl ConnectionTrait,
    domain: &Domain,
) -> Result<Option<Entry>, DbErr> {
    let entries = entry::Entity::find().filter(entry::Column::Domain.is_in(domain.lineage()));
    Ok(entries.all(connection).await?.into_iter().min_by_key(|entry| entry.domain.len()))
}

/// Those of `domains` that an entry covers.
pub async fn covered_among(
    connection: &impl ConnectionTrait,
    domains: HashSet<Domain>,
) -> Result<HashSet<Domain>, DbErr> {
    let names: Vec<&str> = domains.iter().flat_map(Domain::lineage).collect();
    let mut listed = HashSet::new();
    for batch in names.chunks(BATCH) {
        let entries = entry::Entity::find().filter(entry::Column::Domain.is_in(batch.to_vec()));
        listed.extend(entries.all(connection).await?.into_iter().map(|entry| entry.domain));
    }
    let is_covered = |domain: &Domain| domain.lineage().any(|name| listed.contains(name));
    Ok(domains.into_iter().filter(is_covered).collect())
}

/// The whole list, by name.
pub async fn entries(database: &Database) -> Result<Vec<Entry>, DbErr> {
    entry::Entity::find().order_by_asc(entry::Column::Domain).all(database.pool()).await
}

/// Lists all of `domains` or none. Returns how many were new.
pub async fn add(
    database: &Database,
    staff: &Staff,
    domains: &[Domain],
    now: Timestamp,
) -> Result<u64, DbErr> {
    let transaction = database.write().await?;
    let added = insert(&transaction, domains, ListedBy::Staff, now).await?;
    if added > 0 {
        let subject = match domains {
            [domain] => domain.to_string(),
            _ => format!("{added} domains"),
        };
        staff.record(&transaction, now, StaffAction::AddToBlocklist, &subject, None).await?;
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
) -> Result<bool, DbErr> {
    let transaction = database.write().await?;
    let deleted = entry::Entity::delete_by_id(domain.as_str()).exec(&transaction).await?;
    let removed = deleted.rows_affected > 0;
    if removed {
        staff
            .record(
                &transaction,
                now,
                StaffAction::RemoveFromBlocklist,
                domain.as_str(),
                Some(reason),
            )
            .await?;
    }
    transaction.commit().await?;
    Ok(removed)
}

/// An entry that is already there keeps its date. Returns how many were new.
pub(crate) async fn insert(
    transaction: &DatabaseTransaction,
    domains: &[Domain],
    listed_by: ListedBy,
    now: Timestamp,
) -> Result<u64, DbErr> {
    let mut added = 0;
    for batch in domains.chunks(BATCH) {
        let rows = batch.iter().map(|domain| entry::ActiveModel {
            domain: Set(domain.to_string()),
            listed_at: Set(now.into()),
            listed_by: Set(listed_by),
        });
        added += entry::Entity::insert_many(rows)
            .on_conflict(OnConflict::column(entry::Column::Domain).do_nothing().to_owned())
            .exec_without_returning(transaction)
            .await?;
    }
    Ok(added)
}
