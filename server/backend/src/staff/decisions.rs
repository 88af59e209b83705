//! Staff's actions on deals.

use std::collections::HashMap;

use contract::{
    language::Language,
    moderation::REFUSALS,
    problem::{ActionError, Problem},
    translator::Translator,
};
use sea_orm::{JoinType, QuerySelect, entity::prelude::*};
use service::{
    fault::OrFault,
    staff::{ActionRequest, ActionResult, DealsDecided},
};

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
        result(decisions::decide(database, &self.staff, &decision, &request.ids()?, now).await)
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
        if row::Entity::find_by_id(id).one(database.pool()).await.or_fault()?.is_none() {
            return Err(ActionError::Overtaken.into());
        }
        Ok(ActionResult::whether(decisions::edit(database, &self.staff, id, &edit, now).await?))
    }

    pub(super) async fn choose_address(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (moderation, (deal, choice)) = (&self.moderation, request.part_of()?);
        let (database, suffixes) = (moderation.database(), moderation.suffixes());
        let chosen =
            address::choose(database, &self.staff, suffixes, (deal, choice), moderation.now());
        Ok(ActionResult::whether(chosen.await?))
    }

    pub(super) async fn undo(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        result(undo::undo(database, &self.staff, &request.ids()?, now).await)
    }
}

/// A refusal, unless some deal has changed.
fn result(decided: Result<DealsDecided, DbErr>) -> Result<ActionResult, Problem> {
    match decided.or_fault()? {
        decided if !decided.entries.is_empty() => Ok(ActionResult::Decided(decided)),
        decided if decided.stale.is_empty() => Err(ActionError::Overtaken.into()),
        decided => Err(ActionError::Stale(decided.stale.join(" ")).into()),
    }
}
