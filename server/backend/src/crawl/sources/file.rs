//! Sources from a spreadsheet or a plain list of addresses. They arrive unapproved.

use std::io::Read;

use contract::{
    crawl::SourceState, moderation::StaffAction, selectors::SelectorField, suffixes::Suffixes,
};
use gate::Address;
use jiff::Timestamp;
use sea_orm::{
    ActiveValue::Set, ConnectionTrait, DbErr, EntityTrait, QueryTrait, sea_query::OnConflict,
};

use super::{SourceDraft, SourceError, row};
use crate::platform::{
    audit::Staff,
    database::Database,
    spreadsheet::{self, SheetError, SheetHeader, SheetRow},
};

pub const MOST_ROWS: usize = 50_000;
/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 500;

/// What people call each column, best first.
const URL_COLUMN: &[&str] = &[
    "url",
    "urls",
    "address",
    "indirizzo",
    "dirección",
    "direccion",
    "adresse",
    "link",
    "lien",
    "enlace",
    "source",
    "sources",
    "fonte",
    "fuente",
    "website",
    "site",
    "sito",
    "sitio",
    "domain",
];
const SCHEDULE_COLUMN: &[&str] =
    &["schedule", "cron", "calendar", "calendario", "calendrier", "frequency"];
const ZONE_COLUMN: &[&str] =
    &["time zone", "timezone", "fuso orario", "zona horaria", "fuseau horaire"];
const LANGUAGE_COLUMN: &[&str] = &["language", "lang", "lingua", "idioma", "langue"];
const NAME_COLUMN: &[&str] =
    &["shop name", "name", "shop", "nome", "negozio", "nombre", "tienda", "nom", "boutique"];
const COUNTRY_COLUMN: &[&str] = &["country", "paese", "país", "pais", "pays"];
const CURRENCY_COLUMN: &[&str] = &["currency", "valuta", "moneda", "divisa", "devise", "monnaie"];
const CATEGORY_COLUMN: &[&str] = &["category", "categoria", "categoría", "catégorie", "categorie"];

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
    #[error("it is not UTF-8; save the file as \"CSV UTF-8\"")]
    Encoding,
    #[error(
        "it has cells that no header names; add a header row, or put an address with a comma in quotes"
    )]
    ExtraCells,
}

/// The sources of one file, each of them checked.
pub struct Import(Vec<row::ActiveModel>);

impl Import {
    /// Takes CPU time in proportion to the file, so call it off the async threads.
    pub fn parse(
        file: impl Read,
        suffixes: &Suffixes,
        now: Timestamp,
    ) -> Result<Self, SourceImportError> {
        let (header, rows) = spreadsheet::read(file, URL_COLUMN)?;
        let mut sources = Vec::new();
        for row in rows {
            let row = row?;
            let refusal = |cell: &str, cause| SourceImportError::Row {
                row: row.number,
                cell: cell.chars().take(80).collect(),
                cause,
            };
            let drafts =
                drafts(&header, &row).map_err(|cell| refusal(cell, RowError::ExtraCells))?;
            if sources.len() + drafts.len() > MOST_ROWS {
                return Err(SourceImportError::TooManyRows);
            }
            for draft in drafts {
                if draft.url.contains(char::REPLACEMENT_CHARACTER) {
                    return Err(refusal(&draft.url, RowError::Encoding));
                }
                let checked = draft.checked(suffixes, now);
                let (mut columns, _) =
                    checked.map_err(|cause| refusal(&draft.url, RowError::Source(cause.into())))?;
                columns.state = Set(SourceState::Unapproved);
                columns.added_at = Set(now.into());
                sources.push(columns);
            }
        }
        if sources.is_empty() { Err(SourceImportError::Empty) } else { Ok(Self(sources)) }
    }

    pub fn rows(&self) -> u64 {
        self.0.len() as u64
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
            let known = OnConflict::column(row::Column::Url).do_nothing().to_owned();
            row::Entity::insert_many(batch.to_vec()).on_conflict(known).build(backend)
        };
        let statements: Vec<_> = self.0.chunks(BATCH).map(insert).collect();
        let transaction = database.write_alone(super::LOCK).await?;
        let mut added = 0;
        for statement in statements {
            added += transaction.execute_raw(statement).await?.rows_affected();
        }
        if added > 0 {
            let subject = format!("{added} sources");
            staff.record(&transaction, now, StaffAction::ImportSources, &subject, None).await?;
        }
        transaction.commit().await.map(|()| added)
    }
}

/// Fails with a cell that may be the cut-off end of an address, rather than import the rest.
fn drafts<'a>(header: &SheetHeader, row: &'a SheetRow) -> Result<Vec<SourceDraft>, &'a str> {
    let mut unnamed = row.cells.iter().skip(header.0.len()).filter(|cell| !cell.is_empty());
    if header.0.is_empty() {
        let first = unnamed.next().map(SourceDraft::new);
        let is_whole = |cell: &str| cell.contains("://") && Address::typed(cell).is_ok();
        let others = unnamed
            .map(|cell| if is_whole(cell) { Ok(SourceDraft::new(cell)) } else { Err(&**cell) });
        return first.map(Ok).into_iter().chain(others).collect();
    }
    if let Some(cell) = unnamed.next() {
        return Err(cell);
    }
    let cell = |names: &[&str]| {
        row.cells.get(header.column(names)?).filter(|cell| !cell.is_empty()).cloned()
    };
    let selector = |field: SelectorField| {
        let name = field.name().replace('_', " ");
        Some((field, cell(&[&format!("{name} selector"), &format!("selector {name}")])?))
    };
    let plain = SourceDraft::new(cell(URL_COLUMN).unwrap_or_default());
    Ok(vec![SourceDraft {
        url: plain.url,
        schedule: cell(SCHEDULE_COLUMN).unwrap_or(plain.schedule),
        time_zone: cell(ZONE_COLUMN).unwrap_or(plain.time_zone),
        language: cell(LANGUAGE_COLUMN),
        shop_name: cell(NAME_COLUMN),
        country: cell(COUNTRY_COLUMN),
        currency: cell(CURRENCY_COLUMN),
        category: cell(CATEGORY_COLUMN),
        selectors: SelectorField::ALL.into_iter().filter_map(selector).collect(),
    }])
}
