//! What a scheduled read comes to: whether its pass was whole, and what it doubts of itself.

use contract::{
    crawl::{Doubt, ReadOutcome},
    limits::LIMITS,
};
use jiff::Timestamp;
use sea_orm::DbErr;

use super::{
    CrawlerState,
    read::RunningRead,
    task::ReadEnd,
    writes::{EndRead, ReadEnded},
};
use crate::{
    catalogue::{PageSummary, Pass, lowest_prices},
    crawl::reads::{ReadResult, doubts},
};

impl RunningRead<'_> {
    pub(super) async fn finish(self, next_due: Option<Timestamp>) -> Result<ReadEnd, DbErr> {
        let mut end = self.ending(next_due);
        let (source, outcome) = (self.source.id, end.result.outcome.code());
        let CrawlerState { database, .. } = &*self.work.crawler;
        loop {
            match database.write_grouped(end.clone()).await? {
                ReadEnded::GoesOn { after } => end.after = Some(after),
                ReadEnded::NotOurs => return Ok(ReadEnd::HandedBack),
                ReadEnded::Done { deals } => {
                    tracing::info!(source, outcome, deals, "read a source");
                    return Ok(ReadEnd::Done);
                }
            }
        }
    }

    fn ending(&self, next_due: Option<Timestamp>) -> EndRead {
        let at_place = |place: usize| self.known.get(&place.to_string());
        let carried = Vec::from_iter((1..self.first_place).filter_map(at_place));
        let got = || self.known.values().filter(|page| page.read_id == self.id);
        let products = lowest_prices(got().chain(carried.iter().copied())).len();
        let is_unfinished = self.stopped_at.is_some();
        let whole = match self.has_details_left || is_unfinished {
            _ if products == 0 => ReadOutcome::Empty,
            true => ReadOutcome::OverBudget,
            false => ReadOutcome::Complete,
        };
        let (outcome, status) = self.flaw.unwrap_or((whole, None));
        let is_whole = self.flaw.is_none() && products > 0 && !is_unfinished;
        let next_place = self.stopped_at.filter(|place| *place <= LIMITS.pass_pages as usize);

        let own = (self.first_place..).map_while(at_place).filter(|page| page.read_id == self.id);
        let listing = PageSummary::total(carried.iter().copied().chain(own).map(|it| it.summary));
        let signs = [
            (
                Doubt::FewerThanStated,
                is_whole
                    && !self.has_details_left
                    && doubts::falls_short(products, listing.stated_total),
            ),
            (Doubt::PassUnfinished, is_unfinished && !self.keeps_up(next_due)),
            (Doubt::PricesJumped, doubts::have_jumped(&self.earlier_prices, &lowest_prices(got()))),
        ];
        let mut doubts = doubts::of_pages(&listing);
        doubts.extend(signs.into_iter().filter_map(|(doubt, applies)| applies.then_some(doubt)));

        let former = self.known.keys().filter(|key| is_whole && !self.current.contains(*key));
        let left_for = self.reader.left_for().filter(|_| outcome == ReadOutcome::LeftDomain);
        EndRead {
            node: self.work.node,
            read_id: self.id,
            first_read_id: carried.iter().map(|page| page.read_id).fold(self.id, i64::min),
            next_due,
            next_place: next_place.and_then(|place| place.try_into().ok()),
            pass: Pass {
                source_id: self.source.id,
                shop: self.source.domain.clone(),
                is_whole,
                former_pages: former.cloned().collect(),
                ended_at: self.work.crawler.clock.now().into(),
            },
            result: ReadResult {
                outcome,
                status,
                pages: got().count(),
                offers: products,
                deals: 0,
                stated_total: listing.stated_total,
                goes_on: next_place.is_some(),
                doubts,
                left_for: left_for.map(str::to_owned),
            },
            after: None,
        }
    }

    /// Whether an earlier pass got beyond where this one stopped, and neither that page nor the
    /// first will have gone unseen too long when its turn can come at the earliest.
    fn keeps_up(&self, next_due: Option<Timestamp>) -> bool {
        let lasts = |place: usize, until: Option<Timestamp>| {
            let expiry = self.known.get(&place.to_string()).and_then(|page| page.expires_at);
            expiry.zip(until).is_some_and(|(expiry, until)| expiry >= until.into())
        };
        let after_next = next_due.and_then(|due| self.calendar.next_after(due));
        self.stopped_at.is_some_and(|place| lasts(place, next_due) && lasts(1, after_next))
    }
}
