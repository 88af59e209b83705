//! Text cut into rows, of which only one is in memory.

use std::io::{self, Read};

use super::error::{ROW_BYTES, SheetError};

#[derive(Clone, Default)]
pub struct SheetRow {
    /// The line that the row starts on, as an editor counts.
    pub number: usize,
    pub cells: Vec<String>,
}

/// Without empty rows.
pub(super) struct SheetRows<R> {
    reader: csv::Reader<RowInput<R>>,
    record: csv::ByteRecord,
}

impl<R: Read> SheetRows<R> {
    /// Every line of `text` ends in `\n`.
    pub fn new(text: R, separator: u8) -> Self {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(separator);
        let input = RowInput { text, of_this_row: 0, has_ended: false };
        Self { reader: reader.from_reader(input), record: csv::ByteRecord::new() }
    }

    fn any_row(&mut self) -> Result<Option<SheetRow>, SheetError> {
        self.reader.get_mut().of_this_row = 0;
        match self.reader.read_byte_record(&mut self.record).map_err(csv::Error::into_kind) {
            Ok(true) => {}
            Ok(false) => return Ok(None),
            Err(csv::ErrorKind::Io(cause)) => return Err(cause.into()),
            Err(other) => return Err(SheetError::Unreadable(format!("{other:?}"))),
        }
        // Counted back from the row's end, since its own position is before any empty lines.
        let inner_breaks = self.record.as_slice().iter().filter(|byte| **byte == b'\n').count();
        let line = self.reader.position().line() as usize - inner_breaks;
        if self.reader.get_ref().has_ended {
            return Err(SheetError::EndlessRow { row: line });
        }
        let cells = self.record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_owned());
        Ok(Some(SheetRow { number: line - 1, cells: cells.collect() }))
    }
}

impl<R: Read> Iterator for SheetRows<R> {
    type Item = Result<SheetRow, SheetError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut rows = std::iter::from_fn(|| self.any_row().transpose());
        rows.find(|row| row.as_ref().map_or(true, |row| row.filled().next().is_some()))
    }
}

impl SheetRow {
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Ends early in a row that is too long. A whole row is complete before any end is met.
struct RowInput<R> {
    text: R,
    of_this_row: usize,
    has_ended: bool,
}

impl<R: Read> Read for RowInput<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = if self.of_this_row > ROW_BYTES { 0 } else { self.text.read(buffer)? };
        self.of_this_row += buffer[..read].iter().filter(|byte| **byte != b'\n').count();
        self.has_ended = read == 0;
        Ok(read)
    }
}
