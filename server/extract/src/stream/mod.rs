//! A feed file of any size, read in parts. Each part is made into a small feed of its own, so a
//! file is understood exactly as a fetched feed is.

mod rows;
mod xml_items;

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::bufread::MultiGzDecoder;
use model::{
    feed_file::{FILE_ROWS, FeedError, FeedErrorKind},
    offer::Offer,
};

use crate::{PageKind, Reading, decode};

/// How much of the file's start decides its encoding and its format.
const SAMPLE_BYTES: u64 = 1_000_000;
const PART_ROWS: usize = 500;
/// With one more row of the greatest length, a part is still below the size limit of a page.
const PART_BYTES: usize = 800_000;

type Text<'a> = Box<dyn BufRead + Send + 'a>;

/// One row of a table, or one item of an XML feed.
struct Record {
    line: u64,
    text: String,
}

trait Records: Send {
    /// What must stand before and after records to make a feed of them.
    fn frame(&self) -> (&str, &str);

    fn next_record(&mut self) -> Result<Option<Record>, FeedError>;
}

#[derive(Default)]
pub struct FeedPart {
    pub offers: Vec<Offer>,
    pub rows: u64,
    /// The rows that gave no offer.
    pub wrong_rows: Vec<FeedError>,
}

pub struct FeedStream<'a, F> {
    records: Box<dyn Records + 'a>,
    read: F,
    /// The variants of the latest product, which may go on in the next part.
    held_back: Vec<Record>,
    rows: u64,
}

impl<'a, F: Fn(&str) -> Option<Reading>> FeedStream<'a, F> {
    /// `file` is CSV or XML, and may be gzipped. `read` is [`crate::read_with`] with the source's
    /// settings.
    pub fn open(file: impl Read + Send + 'a, read: F) -> Result<Self, FeedError> {
        let (start, text) = text_of(file).map_err(|error| unreadable(&error, 1))?;
        let records: Box<dyn Records> = if start.trim_ascii_start().starts_with(b"<") {
            Box::new(xml_items::XmlItems::open(text)?)
        } else {
            let line_end = if start.contains(&b'\n') { b'\n' } else { b'\r' };
            Box::new(rows::Rows::open(text, line_end, &read)?)
        };
        let stream = Self { records, read, held_back: Vec::new(), rows: 0 };
        let (before, _) = stream.records.frame();
        if !before.is_empty() && stream.offers_of(&[]).is_none() {
            return Err(FeedError::new(FeedErrorKind::NotAFeed, 1, before));
        }
        Ok(stream)
    }

    /// `None` at the file's end.
    pub fn next_part(&mut self) -> Result<Option<FeedPart>, FeedError> {
        let mut records = std::mem::take(&mut self.held_back);
        let (mut bytes, mut goes_on) =
            (records.iter().map(|it| it.text.len()).sum::<usize>(), true);
        while goes_on && records.len() < PART_ROWS && bytes < PART_BYTES {
            let record = self.records.next_record()?;
            goes_on = record.is_some();
            if let Some(record) = record {
                self.rows += 1;
                if self.rows > FILE_ROWS {
                    return Err(FeedError::new(FeedErrorKind::TooManyRows, record.line, ""));
                }
                bytes += record.text.len();
                records.push(record);
            }
        }
        if records.is_empty() {
            return Ok(None);
        }
        let mut offers = self.offers_of(&records).unwrap_or_default();
        let mut wrong_rows = Vec::new();
        if !accounts_for(&offers, &records) {
            self.find_wrong_rows(&records, &mut wrong_rows);
            records.retain(|record| wrong_rows.iter().all(|wrong| wrong.line != record.line));
            offers = self.offers_of(&records).unwrap_or_default();
        }
        if goes_on && let [_, .., last] = &offers[..] {
            let start = records.len().saturating_sub(last.variants.len().max(1));
            let is_its = |group: &String| records[start..].iter().all(|it| it.text.contains(group));
            if last.group_id.as_ref().is_some_and(is_its) {
                self.held_back = records.split_off(start);
                offers.pop();
            }
        }
        Ok(Some(FeedPart { offers, rows: (records.len() + wrong_rows.len()) as u64, wrong_rows }))
    }

    fn offers_of(&self, records: &[Record]) -> Option<Vec<Offer>> {
        let (before, after) = self.records.frame();
        let texts = records.iter().map(|record| record.text.as_str());
        let feed: String = [before].into_iter().chain(texts).chain([after]).collect();
        (self.read)(&feed).filter(|it| it.kind == PageKind::Feed).map(|it| it.offers)
    }

    /// Halves `records` until each one that gives no offer stands alone.
    fn find_wrong_rows(&self, records: &[Record], found: &mut Vec<FeedError>) {
        let offers = self.offers_of(records).unwrap_or_default();
        match records {
            _ if accounts_for(&offers, records) => {}
            [only] => {
                let is_garbled = offers.iter().any(is_garbled);
                let kind =
                    if is_garbled { FeedErrorKind::Encoding } else { FeedErrorKind::WrongRow };
                found.push(FeedError::new(kind, only.line, &only.text));
            }
            _ => {
                let (first, second) = records.split_at(records.len() / 2);
                self.find_wrong_rows(first, found);
                self.find_wrong_rows(second, found);
            }
        }
    }
}

fn accounts_for(offers: &[Offer], records: &[Record]) -> bool {
    let usable = offers.iter().filter(|offer| offer.title.is_some() && !is_garbled(offer));
    usable.map(|offer| offer.variants.len().max(1)).sum::<usize>() >= records.len()
}

fn is_garbled(offer: &Offer) -> bool {
    offer.title.as_ref().is_some_and(|title| title.contains(char::REPLACEMENT_CHARACTER))
}

/// The file as UTF-8, and a copy of its start.
fn text_of<'a>(file: impl Read + Send + 'a) -> io::Result<(Vec<u8>, Text<'a>)> {
    let (start, mut bytes) = sampled(file)?;
    if start.starts_with(&decode::GZIP_START) {
        bytes = Box::new(BufReader::new(MultiGzDecoder::new(bytes)));
    }
    let (start, bytes) = sampled(bytes)?;
    sampled(decode::file_text(&start, bytes))
}

/// An error beyond the first bytes is left for the reader to meet, who can say at which line.
fn sampled<'a>(mut input: impl Read + Send + 'a) -> io::Result<(Vec<u8>, Text<'a>)> {
    let mut start = Vec::new();
    let read = input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut start);
    let copy = Cursor::new(start.clone());
    match read {
        Ok(_) => Ok((start, Box::new(BufReader::new(copy.chain(input))))),
        Err(error) if start.is_empty() => Err(error),
        Err(error) => Ok((start, Box::new(BufReader::new(copy.chain(Failed(error.kind())))))),
    }
}

struct Failed(io::ErrorKind);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.into())
    }
}

fn unreadable(error: &io::Error, line: u64) -> FeedError {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => FeedError::new(FeedErrorKind::Cut, line, ""),
        _ => FeedError::new(FeedErrorKind::Damaged, line, &error.to_string()),
    }
}
