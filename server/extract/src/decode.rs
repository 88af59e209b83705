//! Bytes to text, in the order of authority that browsers follow: byte-order mark, `Content-Type`,
//! the document's own declaration, and Firefox's detector where nothing is declared.
//!
//! No well-kept crate does all four steps, so each is left to the library that has its standard.

use std::{borrow::Cow, io::Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use data_url::mime::Mime;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use html5gum::{Token, Tokenizer};
use model::limits::LIMITS;
use quick_xml::events::Event;

/// How much is searched for a declaration, and how much the detector is shown.
const SAMPLE: usize = 16 * 1024;

pub const GZIP_START: [u8; 2] = [0x1f, 0x8b];

/// As much of a body as the crawler keeps, inflated if it is a `.gz` file, and whether there was more.
pub fn body(sent: &[u8]) -> (Cow<'_, [u8]>, bool) {
    let sent = &sent[..sent.len().min(LIMITS.body_bytes)];
    if !sent.starts_with(&GZIP_START) {
        return (sent.into(), sent.len() == LIMITS.body_bytes);
    }
    let mut body = Vec::new();
    let inflated = MultiGzDecoder::new(sent).take(LIMITS.body_bytes as u64).read_to_end(&mut body);
    let was_cut = inflated.is_err() || body.len() == LIMITS.body_bytes;
    (body.into(), was_cut)
}

pub fn text<'a>(body: &'a [u8], content_type: Option<&str>) -> Cow<'a, str> {
    // `decode` lets a byte-order mark overrule the encoding.
    encoding(body, content_type).decode(body).0
}

/// A file of any size as UTF-8. `start` is a copy of its first bytes. What cannot be decoded becomes
/// U+FFFD, for the caller to refuse.
pub fn file_text<R: Read>(start: &[u8], file: R) -> impl Read + use<R> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding(start, None))).bom_override(true).strip_bom(true).build(file)
}

pub fn encoding(body: &[u8], content_type: Option<&str>) -> &'static Encoding {
    let declared = content_type.and_then(of_media_type);
    declared.or_else(|| declared_within(body)).unwrap_or_else(|| detected(body))
}

/// The encoding that a media type names, in a header or in a `<meta http-equiv>`.
fn of_media_type(value: &str) -> Option<&'static Encoding> {
    Encoding::for_label(value.parse::<Mime>().ok()?.get_parameter("charset")?.as_bytes())
}

fn declared_within(body: &[u8]) -> Option<&'static Encoding> {
    let sample = body[..body.len().min(SAMPLE)].trim_ascii_start();
    let in_xml = || match quick_xml::Reader::from_reader(sample).read_event() {
        Ok(Event::Decl(declaration)) => {
            Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        }
        _ => None,
    };
    let in_meta = || {
        Tokenizer::new(sample).flatten().find_map(|token| match token {
            Token::StartTag(tag) if tag.name == b"meta" => {
                let attribute = |name: &str| tag.attributes.get(name.as_bytes());
                match attribute("charset") {
                    Some(label) => Encoding::for_label(label),
                    None => of_media_type(
                        str::from_utf8(attribute("http-equiv").and(attribute("content"))?).ok()?,
                    ),
                }
            }
            _ => None,
        })
    };
    // A declaration that could be read as ASCII is wrong if it says UTF-16.
    in_xml().or_else(in_meta).map(Encoding::output_encoding)
}

fn detected(body: &[u8]) -> &'static Encoding {
    let non_ascii = &body[Encoding::ascii_valid_up_to(body).saturating_sub(16)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&non_ascii[..non_ascii.len().min(SAMPLE)], false);
    detector.guess(None, Utf8Detection::Allow)
}
