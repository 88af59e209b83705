//! A database that is slow at the worst moment, which a real one cannot be made to be on cue.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use gate::{
    Address, Gate, HostState, LastTurn, Ledger, LedgerError, LinkStep, LinkWatcher, RobotsCopy,
    Stop, Turn, TurnEnd, TurnRequest,
};
use model::clock::Clock;
use testkit::{FakeShop, SkippingClock};
use tokio_util::sync::CancellationToken;

struct SlowOnce {
    clock: Arc<SkippingClock>,
    last_turn: Mutex<Option<LastTurn>>,
    /// Whether the first turn is slow to be taken, or else its list lookup never answers.
    slow_to_take: bool,
}

#[async_trait]
impl Ledger for SlowOnce {
    async fn host_state(&self, _: &Address) -> Result<HostState, LedgerError> {
        let last_turn = *self.last_turn.lock().unwrap();
        if !self.slow_to_take && last_turn.is_some_and(|turn| turn.held) {
            // By now the gate has set its time limit.
            tokio::task::yield_now().await;
            self.clock.advance(Duration::from_secs(6));
            std::future::pending::<()>().await;
        }
        Ok(HostState { last_turn, ..HostState::default() })
    }

    async fn take_turn(&self, request: TurnRequest<'_>) -> Result<Option<Turn>, LedgerError> {
        let number = request.after.map_or(1, |turn| turn.number + 1);
        let turn = LastTurn { number, held: true, at: request.at, rest_until: None, wanted: false };
        *self.last_turn.lock().unwrap() = Some(turn);
        if self.slow_to_take && number == 1 {
            self.clock.sleep(Duration::from_secs(30)).await;
        }
        Ok(Some(Turn { host: request.host.to_owned(), number, request_id: number }))
    }

    async fn end_turn(&self, _: &Turn, end: TurnEnd) -> Result<(), LedgerError> {
        let mut turn = self.last_turn.lock().unwrap();
        *turn = turn.map(|turn| LastTurn { held: false, at: end.at, ..turn });
        Ok(())
    }

    async fn want_turn(&self, _: &str) -> Result<(), LedgerError> {
        Ok(())
    }

    async fn robots(&self, _: &str) -> Result<Option<RobotsCopy>, LedgerError> {
        unreachable!("a link check does not consult robots.txt")
    }

    async fn keep_robots(&self, _: &Address, _: &RobotsCopy) -> Result<(), LedgerError> {
        unreachable!("a link check does not consult robots.txt")
    }
}

struct Unwatched;

#[async_trait]
impl LinkWatcher for Unwatched {
    async fn step(&self, _: LinkStep<'_>) -> Result<(), Stop> {
        Ok(())
    }
}

/// Whether the check was done, and when its request arrived.
async fn check(slow_to_take: bool) -> (bool, Vec<f64>) {
    let clock = SkippingClock::at("2027-01-04T10:00:00Z");
    let shop = FakeShop::start(&clock).await;
    let ledger = SlowOnce { clock: clock.clone(), last_turn: Mutex::default(), slow_to_take };
    let site = "https://deals.example".parse().unwrap();
    let gate = Gate::new(
        Arc::new(ledger),
        clock,
        url::Url::into(site),
        shop.connect_to().parse().unwrap(),
    );
    let address = Address::typed("http://shop.example/").unwrap();
    let report = gate.unwrap().check_link(address, &Unwatched, CancellationToken::new()).await;
    (report.is_ok(), shop.times("shop.example/"))
}

#[tokio::test]
async fn a_turn_that_others_may_think_abandoned_is_given_back_unused() {
    assert_eq!(check(true).await, (true, vec![32.0]));
}

#[tokio::test]
async fn nothing_is_sent_when_the_list_does_not_answer() {
    assert_eq!(check(false).await, (false, vec![]));
}
