//! From each [`StaffAction`] to the function that does it and writes its audit entry.

use contract::{
    account::Role,
    crawl::SourceState,
    moderation::{FormField, StaffAction},
    opt_out::Decision,
    problem::{ActionError, Problem},
};
use sea_orm::DbErr;
use service::staff::{ActionRequest, ActionResult, SourceForm};

use super::{
    StaffSession,
    sources::{draft, edited, refusal},
};
use crate::{
    crawl::{pause, sources},
    deals::decisions,
    members::accounts::admin::{self, Change},
    platform::fault::fault,
};

impl StaffSession {
    pub(super) async fn dispatch(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        if request.action.least_role() == Some(Role::Admin) {
            self.admin()?;
        }
        let Self { moderation, staff } = self;
        let (database, suffixes, now) =
            (moderation.database(), moderation.suffixes(), moderation.now());
        let source = || draft(SourceForm::from_fields(&request.fields));
        match request.action {
            StaffAction::AcceptRequest => self.decide(request, Decision::List).await,
            StaffAction::DeclineRequest => self.decide(request, Decision::Decline).await,
            StaffAction::CloseRequest => self.decide(request, Decision::CloseNote).await,
            StaffAction::EditTemplate => moderation.edit_template(staff, request).await,
            StaffAction::TakeDown => self.take_down(request).await,
            StaffAction::LiftTakedown => self.lift_takedown(request.target()?).await,
            StaffAction::AddToBlocklist => self.add_to_blocklist(request).await,
            StaffAction::RemoveFromBlocklist => {
                self.remove_from_blocklist(request.target()?, &request.reason()?).await
            }
            StaffAction::ImportBlocklist => moderation.import_blocklist(staff, request).await,
            StaffAction::AddSource => {
                let added = sources::add(database, staff, suffixes, &source(), now).await;
                added.map(ActionResult::SourceAdded).map_err(refusal)
            }
            StaffAction::EditSource => {
                let id = request.target()?;
                let form = edited(request, sources::get(database, id).await.map_err(refusal)?);
                let edited = sources::edit(database, staff, suffixes, id, &form, now).await;
                edited.map(|()| ActionResult::Plainly).map_err(refusal)
            }
            StaffAction::AddSuggestion => {
                moderation.add_suggestion(staff, request.part_of()?).await.map_err(refusal)
            }
            StaffAction::BringReadForward => {
                let brought = sources::bring_forward(database, staff, request.target()?, now).await;
                brought.map(whether).map_err(refusal)
            }
            StaffAction::ReadSource => moderation
                .read_by_hand(staff, request.target()?)
                .await
                .map(|()| ActionResult::Plainly),
            // One at a time: every approval is a decision about one source.
            StaffAction::ApproveSource => {
                self.set_source_state(request, SourceState::Approved).await
            }
            StaffAction::PauseSource => self.set_source_state(request, SourceState::Paused).await,
            StaffAction::RetireSource => self.set_source_state(request, SourceState::Retired).await,
            StaffAction::ImportSources => moderation.import_sources(staff, request.file()?).await,
            StaffAction::ApproveDeal => {
                counted(request, decisions::approve(database, staff, &request.ids()?, now).await)
            }
            StaffAction::EditDeal => {
                let (id, edit) = (request.target()?, request.deal_edit()?);
                counted(request, decisions::edit(database, staff, id, &edit, now).await)
            }
            StaffAction::RefuseDeal => {
                let (ids, reason) = (request.ids()?, request.reason()?);
                counted(request, decisions::refuse(database, staff, &ids, &reason, now).await)
            }
            StaffAction::ExpireDeal => {
                counted(request, decisions::expire(database, staff, &request.ids()?, now).await)
            }
            StaffAction::DismissReports => counted(
                request,
                decisions::dismiss_reports(database, staff, &request.ids()?, now).await,
            ),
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
                self.change_account(request, Change::Ban { reason: request.reason()? }).await
            }
            StaffAction::Unban => self.change_account(request, Change::Unban).await,
            StaffAction::PauseFetching => {
                plainly(pause::set(database, &self.admin()?, true, now).await)
            }
            StaffAction::ResumeFetching => {
                plainly(pause::set(database, &self.admin()?, false, now).await)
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
        set.map(|()| ActionResult::Plainly).map_err(refusal)
    }

    async fn change_account(
        &self,
        request: &ActionRequest,
        change: Change,
    ) -> Result<ActionResult, Problem> {
        let (database, now) = (self.moderation.database(), self.moderation.now());
        admin::change(database, &self.admin()?, request.target()?, change, now).await?;
        Ok(ActionResult::Plainly)
    }
}

fn whether(has_changed: bool) -> ActionResult {
    if has_changed { ActionResult::Plainly } else { ActionResult::Unchanged }
}

fn plainly<T>(done: Result<T, DbErr>) -> Result<ActionResult, Problem> {
    done.map(|_| ActionResult::Plainly).map_err(fault)
}

fn counted(request: &ActionRequest, changed: Result<u64, DbErr>) -> Result<ActionResult, Problem> {
    match (changed.map_err(fault)?, request.targets.len() as u64) {
        (0, _) => Err(ActionError::Overtaken.into()),
        (1, 1) => Ok(ActionResult::Plainly),
        (changed, asked) => Ok(ActionResult::Counted { changed, asked }),
    }
}
