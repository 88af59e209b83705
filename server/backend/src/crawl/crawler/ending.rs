//! What a scheduled read comes to: whether its pass was whole, and what it doubts of itself.

use jiff::Timestamp;
use model::crawl::{Doubt, ReadOutcome, SourceKind};
use sea_orm::DbErr;

use super::{
    read::RunningRead,
    store,
    task::ReadEnd,
    writes::{CountDeals, EndRead},
};
use crate::{
    catalogue::{self, Pass},
    crawl::reads::{ReadResult, doubts},
    deals,
    platform::database::Database,
};

impl RunningRead<'_> {
    pub(super) async fn finish(self, next_due: Option<Timestamp>) -> Result<ReadEnd, DbErr> {
        let database = &self.work.crawler.database;
        let end = end_read(database, self.ending(next_due)).await?;
        if matches!(end, ReadEnd::Done) && self.source.kind == SourceKind::Catalogue {
            let holds_all = self.tally.are_cards_unreliable;
            deals::follow_disputes(database, self.source.id, holds_all, self.now()).await?;
        }
        Ok(end)
    }

    fn ending(&self, next_due: Option<Timestamp>) -> EndRead {
        let tally = &self.tally;
        let (outcome, status) = tally.outcome();
        let mut doubts = doubts::of_pages(&tally.summary);
        doubts.extend(&tally.doubts);
        let have_jumped = doubts::have_jumped(&tally.prices_before, &tally.prices);
        doubts.extend(have_jumped.then_some(Doubt::PricesJumped));
        let left_for = self.reader.left_for().filter(|_| outcome == ReadOutcome::LeftDomain);
        EndRead {
            node: self.work.node,
            read_id: self.id,
            first_read_id: tally.first_read_id,
            next_due,
            pass_read_id: if tally.is_whole { self.id + 1 } else { self.pass_read_id },
            pass: Pass {
                source_id: self.source.id,
                shop: self.source.domain.clone(),
                // An empty feed counts like a pass over a listing, so it must come twice.
                is_whole: tally.is_whole || tally.is_one_feed && outcome == ReadOutcome::Empty,
                is_complete_feed: tally.is_whole && tally.is_one_feed,
                ended_at: self.now().into(),
            },
            result: ReadResult {
                outcome,
                status,
                pages: tally.pages,
                offers: tally.products,
                deals: 0,
                stated_total: tally.summary.stated_total,
                goes_on: tally.goes_on,
                doubts,
                left_for: left_for.map(str::to_owned),
            },
        }
    }
}

pub(super) async fn end_read(database: &Database, end: EndRead) -> Result<ReadEnd, DbErr> {
    let EndRead { read_id, first_read_id, .. } = end;
    let (pass, outcome) = (end.pass.clone(), end.result.outcome.code());
    if !database.write_grouped(end).await? {
        return Ok(ReadEnd::HandedBack);
    }
    store::end_pass(database, pass.clone()).await?;
    let source = pass.source_id;
    let deals = deals::count_since_read(database.lookups(), source, first_read_id);
    let deals = catalogue::in_turn(deals).await?;
    database.write_grouped(CountDeals { read_id, deals, pass }).await?;
    tracing::info!(source, outcome, deals, "read a source");
    Ok(ReadEnd::Done)
}
