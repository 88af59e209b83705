//! Searches that members keep, and the digests of new deals that they bring.

mod digests;
mod link;
mod mail;
pub(crate) mod row;

use async_trait::async_trait;
use contract::{
    field_error::FieldError,
    problem::{ActionError, Problem},
    saved_search::{AlertChange, DIGEST_EVERY, SavedSearch},
    search::{Search, Sort, TEXT_CHARACTERS},
};
pub use digests::RunSearch;
use jiff::Timestamp;
pub(crate) use mail::Digest;
use model::{
    clock::SharedClock, language::Language, limits::SEARCHES_PER_MEMBER, suffixes::Suffixes,
};
use row::{Column, Entity};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, UpdateMany, entity::prelude::*};
use service::{SavedSearchApi, fault::OrFault};

use super::alerts;
use crate::{
    deals::{corrected_words, with_known_shop},
    platform::{
        database::{Database, Moment},
        jobs,
        secrets::Token,
    },
};

#[derive(Clone)]
pub struct SavedSearches {
    pub database: Database,
    pub clock: SharedClock,
    pub suffixes: Suffixes,
}

impl SavedSearches {
    /// Returns whether the member has this search.
    async fn apply(&self, member: i64, id: i64, change: AlertChange) -> Result<bool, DbErr> {
        let transaction = self.database.write_alone(&alerts::lock_name(member)).await?;
        let own = Entity::find_by_id(id).filter(Column::AccountId.eq(member));
        let Some(own) = own.one(&transaction).await? else { return Ok(false) };
        match change {
            AlertChange::StopMail => _ = set_due(id, None).exec(&transaction).await?,
            AlertChange::ResumeMail => resume_mail(&transaction, &own, self.clock.now()).await?,
            AlertChange::Delete => _ = Entity::delete_by_id(id).exec(&transaction).await?,
        }
        transaction.commit().await.map(|()| true)
    }
}

#[async_trait]
impl SavedSearchApi for SavedSearches {
    async fn of(&self, member: i64) -> Result<Vec<SavedSearch>, Problem> {
        let rows = Entity::find().filter(Column::AccountId.eq(member)).order_by_desc(Column::Id);
        let rows = rows.all(self.database.pool()).await.or_fault()?;
        let saved = |row: &row::Model| {
            let search = row.search().or_fault()?;
            Ok(SavedSearch { id: row.id, search, mails: row.due_at.is_some() })
        };
        rows.iter().map(saved).collect()
    }

    async fn save(&self, member: i64, search: &Search, language: Language) -> Result<(), Problem> {
        // Only a pasted address may be longer, and that is one product, which can be watched.
        if search.text.as_ref().is_some_and(|text| text.chars().count() > TEXT_CHARACTERS) {
            return Err(Problem::in_field("q", FieldError::TooLong { most: TEXT_CHARACTERS }));
        }
        let (search, now) = (with_known_shop(search, &self.suffixes), self.clock.now());
        // Its page shows the deals of these words, and a typo would never match one.
        let corrected = corrected_words(self.database.pool(), &search, now).await.or_fault()?;
        let text = corrected.or_else(|| search.text.clone());
        let query = Search { text, sort: Sort::New, ..search }.query(None);
        let transaction = self.database.write_alone(&alerts::lock_name(member)).await;
        let transaction = transaction.or_fault()?;
        let own = Entity::find().filter(Column::AccountId.eq(member));
        let own = own.all(&transaction).await.or_fault()?;
        if let Some(same) = own.iter().find(|saved| saved.query == query) {
            resume_mail(&transaction, same, now).await.or_fault()?;
        } else if own.len() as u64 >= SEARCHES_PER_MEMBER {
            return Err(Problem::TooManySearches);
        } else {
            let row = row::ActiveModel {
                account_id: Set(member),
                query: Set(query),
                language: Set(language),
                created_at: Set(now.into()),
                due_at: Set(Some(now.into())),
                ..Default::default()
            };
            let id = Entity::insert(row).exec(&transaction).await.or_fault()?.last_insert_id;
            jobs::enqueue(&transaction, &RunSearch(id), now).await.or_fault()?;
        }
        transaction.commit().await.or_fault()
    }

    async fn change(&self, member: i64, id: i64, change: AlertChange) -> Result<(), Problem> {
        let is_own = self.apply(member, id, change).await.or_fault()?;
        is_own.then_some(()).ok_or(ActionError::Overtaken.into())
    }

    async fn unsubscribe(&self, token: &str) -> Result<Search, Problem> {
        let pool = self.database.pool();
        let saved = link::open(pool, token)
            .await
            .or_fault()?
            .ok_or(Token::refusal(token, Problem::AlertGone))?;
        set_due(saved.id, None).exec(pool).await.or_fault()?;
        saved.search().or_fault()
    }
}

fn set_due(id: i64, due: Option<Moment>) -> UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::DueAt, Expr::value(due)).filter(Column::Id.eq(id))
}

async fn resume_mail(
    transaction: &DatabaseTransaction,
    saved: &row::Model,
    now: Timestamp,
) -> Result<(), DbErr> {
    if saved.due_at.is_some() {
        return Ok(());
    }
    let due = saved.mailed_at.map_or(now, |last| now.max(Timestamp::from(last) + DIGEST_EVERY));
    set_due(saved.id, Some(due.into())).exec(transaction).await?;
    jobs::enqueue(transaction, &RunSearch(saved.id), due).await
}
