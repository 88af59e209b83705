//! Pages that staff read by hand, held in memory for a short while so that other selectors can be
//! tried on them without another request.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use contract::{moderation::PREVIEW_LIFETIME, problem::Problem};
use jiff::Timestamp;
use service::fault::OrFault;
use tokio::task::JoinHandle;
use url::Url;

use super::Moderation;
use crate::{
    audit::Staff,
    crawl::{crawler, sources},
};

/// Each may be as large as the limit on a response.
const PAGES_HELD: usize = 16;
const READS_AT_ONCE: usize = 16;
/// A read that has to wait longer for its host's turn goes on after we have answered.
const WAIT_FOR_READ: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Previews(Mutex<PreviewCache>);

#[derive(Default)]
struct PreviewCache {
    under_way: HashSet<i64>,
    /// Oldest first.
    held: VecDeque<Arc<CachedPage>>,
}

pub(super) struct CachedPage {
    url: Url,
    until: Timestamp,
    pub preview: crawler::ReadByHand,
}

impl Previews {
    fn lock(&self) -> MutexGuard<'_, PreviewCache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_under_way(&self, source_id: i64) -> bool {
        self.lock().under_way.contains(&source_id)
    }

    fn hold(&self, held: CachedPage) {
        let mut cache = self.lock();
        cache.held.retain(|other| other.url != held.url);
        if cache.held.len() == PAGES_HELD {
            cache.held.pop_front();
        }
        cache.held.push_back(Arc::new(held));
    }

    pub fn find(&self, url: &str, now: Timestamp) -> Option<Arc<CachedPage>> {
        let cache = self.lock();
        cache.held.iter().find(|held| held.url.as_str() == url && now < held.until).cloned()
    }
}

impl Moderation {
    pub(super) async fn read_by_hand(&self, staff: &Staff, id: i64) -> Result<(), Problem> {
        let Some(reading) = self.start_read_by_hand(staff, id).await? else { return Ok(()) };
        match tokio::time::timeout(WAIT_FOR_READ, reading).await {
            Ok(ended) => ended.or_fault()?,
            Err(_) => Ok(()),
        }
    }

    /// `None` while an earlier one is under way, so that a second press sends nothing more.
    pub(super) async fn start_read_by_hand(
        &self,
        staff: &Staff,
        id: i64,
    ) -> Result<Option<JoinHandle<Result<(), Problem>>>, Problem> {
        let url = sources::get(self.database(), id).await?.url;
        {
            let under_way = &mut self.0.previews.lock().under_way;
            if under_way.len() == READS_AT_ONCE {
                return Err(Problem::TooFast);
            }
            if !under_way.insert(id) {
                return Ok(None);
            }
        }
        let (moderation, staff) = (self.clone(), staff.clone());
        let reading = tokio::spawn(async move {
            let read = moderation.0.crawler.read_by_hand(&staff, id).await;
            if let Ok(preview) = &read {
                moderation.hold(url, preview.clone());
            }
            moderation.0.previews.lock().under_way.remove(&id);
            Ok(read.map(drop)?)
        });
        Ok(Some(reading))
    }

    fn hold(&self, url: Url, preview: crawler::ReadByHand) {
        let until = self.now() + PREVIEW_LIFETIME;
        let preview = crawler::ReadByHand { reading: None, ..preview };
        self.0.previews.hold(CachedPage { url, until, preview });
        let state = Arc::downgrade(&self.0);
        tokio::spawn(async move {
            tokio::time::sleep(PREVIEW_LIFETIME).await;
            if let Some(state) = state.upgrade() {
                state.previews.lock().held.retain(|held| held.until > until);
            }
        });
    }
}
