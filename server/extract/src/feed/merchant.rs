//! Feeds in XML: Google Merchant's RSS and Atom, and the lists of networks and comparison sites.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{
    Feed,
    item::{FeedField, FeedItem, FieldName, grouped},
};
use crate::{ReadError, setting::Setting, vocabulary::head};

/// A feed needs four levels, and a few more for XHTML in a description.
const DEEPEST: usize = 64;

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

pub fn is_feed(text: &str) -> bool {
    let mut reader = reader(head(text, 4096));
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                let name = root.local_name().as_ref().to_ascii_lowercase();
                return matches!(
                    &*name,
                    "rss" | "feed" | "rdf" | "products" | "offers" | "merchant"
                );
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

/// The entries that are complete; reading stops where the XML breaks off.
pub fn read(text: &str, setting: &Setting) -> Result<Feed, ReadError> {
    let mut reader = reader(text);
    let mut feed = Feed { is_cut: true, ..Feed::default() };
    let mut entry: Option<Entry> = None;
    let mut open: Vec<BytesStart> = Vec::new();
    let mut content = String::new();
    let mut part_start = 0;
    while let Ok(event) = reader.read_event() {
        if let Event::Start(tag) | Event::Empty(tag) = &event
            && tag.local_name().as_ref() == "link"
            && let Some(href) = attribute(tag, "href")
        {
            match (&mut entry, attribute(tag, "rel").as_deref()) {
                (Some(entry), None | Some("alternate")) => entry.set("link", &href),
                (None, Some("next")) => feed.next_page = setting.link(&href),
                _ => {}
            }
        }
        match event {
            Event::Start(_) if open.len() >= DEEPEST => {
                return Err(ReadError::TooNested { limit: DEEPEST });
            }
            Event::Start(tag) => {
                if entry.is_none() && is_entry(&tag) {
                    entry = Some(Entry::new(&tag, open.len()));
                }
                part_start = content.len();
                if entry.as_ref().is_none_or(|entry| open.len() <= entry.depth + 1) {
                    content.clear();
                }
                open.push(tag);
            }
            Event::Text(text) => content.push_str(&text.xml10_content()),
            Event::CData(text) => content.push_str(&text.xml10_content()),
            Event::GeneralRef(name) => content.push_str(&html_escape::decode_html_entities(
                &format!("&{};", name.xml10_content()),
            )),
            Event::End(end) => {
                // Unescaped HTML in a description leaves elements such as `<br>` open.
                let Some(depth) = open.iter().rposition(|tag| tag.name() == end.name()) else {
                    continue;
                };
                open.truncate(depth);
                let is_in_price = open.last().is_some_and(|parent| is_named(parent, "price"));
                feed.is_cut &= depth > 0;
                if let Some(done) = entry.take_if(|entry| depth <= entry.depth) {
                    if done.item.candidate(setting).is_some_and(|it| !feed.add(it)) {
                        break;
                    }
                } else if let Some(entry) = entry.as_mut().filter(|entry| depth == entry.depth + 1)
                {
                    // Only direct children count: `g:shipping` has a `g:price` of its own.
                    entry.set(end.name().as_ref(), &std::mem::take(&mut content));
                } else if let Some(entry) = entry.as_mut().filter(|entry| depth == entry.depth + 2)
                {
                    let part = content.get(part_start..).map(|it| head(it.trim(), 40).to_owned());
                    match end.local_name().as_ref() {
                        // Awin's `price` holds `actualp` and `rrpp`.
                        name if is_in_price && FieldName::parse(name).is_some() => {
                            entry.set(name, &part.unwrap_or_default());
                            content.truncate(part_start);
                        }
                        "country" => entry.inner_country = part,
                        "price" => entry.inner_price = part,
                        _ => {}
                    }
                } else if end.local_name().as_ref() == "totalResults" {
                    feed.stated_total = content.trim().parse().ok();
                }
            }
            Event::Empty(_) if open.is_empty() => feed.is_cut = false,
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(Feed { candidates: grouped(feed.candidates, setting), ..feed })
}

fn is_entry(tag: &BytesStart) -> bool {
    ["item", "entry", "product", "offer"].iter().any(|name| is_named(tag, name))
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    name.eq_ignore_ascii_case(tag.local_name().as_ref())
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().take(16).flatten().find(|it| it.key.as_ref() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}

#[derive(Default)]
struct Entry {
    depth: usize,
    item: FeedItem,
    /// Of the child that is being read, such as `g:shipping`.
    inner_country: Option<String>,
    inner_price: Option<String>,
}

impl Entry {
    fn new(tag: &BytesStart, depth: usize) -> Self {
        let mut entry = Self { depth, ..Self::default() };
        // Awin gives these two as attributes.
        for name in ["instock", "forsale"] {
            entry.set(name, &attribute(tag, name).unwrap_or_default());
        }
        entry
    }

    fn set(&mut self, name: &str, value: &str) {
        let (country, price) = (self.inner_country.take(), self.inner_price.take());
        match (FieldName::parse(name), price) {
            (Some(name), Some(price)) if name.field == FeedField::Delivery => {
                self.item.add_delivery(country.as_deref(), &price);
            }
            (Some(name), _) => self.item.set(name, value),
            (None, _) => {}
        }
    }
}
