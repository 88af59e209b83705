//! Staff's actions on deals.

use std::collections::HashMap;

use contract::{
    deal_terms::check_ends_on,
    moderation::{FormField, REFUSALS},
    problem::{ActionError, Problem},
};
use model::language::Language;
use sea_orm::{JoinType, QuerySelect, entity::prelude::*};
use service::{
    fault::OrFault,
    staff::{ActionRequest, ActionResult, DealsDecided},
};
use translation::Translator;

use super::StaffSession;
use crate::{
    deals::{
        decisions::{self, DealDecision},
        row::{self, Column},
        undo,
    },
    members::{accounts::account, submissions::address},
};

impl StaffSession {
    pub(super) async fn decide_deals(
        &self,
        request: &ActionRequest,
        decision: DealDecision<'_>,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        result(
            decisions::decide(database, &self.staff, &decision, &request.ids()?, now)
                .await
                .or_fault()?,
        )
    }

    pub(super) async fn refuse_deals(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (ids, reason) = (request.ids()?, request.reason()?);
        let translated = self.in_senders_languages(&reason, ids).await.or_fault()?;
        self.decide_deals(request, DealDecision::Refuse { reason: &reason, translated }).await
    }

    /// By deal. Empty unless `reason` is a ready-made one, in any language.
    async fn in_senders_languages(
        &self,
        reason: &str,
        deals: Vec<i64>,
    ) -> Result<HashMap<i64, String>, DbErr> {
        let worded =
            |name: &str, language| Translator(language).get(&format!("staff-refusal-{name}"));
        let is_it = |name: &&str| Language::ALL.into_iter().any(|it| worded(name, it) == reason);
        let Some(name) = REFUSALS.into_iter().find(is_it) else { return Ok(HashMap::new()) };
        let sender = row::Entity::belongs_to(account::Entity)
            .from(Column::SubmittedBy)
            .to(account::Column::Id);
        let languages = row::Entity::find()
            .select_only()
            .column(Column::Id)
            .column(account::Column::Language)
            .join(JoinType::InnerJoin, sender.into())
            .filter(Column::Id.is_in(deals))
            .into_tuple::<(i64, Language)>();
        let languages = languages.all(self.moderation.database().pool()).await?;
        Ok(languages.into_iter().map(|(deal, language)| (deal, worded(name, language))).collect())
    }

    pub(super) async fn edit_deal(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let (id, edit) = (request.target()?, request.deal_edit()?);
        let deal = row::Entity::find_by_id(id).one(database.pool()).await.or_fault()?;
        let ends_on = deal.ok_or(ActionError::Overtaken)?.terms().ends_on;
        if let Some(terms) = edit.terms.as_ref().filter(|terms| terms.ends_on != ends_on) {
            let checked = check_ends_on(terms.ends_on, now.into());
            checked
                .map_err(|field_error| Problem::in_field(FormField::EndsOn.code(), field_error))?;
        }
        unless_unchanged(decisions::edit(database, &self.staff, id, &edit, now).await?)
    }

    pub(super) async fn choose_address(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (moderation, (deal, choice)) = (&self.moderation, request.part_of()?);
        let (database, suffixes) = (moderation.database(), moderation.suffixes());
        let chosen =
            address::choose(database, &self.staff, suffixes, (deal, choice), moderation.now());
        unless_unchanged(chosen.await?)
    }

    pub(super) async fn undo(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        result(undo::undo(database, &self.staff, request.ids()?, now).await.or_fault()?)
    }
}

/// A refusal, unless some deal has changed.
pub(super) fn result(decided: DealsDecided) -> Result<ActionResult, Problem> {
    match decided {
        decided if !decided.entries.is_empty() => Ok(ActionResult::Decided(decided)),
        decided if decided.stale.is_empty() => Err(ActionError::Overtaken.into()),
        decided => Err(ActionError::Stale(decided.stale.join(" ")).into()),
    }
}

/// For an action that may well leave a deal as it was.
fn unless_unchanged(decided: DealsDecided) -> Result<ActionResult, Problem> {
    let is_unchanged = decided.entries.is_empty() && decided.stale.is_empty();
    if is_unchanged { Ok(ActionResult::Unchanged) } else { result(decided) }
}
