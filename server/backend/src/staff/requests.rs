//! The owners' requests with their evidence.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use contract::{
    moderation::StaffAction,
    opt_out::Evidence,
    problem::{ActionError, Problem},
};
use jiff::Timestamp;
use model::domain::Domain;
use sea_orm::{Order, entity::prelude::*};
use service::staff::{
    ActionRequest, ActionResult, ListPage, ListQuery, QueuedInquiry, QueuedRequest,
};
use tokio::task::JoinHandle;

use super::{
    Moderation, StaffSession,
    paging::{has_words, page_by_id},
};
use crate::{
    catalogue,
    crawl::sources,
    deals,
    owners::{
        self, OwnerRequest,
        request::{Column, Entity},
    },
    platform::database::parsed,
};

/// An owner may publish the record while the request waits.
const ASK_DNS_EVERY: Duration = Duration::from_mins(1);
const FORGET_DNS_AFTER: Duration = Duration::from_hours(1);
/// A slower answer shows when the view next refreshes.
const WAIT_FOR_DNS: Duration = Duration::from_millis(300);

/// By request: when the DNS was last asked, and what it last said.
#[derive(Default)]
pub(super) struct Lookups(Mutex<HashMap<i64, (Timestamp, Option<Evidence>)>>);

impl Lookups {
    fn lock(&self) -> std::sync::MutexGuard<'_, HashMap<i64, (Timestamp, Option<Evidence>)>> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }
}

impl Moderation {
    pub(super) async fn requests(
        &self,
        decided: bool,
        query: &ListQuery,
    ) -> Result<ListPage<QueuedRequest>, DbErr> {
        let (rows, order) = match decided {
            true => (Entity::find().filter(Column::DecidedAt.is_not_null()), Order::Desc),
            false => (owners::waiting(), Order::Asc),
        };
        let searched = [Column::Domain, Column::Email, Column::Note, Column::Url].map(Expr::col);
        let rows = rows.filter(has_words(&searched, &query.text));
        let page =
            page_by_id(self.database(), rows, (Column::Id, order), query, |row: &OwnerRequest| {
                row.id
            })
            .await?;

        let undecided = page.rows.iter().filter(|row| !decided && !row.needs_no_evidence());
        let lookups: Vec<_> = undecided.filter_map(|row| self.ask_dns(row.clone())).collect();
        let _ = tokio::time::timeout(WAIT_FOR_DNS, futures::future::join_all(lookups)).await;
        let mut rows = Vec::new();
        for row in page.rows {
            rows.push(self.queued(row).await?);
        }
        Ok(ListPage { rows, next: page.next })
    }

    pub(super) async fn request(&self, id: i64) -> Result<Option<QueuedRequest>, DbErr> {
        // Until its sender has confirmed it, an inquiry is nobody's word.
        let row = Entity::find_by_id(id).one(self.database().pool()).await?;
        match row.filter(|row| row.is_waiting() || row.decided_at.is_some()) {
            Some(row) => self.queued(row).await.map(Some),
            None => Ok(None),
        }
    }

    async fn inquiry(&self, row: &OwnerRequest) -> Result<Option<QueuedInquiry>, DbErr> {
        let (pool, Some(url)) = (self.database().pool(), row.url.clone()) else { return Ok(None) };
        let mut inquiry = QueuedInquiry {
            purpose: row.purpose,
            url,
            sender_name: row.sender_name.clone(),
            source: None,
            deal: None,
            product: None,
            is_deal_changed: false,
        };
        if let Some(id) = row.source_id {
            let source = sources::row::Entity::find_by_id(id).one(pool).await?;
            inquiry.source = source.map(|it| (id, it.state, it.snapshot().version()));
        }
        if let Some((deal, is_changed)) = row.deal(pool).await? {
            let evidence = match deal.reduction_id {
                Some(reduction) => catalogue::evidence(pool, reduction).await?,
                None => None,
            };
            let deal = deals::present(self.database(), vec![deal]).await?.pop();
            (inquiry.deal, inquiry.is_deal_changed) = (deal.map(|it| (it, evidence)), is_changed);
        }
        if let Some((product, is_changed)) = row.product(pool).await? {
            let prices = catalogue::claimed::prices(pool, product.id).await?;
            (inquiry.product, inquiry.is_deal_changed) =
                (Some((product.title, prices)), is_changed);
        }
        Ok(Some(inquiry))
    }

    async fn queued(&self, row: OwnerRequest) -> Result<QueuedRequest, DbErr> {
        let pool = self.database().pool();
        let domain: Domain = parsed(&row.domain)?;
        let (mail, domain_state) =
            (row.mail(pool).await?, row.domain_state(pool, self.now()).await?);
        let evidence = self.0.evidence.lock().get(&row.id).and_then(|(_, evidence)| *evidence);
        Ok(QueuedRequest {
            version: row.snapshot().version(),
            inquiry: self.inquiry(&row).await?,
            choice: row.choice()?,
            id: row.id,
            sent_at: row.created_at.into(),
            email: row.email,
            proved: row.proved,
            language: row.language,
            state: row.state,
            note: row.note.zip(row.note_trust),
            evidence: evidence.filter(|_| row.decided_at.is_none()),
            domain_state,
            link_mail: mail.link,
            reply_mail: mail.reply,
            domain,
        })
    }

    /// Unless it was asked a moment ago.
    fn ask_dns(&self, request: OwnerRequest) -> Option<JoinHandle<()>> {
        let (mut lookups, now) = (self.0.evidence.lock(), self.now());
        let last = lookups.get(&request.id).copied();
        if last.is_some_and(|(asked, _)| now < asked + ASK_DNS_EVERY) {
            return None;
        }
        lookups.retain(|_, (asked, _)| now < *asked + FORGET_DNS_AFTER);
        lookups.insert(request.id, (now, last.and_then(|(_, evidence)| evidence)));
        let state = self.0.clone();
        Some(tokio::spawn(async move {
            let evidence = state.opt_out.evidence(&request).await.unwrap_or(Evidence::NoAnswer);
            state.evidence.lock().insert(request.id, (now, Some(evidence)));
        }))
    }
}

impl StaffSession {
    /// The target is a request, and a price of the product that it is about.
    pub(super) async fn set_claimed_price(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let struck = request.action == StaffAction::StrikeClaimedPrice;
        let set =
            self.moderation.0.opt_out.set_struck(&self.staff, request.part_of()?, struck).await;
        set?.then_some(ActionResult::Done).ok_or(ActionError::Overtaken.into())
    }
}
