//! From a moderator's act to the code that does it.

use contract::{
    domain::Domain,
    moderation::{Act, Blank, Done, Objection, StaffFlaw},
    problem::{Flaw, Problem},
};
use tokio::task::spawn_blocking;

use super::{
    Office,
    deals::Ruling,
    sources::{draft, flaw, refusal},
};
use crate::{
    audit::Staff,
    blocklist, deals,
    fault::fault,
    opt_out::DecideError,
    sources::{
        self,
        file::{Import, RowError},
    },
    spreadsheet::SheetError,
};

impl Office {
    pub(super) async fn perform(&self, staff: &Staff, act: Act) -> Result<Done, Problem> {
        let (database, suffixes, now) = (self.database(), self.suffixes(), self.now());
        let if_news = |news: bool| news.then_some(()).ok_or(Objection::Overtaken);
        match act {
            Act::Decide { request, decision, reply } => {
                match self.0.opt_out.decide(staff, request, decision, reply).await {
                    Ok(()) => {}
                    Err(DecideError::Database(cause)) => return Err(fault(cause)),
                    Err(_) => return Err(Objection::Overtaken.into()),
                }
            }
            Act::SetTemplate { decision, language, text } => {
                self.set_template(staff, decision, language, text).await.map_err(fault)?;
            }
            Act::TakeDown(domain) => {
                self.ownable(&domain)?;
                deals::take_down(database, staff, &domain, now).await.map_err(fault)?;
            }
            Act::LiftTakedown(domain) => {
                if_news(deals::lift_takedown(database, staff, &domain, now).await.map_err(fault)?)?;
            }
            Act::List(domain) => {
                self.ownable(&domain)?;
                let wider = domain.without_www().filter(|wider| self.ownable(wider).is_ok());
                blocklist::add(database, staff, &[domain], now).await.map_err(fault)?;
                return Ok(wider.map_or(Done::Plainly, |wider| Done::ListedNarrowly { wider }));
            }
            Act::Unlist { domain, reason } => {
                let removal = blocklist::remove(database, staff, &domain, &reason, now);
                if_news(removal.await.map_err(fault)?)?;
                let wider = blocklist::covering(database.pool(), &domain).await.map_err(fault)?;
                return Ok(wider.map_or(Done::Plainly, |by| Done::StillCovered { by: by.domain }));
            }
            Act::ImportList(file) => return self.import_list(staff, file).await,
            Act::AddSource(form) => {
                let added = sources::add(database, staff, suffixes, &draft(form), now).await;
                return added.map(Done::SourceAdded).map_err(refusal);
            }
            Act::EditSource(id, form) => {
                let edited = sources::edit(database, staff, suffixes, id, &draft(form), now).await;
                edited.map_err(refusal)?;
            }
            Act::ReadSource(id) => self.read_by_hand(staff, id).await?,
            Act::SetSourceState(id, state) => {
                sources::set_state(database, staff, id, state, now).await.map_err(refusal)?;
            }
            Act::ImportSources(file) => return self.import_sources(staff, file).await,
            Act::ApproveDeals(ids) => return self.on_deals(staff, &ids, Ruling::Approve).await,
            Act::EditDeal(id, edit) => {
                return self.on_deals(staff, &[id], Ruling::Edit(edit)).await;
            }
            Act::RefuseDeals { ids, reason } => {
                return self.on_deals(staff, &ids, Ruling::Refuse(reason)).await;
            }
            Act::ExpireDeals(ids) => return self.on_deals(staff, &ids, Ruling::Expire).await,
            Act::DismissReports(ids) => {
                return self.on_deals(staff, &ids, Ruling::DismissReports).await;
            }
        }
        Ok(Done::Plainly)
    }

    fn ownable(&self, domain: &Domain) -> Result<(), Problem> {
        let registrable = self.suffixes().registrable(domain);
        registrable.map(drop).map_err(|flaw| Problem::in_field(Blank::Domain.code(), flaw))
    }

    async fn on_deals(&self, staff: &Staff, ids: &[i64], ruling: Ruling) -> Result<Done, Problem> {
        match (self.rule(staff, ids, ruling).await.map_err(fault)?, ids.len() as u64) {
            (0, _) => Err(Objection::Overtaken.into()),
            (1, 1) => Ok(Done::Plainly),
            (changed, asked) => Ok(Done::Counted { changed, asked }),
        }
    }

    async fn import_list(&self, staff: &Staff, file: Vec<u8>) -> Result<Done, Problem> {
        use blocklist::file::ImportError;
        let suffixes = self.suffixes().clone();
        let domains = spawn_blocking(move || blocklist::file::parse(&file, &suffixes));
        let domains = domains.await.map_err(fault)?.map_err(|error| match error {
            ImportError::Sheet(cause) => bad_sheet(&cause),
            ImportError::Empty => bad_file(StaffFlaw::NoRows),
            ImportError::Row { row, cell, cause } => bad_row(row, cell, cause),
            ImportError::Encoding { row } => {
                bad_row(row, char::REPLACEMENT_CHARACTER.into(), StaffFlaw::NotUtf8)
            }
        })?;
        let changed = blocklist::add(self.database(), staff, &domains, self.now()).await;
        Ok(Done::Counted { changed: changed.map_err(fault)?, asked: domains.len() as u64 })
    }

    async fn import_sources(&self, staff: &Staff, file: Vec<u8>) -> Result<Done, Problem> {
        use sources::file::ImportError;
        let (suffixes, now) = (self.suffixes().clone(), self.now());
        let import = spawn_blocking(move || Import::parse(&file, &suffixes, now));
        let import = import.await.map_err(fault)?.map_err(|error| match error {
            ImportError::Sheet(cause) => bad_sheet(&cause),
            ImportError::Empty => bad_file(StaffFlaw::NoRows),
            ImportError::TooManyRows => bad_file(StaffFlaw::TooManyRows),
            ImportError::Row { row, cell, cause } => match cause {
                RowError::Encoding => bad_row(row, cell, StaffFlaw::NotUtf8),
                RowError::ExtraCells => bad_row(row, cell, StaffFlaw::ExtraCells),
                RowError::Source(cause) => match flaw(*cause) {
                    Ok((_, flaw)) => bad_row(row, cell, flaw),
                    Err(problem) => problem,
                },
            },
        })?;
        let asked = import.rows();
        let changed = import.add(self.database(), staff, now).await.map_err(fault)?;
        Ok(Done::Counted { changed, asked })
    }
}

fn bad_sheet(error: &SheetError) -> Problem {
    bad_file(match error {
        SheetError::TooLarge => StaffFlaw::FileTooLarge,
        SheetError::NotText => StaffFlaw::NotText,
    })
}

fn bad_file(flaw: StaffFlaw) -> Problem {
    Problem::in_field(Blank::File.code(), flaw)
}

fn bad_row(number: usize, cell: String, flaw: impl Into<Flaw>) -> Problem {
    Objection::Row { number, cell, flaw: flaw.into() }.into()
}
