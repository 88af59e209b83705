//! Searches that members keep, and the digests of new deals that they bring.

mod digests;
mod letter;
mod link;
pub mod mailed;
pub mod row;

use async_trait::async_trait;
use contract::{
    language::Language,
    limits::SEARCHES_PER_MEMBER,
    problem::Problem,
    saved_search::{SavedSearch, SearchChange},
    search::{Search, Sort},
};
pub use digests::Digests;
pub(crate) use letter::draft;
use row::{Column, Entity};
use sea_orm::{ActiveValue::Set, QueryOrder, UpdateMany, entity::prelude::*};
use service::SavedSearchApi;

use crate::{
    deals::Deals,
    platform::{database::Moment, fault::fault},
};

#[async_trait]
impl SavedSearchApi for Deals {
    async fn of(&self, member: i64) -> Result<Vec<SavedSearch>, Problem> {
        let rows = Entity::find().filter(Column::AccountId.eq(member)).order_by_desc(Column::Id);
        let rows = rows.all(self.database.pool()).await.map_err(fault)?;
        let saved = |row: &row::Model| {
            let search = row.search().map_err(fault)?;
            Ok(SavedSearch { id: row.id, search, mails: row.due_at.is_some() })
        };
        rows.iter().map(saved).collect()
    }

    async fn save(&self, member: i64, search: &Search, language: Language) -> Result<(), Problem> {
        let query = Search { sort: Sort::New, ..self.with_known_shop(search) }.query(None);
        let now = Moment::from(self.clock.now());
        let transaction = self.database.write_alone(&format!("searches of {member}")).await;
        let transaction = transaction.map_err(fault)?;
        let own = Entity::find().filter(Column::AccountId.eq(member));
        let own = own.all(&transaction).await.map_err(fault)?;
        if let Some(same) = own.iter().find(|saved| saved.query == query) {
            resume_mail(same.id, now).exec(&transaction).await.map_err(fault)?;
        } else if own.len() as u64 >= SEARCHES_PER_MEMBER {
            return Err(Problem::TooManySearches);
        } else {
            let row = row::ActiveModel {
                account_id: Set(member),
                query: Set(query),
                language: Set(language),
                created_at: Set(now),
                due_at: Set(Some(now)),
                ..Default::default()
            };
            Entity::insert(row).exec_without_returning(&transaction).await.map_err(fault)?;
        }
        transaction.commit().await.map_err(fault)
    }

    async fn change(&self, member: i64, id: i64, change: SearchChange) -> Result<(), Problem> {
        let (pool, own) = (self.database.pool(), Column::AccountId.eq(member));
        match change {
            SearchChange::StopMail => set_due(id, None).filter(own).exec(pool).await.map(drop),
            SearchChange::ResumeMail => {
                resume_mail(id, self.clock.now().into()).filter(own).exec(pool).await.map(drop)
            }
            SearchChange::Delete => Entity::delete_many()
                .filter(Column::Id.eq(id))
                .filter(own)
                .exec(pool)
                .await
                .map(drop),
        }
        .map_err(fault)
    }

    async fn unsubscribe(&self, token: &str) -> Result<Search, Problem> {
        let pool = self.database.pool();
        let saved = link::open(pool, token).await.map_err(fault)?.ok_or(Problem::UnknownLink)?;
        set_due(saved.id, None).exec(pool).await.map_err(fault)?;
        saved.search().map_err(fault)
    }
}

fn set_due(id: i64, due: Option<Moment>) -> UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::DueAt, Expr::value(due)).filter(Column::Id.eq(id))
}

fn resume_mail(id: i64, now: Moment) -> UpdateMany<Entity> {
    set_due(id, Some(now)).filter(Column::DueAt.is_null())
}
