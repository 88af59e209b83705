//! The dashboard's imports, with what is wrong in a file as a code that can be translated.

use contract::{
    field_error::{FieldError, StaffFieldError},
    moderation::FormField,
    problem::{ActionError, Problem},
};
use service::{
    fault::{OrFault, fault},
    staff::{ActionRequest, ActionResult, ImportPreview, WwwRows},
};
use tokio::task::spawn_blocking;

use super::{Moderation, sources::field_error};
use crate::{
    audit::Staff,
    blocklist::{
        self,
        file::{DomainFile, DomainImportError, WwwNames},
    },
    crawl::sources::{
        self,
        file::{Import, RowError},
    },
    spreadsheet::SheetError,
};

impl Moderation {
    pub(super) async fn import_blocklist(
        &self,
        staff: &Staff,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        let (file, is_ticked) = (request.file()?, request.is_ticked(FormField::WholeDomain));
        let www = if is_ticked { WwwNames::Widen } else { WwwNames::Keep };
        let suffixes = self.suffixes().clone();
        let domains = spawn_blocking(move || DomainFile::parse(&file[..], &suffixes, www));
        let domains = domains.await.or_fault()?.map_err(|error| match error {
            DomainImportError::Sheet(cause) => bad_sheet(&cause),
            DomainImportError::Empty => bad_file(StaffFieldError::NoRows),
            DomainImportError::Row { row, cell, cause } => bad_row(row, cell, cause),
            DomainImportError::SeveralDomains { row, cell } => {
                bad_row(row, cell, StaffFieldError::SeveralDomains)
            }
            DomainImportError::Encoding { row } => {
                bad_row(row, char::REPLACEMENT_CHARACTER.into(), StaffFieldError::Undecodable)
            }
        })?;
        if request.is_ticked(FormField::DryRun) {
            let preview = blocklist::import::preview(self.database(), &domains).await;
            return preview.map(ActionResult::Previewed).or_fault();
        }
        let report = blocklist::import::run(self.database(), staff, &domains, self.now()).await;
        let report = report.or_fault()?;
        let first_narrow = report.first_narrow.into_iter().map(|(row, _)| row).collect();
        let www = WwwRows { widened: domains.widened, narrow: report.narrow, first_narrow };
        let file = ImportPreview { rows: domains.read, new: report.added, ..domains.preview };
        Ok(ActionResult::Imported(file, www))
    }

    pub(super) async fn import_sources(
        &self,
        staff: &Staff,
        request: &ActionRequest,
    ) -> Result<ActionResult, Problem> {
        use sources::file::SourceImportError;
        let (file, suffixes, now) = (request.file()?, self.suffixes().clone(), self.now());
        let import = spawn_blocking(move || Import::parse(&file[..], &suffixes, now));
        let import = import.await.or_fault()?.map_err(|error| match error {
            SourceImportError::Sheet(cause) => bad_sheet(&cause),
            SourceImportError::Empty => bad_file(StaffFieldError::NoRows),
            SourceImportError::TooManyRows => bad_file(StaffFieldError::TooManyRows),
            SourceImportError::Row { row, cell, cause } => match cause {
                RowError::Encoding => bad_row(row, cell, StaffFieldError::Undecodable),
                RowError::ExtraCells => bad_row(row, cell, StaffFieldError::ExtraCells),
                RowError::Source(cause) => match field_error(*cause) {
                    Ok((_, field_error)) => bad_row(row, cell, field_error),
                    Err(problem) => problem,
                },
            },
        })?;
        if request.is_ticked(FormField::DryRun) {
            return import.preview(self.database()).await.map(ActionResult::Previewed).or_fault();
        }
        let file = ImportPreview { rows: import.rows(), ..import.preview.clone() };
        let new = import.add(self.database(), staff, now).await.or_fault()?;
        Ok(ActionResult::Imported(ImportPreview { new, ..file }, WwwRows::default()))
    }
}

fn bad_sheet(error: &SheetError) -> Problem {
    match error {
        SheetError::TooLarge => bad_file(StaffFieldError::FileTooLarge),
        SheetError::NotText => bad_file(StaffFieldError::NotText),
        SheetError::EndlessRow { row } => bad_row(*row, "…".into(), StaffFieldError::EndlessRow),
        SheetError::WhichColumn { columns } => ActionError::WhichColumn(columns.clone()).into(),
        SheetError::Unreadable(_) => fault(&error),
    }
}

fn bad_file(field_error: StaffFieldError) -> Problem {
    Problem::in_field(FormField::File.code(), field_error)
}

fn bad_row(number: usize, cell: String, field_error: impl Into<FieldError>) -> Problem {
    ActionError::Row { number, cell, field_error: field_error.into() }.into()
}
