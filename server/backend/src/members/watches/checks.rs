//! Looking at a watched product's price. It reads what the crawl has stored, and asks no shop.

use async_trait::async_trait;
use contract::saved_search::LEAST_FALL;
use jiff::Timestamp;
use model::price_history::PriceVerdict;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    PriceAlert, Watches,
    offers::WatchedOffers,
    row::{self, Column},
};
use crate::{
    catalogue,
    deals::{mailed, products::ShownProduct},
    members::{accounts::account, alerts},
    platform::{
        database::parsed,
        jobs::{Attempt, Handler, Job, JobOutcome, Priority},
        mail::outbox,
    },
};

/// Looks at one watch, again and again while its owner wants mail.
#[derive(Serialize, Deserialize)]
pub struct CheckWatch(pub(super) i64);

impl Job for CheckWatch {
    const KIND: &'static str = "check_watch";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

#[async_trait]
impl Handler<CheckWatch> for Watches {
    async fn handle(&self, job: CheckWatch, _: &Attempt) -> Result<JobOutcome, DbErr> {
        let watch = row::Entity::find_by_id(job.0).one(self.database.pool()).await?;
        let Some(watch) = watch.filter(|watch| watch.mails) else { return Ok(JobOutcome::Done) };
        let now = self.clock.now();
        self.check(&watch, now).await?;
        Ok(JobOutcome::RunAt(alerts::next_look(watch.created_at, now)))
    }
}

impl Watches {
    async fn check(&self, watch: &row::Model, now: Timestamp) -> Result<(), DbErr> {
        let pool = self.database.pool();
        let offers = WatchedOffers::of(pool, watch, now).await?;
        let Some((ShownProduct { product, verdict, .. }, price)) =
            offers.lowest.as_ref().zip(offers.price())
        else {
            return Ok(());
        };
        // The price may have risen and come back since the last look.
        let mut known = watch.known_price;
        if let Some(since) = watch.known_at.filter(|_| known.is_some()) {
            known =
                known.max(catalogue::peak_of_lowest_price(pool, &offers.variants, since).await?);
        }
        let is_due = is_worth_a_mail(watch.max_price, known, price, *verdict);
        let known = if is_due { Some(price) } else { known.max(Some(price)) };
        if !is_due && known == watch.known_price && watch.known_at.is_some() {
            return Ok(());
        }
        let owner = account::usable().filter(account::Column::Id.eq(watch.account_id));
        let Some(owner) = owner.one(pool).await? else { return Ok(()) };

        let transaction = self.database.write_alone(&alerts::lock_name(owner.id)).await?;
        if row::Entity::find_by_id(watch.id).one(&transaction).await?.as_ref() != Some(watch) {
            return Ok(());
        }
        row::Entity::update_many()
            .col_expr(Column::KnownPrice, Expr::value(known))
            .col_expr(Column::KnownAt, Expr::value(offers.read_until))
            .filter(Column::Id.eq(watch.id))
            .exec(&transaction)
            .await?;
        if is_due {
            // So that no digest repeats it.
            if let Some(deal) = product.deal {
                mailed::record(&transaction, owner.id, (deal, price), now).await?;
            }
            let mail = PriceAlert { watch: watch.id, price };
            outbox::queue(&transaction, &parsed(&owner.email)?, watch.language, &mail, now).await?;
        }
        transaction.commit().await
    }
}

/// `known` is what a fall is measured from.
fn is_worth_a_mail(
    target: Option<i64>,
    known: Option<i64>,
    price: i64,
    verdict: PriceVerdict,
) -> bool {
    let has_fallen =
        |known| i128::from(price) * 100 <= i128::from(known) * i128::from(100 - LEAST_FALL);
    match target {
        Some(target) => {
            price <= target && known.is_none_or(|known| known > target || has_fallen(known))
        }
        None => match known {
            Some(known) => has_fallen(known) && !verdict.is_refuted(),
            None => verdict == PriceVerdict::Real,
        },
    }
}
