//! A deal loses its image while its host or the image's is on the do-not-fetch list. That is worked
//! out whenever it is shown, so programs that keep a copy must be told to ask for the deal again.

use std::collections::HashSet;

use async_trait::async_trait;
use model::{clock::SharedClock, domain::Domain};
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};
use tokio::time::Instant;
use url::Url;

use super::row::{Column, Entity};
use crate::{
    blocklist::{self, ListChanged},
    platform::{
        batches::{BATCH_ROWS, give_way},
        database::{Database, Moment},
        jobs::{Attempt, Handler, JobOutcome},
    },
};

pub(crate) struct ChangeReporter {
    pub database: Database,
    pub clock: SharedClock,
}

#[async_trait]
impl Handler<ListChanged> for ChangeReporter {
    /// No index has the hosts of images, so this reads through the deals.
    async fn handle(&self, change: ListChanged, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        let mut after = i64::MIN;
        while !attempt.cancel.is_cancelled() {
            let began = Instant::now();
            match self.report_batch(&change, after).await? {
                Some(last) => after = last,
                None => return Ok(JobOutcome::Done),
            }
            give_way(&self.database, began).await;
        }
        Ok(JobOutcome::Interrupted)
    }
}

impl ChangeReporter {
    /// Returns the id of the last deal that it looked at, unless there is no other.
    async fn report_batch(&self, change: &ListChanged, after: i64) -> Result<Option<i64>, DbErr> {
        let pool = self.database.pool();
        let deals = Entity::find().filter(Column::Id.gt(after)).filter(Column::OnSale.eq(true));
        let deals = deals.order_by_asc(Column::Id).limit(BATCH_ROWS as u64).select_only();
        let deals = deals.columns([Column::Id, Column::Url, Column::ImageUrl]);
        let deals: Vec<(i64, String, Option<String>)> = deals.into_tuple().all(pool).await?;

        let host = |url: &String| Domain::from_name(Url::parse(url).ok()?.host_str()?).ok();
        let hosts = Vec::from_iter(deals.iter().flat_map(|(id, url, image)| {
            [url].into_iter().chain(image).filter_map(host).map(|host| (*id, host))
        }));
        let all: HashSet<Domain> = hosts.iter().map(|(_, host)| host.clone()).collect();
        let changed = match change {
            ListChanged::Added(at) => blocklist::covered_since(pool, *at, all).await?,
            ListChanged::Removed(entry) => all.into_iter().filter(|it| entry.covers(it)).collect(),
        };
        let ids = hosts.iter().filter(|(_, host)| changed.contains(host)).map(|(id, _)| *id);
        if !changed.is_empty() {
            let transaction = self.database.write().await?;
            Entity::update_many()
                .col_expr(Column::UpdatedAt, Expr::value(Moment::from(self.clock.now())))
                .filter(Column::Id.is_in(Vec::from_iter(ids)))
                .exec(&transaction)
                .await?;
            transaction.commit().await?;
        }
        Ok(deals.get(BATCH_ROWS - 1).map(|(id, ..)| *id))
    }
}
