//! CSV as spreadsheets save it, and as they can safely open it.

mod error;
mod header;
mod rows;
mod text;

use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

use contract::moderation::SkipReason;
use error::TOP_BYTES;
pub use error::{IMPORT_BYTES, SheetError};
pub use header::SheetHeader;
use model::suffixes::Suffixes;
pub use rows::SheetRow;
use rows::SheetRows;
pub use service::staff::ImportPreview;
use service::staff::SkippedRows;
use text::SheetText;

/// A header further down than this is taken for data.
const ROWS_ABOVE_HEADER: usize = 50;
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// Of a file's rows, for a preview.
pub const FIRST_ROWS: usize = 5;

/// The rows that hold data, one at a time. It keeps account of the others.
pub struct SheetBody<R> {
    rows: SheetRows<R>,
    /// Empty if the file has none.
    header: SheetRow,
    /// A heading names the key, so the header is no wrong row that was taken for one.
    is_header_certain: bool,
    pub skipped: Vec<SkippedRows>,
}

impl<R> SheetBody<R> {
    fn why_skipped(&self, row: &SheetRow) -> Option<SkipReason> {
        let header = &self.header;
        let is_comment = match header.cells.len() {
            // In a table, a cell such as `#1001` is a ticket's number.
            2.. => row.cells.len() == 1 && header::is_comment(row),
            _ => {
                let is_marked = row.filled().next().is_some_and(|first| first.starts_with('#'));
                header::is_comment(row) || is_marked && !header::has_address(row)
            }
        };
        match row.number {
            _ if is_comment => Some(SkipReason::Comment),
            number if number < header.number => Some(SkipReason::Title),
            // Files that were pasted together repeat their header.
            _ => (row.cells == header.cells).then_some(SkipReason::Header),
        }
    }
}

impl<R: Read> Iterator for SheetBody<R> {
    type Item = Result<SheetRow, SheetError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let row = match self.rows.next()? {
                Ok(row) if row.number == self.header.number && self.is_header_certain => continue,
                Ok(row) => row,
                failure => return Some(failure),
            };
            let Some(reason) = self.why_skipped(&row) else { return Some(Ok(row)) };
            let known = self.skipped.iter().position(|rows| rows.reason == reason);
            let at = known.unwrap_or_else(|| {
                self.skipped.push(SkippedRows { reason, count: 0, first: Vec::new() });
                self.skipped.len() - 1
            });
            let SkippedRows { count, first, .. } = &mut self.skipped[at];
            *count += 1;
            first.extend((first.len() < FIRST_ROWS).then_some(row.number as u32));
        }
    }
}

/// `key_names` are what people call the column of the domains or addresses, the best first.
pub fn read(
    file: impl Read,
    key_names: &[&str],
    suffixes: &Suffixes,
) -> Result<(SheetHeader, SheetBody<impl Read>), SheetError> {
    let (mut text, mut start) = (SheetText::of(file)?, Vec::new());
    text.by_ref().take(TOP_BYTES).read_to_end(&mut start)?;
    let top = |separator| {
        let rows = SheetRows::new(&start[..], separator).map_while(Result::ok);
        Vec::from_iter(rows.take(ROWS_ABOVE_HEADER))
    };
    // The separator that sets most addresses apart, and then splits the header and the first rows into
    // most cells. Of equals the last wins, hence the reversal.
    let separator = SEPARATORS.into_iter().rev().max_by_key(|separator| {
        let top = top(*separator);
        let count = |test: fn(&SheetRow) -> bool| top.iter().filter(|row| test(row)).count();
        let width = header::find(&top, key_names).map(|row| row.cells.len());
        (count(header::has_address) > 0, width, count(|row| row.cells.len() > 1))
    });
    let separator = separator.unwrap_or(b',');
    let top = top(separator);
    let row = header::find(&top, key_names).cloned().unwrap_or_default();
    let data = &top[top.partition_point(|other| other.number <= row.number)..];
    let key = match row.cells.is_empty() {
        true => None,
        false => header::key_column(&row, data, key_names, suffixes)?,
    };
    let is_header_certain = header::named_column(&row, key_names).is_some();
    let rows = SheetRows::new(Cursor::new(start).chain(text), separator);
    let header = SheetHeader { headings: row.cells.clone(), key };
    Ok((header, SheetBody { rows, header: row, is_header_certain, skipped: Vec::new() }))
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
