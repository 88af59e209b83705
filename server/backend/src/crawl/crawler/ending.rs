//! What a scheduled read comes to: whether its pass was whole, and what it doubts of itself.

use contract::crawl::{Doubt, ReadOutcome};
use jiff::Timestamp;
use sea_orm::DbErr;

use super::{
    read::RunningRead,
    task::ReadEnd,
    writes::{EndRead, ReadEnded},
};
use crate::{
    catalogue::Pass,
    crawl::reads::{ReadResult, doubts},
    platform::database::Database,
};

impl RunningRead<'_> {
    pub(super) async fn finish(self, next_due: Option<Timestamp>) -> Result<ReadEnd, DbErr> {
        end_read(&self.work.crawler.database, self.ending(next_due)).await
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
                is_whole: tally.is_whole,
                former_pages: Vec::new(),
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
            after: None,
        }
    }
}

pub(super) async fn end_read(database: &Database, mut end: EndRead) -> Result<ReadEnd, DbErr> {
    let (source, outcome) = (end.pass.source_id, end.result.outcome.code());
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
