//! The loop behind both doors.

use std::{collections::HashMap, time::Duration};

use jiff::Timestamp;
use model::{
    crawl::{RequestOutcome, RequestReason},
    limits::LIMITS,
};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio_util::sync::CancellationToken;

use crate::{
    Address, Gate, HostState, LastTurn, LedgerError, LinkStep, LinkWatcher, Page, Stop, Turn,
    TurnEnd, TurnRequest, Validators,
    client::Request,
    turn::{ObservedTurn, START_WITHIN, between},
};

/// How often a held turn is looked at.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// What a source adds to its gap so that a waiting link check gets in first.
const COURTESY: Duration = Duration::from_secs(3);
/// How many times, a second apart, a write that holds a promise is tried.
const WRITE_TRIES: u32 = 600;

/// What a request is for, and so which rules it is under.
#[derive(Clone, Copy)]
pub(crate) struct RequestOptions<'a> {
    pub reason: RequestReason,
    pub language: Option<&'a str>,
    pub validators: Option<&'a Validators>,
    pub watcher: Option<&'a dyn LinkWatcher>,
    /// Staff may ask a closed host for robots.txt.
    pub even_if_closed: bool,
}

impl RequestOptions<'_> {
    pub fn new(reason: RequestReason) -> Self {
        Self { reason, language: None, validators: None, watcher: None, even_if_closed: false }
    }

    fn is_link(&self) -> bool {
        self.reason == RequestReason::LinkCheck
    }

    fn redirects(&self) -> u32 {
        match self.reason {
            RequestReason::Source | RequestReason::ByHand => LIMITS.source_redirects,
            RequestReason::Robots => LIMITS.robots_redirects,
            RequestReason::LinkCheck => LIMITS.link_redirects,
        }
    }

    async fn report(&self, step: LinkStep<'_>) -> Result<(), Stop> {
        match self.watcher {
            Some(watcher) => watcher.step(step).await,
            None => Ok(()),
        }
    }
}

/// One address, followed through its redirects and retries.
pub(crate) struct RedirectChain {
    pub address: Address,
    pub redirects: u32,
    retries: usize,
    /// The status of the latest answer.
    pub status: Option<u16>,
}

impl RedirectChain {
    pub fn new(address: Address) -> Self {
        Self { address, redirects: 0, retries: 0, status: None }
    }
}

/// A series of requests by one caller.
pub(crate) struct Fetch<'a> {
    pub gate: &'a Gate,
    /// Ends any wait. A request that is under way is finished first.
    cancel: CancellationToken,
    /// The longest wait for one turn.
    patience: Option<Duration>,
    /// A person is waiting, so it goes ahead of scheduled reads at the ledger.
    attended: bool,
    sightings: HashMap<String, ObservedTurn>,
}

/// The host may be asked now, if nobody takes the turn after this one first.
pub(crate) struct ReadyHost(HostState);

impl<'a> Fetch<'a> {
    pub fn new(
        gate: &'a Gate,
        cancel: CancellationToken,
        patience: Option<Duration>,
        attended: bool,
    ) -> Self {
        Self { gate, cancel, patience, attended, sightings: HashMap::new() }
    }

    /// To be held while using the ledger.
    pub async fn slot(&self) -> Option<SemaphorePermit<'a>> {
        self.place_in(&self.gate.ledger_slots).await
    }

    async fn place_in(&self, slots: &'a Semaphore) -> Option<SemaphorePermit<'a>> {
        if self.attended { None } else { slots.acquire().await.ok() }
    }

    /// Waits until the host may be asked. `since` is when the caller began to wait for this turn.
    pub async fn wait(
        &mut self,
        options: &RequestOptions<'_>,
        address: &Address,
        since: Timestamp,
    ) -> Result<ReadyHost, Stop> {
        let Gate { ledger, clock, client, .. } = self.gate;
        if !client.has_contact_for(address) {
            return Err(Stop::NoContact);
        }
        loop {
            let slot = self.slot().await;
            if self.cancel.is_cancelled() {
                return Err(Stop::Cancelled);
            }
            let mut host_state = ledger.host_state(address).await?;
            drop(slot);
            let now = clock.now();
            admit(options, &host_state, now)?;
            let Some(turn) = host_state.last_turn else { return Ok(ReadyHost(host_state)) };
            let observed = ObservedTurn::of(turn, self.sightings.get(address.host()).copied(), now);
            self.sightings.insert(address.host().to_owned(), observed);

            let start = observed.next_start(gap(options, &host_state));
            if start <= now {
                return Ok(ReadyHost(host_state));
            }
            if observed.rest() > LIMITS.retry_after_wait
                && let Some(until) = turn.rest_until.filter(|until| *until > now)
            {
                return Err(Stop::Resting { until });
            }
            let wake = if turn.held { start.min(now + LOOK_EVERY) } else { start };
            if self.patience.is_some_and(|patience| wake > since + patience) {
                return Err(Stop::NoTurn);
            }
            if options.is_link() && !turn.wanted {
                ledger.want_turn(address.host()).await?;
                host_state.last_turn = Some(LastTurn { wanted: true, ..turn });
            }
            self.sleep(between(clock.now(), wake)).await?;
            if !turn.held {
                return Ok(ReadyHost(host_state));
            }
        }
    }

    /// Sends the trail's next request. Returns the final answer, or `None` when the caller must
    /// start again from the top: for a retry, for the next hop, or because the turn was lost.
    pub async fn advance(
        &mut self,
        options: &RequestOptions<'_>,
        chain: &mut RedirectChain,
        ready: ReadyHost,
        waiting_since: &mut Timestamp,
    ) -> Result<Option<Page>, Stop> {
        let Some(page) = self.take_turn(options, &chain.address, ready).await? else {
            return Ok(None);
        };
        chain.status = Some(page.status);
        if page.is_refusal() {
            let asked = page.retry_after(self.gate.clock.now()).unwrap_or_default();
            let ladder = LIMITS.retry_waits.get(chain.retries);
            let Some(&step) = ladder.filter(|_| asked <= LIMITS.retry_after_wait) else {
                return Err(Stop::Refused { status: page.status });
            };
            chain.retries += 1;
            let wait = step.max(asked);
            options.report(LinkStep::Retrying(wait.max(LIMITS.spacing))).await?;
            self.sleep(wait).await?;
        } else if let Some(location) = page.redirect() {
            if chain.redirects == options.redirects() {
                return Err(Stop::TooManyRedirects);
            }
            let next = chain.address.join(&location)?;
            chain.address = if options.is_link() { next.on_web_port()? } else { next };
            (chain.redirects, chain.retries) = (chain.redirects + 1, 0);
            options.report(LinkStep::Redirected(&chain.address)).await?;
        } else if page.is_undecodable {
            return Err(Stop::Undecodable);
        } else {
            return Ok(Some(page));
        }
        *waiting_since = self.gate.clock.now();
        Ok(None)
    }

    /// `None` when the turn went to someone else, and nothing was sent.
    async fn take_turn(
        &mut self,
        options: &RequestOptions<'_>,
        address: &Address,
        ReadyHost(waited_for): ReadyHost,
    ) -> Result<Option<Page>, Stop> {
        let Gate { ledger, clock, .. } = self.gate;
        let url = address.url();
        let url = &match url.query() {
            // A visitor's query may say who they are.
            Some(_) if options.is_link() => format!("{}?…", &url[..url::Position::AfterPath]),
            _ => url.to_string(),
        };
        let slot = self.slot().await;
        if !self.attended {
            self.cancel.run_until_cancelled(self.gate.backlog.has_room()).await;
        }
        if self.cancel.is_cancelled() {
            return Err(Stop::Cancelled);
        }
        let (after, at) = (waited_for.last_turn, clock.now());
        let request = TurnRequest { host: address.host(), after, at, url, reason: options.reason };
        let Some(turn) = ledger.take_turn(request).await? else { return Ok(None) };

        let is_clear = self.last_look(options, address, &waited_for, at).await;
        drop(slot);
        let result = match is_clear {
            Ok(true) => self.send(options, address).await.map(Some),
            Ok(false) => Ok(None),
            Err(stop) => Err(stop),
        };
        self.end_turn(&turn, &result).await?;
        result
    }

    /// Consults the do-not-fetch list, as the last thing before the request. Returns whether the
    /// turn taken at `taken` is still ours, and the shop has asked for no longer wait meanwhile.
    async fn last_look(
        &self,
        options: &RequestOptions<'_>,
        address: &Address,
        waited_for: &HostState,
        taken: Timestamp,
    ) -> Result<bool, Stop> {
        let Gate { ledger, clock, .. } = self.gate;
        let look = async {
            options.report(LinkStep::Asking).await?;
            Ok::<_, Stop>(ledger.host_state(address).await?)
        };
        let host_state = tokio::select! {
            host_state = look => host_state?,
            () = clock.time_limit(START_WITHIN) => {
                return Err(Stop::Ledger("the do-not-fetch list did not answer in time".into()));
            }
        };
        let now = clock.now();
        admit(options, &host_state, now)?;
        let rest = |host_state: &HostState| host_state.last_turn.and_then(|turn| turn.rest_until);
        let delay_grew = !options.is_link() && host_state.crawl_delay > waited_for.crawl_delay;
        Ok(between(taken, now) <= START_WITHIN
            && !delay_grew
            && rest(&host_state) == rest(waited_for))
    }

    async fn send(&self, options: &RequestOptions<'_>, address: &Address) -> Result<Page, Stop> {
        let Gate { client, clock, backlog, .. } = self.gate;
        let limit = if options.is_link() { LIMITS.link_timeout } else { LIMITS.source_timeout };
        let key = self.gate.key();
        let request = Request {
            address,
            reason: options.reason,
            language: options.language,
            validators: options.validators,
            key: key.as_deref(),
            now: clock.now(),
        };
        let mut page = tokio::select! {
            biased;
            () = clock.time_limit(limit) => return Err(Stop::TimedOut),
            answer = client.send(request) => answer?,
        };
        page.share = (!self.attended).then(|| backlog.add(page.body.len()));
        Ok(page)
    }

    async fn end_turn(
        &mut self,
        turn: &Turn,
        result: &Result<Option<Page>, Stop>,
    ) -> Result<(), Stop> {
        let at = self.gate.clock.now();
        let (outcome, page) = match result {
            Ok(Some(page)) => (Some(RequestOutcome::Answered), Some(page)),
            Err(Stop::TimedOut) => (Some(RequestOutcome::TimedOut), None),
            Err(Stop::Network) => (Some(RequestOutcome::NetworkError), None),
            Ok(None) | Err(_) => (None, None),
        };
        let rest_until = page.and_then(|page| page.retry_after(at)).map(|rest| at + rest);
        let end = TurnEnd { at, outcome, status: page.map(|page| page.status), rest_until };
        let ended = LastTurn { number: turn.number, held: false, at, rest_until, wanted: false };
        self.sightings.insert(turn.host.clone(), ObservedTurn { turn: ended, since: at });
        self.insist(|| self.gate.ledger.end_turn(turn, end)).await
    }

    /// Outlasts a database outage, because forgetting what a shop just told us (a `Retry-After`, a
    /// failed robots.txt) would break a promise later.
    pub async fn insist<F>(&self, write: impl Fn() -> F) -> Result<(), Stop>
    where
        F: Future<Output = Result<(), LedgerError>>,
    {
        for _ in 1..WRITE_TRIES {
            let slot = self.place_in(&self.gate.answer_slots).await;
            let written = write().await;
            drop(slot);
            match written {
                Err(error) if !self.cancel.is_cancelled() => {
                    tracing::debug!(%error, "the ledger is away; trying again");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                result => return Ok(result?),
            }
        }
        Ok(write().await?)
    }

    /// Waits for `place` in a queue on the same terms as for a turn.
    pub async fn queue<T>(&self, place: impl Future<Output = T>) -> Result<T, Stop> {
        tokio::select! {
            biased;
            front = place => Ok(front),
            () = self.cancel.cancelled() => Err(Stop::Cancelled),
            () = self.gate.clock.sleep(self.patience.unwrap_or_default()),
                if self.patience.is_some() => Err(Stop::NoTurn),
        }
    }

    async fn sleep(&self, duration: Duration) -> Result<(), Stop> {
        let sleep = self.gate.clock.sleep(duration);
        self.cancel.run_until_cancelled(sleep).await.ok_or(Stop::Cancelled)
    }
}

/// Whether the host may be asked at all.
fn admit(options: &RequestOptions<'_>, host_state: &HostState, now: Timestamp) -> Result<(), Stop> {
    if host_state.blocklisted {
        return Err(Stop::Blocklisted);
    }
    if host_state.paused {
        return Err(Stop::Paused);
    }
    match &host_state.closed {
        Some(closed) if now < closed.until() && !options.is_link() && !options.even_if_closed => {
            Err(Stop::Closed { closure: closed.closure, until: closed.until() })
        }
        _ => Ok(()),
    }
}

fn gap(options: &RequestOptions<'_>, host_state: &HostState) -> Duration {
    if options.is_link() {
        return LIMITS.spacing;
    }
    let wanted = host_state.last_turn.is_some_and(|turn| turn.wanted);
    let spacing = if wanted { LIMITS.spacing + COURTESY } else { LIMITS.spacing };
    spacing.max(host_state.crawl_delay.unwrap_or_default())
}
