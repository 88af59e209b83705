//! Checks of submitted links. Each is a row and a job that any process may take up, so a reload, a
//! restart or another node loses nothing.

pub(crate) mod row;

use gate::Address;
use jiff::Timestamp;
use model::{
    crawl::{AddressError, Detour, LinkState, LinkVerdict},
    domain::Domain,
    limits::LIMITS,
    product_address::is_front_page,
    same_product::is_same_product,
    suffixes::Suffixes,
};
use row::{Column, Entity, Step};
use sea_orm::{ActiveValue::Set, QueryOrder, entity::prelude::*};
use serde::{Deserialize, Serialize};
use url::Url;

use super::link_cap;
use crate::platform::{
    batches::delete_old,
    database::{Database, Moment},
    jobs::{self, Job, Priority},
};

/// Runs the check with this id.
#[derive(Serialize, Deserialize)]
pub struct CheckLink(pub(crate) i64);

impl Job for CheckLink {
    const KIND: &'static str = "check_link";
    const PRIORITY: Priority = Priority::Urgent;
    /// Nearly all of them are waiting for their host's turn.
    const AT_ONCE: usize = 2_000;
}

/// The check with this id has its verdict. Whatever waited for that handles it.
#[derive(Serialize, Deserialize)]
pub struct LinkChecked(pub(crate) i64);

impl Job for LinkChecked {
    const KIND: &'static str = "link_checked";
    const PRIORITY: Priority = Priority::Urgent;
    const AT_ONCE: usize = 1;
}

#[derive(Debug, thiserror::Error)]
pub enum LinkCheckError {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error("this account has had its {} link checks for today", LIMITS.link_checks_per_account)]
    AccountCapped,
    #[error("this shop has had its {} link checks for today", LIMITS.link_checks_per_domain)]
    DomainCapped,
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// Queues a check and returns its id. If the member's latest check of the address today is under
/// way or found it working, that one's id comes back instead.
pub(crate) async fn start(
    database: &Database,
    suffixes: &Suffixes,
    account_id: i64,
    typed_url: &str,
    now: Timestamp,
) -> Result<i64, LinkCheckError> {
    let address = Address::typed(typed_url)?.on_web_port()?;
    let domain = capped_as(&address, suffixes);
    let today =
        || Entity::find().filter(Column::CreatedAt.gt(Moment::from(now - LIMITS.cap_window)));
    let transaction = database.write_alone("link checks").await?;
    let earlier = of_today(&transaction, account_id, &address, now).await?;
    if let Some(earlier) = earlier.filter(row::Model::stands) {
        return Ok(earlier.id);
    }
    let own = today().filter(Column::AccountId.eq(account_id)).count(&transaction).await?;
    if own >= LIMITS.link_checks_per_account.into() {
        return Err(LinkCheckError::AccountCapped);
    }
    let to_domain = today().filter(Column::Domain.eq(&domain)).count(&transaction).await?;
    if to_domain >= LIMITS.link_checks_per_domain.into()
        || link_cap::is_reached(&transaction, &domain, now).await?
    {
        return Err(LinkCheckError::DomainCapped);
    }
    let check = row::ActiveModel {
        account_id: Set(Some(account_id)),
        url: Set(address.url().to_string()),
        domain: Set(domain),
        created_at: Set(now.into()),
        step: Set(Step::Waiting),
        ..Default::default()
    };
    let id = Entity::insert(check).exec(&transaction).await?.last_insert_id;
    jobs::enqueue(&transaction, &CheckLink(id), now).await?;
    transaction.commit().await?;
    database.wake_worker();
    Ok(id)
}

/// The registrable domain or, where there is none, the host.
pub(crate) fn capped_as(address: &Address, suffixes: &Suffixes) -> String {
    link_cap::shop_of(address.host(), suffixes)
}

/// Where a check stands; `None` unless it is this member's.
pub async fn state(
    database: &Database,
    account_id: i64,
    id: i64,
    now: Timestamp,
) -> Result<Option<LinkState>, DbErr> {
    let own = Entity::find_by_id(id).filter(Column::AccountId.eq(account_id));
    own.one(database.pool()).await?.map(|check| check.state(now)).transpose()
}

pub(crate) async fn find(
    connection: &impl ConnectionTrait,
    id: Option<i64>,
) -> Result<Option<row::Model>, DbErr> {
    let Some(id) = id else { return Ok(None) };
    Entity::find_by_id(id).one(connection).await
}

impl row::Model {
    /// Whether asking again could tell nothing better.
    pub(crate) fn stands(&self) -> bool {
        matches!(self.verdict, None | Some(LinkVerdict::Responds))
    }

    pub(crate) fn detour(&self) -> Option<Detour> {
        let (asked, end) =
            (Url::parse(&self.url).ok()?, Url::parse(self.final_url.as_ref()?).ok()?);
        let host = Domain::from_name(end.host_str()?).ok()?;
        if !host.lineage().any(|name| name == self.domain) {
            return Some(Detour::OtherSite);
        }
        match (is_front_page(&asked), is_front_page(&end)) {
            (false, true) => Some(Detour::FrontPage),
            (true, true) => None,
            _ => (!is_same_product(&asked, &end)).then_some(Detour::OtherPage),
        }
    }

    pub(crate) fn state(self, now: Timestamp) -> Result<LinkState, DbErr> {
        Ok(match self.step {
            Step::Done => LinkState::Done {
                detour: self.detour(),
                verdict: self
                    .verdict
                    .ok_or(DbErr::Type("a finished link check has no verdict".into()))?,
                status: self.status.and_then(|status| status.try_into().ok()),
                final_url: self.final_url,
            },
            _ if self.node_id.is_none() => LinkState::Waiting,
            Step::Waiting => LinkState::Waiting,
            Step::Asking => LinkState::Asking,
            Step::Redirected => LinkState::Redirected,
            Step::Retrying => {
                let left = self.retry_at.map_or(now, Into::into).duration_since(now).as_millis();
                LinkState::Retrying { in_seconds: u64::try_from(left).unwrap_or(0).div_ceil(1_000) }
            }
        })
    }
}

/// The member's latest check of the address.
pub(crate) async fn of_today(
    connection: &impl ConnectionTrait,
    account_id: i64,
    address: &Address,
    now: Timestamp,
) -> Result<Option<row::Model>, DbErr> {
    let same = Entity::find()
        .filter(Column::AccountId.eq(account_id))
        .filter(Column::CreatedAt.gt(Moment::from(now - LIMITS.cap_window)))
        .filter(Column::Url.eq(address.url().as_str()));
    same.order_by_desc(Column::Id).one(connection).await
}

/// A check that a deal rests on stays with that deal.
pub(crate) async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    let unused = "created_at < $1
        AND NOT EXISTS (SELECT 1 FROM deals WHERE link_check_id = link_checks.id)";
    delete_old(database, ("link_checks", "id"), unused, now - LIMITS.link_check_record).await
}

/// The member's checks stay until their time is up, or deleting an account would reset a shop's
/// daily cap.
pub(crate) async fn forget_member(
    connection: &impl ConnectionTrait,
    account_id: i64,
) -> Result<(), DbErr> {
    let own = Entity::update_many().filter(Column::AccountId.eq(account_id));
    own.col_expr(Column::AccountId, Expr::value(None::<i64>)).exec(connection).await.map(drop)
}
