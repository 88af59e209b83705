//! CSV as spreadsheets save it, and as they can safely open it.

use std::borrow::Cow;

/// Room for a million rows.
pub const IMPORT_BYTES: usize = 100_000_000;
/// A header further down than this is taken for data.
const ROWS_ABOVE_HEADER: usize = 50;
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("the file is larger than {} MB", IMPORT_BYTES / 1_000_000)]
    TooLarge,
    #[error("this is a workbook or another binary file; save it as CSV")]
    NotText,
}

pub struct Sheet {
    /// Lower-case column names; empty for a plain list.
    pub header: Vec<String>,
    /// Below the header, without empty rows and `#` comments.
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    /// The line that the row starts on, as an editor counts.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Sheet {
    /// The header is the first row that has a cell among `key_names`. Titles above it are skipped.
    pub fn read(bytes: &[u8], key_names: &[&str]) -> Result<Self, SheetError> {
        if bytes.len() > IMPORT_BYTES {
            return Err(SheetError::TooLarge);
        }
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(SheetError::NotText);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let is_header =
            |row: &SheetRow| row.cells.iter().any(|c| key_names.contains(&&*column_name(c)));
        let top = |separator| rows(&text, separator).take(ROWS_ABOVE_HEADER);
        // The separator that splits the header, or without one the first rows, into most cells.
        // Of equals the last wins, hence the reversal.
        let separator = SEPARATORS.into_iter().rev().max_by_key(|separator| {
            let header = top(*separator).find(is_header).map(|row| row.cells.len());
            (header, top(*separator).filter(|row| row.cells.len() > 1).count())
        });
        let separator = separator.unwrap_or(b',');
        let Some(header) = top(separator).find(is_header) else {
            return Ok(Self { header: Vec::new(), rows: rows(&text, separator).collect() });
        };
        // Files that were pasted together repeat their header.
        let is_data = |row: &SheetRow| row.number > header.number && row.cells != header.cells;
        Ok(Self {
            rows: rows(&text, separator).filter(is_data).collect(),
            header: header.cells.iter().map(|cell| column_name(cell)).collect(),
        })
    }

    /// The column of the earliest of `names` that the header has.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.header.iter().position(|cell| cell == name))
    }
}

fn column_name(cell: &str) -> String {
    cell.to_lowercase().replace(['_', '-'], " ").trim_matches([' ', ':', '*', '"']).to_owned()
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = SheetRow> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator).trim(csv::Trim::All);
    // With text that is UTF-8 already and rows of any length, the reader has no error left.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(move |record| {
        // A record's position is where the previous one ended, before any empty lines.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let skipped = text.as_bytes()[byte as usize..].iter().take_while(|b| **b == b'\n').count();
        SheetRow {
            number: line as usize + skipped,
            cells: record.iter().map(str::to_owned).collect(),
        }
    });
    rows.filter(|row| {
        row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(|first| {
            // A lone `#` heads a column of row numbers.
            first == "#" && row.cells.len() > 1 || !first.starts_with('#')
        })
    })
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
