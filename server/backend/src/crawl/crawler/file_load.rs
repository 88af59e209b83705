//! Taking a feed file as a read of a `file` source. The file is read twice and never held: once to
//! find what is wrong with it, and once to store it.

use std::{
    collections::HashSet,
    fs::File,
    io::{BufReader, Seek},
};

use contract::moderation::StaffAction;
use extract::{FeedPart, FeedStream, PageKind};
use jiff::Timestamp;
use model::{
    crawl::{ReadOutcome, SourceKind, SourceState},
    domain::Domain,
    feed_file::{FeedError, FeedErrorKind, FeedReport},
    offer::Offer,
    product_address::offer_address,
    shop::ShopProfile,
    suffixes::Suffixes,
};
use sea_orm::{ActiveModelTrait, ActiveValue::Set, DbErr};
use tokio::sync::{mpsc, watch};

use super::{
    Crawler, CrawlerState,
    ending::end_read,
    source_offers,
    store::{PageStored, store_page},
    task::ReadEnd,
    writes::{EndRead, NoteShop},
};
use crate::{
    audit::{Record, Staff},
    blocklist,
    catalogue::{
        self, KnownPage, ObservedOffer, PageRole, PageSelection, PageSummary, PageVisit, Pass,
        is_on_sale,
    },
    crawl::{
        queue,
        reads::{self, ReadResult, doubts},
        sources::{self, Calendar, Source, SourceError},
    },
    deals,
    platform::{database::Moment, digest::digest, heartbeat::BEAT_EVERY, node::Node},
};

const ERRORS_NAMED: usize = 10;
/// A stored page begins at a product whose key has this divisor. So pages keep their products when
/// rows come and go before them, and an unchanged page costs one statement.
const USUAL_PAGE_OFFERS: u64 = 200;
const MOST_PAGE_OFFERS: usize = 500;

#[derive(Clone, Copy, Debug, Default)]
pub struct LoadOptions {
    /// Only say what the file holds.
    pub dry_run: bool,
    /// Load the other rows. Such a load ends no deal by its absence.
    pub skip_wrong_rows: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error("source {0} is not of the kind `file`")]
    NotAFile(i64),
    #[error("source {0} is not approved")]
    NotApproved(i64),
    #[error("{0} is on the do-not-fetch list or taken down, so its file is refused")]
    Barred(Domain),
    #[error("another file is being loaded into source {0}")]
    Busy(i64),
    /// The report says what is wrong, and where.
    #[error("the file is refused, and nothing was loaded")]
    InvalidFile,
    #[error("the source was changed while the file was being loaded; no deal has ended")]
    Interrupted,
    #[error("the file cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
}

impl From<DbErr> for LoadError {
    fn from(error: DbErr) -> Self {
        Self::Source(error.into())
    }
}

impl Crawler {
    /// The source, if it would take a file now.
    pub async fn source_to_load(&self, id: i64, options: LoadOptions) -> Result<Source, LoadError> {
        let source = sources::get(&self.0.site_database, id).await?;
        if source.kind != SourceKind::File {
            return Err(LoadError::NotAFile(id));
        } else if source.state != SourceState::Approved && !options.dry_run {
            return Err(LoadError::NotApproved(id));
        }
        let host = source.url.host_str().and_then(|host| Domain::from_name(host).ok());
        self.0.refuse_barred(host.into_iter().chain(source.seller.clone()).collect()).await?;
        Ok(source)
    }

    /// `progress` follows the work, and has the whole report when this returns.
    pub async fn load_file(
        &self,
        staff: &Staff,
        id: i64,
        file: File,
        options: LoadOptions,
        progress: &watch::Sender<FeedReport>,
    ) -> Result<(), LoadError> {
        let source = self.source_to_load(id, options).await?;
        let (shop, sellers) = self.0.check_file(&source, file.try_clone()?, progress).await?;
        self.0.refuse_barred(sellers).await?;
        let report = progress.borrow().clone();
        let is_row =
            |it: &FeedError| matches!(it.kind, FeedErrorKind::WrongRow | FeedErrorKind::Encoding);
        let is_tolerated = options.skip_wrong_rows && report.errors.iter().all(is_row);
        if !report.errors.is_empty() && !is_tolerated {
            return Err(LoadError::InvalidFile);
        } else if options.dry_run {
            return Ok(());
        }

        let (database, mut node) = (&self.0.database, Node::new()?);
        node.beat(database).await?;
        let node_id = node.id;
        let load = async {
            let mut load = self.0.begin_load(staff, node_id, source, &shop).await?;
            load.store_all(file, progress).await?;
            load.finish(&report).await
        };
        let keep_alive = async {
            loop {
                tokio::time::sleep(BEAT_EVERY).await;
                _ = node.beat(database).await;
            }
        };
        let loaded = tokio::select! { loaded = load => loaded, never = keep_alive => never };
        node.leave(database).await?;
        loaded
    }
}

impl CrawlerState {
    async fn refuse_barred(&self, shops: HashSet<Domain>) -> Result<(), LoadError> {
        let pool = self.site_database.pool();
        let taken_down = deals::takedowns_covering(pool, &Vec::from_iter(&shops)).await?;
        let blocklisted = blocklist::covered_among(pool, shops).await?;
        blocklisted
            .into_iter()
            .chain(taken_down)
            .min()
            .map_or(Ok(()), |shop| Err(LoadError::Barred(shop)))
    }

    /// Returns what the file says of its shop, and the first few hosts that its links lead to.
    async fn check_file(
        &self,
        source: &Source,
        file: File,
        progress: &watch::Sender<FeedReport>,
    ) -> Result<(ShopProfile, HashSet<Domain>), LoadError> {
        const MOST_HOSTS: usize = 500;
        progress.send_replace(FeedReport::default());
        let (mut shop, mut hosts) = (ShopProfile::default(), HashSet::new());
        let mut parts = parts_of(file, source, self.clock.now())?;
        while let Some(part) = parts.recv().await {
            let FeedPart { offers, rows, wrong_rows } = match part {
                Ok(part) => part,
                Err(error) => {
                    progress.send_modify(|report| report.errors.push(error));
                    break;
                }
            };
            shop.currency = shop.currency.or(offers.iter().find_map(|offer| offer.currency));
            let (offers, summary) = prepared(offers, source, &self.suffixes);
            let named = HashSet::<&str>::from_iter(
                offers.iter().filter_map(|it| it.url.as_ref()?.host_str()),
            );
            let room = MOST_HOSTS.saturating_sub(hosts.len());
            hosts.extend(named.into_iter().filter_map(|it| Domain::from_name(it).ok()).take(room));
            progress.send_modify(|report| {
                report.rows += rows;
                report.products += offers.len() as u64;
                report.reduced += offers.iter().filter(|offer| is_on_sale(offer)).count() as u64;
                report.untied += u64::from(summary.untied);
                report.wrong_rows += wrong_rows.len() as u64;
                let room = ERRORS_NAMED.saturating_sub(report.errors.len());
                report.errors.extend(wrong_rows.into_iter().take(room));
            });
        }
        Ok((shop, hosts))
    }

    async fn begin_load(
        &self,
        staff: &Staff,
        node: i64,
        source: Source,
        shop: &ShopProfile,
    ) -> Result<FileLoad<'_>, LoadError> {
        let (database, now) = (&self.database, self.clock.now());
        let transaction = database.write_alone(sources::LOCK).await?;
        let row = sources::find(&transaction, source.id).await?;
        if row.node_id.is_some() {
            return Err(LoadError::Busy(source.id));
        } else if Source::try_from(row.clone())? != source {
            return Err(LoadError::Interrupted);
        }
        staff
            .record(&transaction, now, Record::about(StaffAction::LoadFeed, &row.snapshot()))
            .await?;
        sources::row::ActiveModel { node_id: Set(Some(node)), ..row.into() }
            .update(&transaction)
            .await?;
        reads::interrupt(&transaction, source.id, now).await?;
        let id = reads::begin(&transaction, source.id, false, now).await?;
        transaction.commit().await?;
        let source = match source.with_stated_profile(shop) {
            Some(source) => {
                database.write_grouped(NoteShop { source, has_offers: true, now }).await?
            }
            None => source,
        };
        let calendar =
            Calendar::new(&source.schedule, &source.time_zone).map_err(SourceError::from)?;
        Ok(FileLoad {
            crawler: self,
            id,
            node,
            began: now.into(),
            expires_at: calendar.unseen_until(now).into(),
            ignored_parameters: catalogue::ignored_parameters(database.lookups(), &source.domain)
                .await?,
            source,
            keys: HashSet::new(),
            summary: PageSummary::default(),
        })
    }
}

struct FileLoad<'a> {
    crawler: &'a CrawlerState,
    /// Of its read.
    id: i64,
    node: i64,
    began: Moment,
    expires_at: Moment,
    source: Source,
    ignored_parameters: Vec<String>,
    /// Of the pages that it has stored.
    keys: HashSet<String>,
    summary: PageSummary,
}

impl FileLoad<'_> {
    async fn store_all(
        &mut self,
        file: File,
        progress: &watch::Sender<FeedReport>,
    ) -> Result<(), LoadError> {
        let mut parts = parts_of(file, &self.source, self.crawler.clock.now())?;
        let mut page = Vec::new();
        while let Some(part) = parts.recv().await {
            let part = part.map_err(|error| {
                progress.send_modify(|report| report.errors.push(error));
                std::io::Error::other("it has changed since it was checked")
            })?;
            let (offers, summary) = prepared(part.offers, &self.source, &self.crawler.suffixes);
            self.summary = PageSummary::total([self.summary, summary]);
            for offer in offers {
                let number = key_of(&offer)
                    .bytes()
                    .fold(0_u64, |sum, it| sum.wrapping_mul(61) ^ u64::from(it));
                if number.is_multiple_of(USUAL_PAGE_OFFERS) || page.len() == MOST_PAGE_OFFERS {
                    self.store(std::mem::take(&mut page), progress).await?;
                }
                page.push(offer);
            }
        }
        self.store(page, progress).await
    }

    async fn store(
        &mut self,
        offers: Vec<Offer>,
        progress: &watch::Sender<FeedReport>,
    ) -> Result<(), LoadError> {
        let Some(mut key) = offers.first().map(key_of) else { return Ok(()) };
        while !self.keys.insert(key.clone()) {
            key = digest(&[&key, &self.keys.len().to_string()]);
        }
        let (CrawlerState { database, suffixes, clock, .. }, source) = (self.crawler, &self.source);
        let place = (&source.url, PageKind::Feed);
        let mut observed = source_offers::observe(&offers, place, source, suffixes, clock.now());
        catalogue::drop_ignored_parameters(&mut observed, &self.ignored_parameters);
        let known =
            catalogue::known_pages(database.lookups(), source.id, PageSelection::Key(&key)).await?;
        let fingerprint = Some(ObservedOffer::fingerprint(&observed));
        let known = known.into_values().find(|known| known.fingerprint == fingerprint);
        let looks_unchanged = known.is_some();
        let page = KnownPage {
            role: PageRole::FilePart,
            read_id: self.id,
            expires_at: Some(self.expires_at),
            fingerprint,
            ..known.unwrap_or_default()
        };
        let visit = PageVisit {
            source_id: source.id,
            shop: source.domain.clone(),
            key,
            read_began: self.began,
            read_with: source.selectors_digest(),
            at: clock.now().into(),
            page,
            offers: Some(observed),
        };
        match store_page(database, self.node, visit, looks_unchanged).await? {
            PageStored::NotOurs => return Err(LoadError::Interrupted),
            PageStored::Changed(_, ignored_parameters) => {
                self.ignored_parameters = ignored_parameters
            }
            PageStored::Unchanged(_) => {}
        }
        progress.send_modify(|report| report.loaded += offers.len() as u64);
        Ok(())
    }

    async fn finish(self, report: &FeedReport) -> Result<(), LoadError> {
        let (database, source_id) = (&self.crawler.database, self.source.id);
        let outcome = match report {
            FeedReport { products: 0, .. } => ReadOutcome::Empty,
            FeedReport { wrong_rows: 0, .. } => ReadOutcome::Complete,
            _ => ReadOutcome::WrongRows,
        };
        let is_complete_feed = outcome == ReadOutcome::Complete;
        // One without rows counts like a pass over a listing, so it must come twice.
        let is_whole = is_complete_feed || report.rows == 0;
        if is_whole {
            queue::forget_where(database, source_id, &format!("read_id < {}", self.id)).await?;
        }
        let end = EndRead {
            node: self.node,
            read_id: self.id,
            first_read_id: self.id,
            next_due: None,
            pass_read_id: self.id,
            pass: Pass {
                source_id,
                shop: self.source.domain.clone(),
                is_whole,
                is_complete_feed,
                ended_at: self.crawler.clock.now().into(),
            },
            result: ReadResult {
                outcome,
                status: None,
                pages: 1,
                offers: report.products as usize,
                deals: 0,
                stated_total: None,
                goes_on: false,
                doubts: doubts::of_pages(&self.summary),
                left_for: None,
            },
        };
        match end_read(database, end).await? {
            ReadEnd::Done => Ok(()),
            _ => Err(LoadError::Interrupted),
        }
    }
}

fn key_of(offer: &Offer) -> String {
    let address = offer.url.as_ref().map(offer_address).unwrap_or_default();
    digest(&["file", &address, offer.title.as_deref().unwrap_or_default()])
}

fn prepared(
    mut offers: Vec<Offer>,
    source: &Source,
    suffixes: &Suffixes,
) -> (Vec<Offer>, PageSummary) {
    let summary = source_offers::prepare(&mut offers, PageKind::Feed, source, suffixes);
    (offers, summary)
}

/// Reads the file from its start on a thread of its own, one part ahead of whoever takes them.
fn parts_of(
    mut file: File,
    source: &Source,
    now: Timestamp,
) -> std::io::Result<mpsc::Receiver<Result<FeedPart, FeedError>>> {
    file.rewind()?;
    let (source, (sender, parts)) = (source.clone(), mpsc::channel(1));
    tokio::task::spawn_blocking(move || {
        let options = source.read_options(now);
        let read = |text: &str| {
            let page = source.page(&source.url, Some("text/plain; charset=utf-8"), text.as_bytes());
            extract::read_with(&page, &options).ok()
        };
        let send_all = || {
            let mut stream = FeedStream::open(BufReader::new(file), read)?;
            while let Some(part) = stream.next_part()?
                && sender.blocking_send(Ok(part)).is_ok()
            {}
            Ok(())
        };
        if let Err(error) = send_all() {
            _ = sender.blocking_send(Err(error));
        }
    });
    Ok(parts)
}
