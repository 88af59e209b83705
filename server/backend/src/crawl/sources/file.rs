//! Sources from a spreadsheet or a plain list of addresses. They arrive unapproved.

use std::{collections::BTreeSet, io::Read};

use contract::moderation::StaffAction;
use jiff::Timestamp;
use model::{
    crawl::{SourceKind, SourceState},
    suffixes::Suffixes,
};
use sea_orm::{
    ActiveValue::Set, ColumnTrait, ConnectionTrait, DbErr, EntityTrait, PaginatorTrait,
    QueryFilter, QueryTrait, sea_query::OnConflict,
};
use service::staff::ImportPreview;

use super::{
    SourceError,
    columns::{SourceColumns, URL_COLUMN},
    row,
};
use crate::{
    audit::{Record, Staff},
    platform::database::Database,
    spreadsheet::{self, FIRST_ROWS, SheetError},
};

pub const MOST_ROWS: usize = 50_000;
/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum SourceImportError {
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("row {row}, {cell:?}: {cause}")]
    Row { row: usize, cell: String, cause: RowError },
    #[error("the file names no source")]
    Empty,
    #[error("the file has more than {MOST_ROWS} rows")]
    TooManyRows,
}

#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Source(Box<SourceError>),
    #[error(
        "it has bytes that are no text in the encoding of the file; save the file as \"CSV UTF-8\""
    )]
    Encoding,
    #[error(
        "it has cells that no header names; add a header row, or put an address with a comma in quotes"
    )]
    ExtraCells,
}

/// The sources of one file, each of them checked.
pub struct Import {
    sources: Vec<row::ActiveModel>,
    /// Without its counts.
    pub preview: ImportPreview,
}

impl Import {
    /// Takes CPU time in proportion to the file, so call it off the async threads.
    pub fn parse(
        file: impl Read,
        suffixes: &Suffixes,
        now: Timestamp,
    ) -> Result<Self, SourceImportError> {
        let (header, mut rows) = spreadsheet::read(file, URL_COLUMN, suffixes)?;
        let (columns, mut sources) = (SourceColumns::of(&header), Vec::new());
        let mut preview = header.preview(&Vec::from_iter(columns.places.values().copied()));
        for row in &mut rows {
            let row = row?;
            let refusal = |cell: &str, cause| SourceImportError::Row {
                row: row.number,
                cell: cell.chars().take(80).collect(),
                cause,
            };
            if let Some(cell) =
                columns.used(&row).find(|it| it.contains(char::REPLACEMENT_CHARACTER))
            {
                return Err(refusal(cell, RowError::Encoding));
            }
            let drafts =
                columns.drafts(&row).map_err(|cell| refusal(cell, RowError::ExtraCells))?;
            if sources.len() + drafts.len() > MOST_ROWS {
                return Err(SourceImportError::TooManyRows);
            }
            for draft in drafts {
                let checked = draft.checked(suffixes, now);
                let (mut source, _) =
                    checked.map_err(|cause| refusal(&draft.url, RowError::Source(cause.into())))?;
                source.state = Set(SourceState::Unapproved);
                source.added_at = Set(now.into());
                sources.push(source);
            }
        }
        preview.skipped = rows.skipped;
        preview.first_rows = sources.iter().take(FIRST_ROWS).map(described).collect();
        if sources.is_empty() {
            Err(SourceImportError::Empty)
        } else {
            Ok(Self { sources, preview })
        }
    }

    fn addresses(&self) -> impl Iterator<Item = &str> {
        self.sources.iter().map(|source| source.url.as_ref().as_str())
    }

    /// What [`Self::add`] would do. It writes nothing.
    pub async fn preview(&self, database: &Database) -> Result<ImportPreview, DbErr> {
        let mut new = 0;
        for batch in Vec::from_iter(BTreeSet::from_iter(self.addresses())).chunks(BATCH) {
            let known = row::Entity::find().filter(row::Column::Url.is_in(batch.iter().copied()));
            new += batch.len() as u64 - known.count(database.pool()).await?;
        }
        Ok(ImportPreview { rows: self.rows(), new, ..self.preview.clone() })
    }

    pub fn rows(&self) -> u64 {
        self.sources.len() as u64
    }

    /// Adds all or none. An address that is a source already stays as it is. Returns how many were
    /// new.
    pub async fn add(
        self,
        database: &Database,
        staff: &Staff,
        now: Timestamp,
    ) -> Result<u64, DbErr> {
        // Written out beforehand, which takes longer than running them and holds up no other writer.
        let backend = database.pool().get_database_backend();
        let insert = |batch: &[row::ActiveModel]| {
            let known = OnConflict::new().do_nothing().to_owned();
            row::Entity::insert_many(batch.to_vec()).on_conflict(known).build(backend)
        };
        let statements: Vec<_> = self.sources.chunks(BATCH).map(insert).collect();
        let transaction = database.write_alone(super::LOCK).await?;
        let mut added = 0;
        for statement in statements {
            added += transaction.execute_raw(statement).await?.rows_affected();
        }
        if added > 0 {
            let record = Record::of_many(StaffAction::ImportSources, self.addresses(), added);
            staff.record(&transaction, now, record).await?;
        }
        transaction.commit().await.map(|()| added)
    }
}

/// Its address and settings, on one line.
fn described(source: &row::ActiveModel) -> String {
    let always = [&source.url, &source.schedule, &source.time_zone].map(|it| it.as_ref().as_str());
    let set = [&source.language, &source.shop_name, &source.country, &source.currency];
    let set = set.into_iter().filter_map(|it| it.as_ref().as_deref());
    let category = source.category.as_ref().map(|category| category.code());
    let selectors = Some(source.selectors.as_ref().as_str()).filter(|json| *json != "{}");
    let kind = Some(source.kind.as_ref()).filter(|it| **it != SourceKind::Listing);
    let set = set.chain(kind.map(|kind| kind.code())).chain(source.seller.as_ref().as_deref());
    Vec::from_iter(always.into_iter().chain(set).chain(category).chain(selectors)).join(" · ")
}
