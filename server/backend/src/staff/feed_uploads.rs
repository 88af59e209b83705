//! Feed files that staff upload. One arrives in pieces, waits in a temporary file, and is loaded in
//! the background while the source's screen shows how far that has come.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use contract::{
    field_error::StaffFieldError,
    moderation::{FormField, PREVIEW_LIFETIME},
    problem::{ActionError, Problem},
};
use model::feed_file::{FILE_BYTES, FeedReport};
use service::{
    fault::{OrFault, fault},
    staff::{ActionRequest, ActionResult, FeedLoad},
};
use tokio::sync::watch;

use super::Moderation;
use crate::{
    audit::Staff,
    crawl::{
        crawler::{LoadError, LoadOptions},
        sources,
    },
};

/// By source.
#[derive(Default)]
pub(super) struct FeedUploads(Mutex<HashMap<i64, Upload>>);

enum Upload {
    Arriving {
        file: Arc<File>,
        bytes: u64,
    },
    Started {
        is_dry_run: bool,
        report: watch::Receiver<FeedReport>,
        end: Option<Result<(), Problem>>,
    },
}

impl FeedUploads {
    fn lock(&self) -> MutexGuard<'_, HashMap<i64, Upload>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The latest that this process has started.
    pub fn latest(&self, source_id: i64) -> Option<FeedLoad> {
        let uploads = self.lock();
        let Upload::Started { is_dry_run, report, end } = uploads.get(&source_id)? else {
            return None;
        };
        Some(FeedLoad {
            is_dry_run: *is_dry_run,
            report: report.borrow().clone(),
            end: end.clone(),
        })
    }

    /// The file that the piece from `offset` to `end` is to be added to.
    fn file_for(&self, source_id: i64, offset: u64, end: u64) -> Result<Arc<File>, Problem> {
        let mut uploads = self.lock();
        let file = match uploads.get(&source_id) {
            Some(Upload::Started { end: None, .. }) => {
                return Err(bad_file(StaffFieldError::LoadUnderWay));
            }
            _ if offset == 0 => Arc::new(tempfile::tempfile().or_fault()?),
            Some(Upload::Arriving { file, bytes }) if *bytes == offset => file.clone(),
            _ => return Err(bad_file(StaffFieldError::UploadBroken)),
        };
        uploads.insert(source_id, Upload::Arriving { file: file.clone(), bytes: end });
        Ok(file)
    }
}

impl Moderation {
    /// Takes one piece of a file, and starts to load the file with its last.
    pub(super) async fn upload_feed(
        &self,
        staff: &Staff,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (id, piece) = (request.target()?, request.file()?);
        let (offset, size) = request.piece()?.unwrap_or((0, piece.len() as u64));
        let end = offset.saturating_add(piece.len() as u64);
        let options = LoadOptions {
            dry_run: request.is_ticked(FormField::DryRun),
            skip_wrong_rows: request.is_ticked(FormField::SkipWrongRows),
        };
        if size == 0 || size.max(end) > FILE_BYTES {
            return Err(bad_file(if size == 0 {
                StaffFieldError::NoRows
            } else {
                StaffFieldError::FeedTooLarge
            }));
        }
        staff.check(&sources::find(self.database().pool(), id).await?.snapshot())?;
        self.0.crawler.source_to_load(id, options).await?;
        let file = self.0.uploads.file_for(id, offset, end)?;
        let append = move || (&*file).write_all(&piece).and_then(|()| file.try_clone());
        let file: io::Result<File> = tokio::task::spawn_blocking(append).await.or_fault()?;
        let file = file.or_fault()?;
        if end < size {
            self.drop_if_abandoned(id, end);
            return Ok(ActionResult::Done);
        }

        let (progress, report) = watch::channel(FeedReport::default());
        let started = Upload::Started { is_dry_run: options.dry_run, report, end: None };
        self.0.uploads.lock().insert(id, started);
        let (moderation, staff) = (self.clone(), staff.clone());
        tokio::spawn(async move {
            let loaded = moderation.0.crawler.load_file(&staff, id, file, options, &progress).await;
            if let Some(Upload::Started { end, .. }) = moderation.0.uploads.lock().get_mut(&id) {
                *end = Some(loaded.map_err(Into::into));
            }
        });
        Ok(ActionResult::Done)
    }

    fn drop_if_abandoned(&self, source_id: i64, arrived: u64) {
        let state = Arc::downgrade(&self.0);
        tokio::spawn(async move {
            tokio::time::sleep(PREVIEW_LIFETIME).await;
            let is_stalled =
                |it: &Upload| matches!(it, Upload::Arriving { bytes, .. } if *bytes == arrived);
            if let Some(state) = state.upgrade() {
                state.uploads.lock().retain(|id, upload| *id != source_id || !is_stalled(upload));
            }
        });
    }
}

fn bad_file(field_error: StaffFieldError) -> Problem {
    Problem::in_field(FormField::File.code(), field_error)
}

impl From<LoadError> for Problem {
    #[track_caller]
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::Source(error) => error.into(),
            LoadError::NotAFile(_) | LoadError::Interrupted => ActionError::Overtaken.into(),
            LoadError::NotApproved(_) => bad_file(StaffFieldError::NotApproved),
            LoadError::Barred(_) => bad_file(StaffFieldError::BarredShop),
            LoadError::Busy(_) => bad_file(StaffFieldError::LoadUnderWay),
            LoadError::InvalidFile => bad_file(StaffFieldError::InvalidFeed),
            LoadError::Unreadable(cause) => fault(&cause),
        }
    }
}
