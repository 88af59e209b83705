//! Google Merchant feeds, as RSS or Atom.

use contract::offer::Origin;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::Feed;
use crate::{
    ReadError,
    candidate::{ProductCandidate, Variant, check_count},
    json::Value,
    price::Price,
    schema,
    setting::Setting,
    title,
};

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
    let mut reader = reader(crate::vocabulary::head(text, 4096));
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return matches!(root.local_name().as_ref(), "rss" | "feed" | "RDF");
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

/// The entries that are complete; reading stops where the XML breaks off.
pub fn read(text: &str, setting: &Setting) -> Result<Feed, ReadError> {
    let mut reader = reader(text);
    let mut feed = Feed::default();
    let mut entry: Option<Entry> = None;
    let mut open: Vec<BytesStart> = Vec::new();
    let mut content = String::new();
    while let Ok(event) = reader.read_event() {
        if let Event::Start(tag) | Event::Empty(tag) = &event
            && tag.local_name().as_ref() == "link"
            && let Some(href) = attribute(tag, "href")
        {
            match (&mut entry, attribute(tag, "rel").as_deref()) {
                (Some(entry), None | Some("alternate")) => entry.fields.push(("link".into(), href)),
                (None, Some("next")) => feed.next_page = setting.link(&href),
                _ => {}
            }
        }
        match event {
            Event::Start(_) if open.len() >= DEEPEST => {
                return Err(ReadError::TooNested { limit: DEEPEST });
            }
            Event::Start(tag) => {
                if matches!(tag.local_name().as_ref(), "item" | "entry") && entry.is_none() {
                    entry = Some(Entry { depth: open.len(), fields: Vec::new() });
                }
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
                if let Some(done) = entry.take_if(|entry| depth <= entry.depth) {
                    feed.candidates.extend(done.candidate(setting));
                    check_count(feed.candidates.len())?;
                } else if let Some(entry) = entry.as_mut().filter(|entry| depth == entry.depth + 1)
                {
                    // Only direct children count: `g:shipping` has a `g:price` of its own.
                    entry
                        .fields
                        .push((end.local_name().as_ref().to_owned(), std::mem::take(&mut content)));
                }
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(feed)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().take(16).flatten().find(|it| it.key.as_ref() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}

struct Entry {
    depth: usize,
    fields: Vec<(String, String)>,
}

impl Entry {
    fn get(&self, name: &str) -> Option<&str> {
        let values =
            self.fields.iter().filter(|(own, _)| own == name).map(|(_, value)| value.trim());
        values.into_iter().find(|value| !value.is_empty())
    }

    fn candidate(&self, setting: &Setting) -> Option<ProductCandidate> {
        let currency = self.get("currency").and_then(|code| code.parse().ok());
        let price = |name| Price::stated(&Value::String(self.get(name)?.into()), currency, setting);
        let is_sale_on = self
            .get("sale_price_effective_date")
            .and_then(|it| it.split_once('/'))
            .is_none_or(|(start, end)| {
                let is_to_come = schema::day(start)
                    .zip(setting.today)
                    .is_some_and(|(start, today)| today < start);
                !is_to_come && !schema::has_passed(end, setting)
            });
        let (regular, sale) = (price("price"), price("sale_price").filter(|_| is_sale_on));
        let has_expired =
            self.get("expiration_date").is_some_and(|end| schema::has_passed(end, setting));
        let variant = Variant {
            price: Some(sale.or(regular)?),
            previous: regular
                .filter(|it| sale.is_some_and(|sale| sale.currency == it.currency))
                .map(|it| it.amount),
            availability: if has_expired {
                Some(contract::offer::Availability::Ended)
            } else {
                self.get("availability").and_then(schema::availability)
            },
            ..Variant::default()
        };
        Some(ProductCandidate {
            title: self.get("title").and_then(title::clean),
            url: self.get("link").and_then(|link| setting.link(link)),
            image_url: self.get("image_link").and_then(|link| setting.link(link)),
            variants: vec![variant],
            ..ProductCandidate::new(Origin::MerchantFeed)
        })
    }
}
