//! The door for submitted links: one address, its redirects, and no body.

use std::time::Duration;

use async_trait::async_trait;
use model::{
    crawl::{LinkVerdict, RequestReason},
    limits::LIMITS,
};
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    Address, Gate, Page, Stop,
    fetch::{Fetch, RedirectChain, RequestOptions},
};

#[derive(Clone, Copy, Debug)]
pub enum LinkStep<'a> {
    Asking,
    Redirected(&'a Address),
    Retrying(Duration),
}

#[async_trait]
pub trait LinkWatcher: Send + Sync {
    /// Hears of each step before it is taken, and may end the check instead.
    async fn step(&self, step: LinkStep<'_>) -> Result<(), Stop>;
}

/// All that is learnt from a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkReport {
    pub verdict: LinkVerdict,
    pub status: Option<u16>,
    pub final_url: Url,
}

impl Gate {
    /// Fails only with [`Stop::Cancelled`] or [`Stop::Ledger`], when the check is still to be done.
    pub async fn check_link(
        &self,
        address: Address,
        watcher: &dyn LinkWatcher,
        cancel: CancellationToken,
    ) -> Result<LinkReport, Stop> {
        let mut chain = RedirectChain::new(address);
        let verdict = match self.follow_link(&mut chain, watcher, cancel).await {
            Ok(page) => verdict(&page),
            Err(stop @ (Stop::Cancelled | Stop::Ledger(_))) => return Err(stop),
            Err(Stop::Blocklisted) => LinkVerdict::OptedOut,
            Err(Stop::Refused { .. } | Stop::TooManyRedirects) => LinkVerdict::NoAnswer,
            Err(Stop::TimedOut) => LinkVerdict::TooSlow,
            Err(Stop::Network) => LinkVerdict::Unreachable,
            Err(_) => LinkVerdict::NotChecked,
        };
        Ok(LinkReport { verdict, status: chain.status, final_url: chain.address.url().clone() })
    }

    async fn follow_link(
        &self,
        chain: &mut RedirectChain,
        watcher: &dyn LinkWatcher,
        cancel: CancellationToken,
    ) -> Result<Page, Stop> {
        chain.address.clone().on_web_port()?;
        let options = RequestOptions {
            watcher: Some(watcher),
            ..RequestOptions::new(RequestReason::LinkCheck)
        };
        let mut fetch = Fetch::new(self, cancel, Some(LIMITS.link_patience), true);
        let mut since = self.clock.now();
        loop {
            let ready = fetch.wait(&options, &chain.address, since).await?;
            if self.ledger.is_link_cap_reached(chain.address.host(), self.clock.now()).await? {
                return Err(Stop::NoTurn);
            }
            if let Some(page) = fetch.advance(&options, chain, ready, &mut since).await? {
                return Ok(page);
            }
        }
    }
}

fn verdict(page: &Page) -> LinkVerdict {
    match page.status {
        _ if page.is_challenge() => LinkVerdict::RefusesBots,
        200..300 => LinkVerdict::Responds,
        404 | 410 => LinkVerdict::Gone,
        401 | 403 | 405 | 406 | 418 | 451 | 999 => LinkVerdict::RefusesBots,
        _ => LinkVerdict::NoAnswer,
    }
}
