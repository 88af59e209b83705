//! The items of an XML feed, each as the text that it has in the file.

use std::io::{self, BufRead, Read};

use model::feed_file::{FeedError, FeedErrorKind, ROW_BYTES};
use quick_xml::{Reader, events::Event};

use super::{Record, Records, Text, unreadable};

const ITEM_NAMES: [&str; 4] = ["item", "entry", "product", "offer"];

pub struct XmlItems<'a> {
    reader: Reader<Recorder<'a>>,
    /// Where the recorded bytes begin in the file, and on which line.
    offset: u64,
    line: u64,
    root: String,
    frame: (String, String),
    is_closed: bool,
}

enum XmlTag {
    Start {
        name: String,
        is_item: bool,
    },
    Empty(String),
    End(String),
    /// Text, a comment or a declaration.
    None,
}

impl<'a> XmlItems<'a> {
    pub fn open(text: Text<'a>) -> Result<Self, FeedError> {
        let mut reader = Reader::from_reader(Recorder { text, recorded: Vec::new() });
        let config = reader.config_mut();
        (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
        config.check_end_names = false;
        let (root, frame) = Default::default();
        let mut items = Self { reader, offset: 0, line: 1, root, frame, is_closed: false };
        while items.root.is_empty() {
            match items.next_tag()? {
                XmlTag::Start { name, .. } => items.root = name,
                XmlTag::Empty(name) => (items.root, items.is_closed) = (name, true),
                _ => {}
            }
        }
        items.frame = (format!("<{}>", items.root), format!("</{}>", items.root));
        Ok(items)
    }

    fn next_tag(&mut self) -> Result<XmlTag, FeedError> {
        let mut buffer = Vec::new();
        let kind = match self.reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag)) => {
                let local = tag.local_name();
                let is_item = ITEM_NAMES.iter().any(|it| it.eq_ignore_ascii_case(local.as_ref()));
                return Ok(XmlTag::Start { name: tag.name().as_ref().to_owned(), is_item });
            }
            Ok(Event::Empty(tag)) => return Ok(XmlTag::Empty(tag.name().as_ref().to_owned())),
            Ok(Event::End(tag)) => return Ok(XmlTag::End(tag.name().as_ref().to_owned())),
            Err(quick_xml::Error::Io(error)) => return Err(unreadable(&error, self.line)),
            Ok(Event::Eof) | Err(_) if self.reader.get_ref().is_full() => FeedErrorKind::EndlessRow,
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => FeedErrorKind::Cut,
            Err(_) => FeedErrorKind::Damaged,
            Ok(_) => return Ok(XmlTag::None),
        };
        let text = String::from_utf8_lossy(&self.reader.get_ref().recorded);
        Err(FeedError::new(kind, self.line, &text))
    }

    /// All that has been read since the last call.
    fn take_text(&mut self) -> Record {
        let length = (self.reader.buffer_position() - self.offset) as usize;
        let recorded = &mut self.reader.get_mut().recorded;
        let rest = recorded.split_off(length.min(recorded.len()));
        let text = String::from_utf8_lossy(&std::mem::replace(recorded, rest)).into_owned();
        let line = self.line;
        self.offset += length as u64;
        self.line += text.matches('\n').count() as u64;
        Record { line, text }
    }
}

impl Records for XmlItems<'_> {
    fn frame(&self) -> (&str, &str) {
        (&self.frame.0, &self.frame.1)
    }

    fn next_record(&mut self) -> Result<Option<Record>, FeedError> {
        while !self.is_closed {
            self.take_text();
            match self.next_tag()? {
                XmlTag::Start { name, is_item: true } => {
                    while !matches!(self.next_tag()?, XmlTag::End(ended) if ended == name) {}
                    return Ok(Some(self.take_text()));
                }
                XmlTag::End(name) => self.is_closed = name == self.root,
                _ => {}
            }
        }
        // A gzipped file has its checksum at the very end.
        let rest = io::copy(&mut self.reader.get_mut().text, &mut io::sink());
        rest.map(|_| None).map_err(|error| unreadable(&error, self.line))
    }
}

/// Keeps what the parser consumes, and gives it no more than one item may have.
struct Recorder<'a> {
    text: Text<'a>,
    recorded: Vec<u8>,
}

impl Recorder<'_> {
    fn is_full(&self) -> bool {
        self.recorded.len() >= ROW_BYTES
    }
}

impl Read for Recorder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.fill_buf()?.read(buffer)?;
        self.consume(read);
        Ok(read)
    }
}

impl BufRead for Recorder<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.is_full() { Ok(&[]) } else { self.text.fill_buf() }
    }

    fn consume(&mut self, amount: usize) {
        if amount > 0
            && let Ok(available) = self.text.fill_buf()
        {
            self.recorded.extend_from_slice(&available[..amount]);
        }
        self.text.consume(amount);
    }
}
