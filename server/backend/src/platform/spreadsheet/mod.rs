//! CSV as spreadsheets save it, and as they can safely open it.

mod rows;
mod text;

use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
};

pub use rows::SheetRow;
use rows::{ROW_BYTES, SheetRows};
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

/// Lower-case column names; none for a plain list.
pub struct SheetHeader(pub Vec<String>);

impl SheetHeader {
    /// The column of the earliest of `names` that the header has.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.0.iter().position(|cell| cell == name))
    }
}

/// The header and, one at a time, the rows below it. The header is the first row that has a cell
/// among `key_names`. Titles above it are skipped.
pub fn read(
    file: impl Read,
    key_names: &[&str],
) -> Result<(SheetHeader, impl Iterator<Item = Result<SheetRow, SheetError>>), SheetError> {
    let (mut text, mut start) = (SheetText::of(file), Vec::new());
    text.by_ref().take(TOP_BYTES).read_to_end(&mut start)?;
    let is_header =
        |row: &SheetRow| row.cells.iter().any(|c| key_names.contains(&&*column_name(c)));
    let top = |separator| {
        SheetRows::new(&start[..], separator).map_while(Result::ok).take(ROWS_ABOVE_HEADER)
    };
    // The separator that splits the header, or without one the first rows, into most cells.
    // Of equals the last wins, hence the reversal.
    let separator = SEPARATORS.into_iter().rev().max_by_key(|separator| {
        let header = top(*separator).find(is_header).map(|row| row.cells.len());
        (header, top(*separator).filter(|row| row.cells.len() > 1).count())
    });
    let separator = separator.unwrap_or(b',');
    let header = top(separator).find(is_header).unwrap_or_default();
    let names = header.cells.iter().map(|cell| column_name(cell)).collect();
    // Files that were pasted together repeat their header.
    let is_data = move |row: &SheetRow| row.number > header.number && row.cells != header.cells;
    let rows = SheetRows::new(Cursor::new(start).chain(text), separator);
    Ok((SheetHeader(names), rows.filter(move |row| row.as_ref().map_or(true, &is_data))))
}

fn column_name(cell: &str) -> String {
    cell.to_lowercase().replace(['_', '-'], " ").trim_matches([' ', ':', '*', '"']).to_owned()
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
