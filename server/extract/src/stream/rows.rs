//! The rows of a table, each as the text that it has in the file.

use std::io::{BufRead, Read};

use model::feed_file::{FeedError, FeedErrorKind, ROW_BYTES};

use super::{Record, Records, Text, unreadable};
use crate::{PageKind, Reading};

/// The header may follow a title and a few empty lines.
const LINES_TO_HEADER: usize = 9;

pub struct Rows<'a> {
    text: Text<'a>,
    line_end: u8,
    line: u64,
    /// Empty if the format has a fixed order of columns.
    header: String,
    /// Of such a format, the row that showed what it is.
    first: Option<Record>,
    delimiter: char,
    /// Of the shortest row so far, since some programs leave out the empty cells at a row's end.
    fewest_cells: usize,
}

impl<'a> Rows<'a> {
    pub fn open(
        text: Text<'a>,
        line_end: u8,
        read: impl Fn(&str) -> Option<Reading>,
    ) -> Result<Self, FeedError> {
        let (header, first, delimiter) = (String::new(), None, ',');
        let mut rows = Self { text, line_end, line: 0, header, first, delimiter, fewest_cells: 0 };
        let mut start = String::new();
        for _ in 0..LINES_TO_HEADER {
            let mut line = String::new();
            rows.add_line(&mut line)?;
            if let Some(feed) = read(&line).filter(|reading| reading.kind == PageKind::Feed) {
                let count = |delimiter: &char| line.matches(*delimiter).count();
                rows.delimiter = [',', ';', '|', '\t'].into_iter().max_by_key(count).unwrap_or(',');
                (rows.fewest_cells, _) = rows.cells(&line);
                match feed.offers.is_empty() {
                    true => rows.header = line,
                    false => rows.first = Some(Record { line: rows.line, text: line }),
                }
                return Ok(rows);
            }
            start += &line;
        }
        Err(FeedError::new(FeedErrorKind::NotAFeed, 1, &start))
    }

    /// Adds the next line with a line feed. Returns whether the file had ended it, or `None` if
    /// there is no line left.
    fn add_line(&mut self, row: &mut String) -> Result<Option<bool>, FeedError> {
        let mut line = Vec::new();
        let read = self.text.by_ref().take(ROW_BYTES as u64).read_until(self.line_end, &mut line);
        if read.map_err(|error| unreadable(&error, self.line + 1))? == 0 {
            return Ok(None);
        }
        self.line += 1;
        row.push_str(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']));
        row.push('\n');
        Ok(Some(line.last() == Some(&self.line_end)))
    }

    /// How many there are, and whether the last one has a quote that is still open.
    fn cells(&self, row: &str) -> (usize, bool) {
        let (mut cells, mut is_open, mut may_open) = (1, false, true);
        for character in row.chars() {
            if character == '"' && (is_open || may_open) {
                (is_open, may_open) = (!is_open, true);
            } else if !is_open {
                may_open = character == self.delimiter;
                cells += usize::from(may_open);
            }
        }
        (cells, is_open)
    }

    fn next_row(&mut self) -> Result<Option<Record>, FeedError> {
        let (line, mut text) = (self.line + 1, String::new());
        loop {
            let before = text.len();
            let Some(is_ended) = self.add_line(&mut text)? else {
                let cut = FeedError::new(FeedErrorKind::Cut, line, &text);
                return if text.is_empty() { Ok(None) } else { Err(cut) };
            };
            if text.len() >= ROW_BYTES {
                return Err(FeedError::new(FeedErrorKind::EndlessRow, line, &text));
            }
            if before > 0 && !text[before..].contains('"') {
                continue;
            }
            let (mut cells, mut is_open) = self.cells(&text);
            // Tab-separated text needs no quoting, so a cell may start with a quote that never ends.
            let has_all_cells = || text.split('\t').count() >= self.fewest_cells;
            if is_open && self.delimiter == '\t' && has_all_cells() {
                (cells, is_open) = (self.fewest_cells, false);
            }
            let is_blank = !text.contains(char::is_alphanumeric);
            if !is_ended && !is_blank && cells < self.fewest_cells {
                return Err(FeedError::new(FeedErrorKind::Cut, line, &text));
            } else if !is_open {
                self.fewest_cells =
                    self.fewest_cells.min(if is_blank { usize::MAX } else { cells });
                return Ok(Some(Record { line, text }));
            }
        }
    }
}

impl Records for Rows<'_> {
    fn frame(&self) -> (&str, &str) {
        (&self.header, "")
    }

    fn next_record(&mut self) -> Result<Option<Record>, FeedError> {
        while let Some(row) =
            self.first.take().map_or_else(|| self.next_row(), |it| Ok(Some(it)))?
        {
            if row.text.contains(char::is_alphanumeric) && row.text != self.header {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }
}
