//! RFC 9309 asks for UTF-8, and editors save what they like.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to tell whether it is text.
const SAMPLE: usize = 1_024;
const ENOUGH_TO_GUESS: usize = 8_192;
const USUAL: &str = "windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 \
    windows-1256 windows-1257 windows-874 iso-8859-2 iso-8859-15 koi8-u shift_jis euc-jp euc-kr gbk big5";

/// UTF-16, with or without its byte-order mark, as UTF-8. Any other file as it is.
pub fn without_utf16(file: &[u8]) -> Cow<'_, [u8]> {
    let encoding = match file {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => UTF_16BE,
        _ => return file.into(),
    };
    // A file that was cut may end in half a character.
    encoding.decode(&file[..file.len() & !1]).0.into_owned().into_bytes().into()
}

/// Whether it starts like no text that we can read: compressed, say, or in UTF-32.
pub fn is_binary(file: &[u8]) -> bool {
    // A byte-order mark, whole or damaged, says nothing against the rest.
    let file = if let [0xef, _, 0xbf, rest @ ..] = file { rest } else { file };
    let start = String::from_utf8_lossy(&file[..file.len().min(SAMPLE)]);
    let start = start.trim_start();
    let is_control = |c: char| c.is_ascii_control() && !"\t\n\r\x0c\x1a\x1b".contains(c);
    let is_garbled = start.chars().take(8).any(|c| c == char::REPLACEMENT_CHARACTER);
    !start.starts_with('<') && (start.contains(is_control) || is_garbled && !start.starts_with('#'))
}

/// What a file that is not UTF-8 may be in. A few letters are too little to guess from, so it is then
/// read in each of the usual encodings: a wrong reading only gives a path that no shop has.
pub fn legacy_encodings(file: &[u8]) -> Vec<&'static Encoding> {
    let lines = file.split_inclusive(|byte| b"\r\n".contains(byte));
    let non_ascii = lines.filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = non_ascii.flatten().copied().take(ENOUGH_TO_GUESS).collect();
    if sample.len() < ENOUGH_TO_GUESS {
        return USUAL.split(' ').filter_map(|name| Encoding::for_label(name.as_bytes())).collect();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    vec![detector.guess(None, Utf8Detection::Deny)]
}

/// A rule's own bytes and, unless they are UTF-8, the letters that its author saw.
pub fn readings<'a>(
    rule: &'a [u8],
    encodings: &'a [&'static Encoding],
) -> impl Iterator<Item = Vec<u8>> + 'a {
    let encodings = if str::from_utf8(rule).is_ok() { &[] } else { encodings };
    let decoded = encodings.iter().map(|encoding| encoding.decode_without_bom_handling(rule).0);
    [rule.to_vec()].into_iter().chain(decoded.map(|text| text.into_owned().into_bytes()))
}
