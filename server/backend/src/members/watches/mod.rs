//! Products that members watch, and the mail that tells them of a lower price.

mod checks;
mod letter;
mod link;
mod row;

use async_trait::async_trait;
pub use checks::CheckWatch;
use contract::{
    clock::SharedClock,
    deal::WatchedDeal,
    language::Language,
    limits::WATCHES_PER_MEMBER,
    money::to_thousandths,
    problem::{ActionError, Problem},
    saved_search::AlertChange,
    search::parse_price,
    watch::Watch,
};
pub(crate) use letter::PriceAlert;
use row::{Column, Entity};
use sea_orm::{
    ActiveValue::{NotSet, Set},
    IntoActiveModel, QueryOrder, Select, UpdateMany,
    entity::prelude::*,
};
use service::{WatchApi, fault::OrFault};

use super::alerts;
use crate::{
    deals::{self, row::is_of_product, with_a_page},
    platform::{
        database::Database,
        jobs,
        secrets::{Token, fingerprint},
    },
};

#[derive(Clone)]
pub struct Watches {
    pub database: Database,
    pub clock: SharedClock,
}

impl Watches {
    /// `None` if the member has too many.
    async fn store(&self, watch: row::Model, product: i64) -> Result<Option<Watch>, DbErr> {
        let transaction = self.database.write_alone(&alerts::lock_name(watch.account_id)).await?;
        let own = || of_member(watch.account_id);
        let count = own().count(&transaction).await?;
        let columns = watch.clone().into_active_model().reset_all();
        let stored = match own().filter(is_of_product(product)).one(&transaction).await? {
            Some(earlier) => {
                row::ActiveModel { id: Set(earlier.id), ..columns }.update(&transaction).await?
            }
            None if count >= WATCHES_PER_MEMBER => return Ok(None),
            None => row::ActiveModel { id: NotSet, ..columns }.insert(&transaction).await?,
        };
        jobs::enqueue(&transaction, &CheckWatch(stored.id), self.clock.now()).await?;
        transaction.commit().await.map(|()| Some(stored.watch()))
    }

    /// Returns whether the member has this watch.
    async fn apply(&self, member: i64, id: i64, change: AlertChange) -> Result<bool, DbErr> {
        let transaction = self.database.write_alone(&alerts::lock_name(member)).await?;
        if of_member(member).filter(Column::Id.eq(id)).one(&transaction).await?.is_none() {
            return Ok(false);
        }
        match change {
            AlertChange::Delete => _ = Entity::delete_by_id(id).exec(&transaction).await?,
            AlertChange::StopMail => _ = set_mails(id, false).exec(&transaction).await?,
            AlertChange::ResumeMail => {
                set_mails(id, true).exec(&transaction).await?;
                jobs::enqueue(&transaction, &CheckWatch(id), self.clock.now()).await?;
            }
        }
        transaction.commit().await.map(|()| true)
    }
}

#[async_trait]
impl WatchApi for Watches {
    async fn of(&self, member: i64) -> Result<Vec<WatchedDeal>, Problem> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let mut watched = Vec::new();
        for watch in of_member(member).order_by_desc(Column::Id).all(pool).await.or_fault()? {
            let row = match watch.offered(pool, now).await.or_fault()? {
                None => with_a_page(&[watch.deal_id]).one(pool).await.or_fault()?,
                offered => offered,
            };
            let deal = deals::present(&self.database, Vec::from_iter(row)).await.or_fault()?.pop();
            watched.push(WatchedDeal { watch: watch.watch(), deal });
        }
        Ok(watched)
    }

    async fn of_product(&self, member: i64, product: i64) -> Result<Option<Watch>, Problem> {
        let watch = of_member(member).filter(is_of_product(product)).one(self.database.pool());
        Ok(watch.await.or_fault()?.map(|row| row.watch()))
    }

    async fn save(
        &self,
        member: i64,
        deal: i64,
        max_price: &str,
        language: Language,
    ) -> Result<Watch, Problem> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let deal = with_a_page(&[deal]).one(pool).await.or_fault()?;
        // We follow no price that a member typed.
        let (product, deal) =
            deal.and_then(|it| Some((it.product_id?, it))).ok_or(Problem::BadRequest)?;
        let currency = deal.currency.as_deref().and_then(|code| code.parse().ok());
        let typed = Some(max_price.trim()).filter(|typed| !typed.is_empty());
        let target = typed.map(|typed| parse_price(typed, language, currency)).transpose();
        let target = target.map_err(|flaw| Problem::in_field("max_price", flaw))?;
        let offered = deals::as_offered(pool, &deal, now).await.or_fault()?;
        let watch = row::Model {
            id: 0,
            account_id: member,
            deal_id: deal.id,
            max_price: target.and_then(to_thousandths),
            currency: deal.currency,
            known_price: offered.map(|it| it.price).or(target.is_none().then_some(deal.price)),
            language,
            created_at: now.into(),
            mails: true,
        };
        self.store(watch, product).await.or_fault()?.ok_or(Problem::TooManyWatches)
    }

    async fn change(&self, member: i64, id: i64, change: AlertChange) -> Result<(), Problem> {
        let is_own = self.apply(member, id, change).await.or_fault()?;
        is_own.then_some(()).ok_or(ActionError::Overtaken.into())
    }

    async fn unsubscribe(&self, token: &str) -> Result<(), Problem> {
        let pool = self.database.pool();
        let link = link::Entity::find_by_id(fingerprint(token.trim())).one(pool).await;
        let link = link.or_fault()?.ok_or(Token::refusal(token, Problem::AlertGone))?;
        set_mails(link.watch_id, false).exec(pool).await.map(drop).or_fault()
    }
}

fn of_member(member: i64) -> Select<Entity> {
    Entity::find().filter(Column::AccountId.eq(member))
}

fn set_mails(id: i64, mails: bool) -> UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::Mails, Expr::value(mails)).filter(Column::Id.eq(id))
}
