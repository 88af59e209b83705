//! CSV as spreadsheets save it, and as they can safely open it.

mod rows;
mod text;

use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
};

use contract::domain::Domain;
pub use rows::SheetRow;
use rows::{ROW_BYTES, SheetRows};
pub use service::staff::ImportPreview;
use text::SheetText;

/// Room for millions of rows.
pub const IMPORT_BYTES: usize = 100_000_000;
/// A header further down than either of these is taken for data.
const ROWS_ABOVE_HEADER: usize = 50;
const TOP_BYTES: u64 = 2 * ROW_BYTES as u64;
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("the file is larger than {} MB", IMPORT_BYTES / 1_000_000)]
    TooLarge,
    #[error("this is a workbook or another binary file; save it as CSV")]
    NotText,
    #[error("row {row} opens a quote that is never closed, or is longer than {} MB", ROW_BYTES / 1_000_000)]
    EndlessRow { row: usize },
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
}

impl From<io::Error> for SheetError {
    fn from(error: io::Error) -> Self {
        let ours = error.get_ref().and_then(|cause| cause.downcast_ref::<Self>());
        ours.cloned().unwrap_or_else(|| Self::Unreadable(error.to_string()))
    }
}

/// Of a file's rows, for a preview.
pub const FIRST_ROWS: usize = 5;

/// The columns' headings; none for a plain list.
pub struct SheetHeader {
    pub headings: Vec<String>,
    /// The column that holds the domain or address.
    pub key: Option<usize>,
}

impl SheetHeader {
    /// The column of the earliest of `names` that the header has.
    pub fn column(&self, names: &[impl AsRef<str>]) -> Option<usize> {
        let named = |name| self.headings.iter().position(|it| column_name(it) == column_name(name));
        names.iter().map(AsRef::as_ref).find_map(named)
    }

    /// Lists the headings of the `used` columns, and the others.
    pub fn preview(&self, used: &[usize]) -> ImportPreview {
        let mut preview = ImportPreview::default();
        for (column, heading) in self.headings.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let ImportPreview { used_columns, ignored_columns, .. } = &mut preview;
            let list = if used.contains(&column) { used_columns } else { ignored_columns };
            list.push(heading.chars().take(80).collect());
        }
        preview
    }
}

/// The header and, one at a time, the rows below it. Titles above the header are skipped.
pub fn read(
    file: impl Read,
    key_names: &[&str],
) -> Result<(SheetHeader, impl Iterator<Item = Result<SheetRow, SheetError>>), SheetError> {
    let (mut text, mut start) = (SheetText::of(file), Vec::new());
    text.by_ref().take(TOP_BYTES).read_to_end(&mut start)?;
    let top = |separator| {
        SheetRows::new(&start[..], separator).map_while(Result::ok).take(ROWS_ABOVE_HEADER)
    };
    // The separator that splits the header, or without one the first rows, into most cells.
    // Of equals the last wins, hence the reversal.
    let separator = SEPARATORS.into_iter().rev().max_by_key(|separator| {
        let header = find_header(top(*separator), key_names).map(|row| row.cells.len());
        (header, top(*separator).filter(|row| row.cells.len() > 1).count())
    });
    let separator = separator.unwrap_or(b',');
    let row = find_header(top(separator), key_names).unwrap_or_default();
    let header = SheetHeader { headings: row.cells.clone(), key: key_column(&row, key_names) };
    // Files that were pasted together repeat their header.
    let is_data = move |other: &SheetRow| other.number > row.number && other.cells != row.cells;
    let rows = SheetRows::new(Cursor::new(start).chain(text), separator);
    Ok((header, rows.filter(move |row| row.as_ref().map_or(true, &is_data))))
}

/// The last row that names the key before the data begins. A title may name it too.
fn find_header(top: impl Iterator<Item = SheetRow>, key_names: &[&str]) -> Option<SheetRow> {
    let (mut header, mut has_seen_address) = (None, false);
    for row in top {
        let is_address = |cell: &String| cell.contains('.') && cell.parse::<Domain>().is_ok();
        let is_named = |cell: &String| key_names.contains(&&*column_name(cell));
        let (is_named, has_address) =
            (row.cells.iter().any(is_named), row.cells.iter().any(is_address));
        if has_address && header.is_some() {
            break;
        }
        // Below an address, a row that only mentions the key is a wrong row of a plain list.
        has_seen_address |= has_address;
        if is_named || !has_seen_address && key_column(&row, key_names).is_some() {
            header = Some(row);
        }
    }
    header
}

/// By the earliest of `names` that is a heading, or a word of one as in `Shop URL`.
fn key_column(row: &SheetRow, names: &[&str]) -> Option<usize> {
    let headings: Vec<_> = row.cells.iter().map(|cell| column_name(cell)).collect();
    let has_word = |heading: &String, name: &str| {
        let words = || heading.split([' ', '\'', '(', ')']);
        let is_about_another = |word: &str| {
            ["selector", "selettore", "sélecteur", "image", "email", "mail"].contains(&word)
        };
        words().any(|word| word == name) && !words().any(is_about_another)
    };
    let exact = |name: &&str| headings.iter().position(|heading| heading == name);
    let partial = |name: &&str| headings.iter().position(|heading| has_word(heading, name));
    names.iter().find_map(|name| exact(name).or_else(|| partial(name)))
}

fn column_name(cell: &str) -> String {
    let plain = cell.to_lowercase().replace(['_', '-'], " ").replace('’', "'");
    plain.trim_matches([' ', ':', '*', '"']).to_owned()
}

/// Rows as CSV, in which no cell can run as a formula.
pub fn to_csv<Cells: IntoIterator<Item = String>>(
    rows: impl IntoIterator<Item = Cells>,
) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for cells in rows {
        let cells = cells.into_iter().map(|cell| inert(&cell).into_owned());
        writer.write_record(cells).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn inert(cell: &str) -> Cow<'_, str> {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_exported_as_text() {
        let csv = to_csv([["=1+1", " @x", "a,b"].map(String::from)]);
        assert_eq!(String::from_utf8(csv).unwrap(), "'=1+1,' @x,\"a,b\"\n");
    }
}
