//! The audit log, with its subjects under the names that they have now.

use std::collections::HashMap;

use contract::moderation::StaffAction;
use model::language::Language;
use sea_orm::{Condition, Order, QuerySelect, QueryTrait, entity::prelude::*};
use service::staff::{AuditEntry, ListPage, ListQuery, Subject};
use translation::Translator;

use super::{
    Moderation,
    paging::{has_word, page_by_id, words},
};
use crate::{
    audit::{self, Column},
    blocklist::entry as blocklist_entry,
    crawl::sources::row as source,
    deals::{row as deal, takedown},
    members::accounts::account,
};

impl Moderation {
    pub(super) async fn audit_log(&self, query: &ListQuery) -> Result<ListPage<AuditEntry>, DbErr> {
        let rows =
            words(&query.text).fold(audit::Entity::find(), |rows, word| rows.filter(finds(word)));
        let (order, id) = ((Column::Id, Order::Desc), |row: &audit::Model| row.id);
        let page = page_by_id(self.database(), rows, order, query, id).await?;
        let subject = |row: &audit::Model| row.subject_key.as_deref()?.parse().ok();
        let names = self.present_names(page.rows.iter().filter_map(subject).collect()).await?;
        let lifted = self.lifted(page.rows.iter().filter_map(subject).collect()).await?;
        page.try_map(|row| {
            let name = row.subject_key.as_ref().and_then(|key| names.get(key)).cloned();
            Ok(AuditEntry {
                about: subject(&row).filter(|subject| !lifted.contains(subject)),
                changes: row.value_changes()?,
                id: row.id,
                at: row.at.into(),
                actor: row.actor,
                action: row.action,
                subject: name.unwrap_or(row.subject),
                reason: row.reason,
                can_be_undone: row.undo.is_some(),
            })
        })
    }

    /// Those that were takedowns or entries of the list, and are no longer.
    async fn lifted(&self, subjects: Vec<Subject>) -> Result<Vec<Subject>, DbErr> {
        let (pool, mut lifted) = (self.database().pool(), Vec::new());
        for subject in subjects {
            let rows = match &subject {
                Subject::Takedown(domain) => {
                    takedown::Entity::find_by_id(domain).count(pool).await?
                }
                Subject::BlocklistEntry(domain) => {
                    blocklist_entry::in_force()
                        .filter(blocklist_entry::Column::Domain.eq(domain))
                        .count(pool)
                        .await?
                }
                _ => continue,
            };
            lifted.extend((rows == 0).then_some(subject));
        }
        Ok(lifted)
    }

    /// By the subject's key. The log outlives an account, and so does not keep its address.
    async fn present_names(
        &self,
        subjects: Vec<Subject>,
    ) -> Result<HashMap<String, String>, DbErr> {
        let (mut accounts, mut deals) = (Vec::new(), Vec::new());
        for subject in subjects {
            match subject {
                Subject::Account(id) => accounts.push(id),
                Subject::Deal(id) => deals.push(id),
                _ => {}
            }
        }
        let pool = self.database().pool();
        let accounts = account::Entity::find().filter(account::Column::Id.is_in(accounts));
        let accounts = accounts.all(pool).await?.into_iter();
        let deals = deal::Entity::find().filter(deal::Column::Id.is_in(deals)).all(pool).await?;
        let deals = deals.iter().map(|deal| deal.snapshot_with(0)).map(|it| (it.subject, it.name));
        let names = accounts.map(|row| (Subject::Account(row.id), row.email)).chain(deals);
        Ok(names.map(|(subject, name)| (subject.to_string(), name)).collect())
    }
}

/// The entries that have `word`, or whose subject does.
fn finds(word: &str) -> Condition {
    use Column::{Action, Actor, At, Changes, Reason, Subject, SubjectKey};
    let own = [Actor, Action, Subject, SubjectKey, Reason, Changes].map(ColumnTrait::into_expr);
    let has = |column: Expr| has_word(&[column], word);
    let accounts = account::Entity::find().select_only().expr(Expr::cust("'account:' || id"));
    let accounts = accounts.filter(has(account::Column::Email.into_expr()));
    let its_deal = "deals.id = CASE WHEN audit_log.subject_key LIKE 'deal:%'
                    THEN CAST(substr(audit_log.subject_key, 6) AS bigint) END";
    let deal = deal::Entity::find().select_only().column(deal::Column::Id);
    let deal = deal.filter(Expr::cust(its_deal)).filter(has(deal::Column::Title.into_expr()));
    // An import's entry names only its first rows. All of them have its time.
    let blocklisted = blocklist_entry::Entity::find()
        .select_only()
        .column(blocklist_entry::Column::BlocklistedAt);
    let blocklisted = blocklisted.filter(has(blocklist_entry::Column::Domain.into_expr()));
    let added = source::Entity::find().select_only().column(source::Column::AddedAt);
    let added = added.filter(has(source::Column::Url.into_expr()));
    let import = |action: StaffAction, times| {
        let is_of_many = Condition::all().add(Action.eq(action.code())).add(SubjectKey.is_null());
        is_of_many.add(At.in_subquery(times))
    };
    has_word(&own, word)
        .add(Action.is_in(actions_called(word)))
        .add(SubjectKey.in_subquery(accounts.into_query()))
        .add(Expr::exists(deal.into_query()))
        .add(import(StaffAction::AddToBlocklist, blocklisted.into_query()))
        .add(import(StaffAction::ImportSources, added.into_query()))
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
