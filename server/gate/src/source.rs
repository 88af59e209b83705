//! The door for sources: pages within one domain, each checked against robots.txt first.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use jiff::Timestamp;
use model::{
    crawl::{AddressError, Closure, RequestReason},
    domain::Domain,
    limits::LIMITS,
};
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    Address, Gate, Page, RobotsCopy, Stop, Validators,
    fetch::{Fetch, RedirectChain, RequestOptions},
    robots::{Rules, Verdict, whole_lines},
};

#[derive(Clone, Debug)]
pub struct ReadTerms {
    /// The approved registrable domain. No page outside it is requested.
    pub domain: Domain,
    /// For `Accept-Language`.
    pub language: Option<String>,
    pub by_hand: bool,
    /// The longest wait for one turn; `None` waits for as long as a `Crawl-delay` takes.
    pub patience: Option<Duration>,
    pub cancel: CancellationToken,
}

/// One read of one source.
pub struct Reader<'a> {
    fetch: Fetch<'a>,
    terms: ReadTerms,
    /// By origin, so that each copy is loaded and parsed once a read.
    copies: HashMap<String, KnownRules>,
    sent: bool,
    left_for: Option<String>,
}

struct KnownRules {
    rules: Rules,
    expires: Timestamp,
}

impl Gate {
    pub fn reader(&self, terms: ReadTerms) -> Reader<'_> {
        let fetch = Fetch::new(self, terms.cancel.clone(), terms.patience, terms.by_hand);
        Reader { fetch, terms, copies: HashMap::new(), sent: false, left_for: None }
    }
}

impl Reader<'_> {
    /// The answer that `url` finally leads to, whatever its status.
    pub async fn page(&mut self, url: &Url, validators: Option<&Validators>) -> Result<Page, Stop> {
        self.sent = false;
        let clock = &self.fetch.gate.clock;
        let language = self.terms.language.clone();
        let reason = if self.terms.by_hand { RequestReason::ByHand } else { RequestReason::Source };
        let options = RequestOptions {
            language: language.as_deref(),
            validators,
            ..RequestOptions::new(reason)
        };
        let mut chain = RedirectChain::new(Address::new(url.clone())?);
        let mut since = clock.now();
        let mut renewed = false;
        loop {
            if !chain.address.domain().is_some_and(|host| self.terms.domain.covers(host)) {
                self.left_for = Some(chain.address.host().to_owned());
                return Err(Stop::LeftDomain);
            }
            let expires = self.consult_robots(&chain.address).await?;
            let ready = self.fetch.wait(&options, &chain.address, since).await?;
            // The copy ran out during the wait. Only once, or with a `Crawl-delay` near the copy's
            // lifetime robots.txt would take every turn.
            if clock.now() >= expires && !std::mem::replace(&mut renewed, true) {
                continue;
            }
            self.sent = true;
            if let Some(page) = self.fetch.advance(&options, &mut chain, ready, &mut since).await? {
                return Ok(page);
            }
        }
    }

    /// Passes unless robots.txt refuses `url`, which is not requested. An address outside the
    /// approved domain is left to [`Self::page`] to refuse.
    pub async fn ensure_allowed(&mut self, url: &Url) -> Result<(), Stop> {
        self.sent = false;
        let address = Address::new(url.clone())?;
        if address.domain().is_some_and(|host| self.terms.domain.covers(host)) {
            self.consult_robots(&address).await?;
        }
        Ok(())
    }

    /// Whether the latest call of [`Self::page`] got as far as asking for the page.
    pub fn sent_for_last_page(&self) -> bool {
        self.sent
    }

    /// The host behind the latest [`Stop::LeftDomain`].
    pub fn left_for(&self) -> Option<&str> {
        self.left_for.as_deref()
    }

    /// What robots.txt said about `url`, if this read has consulted its origin's.
    pub fn robots_verdict(&self, url: &Url) -> Option<Verdict> {
        Some(self.copies.get(&url.origin().ascii_serialization())?.rules.verdict(url))
    }

    /// The sitemaps in the approved domain that robots.txt names. `None` if this read has consulted
    /// no robots.txt.
    pub fn sitemaps(&self) -> Option<Vec<Url>> {
        let named = self.copies.iter().flat_map(|(origin, known)| {
            let resolve = move |name: &String| Address::typed(origin).ok()?.join(name).ok();
            known.rules.sitemaps().iter().filter_map(resolve)
        });
        let approved =
            named.filter(|it| it.domain().is_some_and(|it| self.terms.domain.covers(it)));
        let sitemaps = BTreeSet::from_iter(approved.map(|address| address.url().clone()));
        (!self.copies.is_empty()).then(|| Vec::from_iter(sitemaps))
    }

    /// Passes if robots.txt allows the address, and says until when that answer holds.
    async fn consult_robots(&mut self, address: &Address) -> Result<Timestamp, Stop> {
        let origin = address.origin();
        let now = self.fetch.gate.clock.now();
        let known = match self.copies.remove(&origin).filter(|known| now < known.expires) {
            Some(known) => known,
            None => self.rules(address).await?,
        };
        let (allowed, expires) = (known.rules.verdict(address.url()).allowed, known.expires);
        self.copies.insert(origin, known);
        if allowed { Ok(expires) } else { Err(Stop::Disallowed) }
    }

    async fn rules(&mut self, address: &Address) -> Result<KnownRules, Stop> {
        // The failure that closed the host may be another origin's.
        if self.terms.by_hand
            && let Some(closed) = self.fetch.gate.ledger.host_state(address).await?.closed
            && closed.origin != address.origin()
            && self.fetch.gate.clock.now() < closed.until()
        {
            self.copy(&Address::typed(&closed.origin)?).await?;
        }
        let copy = self.copy(address).await?;
        let expires = copy.fetched_at + LIMITS.robots_lifetime;
        match copy.closure {
            Some(closure) => Err(Stop::Closed { closure, until: expires }),
            None => Ok(KnownRules { rules: Rules::parse(&copy.body), expires }),
        }
    }

    async fn stored_copy(&self, origin: &str) -> Result<Option<RobotsCopy>, Stop> {
        let _slot = self.fetch.slot().await;
        Ok(self.fetch.gate.ledger.robots(origin).await?)
    }

    /// The stored copy while it is good, and otherwise a new one.
    async fn copy(&mut self, address: &Address) -> Result<RobotsCopy, Stop> {
        let Gate { ledger, clock, robots_queue, .. } = self.fetch.gate;
        let origin = address.origin();
        let place = robots_queue.place(&origin);
        let _front = self.fetch.queue(place.lock()).await?;

        let by_hand = self.terms.by_hand;
        let is_good = |copy: &RobotsCopy| {
            let asks_again = by_hand && copy.closure == Some(Closure::RobotsUnobtainable);
            clock.now() < copy.fetched_at + LIMITS.robots_lifetime && !asks_again
        };
        let mut stored = self.stored_copy(&origin).await?;
        if let Some(copy) = stored.take_if(|copy| is_good(copy)) {
            return Ok(copy);
        }

        let options = RequestOptions {
            even_if_closed: by_hand,
            ..RequestOptions::new(RequestReason::Robots)
        };
        let mut chain = RedirectChain::new(address.join("/robots.txt")?);
        let mut since = clock.now();
        let answer = loop {
            let ready = match self.fetch.wait(&options, &chain.address, since).await {
                Ok(ready) => ready,
                Err(stop) => break Err(stop),
            };
            // Another process may have asked while we waited.
            if let Some(copy) = self.stored_copy(&origin).await?.filter(is_good) {
                return Ok(copy);
            }
            let answer = self.fetch.advance(&options, &mut chain, ready, &mut since).await;
            if let Some(answer) = answer.transpose() {
                break answer;
            }
        };

        let fetched_at = clock.now();
        let copy = match file_in(answer, &chain)?.and_then(|body| copy_of(body, fetched_at)) {
            Some(copy) => copy,
            None => RobotsCopy {
                fetched_at,
                // A file that fails today does not take back what it asked for yesterday.
                crawl_delay: stored.and_then(|copy| copy.crawl_delay),
                closure: Some(Closure::RobotsUnobtainable),
                body: Vec::new(),
            },
        };
        self.fetch.insist(|| ledger.keep_robots(address, &copy)).await?;
        Ok(copy)
    }
}

/// The file that an answer amounts to; `None` when it cannot be obtained. Fails when the stop says
/// nothing about the file.
fn file_in(answer: Result<Page, Stop>, chain: &RedirectChain) -> Result<Option<Vec<u8>>, Stop> {
    match answer {
        Ok(page) if page.cut => Ok(Some(whole_lines(&page.body).to_vec())),
        Ok(page) if page.is_success() => Ok(Some(page.body)),
        Ok(page) => Ok((400..500).contains(&page.status).then(Vec::new)),
        Err(
            stop @ (Stop::NoTurn
            | Stop::Paused
            | Stop::NoContact
            | Stop::Cancelled
            | Stop::Ledger(_)),
        ) => Err(stop),
        Err(
            stop @ (Stop::Blocklisted
            | Stop::Closed { .. }
            | Stop::Resting { .. }
            | Stop::Address(AddressError::NotPublic)),
        ) if chain.status.is_none() => Err(stop),
        Err(Stop::Blocklisted) if chain.redirects == 0 => Err(Stop::Blocklisted),
        Err(_) => Ok(None),
    }
}

/// `None` if the file cannot be understood, which is not the same as having no rules.
fn copy_of(body: Vec<u8>, fetched_at: Timestamp) -> Option<RobotsCopy> {
    let rules = Some(Rules::parse(&body)).filter(Rules::is_understood)?;
    let closure = rules.delay_too_long().then_some(Closure::CrawlDelayTooLong);
    let crawl_delay = rules.crawl_delay().filter(|_| closure.is_none());
    let crawl_delay = crawl_delay.map(Duration::from_secs_f64);
    Some(RobotsCopy { fetched_at, crawl_delay, closure, body })
}

/// Lets one task of this process at a time obtain an origin's robots.txt.
#[derive(Default)]
pub(crate) struct RobotsQueue(Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>);

impl RobotsQueue {
    fn place(&self, origin: &str) -> Arc<tokio::sync::Mutex<()>> {
        let mut origins = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(place) = origins.get(origin).and_then(Weak::upgrade) {
            return place;
        }
        // Sweeping only when the map would grow keeps the cost per call constant.
        if origins.len() == origins.capacity() {
            origins.retain(|_, place| place.strong_count() > 0);
        }
        let place = Arc::default();
        origins.insert(origin.to_owned(), Arc::downgrade(&place));
        place
    }
}
