//! Builds the tree from tags and text.
//!
//! It follows the HTML standard in what decides which element holds which text: omitted end tags,
//! stray ones, implied `<body>` and `<tbody>`. It never moves or clones an element, which is what
//! makes the standard's own algorithm quadratic.

use model::text::is_direction_mark;

use super::{
    BREAK, EDGE, RAISED, Tag, Tree,
    tree::{Attribute, Element, Span},
};
use crate::ReadError;

/// Browsers stop nesting here too.
const DEEPEST: usize = 512;
/// How many open elements a page may make the builder look through. Real pages need a few for each
/// tag; only stray tags under hundreds of open elements come near.
const MOST_STEPS: usize = 30_000_000;

struct Open {
    id: u32,
    tag: Tag,
    name_hash: u32,
    last_child: u32,
    /// Its end tag came while an element inside was open; it ends when that one does.
    overdue: bool,
}

#[derive(Default)]
pub struct Builder {
    elements: Vec<Element>,
    pub attributes: Vec<Attribute>,
    pub strings: Vec<u8>,
    text: String,
    open: Vec<Open>,
    open_counts: Vec<u16>,
    by_tag: Vec<Vec<u32>>,
    steps: usize,
    has_body: bool,
    /// How many elements there were at the last `</body>` or `</html>`.
    ended_at: Option<u32>,
}

impl Builder {
    pub fn new(input_length: usize) -> Self {
        let mut builder = Self {
            elements: Vec::with_capacity(input_length / 96),
            attributes: Vec::with_capacity(input_length / 64),
            strings: Vec::with_capacity(input_length),
            text: String::with_capacity(input_length / 8),
            open_counts: vec![0; Tag::COUNT],
            by_tag: vec![Vec::new(); Tag::COUNT],
            ..Self::default()
        };
        builder.imply("html");
        builder
    }

    pub fn refusal(&self) -> Option<ReadError> {
        if self.open.len() > DEEPEST {
            Some(ReadError::TooNested { limit: DEEPEST })
        } else {
            (self.steps > MOST_STEPS).then_some(ReadError::TooTangled)
        }
    }

    pub fn is_in(&self, tag: Tag) -> bool {
        self.open_counts[tag as usize] > 0
    }

    fn current(&self) -> Tag {
        self.open.last().map_or(Tag::Html, |open| open.tag)
    }

    pub fn start(&mut self, tag: Tag, name: Span, attributes: Span, self_closing: bool) {
        match tag {
            Tag::Html => return self.adopt(0, attributes),
            Tag::Body if self.has_body => {
                let body = self.open.iter().find(|open| open.tag == Tag::Body);
                return self.adopt(body.map_or(0, |open| open.id), attributes);
            }
            Tag::Head if self.has_body || self.is_in(Tag::Head) => return,
            Tag::Body => {
                self.has_body = true;
                self.close_from(1);
            }
            _ if !tag.belongs_in_head() => self.enter_body(),
            _ => {}
        }
        self.close_implied_by(tag);
        self.push(tag, name, attributes);
        if tag.is_void() || (self_closing && self.is_in(Tag::Svg)) {
            self.close_from(self.open.len() - 1);
        }
    }

    pub fn end(&mut self, tag: Tag, name: Span) {
        if matches!(tag, Tag::Body | Tag::Html) {
            self.ended_at = Some(self.elements.len() as u32);
            return;
        }
        let hash = self.hash(name);
        let is_heading = |tag| matches!(tag, Tag::H1 | Tag::Heading);
        if !self.is_in(tag) && !is_heading(tag) {
            return;
        }
        let of_table = matches!(tag, Tag::Table | Tag::RowGroup | Tag::Row | Tag::Cell);
        let mut crossed_block = false;
        for depth in (1..self.open.len()).rev() {
            self.steps += 1;
            let open = &mut self.open[depth];
            if (open.name_hash == hash && open.tag == tag)
                || (is_heading(tag) && is_heading(open.tag))
            {
                if !crossed_block || (tag.is_block() && tag != Tag::Form) {
                    self.close_from(depth);
                } else if tag != Tag::Inline {
                    open.overdue = true;
                }
                return;
            }
            let is_barrier = match open.tag {
                Tag::Template => true,
                Tag::Table => tag != Tag::Template,
                Tag::Cell => !of_table && tag != Tag::Template,
                Tag::List => tag == Tag::Li,
                _ => false,
            };
            if is_barrier {
                return;
            }
            crossed_block |= open.tag.is_block();
        }
    }

    /// Adds shown text, with each run of white space as one space.
    pub fn text(&mut self, bytes: &[u8]) {
        if bytes.iter().all(u8::is_ascii_whitespace) {
            return self.space();
        }
        if self.is_in(Tag::Svg) {
            return;
        }
        self.enter_body();
        let inner = bytes.trim_ascii();
        if bytes[0].is_ascii_whitespace() {
            self.space();
        }
        // Text is only ever split at ASCII delimiters.
        let inner = str::from_utf8(inner).unwrap_or_default();
        let (plain, rest) = inner.split_at(plain_length(inner));
        self.text.push_str(plain);
        for c in rest.chars() {
            match c {
                '!'..='~' => self.text.push(c),
                // Joiners shape emoji and Persian or Indic words. Elsewhere they only split a price.
                '\u{200c}' | '\u{200d}'
                    if self.text.ends_with(|c: char| {
                        c >= '\u{600}' && !('\u{2000}'..'\u{2100}').contains(&c)
                    }) =>
                {
                    self.text.push(c);
                }
                '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {}
                _ if is_direction_mark(c) => {}
                _ if c.is_whitespace() || c.is_control() => self.space(),
                _ => self.text.push(c),
            }
        }
        if bytes.last().is_some_and(u8::is_ascii_whitespace) {
            self.space();
        }
    }

    /// Gives the open script, style sheet or title its content.
    pub fn source(&mut self, source: Span) {
        if let Some(open) = self.open.last() {
            self.elements[open.id as usize].source = source;
        }
    }

    /// Whether an element that needs an end tag is still open. The page's own end closes those
    /// before it, and a `<b>` or `<font>` that others have followed was only forgotten.
    fn is_unfinished(&self) -> bool {
        let is_forgotten = |open: &Open| open.tag == Tag::Formatting && open.last_child > 0;
        self.open.iter().any(|open| {
            !open.tag.may_stay_open() && !is_forgotten(open) && Some(open.id) >= self.ended_at
        })
    }

    pub fn finish(mut self, was_cut: bool, stops_in_tag: bool) -> Tree {
        if was_cut || self.is_unfinished() || (stops_in_tag && self.ended_at.is_none()) {
            for open in &self.open {
                self.elements[open.id as usize].cut = true;
            }
        }
        self.close_from(0);
        Tree {
            elements: self.elements,
            attributes: self.attributes,
            // Every piece was cut from valid text at an ASCII delimiter.
            strings: String::from_utf8(self.strings).unwrap_or_default(),
            text: self.text,
            by_tag: self.by_tag,
        }
    }

    fn space(&mut self) {
        let recent = self.text.as_bytes().iter().rev().take(2).find(|byte| **byte != EDGE);
        if !matches!(recent, None | Some(&(b' ' | BREAK))) {
            self.text.push(' ');
        }
    }

    fn mark(&mut self, mark: u8) {
        let last = self.text.as_bytes().last().copied();
        if last != Some(mark) && !(mark == EDGE && matches!(last, Some(BREAK | RAISED))) {
            self.text.push(char::from(mark));
        }
    }

    /// A repeated `<html>` or `<body>` lends its attributes to the first.
    fn adopt(&mut self, id: u32, attributes: Span) {
        let own = &mut self.elements[id as usize].attributes;
        if own.range().is_empty() {
            *own = attributes;
        }
    }

    fn enter_body(&mut self) {
        if !self.has_body && matches!(self.current(), Tag::Html | Tag::Head) {
            self.has_body = true;
            self.close_from(1);
            self.imply("body");
        }
    }

    fn close_implied_by(&mut self, tag: Tag) {
        use Tag::*;
        if tag.closes_paragraph() {
            self.close_nearest(Svg, |_| false);
            self.close_nearest(P, |open| {
                matches!(open, Button | Cell | Table | Template | Noscript)
            });
        }
        match tag {
            Li | Definition => {
                self.close_nearest(tag, |open| open.is_block() && !matches!(open, Div | P))
            }
            A | Option | Button => self.close_nearest(tag, Tag::is_block),
            H1 | Heading if matches!(self.current(), H1 | Heading) => {
                self.close_from(self.open.len() - 1)
            }
            Cell | Row | RowGroup => {
                let is_table = |open| matches!(open, Table | Template);
                self.close_nearest(Cell, is_table);
                if tag != Cell {
                    self.close_nearest(Row, is_table);
                }
                if tag == RowGroup {
                    self.close_nearest(RowGroup, is_table);
                } else if self.current() == Table {
                    self.imply("tbody");
                }
                if tag == Cell && self.current() == RowGroup {
                    self.imply("tr");
                }
            }
            _ => {}
        }
    }

    fn close_nearest(&mut self, tag: Tag, is_barrier: impl Fn(Tag) -> bool) {
        if !self.is_in(tag) {
            return;
        }
        let depth =
            self.open.iter().rposition(|open| open.tag == tag || is_barrier(open.tag)).unwrap_or(0);
        self.steps += self.open.len() - depth;
        if self.open[depth].tag == tag {
            self.close_from(depth);
        }
    }

    fn imply(&mut self, name: &str) {
        let start = self.strings.len() as u32;
        self.strings.extend_from_slice(name.as_bytes());
        let span = Span { start, end: self.strings.len() as u32 };
        self.push(Tag::of(name.as_bytes()), span, Span::default());
    }

    fn hash(&self, name: Span) -> u32 {
        let bytes = self.strings[name.range()].iter();
        bytes.fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(u32::from(*byte)))
    }

    fn push(&mut self, tag: Tag, name: Span, attributes: Span) {
        self.mark(match tag {
            Tag::Sup => RAISED,
            _ if tag.is_block() => BREAK,
            _ => EDGE,
        });
        let id = self.elements.len() as u32;
        let (parent, previous_sibling) = self
            .open
            .last_mut()
            .map_or((0, 0), |parent| (parent.id, std::mem::replace(&mut parent.last_child, id)));
        let at = self.text.len() as u32;
        self.elements.push(Element {
            tag,
            cut: false,
            name,
            attributes,
            parent,
            previous_sibling,
            end: id + 1,
            text: Span { start: at, end: at },
            source: Span::default(),
        });
        self.open_counts[tag as usize] += 1;
        self.by_tag[tag as usize].push(id);
        self.open.push(Open { id, tag, name_hash: self.hash(name), last_child: 0, overdue: false });
    }

    fn close_from(&mut self, depth: usize) {
        let mut remaining = self.open.len();
        while let Some(open) = self.open.pop_if(|open| remaining > depth || open.overdue) {
            remaining -= 1;
            self.open_counts[open.tag as usize] -= 1;
            let end = self.elements.len() as u32;
            let element = &mut self.elements[open.id as usize];
            element.end = end;
            element.text.end = self.text.len() as u32;
            self.mark(if open.tag.is_block() { BREAK } else { EDGE });
        }
    }
}

/// How much of a text's start is printable ASCII with single spaces, and so can be copied as it is.
fn plain_length(text: &str) -> usize {
    let mut previous = b' ';
    let plain = text.bytes().take_while(|byte| {
        let follows_space = std::mem::replace(&mut previous, *byte) == b' ';
        byte.is_ascii_graphic() || (*byte == b' ' && !follows_space)
    });
    plain.count()
}
