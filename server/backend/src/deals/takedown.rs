//! Hiding a shop's deals because its owner asked. It is separate from the do-not-fetch list, which
//! only stops requests, and it can be undone.

use contract::moderation::{Attribute, StaffAction};
use jiff::Timestamp;
use model::{domain::Domain, time::Utc};
use sea_orm::{IntoActiveModel, entity::prelude::*};
use service::staff::{Snapshot, Subject};

use super::{row, takedown_marks::MarkDeals};
use crate::{
    audit::{Record, Staff, StaffError},
    platform::{
        database::{Database, Moment, parsed},
        host_path,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "takedowns")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub domain: String,
    pub since: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::new(Subject::Takedown(self.domain.clone()), &self.domain)
            .with(Attribute::Since, Utc::from(self.since).rfc3339())
    }
}

/// Hides the deals of `domain` and its subdomains, and bars new ones. Returns how many left the
/// lists, or `None` if such a takedown had hidden them all already.
pub async fn take_down(
    database: &Database,
    staff: &Staff,
    domain: &Domain,
    now: Timestamp,
) -> Result<Option<u64>, DbErr> {
    let transaction = database.write_alone("takedowns").await?;
    if Entity::find_by_id(domain.as_str()).one(&transaction).await?.is_some() {
        // Whoever decided it may have been killed before the deals were marked.
        let hidden = shown_within(&transaction, domain, now).await?;
        MarkDeals(domain.clone()).commit(database, transaction, now).await?;
        return Ok((hidden > 0).then_some(hidden));
    }
    if transaction.get_database_backend() == sea_orm::DbBackend::Postgres {
        // Waits for reads that are storing deals, and holds back the next ones until we are done.
        transaction.execute_unprepared("LOCK TABLE takedowns").await?;
    }
    let takedown = Model { domain: domain.to_string(), since: now.into() };
    let record = Record::about(StaffAction::TakeDown, &takedown.snapshot());
    Entity::insert(takedown.into_active_model()).exec_without_returning(&transaction).await?;
    let hidden = shown_within(&transaction, domain, now).await?;
    staff.record(&transaction, now, record).await?;
    MarkDeals(domain.clone()).commit(database, transaction, now).await.map(|()| Some(hidden))
}

/// Returns whether there was a takedown of exactly `domain`.
pub async fn lift_takedown(
    database: &Database,
    staff: &Staff,
    domain: &Domain,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write_alone("takedowns").await?;
    let takedown = Entity::find_by_id(domain.as_str()).one(&transaction).await?;
    let Some(before) = takedown.map(|takedown| takedown.snapshot()) else {
        // As above, an earlier lifting may be unfinished.
        MarkDeals(domain.clone()).commit(database, transaction, now).await?;
        return Ok(false);
    };
    staff.check(&before)?;
    Entity::delete_by_id(domain.as_str()).exec(&transaction).await?;
    let record = Record::change(StaffAction::LiftTakedown, &before, &before.blank());
    staff.record(&transaction, now, record).await?;
    MarkDeals(domain.clone()).commit(database, transaction, now).await?;
    Ok(true)
}

/// The takedowns that cover any of `hosts`.
pub(crate) async fn covering(
    connection: &impl ConnectionTrait,
    hosts: &[&Domain],
) -> Result<Vec<Domain>, DbErr> {
    let names: std::collections::BTreeSet<&str> =
        hosts.iter().flat_map(|host| host.lineage()).collect();
    let takedowns = Entity::find().filter(Column::Domain.is_in(names)).all(connection).await?;
    takedowns.iter().map(|takedown| parsed(&takedown.domain)).collect()
}

/// The domain above `domain`, up to the registrable one, with its deals that are still in the lists.
pub async fn left_by_takedown(
    database: &Database,
    domain: &Domain,
    above: &Domain,
    now: Timestamp,
) -> Result<Option<(Domain, u64)>, DbErr> {
    let Some(parent) = domain.parent_within(above) else { return Ok(None) };
    if !covering(database.pool(), &[&parent]).await?.is_empty() {
        return Ok(None);
    }
    let shown = shown_within(database.pool(), &parent, now).await?;
    Ok(Some((parent, shown)))
}

/// How many deals of `domain` and its subdomains are in the lists.
pub(crate) async fn shown_within(
    connection: &impl ConnectionTrait,
    domain: &Domain,
    now: Timestamp,
) -> Result<u64, DbErr> {
    super::listed(now)
        .filter(host_path::within(row::Column::HostPath, domain.as_str()))
        .count(connection)
        .await
}
