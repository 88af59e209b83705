//! From each [`StaffAction`] to the function that does it and writes its audit entry.

use contract::{
    account::Role,
    moderation::{FormField, StaffAction},
    opt_out::Decision,
    problem::Problem,
    statement::{Ground, StatementOfReasons, Trigger},
};
use model::crawl::SourceState;
use service::{
    fault::OrFault,
    staff::{ActionRequest, ActionResult},
};

use super::{StaffSession, sources::edited};
use crate::{
    crawl::{pause, sources},
    deals::decisions::DealDecision,
    members::accounts::admin::{self, Change},
};

impl StaffSession {
    pub(super) async fn dispatch(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        if request.action.least_role() == Some(Role::Admin) {
            self.admin()?;
        }
        let Self { moderation, staff } = self;
        let (database, suffixes, now) =
            (moderation.database(), moderation.suffixes(), moderation.now());
        match request.action {
            StaffAction::AcceptRequest
            | StaffAction::AcceptProposal
            | StaffAction::AcceptCorrection
            | StaffAction::AcceptNotice => self.decide(request, Decision::Accept).await,
            StaffAction::DeclineRequest
            | StaffAction::DeclineProposal
            | StaffAction::DeclineCorrection
            | StaffAction::DeclineNotice => self.decide(request, Decision::Decline).await,
            StaffAction::StrikeClaimedPrice | StaffAction::RestoreClaimedPrice => {
                self.set_claimed_price(request).await
            }
            StaffAction::CloseRequest => self.decide(request, Decision::CloseNote).await,
            StaffAction::EditTemplate => moderation.edit_template(staff, request).await,
            StaffAction::TakeDown => self.take_down(request).await,
            StaffAction::LiftTakedown => self.lift_takedown(request.target()?).await,
            StaffAction::AddToBlocklist => self.add_to_blocklist(request).await,
            StaffAction::RemoveFromBlocklist => {
                self.remove_from_blocklist(request.target()?, &request.reason()?).await
            }
            StaffAction::ImportBlocklist => moderation.import_blocklist(staff, request).await,
            StaffAction::AddSource => moderation.add_source(staff, request).await,
            StaffAction::ProposeCatalogue => {
                Ok(moderation.propose_catalogue(staff, request.target()?).await?)
            }
            StaffAction::ExcludeSection | StaffAction::IncludeSection => {
                let is_excluded = request.action == StaffAction::ExcludeSection;
                Ok(moderation.set_excluded(staff, request.part_of()?, is_excluded).await?)
            }
            StaffAction::LoadFeed => moderation.upload_feed(staff, request).await,
            StaffAction::EditSource => {
                let id = request.target()?;
                let form = edited(request, sources::get(database, id).await?);
                let edited = sources::edit(database, staff, suffixes, id, &form, now).await;
                Ok(edited.map(ActionResult::whether)?)
            }
            StaffAction::AddSuggestion => {
                Ok(moderation.add_suggestion(staff, request.part_of()?).await?)
            }
            StaffAction::BringReadForward => {
                let brought = sources::bring_forward(database, staff, request.target()?, now).await;
                self.unless_unread(request, brought?).await
            }
            StaffAction::ReadSource => {
                moderation.read_by_hand(staff, request.target()?).await.map(|()| ActionResult::Done)
            }
            // One at a time: every approval is a decision about one source.
            StaffAction::ApproveSource => {
                self.set_source_state(request, SourceState::Approved).await
            }
            StaffAction::PauseSource => self.set_source_state(request, SourceState::Paused).await,
            StaffAction::RetireSource => self.set_source_state(request, SourceState::Retired).await,
            StaffAction::ImportSources => moderation.import_sources(staff, request).await,
            StaffAction::ApproveDeal => self.decide_deals(request, DealDecision::Approve).await,
            StaffAction::EditDeal => self.edit_deal(request).await,
            StaffAction::RefuseDeal => self.refuse_deals(request).await,
            StaffAction::ExpireDeal => self.expire_deals(request).await,
            StaffAction::RestoreDeal => self.decide_deals(request, DealDecision::Restore).await,
            StaffAction::DismissReports => {
                self.decide_deals(request, DealDecision::DismissReports).await
            }
            StaffAction::ChooseAddress => self.choose_address(request).await,
            StaffAction::UndoDecision => self.undo(request).await,
            StaffAction::PartProducts => self.set_parted(request, true).await,
            StaffAction::CompareProducts => self.set_parted(request, false).await,
            StaffAction::PreviewMerge => self.preview_merge(request).await,
            StaffAction::MergeDeals => self.merge(request).await,
            StaffAction::SplitDeal => self.split(request).await,
            StaffAction::StrikePrice => self.set_struck(request, true).await,
            StaffAction::RestorePrice => self.set_struck(request, false).await,
            StaffAction::StrikeDoubted => self.resolve_doubts(request, true).await,
            StaffAction::KeepDoubted => self.resolve_doubts(request, false).await,
            StaffAction::SetRole => {
                self.change_account(request, Change::Role(request.choice(FormField::Role)?)).await
            }
            StaffAction::Ban => {
                let statement = StatementOfReasons {
                    ground: request.choice_or(FormField::Ground, Ground::Terms)?,
                    trigger: request.choice_or(FormField::Trigger, Trigger::OwnInitiative)?,
                };
                let ban = Change::Ban { reason: request.reason()?, statement };
                self.change_account(request, ban).await
            }
            StaffAction::Unban => self.change_account(request, Change::Unban).await,
            StaffAction::PauseFetching => {
                Ok(ActionResult::whether(pause::set(database, &self.admin()?, true, now).await?))
            }
            StaffAction::ResumeFetching => {
                Ok(ActionResult::whether(pause::set(database, &self.admin()?, false, now).await?))
            }
            StaffAction::TestMail => moderation.test_mail(&self.admin()?, request.language).await,
            StaffAction::AddAccount | StaffAction::RotateKey | StaffAction::Restore => {
                Err(Problem::BadRequest)
            }
        }
    }

    async fn set_source_state(
        &self,
        request: &ActionRequest,
        state: SourceState,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let set = sources::set_state(database, &self.staff, request.target()?, state, now).await;
        match state {
            SourceState::Approved => self.unless_unread(request, set?).await,
            _ => Ok(set.map(ActionResult::whether)?),
        }
    }

    /// The result of making a source due, which says so if no read will follow.
    async fn unless_unread(
        &self,
        request: &ActionRequest,
        has_changed: bool,
    ) -> Result<ActionResult, Problem> {
        let source = self.moderation.source(request.target()?).await.or_fault()?;
        let is_blocklisted = source.is_some_and(|source| source.entry.is_blocklisted);
        let paused = pause::since(self.moderation.database().pool()).await.or_fault()?;
        Ok(match has_changed && (is_blocklisted || paused.is_some()) {
            true => ActionResult::NotRead { is_blocklisted },
            false => ActionResult::whether(has_changed),
        })
    }

    async fn change_account(
        &self,
        request: &ActionRequest,
        change: Change,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        let changed = admin::change(database, &self.admin()?, request.target()?, change, now).await;
        changed.map(ActionResult::whether)
    }
}
