//! The places of members' deals in the order `best`.
//!
//! They take every fifth card at most, for as long as there are other deals. A deal in its first day
//! gets the next such card, unless it is voted below zero. Any other waits until its rank is due.

use std::{collections::VecDeque, time::Duration};

use contract::deal::DealCursor;
use jiff::Timestamp;
use sea_orm::DbErr;

use super::{
    filter::Filter,
    order::{Order, Place},
    scan::{Candidate, QueryPlan, Scan, ScanRange},
};

const OTHERS_BETWEEN: i64 = 4;
const NEW_FOR: Duration = Duration::from_hours(24);
const NEW_ORDER: Order = Order { rank: "heat", index: "listed_submitted_by_heat" };
const OLDER_ORDER: Order = Order { rank: "rank", index: "listed_submitted_by_rank" };
/// Begins this part of a cursor's state. What follows it there never begins with a negative number.
const STATE_MARK: i64 = -1;

#[derive(Default)]
pub struct MemberCards {
    new: Queue,
    older: Queue,
    /// In microseconds. It is the same on every page, or a deal could be in both queues.
    new_since: i64,
    /// How many other cards have come since the last member's.
    others: i64,
}

struct Queue {
    waiting: VecDeque<Candidate>,
    /// The place of the last that was shown.
    shown_to: Place,
}

impl Default for Queue {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), shown_to: Place::START }
    }
}

impl Queue {
    async fn fill(&mut self, mut scan: Scan<'_>, order: Order, limit: usize) -> Result<(), DbErr> {
        scan.order = order;
        let plan = match scan.is_on_sqlite() {
            true => QueryPlan::Index(order.index),
            false => QueryPlan::PlannersChoice,
        };
        let range = ScanRange { after: Some(self.shown_to), limit };
        scan.fetch(plan, &[], range).await.map(|found| self.waiting = found.into())
    }

    fn take(&mut self) -> Option<Candidate> {
        self.waiting.pop_front().inspect(|card| self.shown_to = card.place())
    }
}

impl MemberCards {
    /// Enough for a page of `limit` cards. It takes its own part out of the state of `after`.
    pub async fn read(
        scan: &Scan<'_>,
        after: Option<&mut DealCursor>,
        limit: usize,
        now: Timestamp,
    ) -> Result<Self, DbErr> {
        let mut cards = Self { new_since: (now - NEW_FOR).as_microsecond(), ..Self::default() };
        if let Some(DealCursor { state, .. }) = after
            && let Some(&[STATE_MARK, since, others, heat, new, rank, older]) = state.first_chunk()
        {
            (cards.new_since, cards.others) = (since, others.clamp(0, OTHERS_BETWEEN));
            cards.new.shown_to = Place { rank: heat, id: new };
            cards.older.shown_to = Place { rank, id: older };
            state.drain(..7);
        }
        let countries = (!scan.countries.is_empty()).then(|| Filter::any(&scan.countries));
        let scan = scan.with([Filter::new("is_submitted", [])].into_iter().chain(countries));
        // Votes are all that sets its heat apart from its time.
        let is_new = "(heat > ? AND published_at > ? AND heat >= published_at)";
        let part =
            |condition| scan.with([Filter::new(condition, [cards.new_since; 2].map(Into::into))]);
        let (new, older) = (part(is_new.to_owned()), part(format!("NOT {is_new}")));
        cards.new.fill(new, NEW_ORDER, limit + 1).await?;
        cards.older.fill(older, OLDER_ORDER, limit + 1).await?;
        Ok(cards)
    }

    /// The member's deal that comes before the next other deal, which has `rank` if there is any.
    pub fn take_before(&mut self, rank: Option<i64>) -> Option<Candidate> {
        let has_turn = rank.is_none() || self.others == OTHERS_BETWEEN;
        let is_due = self.older.waiting.front().is_some_and(|next| Some(next.place) > rank);
        let card = match has_turn {
            true => self.new.take().or_else(|| is_due.then(|| self.older.take())?),
            false => None,
        };
        self.others = if card.is_some() { 0 } else { OTHERS_BETWEEN.min(self.others + 1) };
        card
    }

    pub fn any_left(&self) -> bool {
        !self.new.waiting.is_empty() || !self.older.waiting.is_empty()
    }

    /// What a cursor's state begins with. Nothing, if the list has no member's deal.
    pub fn state(&self) -> Vec<i64> {
        let [new, older] = [self.new.shown_to, self.older.shown_to];
        if !self.any_left() && [new, older] == [Place::START; 2] {
            return Vec::new();
        }
        vec![STATE_MARK, self.new_since, self.others, new.rank, new.id, older.rank, older.id]
    }
}
