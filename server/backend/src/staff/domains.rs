//! The actions on a whole domain. Each result is read back from what then holds.

use contract::{
    field_error::{FieldError, StaffFieldError},
    moderation::{FormField, StaffAction},
    opt_out::{Decision, DomainState, ScopeChoice},
    problem::{ActionError, Problem},
};
use model::domain::Domain;
use service::{
    fault::{OrFault, fault},
    staff::{ActionRequest, ActionResult},
};

use super::StaffSession;
use crate::{
    blocklist, deals,
    owners::{self, DecideError, StaffDecision},
};

impl StaffSession {
    pub(super) async fn decide(
        &self,
        request: &ActionRequest,
        decision: Decision,
    ) -> Result<ActionResult, Problem> {
        let in_reply =
            |field_error: FieldError| Problem::in_field(FormField::Reply.code(), field_error);
        let decided = StaffDecision { decision, reply: request.reply()?, scope: request.scope() };
        match self.moderation.0.opt_out.decide(&self.staff, request.target()?, decided).await {
            Ok(domain) if request.action == StaffAction::AcceptRequest => {
                Ok(ActionResult::Blocklisted {
                    state: self.state(&domain).await?,
                    domain,
                    is_new: true,
                })
            }
            Ok(_) => Ok(ActionResult::Done),
            Err(DecideError::Database(cause)) => Err(fault(&cause)),
            Err(DecideError::Stale(stale)) => Err(stale.into()),
            Err(DecideError::NeedsScope(_)) => Err(Problem::BadRequest),
            Err(DecideError::NeedsReason) => Err(in_reply(FieldError::Missing)),
            Err(DecideError::StillBlocklisted(_)) => {
                Err(in_reply(StaffFieldError::StillBlocklisted.into()))
            }
            Err(_) => Err(ActionError::Overtaken.into()),
        }
    }

    pub(super) async fn add_to_blocklist(
        &self,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let domain = self.meant_domain(request)?;
        let added = blocklist::add(database, &self.staff, std::slice::from_ref(&domain), now).await;
        let is_new = added.or_fault()? > 0;
        Ok(ActionResult::Blocklisted { state: self.state(&domain).await?, domain, is_new })
    }

    pub(super) async fn remove_from_blocklist(
        &self,
        domain: Domain,
        reason: &str,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let removed = blocklist::remove(database, &self.staff, &domain, reason, now).await;
        let wider = self.state(&domain).await?.blocklisted.map(|entry| entry.domain);
        after_removal(removed?, wider)
    }

    pub(super) async fn take_down(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let domain = self.meant_domain(request)?;
        let hidden = deals::take_down(database, &self.staff, &domain, now).await.or_fault()?;
        let left = deals::left_by_takedown(database, &domain, &self.above(&domain), now).await;
        Ok(ActionResult::TakenDown { domain, hidden, parent: left.or_fault()? })
    }

    pub(super) async fn lift_takedown(&self, domain: Domain) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let lifted = deals::lift_takedown(database, &self.staff, &domain, now).await;
        after_removal(lifted?, self.state(&domain).await?.takedown)
    }

    /// The row's domain or the typed one, as wide as was chosen.
    fn meant_domain(&self, request: &ActionRequest) -> Result<Domain, Problem> {
        let typed = if request.targets.is_empty() { request.domain() } else { request.target() }?;
        let above = self.moderation.suffixes().registrable(&typed);
        let above = above
            .map_err(|field_error| Problem::in_field(FormField::Domain.code(), field_error))?;
        let chosen = ScopeChoice::new(&typed, &above).zip(request.scope());
        Ok(chosen.map_or(typed, |(choice, scope)| choice.of(scope)))
    }

    /// A name that is stored may have become a public suffix since.
    fn above(&self, domain: &Domain) -> Domain {
        self.moderation.suffixes().registrable(domain).unwrap_or_else(|_| domain.clone())
    }

    async fn state(&self, domain: &Domain) -> Result<DomainState, Problem> {
        let (pool, now) = (self.moderation.database().pool(), self.moderation.now());
        owners::domain_state(pool, domain, &self.above(domain), now).await.or_fault()
    }
}

fn after_removal(removed: bool, wider: Option<Domain>) -> Result<ActionResult, Problem> {
    let result =
        wider.map_or(ActionResult::Done, |by| ActionResult::StillCovered { by: by.into() });
    removed.then_some(result).ok_or(ActionError::Overtaken.into())
}
