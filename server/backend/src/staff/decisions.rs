//! Staff's actions on deals.

use std::collections::HashMap;

use contract::{
    deal_terms::check_ends_on,
    moderation::{FormField, REFUSALS},
    opt_out::Purpose,
    problem::{ActionError, Problem},
    statement::{Ground, Trigger},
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
        decisions::{self, DealDecision, Inquiries},
        row::{self, Column},
        undo,
    },
    members::{accounts::account, submissions::address},
    owners::{self, request},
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
        let ready_made = REFUSALS.into_iter().find(|(name, _)| {
            Language::ALL.into_iter().any(|language| refusal_in(language, name) == reason)
        });
        let ground = match (request.choice_or(FormField::Ground, Ground::Terms)?, ready_made) {
            (Ground::Terms, Some((_, its_rule))) => its_rule,
            (chosen, _) => chosen,
        };
        let inquiries = self.inquiries(&ids).await.or_fault()?;
        let translated = match ready_made {
            Some((name, _)) => self.in_senders_languages(name, ids).await.or_fault()?,
            None => HashMap::new(),
        };
        let refusal = DealDecision::Refuse { reason: &reason, translated, ground, inquiries };
        self.decide_deals(request, refusal).await
    }

    pub(super) async fn expire_deals(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let inquiries = self.inquiries(&request.ids()?).await.or_fault()?;
        self.decide_deals(request, DealDecision::Expire { inquiries }).await
    }

    async fn inquiries(&self, deals: &[i64]) -> Result<Inquiries, DbErr> {
        let open = owners::waiting().filter(request::Column::DealId.is_in(deals.iter().copied()));
        let mut open = open.all(self.moderation.database().pool()).await?;
        // Of several about one deal the last counts, and a notice must be named.
        open.sort_by_key(|it| it.purpose == Purpose::Notice);
        let trigger =
            |purpose| if purpose == Purpose::Notice { Trigger::Notice } else { Trigger::Report };
        Ok(open.into_iter().filter_map(|it| Some((it.deal_id?, trigger(it.purpose)))).collect())
    }

    /// The ready-made reason `name`, by deal.
    async fn in_senders_languages(
        &self,
        name: &str,
        deals: Vec<i64>,
    ) -> Result<HashMap<i64, String>, DbErr> {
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
        Ok(languages
            .into_iter()
            .map(|(deal, language)| (deal, refusal_in(language, name)))
            .collect())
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

fn refusal_in(language: Language, name: &str) -> String {
    Translator(language).get(&format!("staff-refusal-{name}"))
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
