//! The only code that can send a request to a shop, and it cannot send one impolitely.
//!
//! There are two doors, [`Gate::reader`] for a source's pages and [`Gate::check_link`], and one
//! loop behind both: address check, robots.txt (sources only), the host's turn, the do-not-fetch
//! list, the request, and then a retry or the next hop from the top. Whatever must outlive the
//! process, or be shared with others, is in a [`Ledger`].

mod address;
mod backlog;
mod body;
mod client;
mod connect_to;
mod contact;
mod fetch;
mod kept_connections;
mod ledger;
mod link;
pub mod robots;
pub mod signing;
mod source;
mod stop;
mod turn;

use std::sync::{Arc, PoisonError, RwLock};

pub use address::Address;
pub use backlog::BACKLOG_BYTES;
pub use client::{Page, Validators};
pub use connect_to::{ConnectTo, ConnectToError};
pub use contact::Contact;
pub use ledger::{
    Closed, HostState, LastTurn, Ledger, LedgerError, RobotsCopy, Turn, TurnEnd, TurnRequest,
};
pub use link::{LinkReport, LinkStep, LinkWatcher};
use model::clock::SharedClock;
pub use source::{ReadTerms, Reader};
pub use stop::Stop;
use tokio::sync::Semaphore;
pub use turn::LOGGED_WITHIN;

use crate::{backlog::Backlog, client::Client, signing::Key, source::RobotsQueue};

const LEDGER_SLOTS: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("cannot set up the HTTP client: {0}")]
pub struct SetupError(String);

pub struct Gate {
    client: Client,
    clock: SharedClock,
    ledger: Arc<dyn Ledger>,
    key: RwLock<Option<Arc<Key>>>,
    robots_queue: RobotsQueue,
    /// Scheduled reads queue here and not at the database. However many there are, the lookup
    /// before a request is then quick, and so is whatever a person is waiting for.
    ledger_slots: Semaphore,
    /// For writing down answers. With a queue of their own, fetched pages do not wait in memory
    /// behind every read that has yet to ask.
    answer_slots: Semaphore,
    backlog: Backlog,
}

impl Gate {
    pub fn new(
        ledger: Arc<dyn Ledger>,
        clock: SharedClock,
        contact: Contact,
        connect_to: ConnectTo,
    ) -> Result<Self, SetupError> {
        let client = Client::new(contact, connect_to)?;
        Ok(Self {
            client,
            clock,
            ledger,
            key: RwLock::default(),
            robots_queue: Default::default(),
            ledger_slots: Semaphore::new(LEDGER_SLOTS),
            answer_slots: Semaphore::new(LEDGER_SLOTS),
            backlog: Backlog::default(),
        })
    }

    /// Signs every request from now on with `key`.
    pub fn sign_with(&self, key: Key) {
        *self.key.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(key));
    }

    fn key(&self) -> Option<Arc<Key>> {
        self.key.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
