//! What staff do with catalogues: add or propose one, and leave sections out of it.

use contract::{moderation::FormField, problem::Problem};
use gate::Address;
use model::{
    crawl::{SourceKind, SourceState},
    product_address::is_front_page,
};
use service::staff::{ActionRequest, ActionResult, SourceForm};

use super::{Moderation, sources::draft};
use crate::{
    audit::Staff,
    crawl::sources::{self, SourceDraft, SourceError},
};

impl Moderation {
    /// A home page becomes a catalogue if the form leaves the kind to the address, and its plan is
    /// then read at once.
    pub(super) async fn add_source(
        &self,
        staff: &Staff,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let mut draft = draft(SourceForm::from_fields(&request.fields));
        let is_home = Address::typed(&draft.url).is_ok_and(|it| is_front_page(it.url()));
        if is_home && request.fields.contains_key(FormField::Kind.code()) {
            draft.kind.get_or_insert(SourceKind::Catalogue.code().to_owned());
        }
        let id = sources::add(self.database(), staff, self.suffixes(), &draft, self.now()).await?;
        let added = sources::find(self.database().pool(), id).await?;
        if added.kind == SourceKind::Catalogue {
            // With too many reads under way, the plan waits for a press of its button.
            drop(
                self.start_read_by_hand(&staff.having_seen(&[added.snapshot().version()]), id)
                    .await,
            );
        }
        Ok(ActionResult::SourceAdded(id))
    }

    /// Adds the catalogue of the source's shop, unapproved. A listing of the home page becomes it.
    pub(super) async fn propose_catalogue(
        &self,
        staff: &Staff,
        source_id: i64,
    ) -> Result<ActionResult, SourceError> {
        let (database, suffixes, now) = (self.database(), self.suffixes(), self.now());
        let source = sources::get(database, source_id).await?;
        let kind = Some(SourceKind::Catalogue.code().to_owned());
        let (url, selectors) = (extract::home_page(&source.url).into(), Default::default());
        let draft =
            SourceDraft { url, kind: kind.clone(), selectors, category: None, ..source.into() };
        let id = match sources::add(database, staff, suffixes, &draft, now).await {
            Err(SourceError::Duplicate(id)) => id,
            added => return added.map(ActionResult::SourceAdded),
        };
        let home = sources::find(database.pool(), id).await?;
        if id != source_id && home.state == SourceState::Approved {
            return Err(SourceError::Duplicate(id));
        }
        let staff = &staff.having_seen(&[home.snapshot().version()]);
        let draft = SourceDraft { kind, ..sources::Source::try_from(home)?.into() };
        sources::edit(database, staff, suffixes, id, &draft, now).await?;
        Ok(ActionResult::SourceAdded(id))
    }

    pub(super) async fn set_excluded(
        &self,
        staff: &Staff,
        (source_id, section): (i64, String),
        is_excluded: bool,
    ) -> Result<ActionResult, SourceError> {
        let mut draft = SourceDraft::from(sources::get(self.database(), source_id).await?);
        draft.excluded_sections.retain(|other| *other != section);
        draft.excluded_sections.extend(is_excluded.then_some(section));
        let edit =
            sources::edit(self.database(), staff, self.suffixes(), source_id, &draft, self.now());
        edit.await.map(ActionResult::whether)
    }
}
