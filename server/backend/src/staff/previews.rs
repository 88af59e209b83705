//! Pages that staff read by hand, held in memory for a short while so that other selectors can be
//! tried on them without another request.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use contract::{moderation::PREVIEW_LIFETIME, problem::Problem};
use jiff::Timestamp;
use service::staff::{PreviewRobots, SourceForm, SourcePreview, SourceTrial};
use url::Url;

use super::{
    Moderation,
    sources::{draft, refusal},
};
use crate::{
    catalogue::is_on_sale,
    crawl::{
        crawler, sources,
        sources::{Calendar, Source},
    },
    platform::{audit::Staff, fault::fault},
};

/// Each may be as large as the limit on a response.
const PAGES_HELD: usize = 16;
const READS_AT_ONCE: usize = 16;
/// A read that has to wait longer for its host's turn goes on after we have answered.
const WAIT_FOR_READ: Duration = Duration::from_secs(10);
const NEXT_READS: usize = 5;

#[derive(Default)]
pub(super) struct Previews(Mutex<PreviewCache>);

#[derive(Default)]
struct PreviewCache {
    under_way: HashSet<i64>,
    /// Oldest first.
    held: VecDeque<Arc<CachedPage>>,
}

struct CachedPage {
    url: Url,
    until: Timestamp,
    preview: crawler::ReadByHand,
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

    fn find(&self, url: &str, now: Timestamp) -> Option<Arc<CachedPage>> {
        let cache = self.lock();
        cache.held.iter().find(|held| held.url.as_str() == url && now < held.until).cloned()
    }
}

impl Moderation {
    /// A second press while the first is under way sends nothing more.
    pub(super) async fn read_by_hand(&self, staff: &Staff, id: i64) -> Result<(), Problem> {
        let url = sources::get(self.database(), id).await.map_err(refusal)?.url;
        {
            let under_way = &mut self.0.previews.lock().under_way;
            if under_way.len() == READS_AT_ONCE {
                return Err(Problem::TooFast);
            }
            if !under_way.insert(id) {
                return Ok(());
            }
        }
        let (moderation, staff) = (self.clone(), staff.clone());
        let reading = tokio::spawn(async move {
            let read = moderation.0.crawler.read_by_hand(&staff, id).await;
            let read = read.map(|preview| moderation.hold(url, preview));
            moderation.0.previews.lock().under_way.remove(&id);
            read.map_err(refusal)
        });
        match tokio::time::timeout(WAIT_FOR_READ, reading).await {
            Ok(ended) => ended.map_err(fault)?,
            Err(_) => Ok(()),
        }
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

    pub(super) async fn try_source(
        &self,
        id: i64,
        form: SourceForm,
    ) -> Result<SourceTrial, Problem> {
        let (draft, now) = (draft(form), self.now());
        let (columns, _) = draft.checked(self.suffixes(), now).map_err(refusal)?;
        let calendar = Calendar::new(&draft.schedule, &draft.time_zone).map_err(fault)?;
        let next_reads = calendar.reads_after(now).take(NEXT_READS).map(Into::into).collect();
        let Some(held) = self.0.previews.find(columns.url.as_ref(), now) else {
            return Ok(SourceTrial { next_reads, preview: None });
        };
        let (outcome, reading) = match held.preview.page.clone() {
            Some(page) => {
                let saved = sources::get(self.database(), id).await.map_err(refusal)?;
                let language = columns.language.as_ref().clone();
                let source = Source { language, selectors: draft.selectors, ..saved };
                self.0.crawler.read_again(&source, page).await
            }
            None => (held.preview.outcome, None),
        };
        let (offers, next_page) =
            reading.map(|reading| (reading.offers, reading.next_page)).unwrap_or_default();
        let judged = offers.into_iter().map(|offer| {
            let is_deal = is_on_sale(&offer) && offer.title.is_some() && offer.price.is_some();
            (offer, is_deal)
        });
        let preview = SourcePreview {
            outcome,
            status: held.preview.status,
            robots: held.preview.robots.as_ref().map(|verdict| PreviewRobots {
                allowed: verdict.allowed,
                group: verdict.group,
                crawl_delay: verdict.crawl_delay,
            }),
            offers: judged.collect(),
            next_page: next_page.map(Into::into),
        };
        Ok(SourceTrial { next_reads, preview: Some(preview) })
    }
}
