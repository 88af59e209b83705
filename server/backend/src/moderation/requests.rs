//! The owners' requests with their evidence, and the templates of staff's replies.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use contract::{
    domain::Domain,
    language::Language,
    moderation::{Decision, Evidence, Page, QueuedRequest, Search, Template},
};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbErr, FromQueryResult, PaginatorTrait, QueryFilter};
use tokio::task::JoinHandle;

use super::{
    Office,
    query::{Order, Query, Row},
};
use crate::{
    audit::Staff,
    database::sql,
    deals,
    hosts::path,
    opt_out::{self, OwnerRequest},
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

impl Office {
    pub(super) async fn requests(
        &self,
        decided: bool,
        search: &Search,
    ) -> Result<Page<QueuedRequest>, DbErr> {
        let (shelf, order) = match decided {
            true => ("decided_at IS NOT NULL", Order::NewestFirst),
            false => (opt_out::WAITING, Order::OldestFirst),
        };
        let page = Query::new(format!("SELECT * FROM owner_requests WHERE {shelf}"))
            .matching("domain || ' ' || email || ' ' || coalesce(note, '')", &search.text)
            .page_by_id(self.database(), "id", order, search)
            .await?;
        let mut lookups = Vec::new();
        for row in page.rows.iter().filter(|_| !decided) {
            lookups.extend(self.ask_dns(OwnerRequest::from_query_result(&row.0, "")?));
        }
        let _ = tokio::time::timeout(WAIT_FOR_DNS, futures::future::join_all(lookups)).await;
        let mut rows = Vec::new();
        for row in &page.rows {
            rows.push(self.queued(row, decided).await?);
        }
        Ok(Page { rows, next: page.next })
    }

    async fn queued(&self, row: &Row, decided: bool) -> Result<QueuedRequest, DbErr> {
        let pool = self.database().pool();
        let (id, domain): (i64, Domain) = (row.get("id")?, row.parsed("domain")?);
        let own_deals = path::within(deals::row::Column::HostPath, domain.as_str());
        let evidence = self.0.evidence.lock().get(&id).and_then(|(_, evidence)| *evidence);
        Ok(QueuedRequest {
            id,
            sent_at: row.time("created_at")?,
            email: row.get("email")?,
            proved: row.get("proved")?,
            language: row.parsed("language")?,
            state: row.parsed("state")?,
            note: row.get::<Option<String>>("note")?.zip(row.parsed_if_any("note_standing")?),
            evidence: evidence.filter(|_| !decided),
            published_deals: deals::listed(self.now()).filter(own_deals).count(pool).await?,
            taken_down: !deals::takedowns_covering(pool, &[&domain]).await?.is_empty(),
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
        let parts = self.0.clone();
        Some(tokio::spawn(async move {
            let evidence = parts.opt_out.evidence(&request).await.unwrap_or(Evidence::NoAnswer);
            parts.evidence.lock().insert(request.id, (now, Some(evidence)));
        }))
    }

    pub(super) async fn templates(&self) -> Result<Vec<Template>, DbErr> {
        let rows = Query::new("SELECT * FROM reply_templates").rows(self.database()).await?;
        let template = |row: &Row| {
            let (decision, language) = (row.parsed("decision")?, row.parsed("language")?);
            Ok(Template { decision, language, text: row.get("text")? })
        };
        rows.iter().map(template).collect()
    }

    pub(super) async fn set_template(
        &self,
        staff: &Staff,
        decision: Decision,
        language: Language,
        text: Option<String>,
    ) -> Result<(), DbErr> {
        let transaction = self.database().write().await?;
        let mut values = vec![decision.code().into(), language.code().into()];
        values.extend(text.as_deref().map(Into::into));
        let statement = match text {
            Some(_) => {
                "INSERT INTO reply_templates (decision, language, text) VALUES ($1, $2, $3)
                 ON CONFLICT (decision, language) DO UPDATE SET text = $3"
            }
            None => "DELETE FROM reply_templates WHERE decision = $1 AND language = $2",
        };
        transaction.execute_raw(sql(&transaction, statement, values)).await?;
        let subject = format!("{} in {language}", decision.code());
        staff.record(&transaction, self.now(), "template.edit", &subject, text.as_deref()).await?;
        transaction.commit().await
    }
}
