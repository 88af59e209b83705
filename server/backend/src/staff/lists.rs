//! Searching the do-not-fetch list, the takedowns and the audit log.

use contract::{
    domain::Domain, language::Language, moderation::StaffAction, translator::Translator,
};
use sea_orm::{Condition, Order, QueryOrder, QueryTrait, entity::prelude::*};
use service::staff::{AuditEntry, DomainEntry, ListPage, ListQuery};

use super::{
    Moderation,
    paging::{first_page, has_word, has_words, page_by_id, words},
};
use crate::{
    blocklist::{ListedBy, entry},
    deals::takedown,
    platform::{
        audit::{self, Column},
        database::parsed,
    },
};

impl Moderation {
    pub(super) async fn blocklist(
        &self,
        query: &ListQuery,
    ) -> Result<ListPage<DomainEntry>, DbErr> {
        let rows = by_domain::<entry::Entity>(entry::Column::Domain, query)
            .filter(Expr::cust(entry::IN_FORCE));
        first_page(self.database(), rows, |row: &entry::Model| row.domain.clone()).await?.try_map(
            |row| {
                let by_owner = row.listed_by == ListedBy::Owner;
                Ok(DomainEntry {
                    domain: parsed(&row.domain)?,
                    since: row.listed_at.into(),
                    by_owner,
                })
            },
        )
    }

    pub(super) async fn takedowns(
        &self,
        query: &ListQuery,
    ) -> Result<ListPage<DomainEntry>, DbErr> {
        let rows = by_domain::<takedown::Entity>(takedown::Column::Domain, query);
        first_page(self.database(), rows, |row: &takedown::Model| row.domain.clone())
            .await?
            .try_map(|row| {
                Ok(DomainEntry {
                    domain: parsed(&row.domain)?,
                    since: row.since.into(),
                    by_owner: false,
                })
            })
    }

    pub(super) async fn audit_log(&self, query: &ListQuery) -> Result<ListPage<AuditEntry>, DbErr> {
        let searched =
            [Column::Actor, Column::Action, Column::Subject, Column::Reason].map(Expr::col);
        let rows = words(&query.text).fold(audit::Entity::find(), |rows, word| {
            rows.filter(has_word(&searched, word).add(Column::Action.is_in(actions_called(word))))
        });
        let page = page_by_id(
            self.database(),
            rows,
            (Column::Id, Order::Desc),
            query,
            |row: &audit::Model| row.id,
        );
        page.await?.try_map(|audit::Model { id, at, actor, action, subject, reason }| {
            Ok(AuditEntry { id, at: at.into(), actor, action, subject, reason })
        })
    }
}

/// A search for a whole name or a pasted address also finds the entries that cover it.
fn by_domain<E: EntityTrait>(domain: E::Column, query: &ListQuery) -> Select<E> {
    let searched = [Expr::col(domain)];
    let matches: Condition = match query.text.parse::<Domain>() {
        Ok(name) => has_word(&searched, name.as_str()).add(domain.is_in(name.lineage())),
        Err(_) => has_words(&searched, &query.text),
    };
    let after = query.after.as_deref().and_then(|name| Domain::from_name(name).ok());
    E::find()
        .filter(matches)
        .apply_if(after, |rows, after| rows.filter(domain.gt(after.as_str())))
        .order_by_asc(domain)
}

/// The log stores an action's code, and staff search by the words that they see for it.
fn actions_called(word: &str) -> impl Iterator<Item = &'static str> {
    let word = word.to_lowercase();
    let says_it = move |action: &&StaffAction| {
        let done = |language| Translator(language).get(&action.message("done")).to_lowercase();
        Language::ALL.into_iter().any(|language| done(language).contains(&word))
    };
    StaffAction::ALL.iter().filter(says_it).map(|action| action.code())
}
