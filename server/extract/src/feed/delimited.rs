//! Feeds as tables: Google Merchant's tab-separated text, and the CSV of affiliate networks.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::{
    Feed,
    item::{FeedField, FeedItem, FieldName, grouped},
};
use crate::{setting::Setting, vocabulary::head};

/// In bytes.
const LONGEST_HEADER: usize = 8192;

/// Lines before the header: a title, comments, a spreadsheet's `sep=;`.
const MOST_PREAMBLE: usize = 8;

/// Trovaprezzi ends each row with this, with or without a line break.
const END_OF_RECORD: &str = "<endrecord>";
/// Its columns have a fixed order, so a feed need not name them.
const TROVAPREZZI_COLUMNS: [&str; 2] = [
    "name|brand|description|original price|price|code|link|stock|categories|image|shipping cost|part number|ean\n",
    "name|brand|description|price|code|link|stock|categories|image|shipping cost|part number|ean\n",
];

/// Trovaprezzi's records as an ordinary table. Any other text is left as it is.
pub fn with_plain_rows(text: &str) -> Cow<'_, str> {
    let Some((first, _)) = head(text, LONGEST_HEADER).split_once(END_OF_RECORD) else {
        return text.into();
    };
    let mut table = String::with_capacity(text.len());
    if DelimitedTable::of(first).is_none() {
        match first.split('|').position(|cell| cell.trim_start().starts_with("http")) {
            Some(6) => table.push_str(TROVAPREZZI_COLUMNS[0]),
            Some(5) => table.push_str(TROVAPREZZI_COLUMNS[1]),
            _ => return text.into(),
        }
        // Room for the optional columns that follow.
        table.insert_str(table.len() - 1, &"|".repeat(first.matches('|').count()));
    }
    for record in text.split_inclusive(END_OF_RECORD) {
        let whole = record.strip_suffix(END_OF_RECORD);
        table.push_str(&whole.unwrap_or(record).trim().replace(['\r', '\n'], " "));
        table.extend(whole.map(|_| '\n'));
    }
    table.into()
}

pub struct DelimitedTable<'a> {
    text: &'a str,
    delimiter: u8,
    columns: Vec<Option<FieldName>>,
    has_quoting: bool,
}

impl<'a> DelimitedTable<'a> {
    /// The text as a table, if one of its first lines names a price and a title or link.
    pub fn of(text: &'a str) -> Option<Self> {
        let lines = head(text, LONGEST_HEADER).split_inclusive('\n').take(MOST_PREAMBLE + 1);
        let mut start = 0;
        lines.take_while(|line| !line.contains('<')).find_map(|line| {
            start += line.len();
            Self::under(line, &text[start - line.len()..])
        })
    }

    fn under(header: &str, text: &'a str) -> Option<Self> {
        b"\t,;|".iter().find_map(|&delimiter| {
            let mut table = Self { text, delimiter, columns: Vec::new(), has_quoting: true };
            let names = table.reader(header).into_records().next()?.ok()?;
            table.columns = names.iter().map(FieldName::parse).collect();
            let has = |field| table.columns.iter().flatten().any(|it| it.field == field);
            let is_feed = (has(FeedField::Price) || has(FeedField::SalePrice))
                && (has(FeedField::Title) || has(FeedField::Link));
            is_feed.then_some(table)
        })
    }

    fn reader<'t>(&self, text: &'t str) -> Reader<&'t [u8]> {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(self.delimiter).quoting(self.has_quoting);
        builder.has_headers(false).flexible(true).from_reader(text.as_bytes())
    }

    /// The rows that are complete. `was_cut` tells that the text is only the start of the feed.
    pub fn read(self, was_cut: bool, setting: &Setting) -> Feed {
        let mut reader = self.reader(self.text);
        let mut feed = Feed { is_cut: was_cut, ..Feed::default() };
        let mut row = StringRecord::new();
        // Some programs leave out the empty cells at a row's end.
        let mut fewest_cells = usize::MAX;
        while reader.read_record(&mut row).unwrap_or(false) {
            if self.has_swallowed_rows(&row) {
                return Self { has_quoting: false, ..self }.read(was_cut, setting);
            }
            let start = row.position().map_or(0, |it| it.byte() as usize);
            let is_last = reader.position().byte() as usize == self.text.len();
            let is_unended = !self.text.ends_with(['\n', '\r']);
            if is_last
                && ((is_unended && (was_cut || row.len() < fewest_cells))
                    || self.ends_in_quotes(self.text.get(start..).unwrap_or_default()))
            {
                feed.is_cut = true;
                break;
            }
            fewest_cells = fewest_cells.min(row.len());
            if start > 0 {
                let item = Some(self.item(&row)).filter(FeedItem::is_named);
                if item.and_then(|it| it.candidate(setting)).is_some_and(|it| !feed.add(it)) {
                    break;
                }
            }
        }
        Feed { candidates: grouped(feed.candidates, setting), ..feed }
    }

    fn item(&self, row: &StringRecord) -> FeedItem {
        let mut item = FeedItem::default();
        // A delimiter within a cell has moved the later cells under the wrong names.
        if row.iter().skip(self.columns.len()).all(|cell| cell.trim().is_empty()) {
            let cells = self.columns.iter().zip(row).filter_map(|(it, cell)| Some(((*it)?, cell)));
            cells.for_each(|(name, cell)| item.set(name, cell));
        }
        item
    }

    /// Tab-separated text needs no quoting, so a cell may start with a quote that never ends.
    fn has_swallowed_rows(&self, row: &StringRecord) -> bool {
        self.has_quoting
            && self.delimiter == b'\t'
            && row.iter().any(|cell| cell.contains('\t') && cell.contains('\n'))
    }

    fn ends_in_quotes(&self, row: &str) -> bool {
        let ended = format!("{row}\n.");
        self.reader(&ended).into_records().count() < 2
    }
}
