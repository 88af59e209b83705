//! Products that members watch, and the mail that tells them of a lower price.

mod checks;
mod link;
mod mail;
mod offers;
mod row;

use async_trait::async_trait;
pub use checks::CheckWatch;
use contract::{
    problem::{ActionError, Problem},
    saved_search::AlertChange,
    watch::{Watch, WatchRequest, WatchSubject, WatchedProduct, parse_target},
};
pub(crate) use mail::PriceAlert;
use model::{clock::SharedClock, limits::WATCHES_PER_MEMBER, money::to_thousandths};
use offers::WatchedOffers;
use row::{Column, Entity};
use sea_orm::{
    ActiveValue::{NotSet, Set},
    IntoActiveModel, QueryOrder, Select, UpdateMany,
    entity::prelude::*,
};
use service::{WatchApi, fault::OrFault};

use super::alerts;
use crate::{
    catalogue::VariantChoice,
    deals::{products::show, with_a_page},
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
    async fn store(&self, watch: row::Model) -> Result<Option<row::Model>, DbErr> {
        let transaction = self.database.write_alone(&alerts::lock_name(watch.account_id)).await?;
        let own = || of_member(watch.account_id);
        let count = own().count(&transaction).await?;
        let columns = watch.clone().into_active_model().reset_all();
        let stored = match own().filter(is_of_product(watch.product_id)).one(&transaction).await? {
            Some(earlier) => {
                row::ActiveModel { id: Set(earlier.id), ..columns }.update(&transaction).await?
            }
            None if count >= WATCHES_PER_MEMBER => return Ok(None),
            None => row::ActiveModel { id: NotSet, ..columns }.insert(&transaction).await?,
        };
        jobs::enqueue(&transaction, &CheckWatch(stored.id), self.clock.now()).await?;
        transaction.commit().await.map(|()| Some(stored))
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
    async fn of(&self, member: i64) -> Result<Vec<WatchedProduct>, Problem> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let mut watched = Vec::new();
        for row in of_member(member).order_by_desc(Column::Id).all(pool).await.or_fault()? {
            let offers = WatchedOffers::of(pool, &row, now).await.or_fault()?;
            let (watch, product) = (row.watch(offers.price()), offers.own.map(|it| it.product));
            let elsewhere =
                offers.lowest.map(|it| it.product).filter(|it| Some(it) != product.as_ref());
            watched.push(WatchedProduct { watch, product, elsewhere });
        }
        Ok(watched)
    }

    async fn of_product(&self, member: i64, product: i64) -> Result<Option<Watch>, Problem> {
        let pool = self.database.pool();
        let row = of_member(member).filter(is_of_product(product)).one(pool).await.or_fault()?;
        let Some(row) = row else { return Ok(None) };
        let offers = WatchedOffers::of(pool, &row, self.clock.now()).await.or_fault()?;
        Ok(Some(row.watch(offers.price())))
    }

    async fn save(&self, member: i64, request: &WatchRequest) -> Result<Watch, Problem> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let (id, variant) = match request.subject {
            WatchSubject::Product { id, variant } => (id, variant),
            WatchSubject::Deal(id) => {
                let deal = with_a_page(&[id]).one(pool).await.or_fault()?;
                // We follow no price that a member typed.
                let product = deal.and_then(|deal| Some((deal.product_id?, deal.variant_id)));
                product.ok_or(Problem::BadRequest)?
            }
        };
        let wanted = [(id, variant.map_or(VariantChoice::Best, VariantChoice::Exactly))];
        let shown = show(pool, &wanted, now).await.or_fault()?.pop();
        let product = shown.ok_or(Problem::ProductGone)?.product;
        let target = parse_target(&request.max_price, request.language, product.currency);
        let target = target.map_err(|field_error| Problem::in_field("max_price", field_error))?;
        let mut watch = row::Model {
            id: 0,
            account_id: member,
            product_id: product.id,
            variant_id: product.variant_id,
            is_for_one_variant: request.is_for_one_variant,
            shops: request.shops.to_string(),
            max_price: target.and_then(to_thousandths),
            currency: product.currency.map(String::from),
            known_price: None,
            known_at: None,
            language: request.language,
            created_at: now.into(),
            mails: true,
        };
        let offers = WatchedOffers::of(pool, &watch, now).await.or_fault()?;
        (watch.known_price, watch.known_at) = (offers.price(), Some(offers.read_until));
        let stored = self.store(watch).await.or_fault()?.ok_or(Problem::TooManyWatches)?;
        Ok(stored.watch(offers.price()))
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

/// Also for the watch of a product that has become a part of it.
fn is_of_product(id: i64) -> Expr {
    Expr::cust(format!(
        "(product_id = {id} OR product_id IN (SELECT id FROM products WHERE merged_into = {id}))"
    ))
}

fn set_mails(id: i64, mails: bool) -> UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::Mails, Expr::value(mails)).filter(Column::Id.eq(id))
}
