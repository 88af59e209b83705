//! Bytes to text, by the encoding that the response declares.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

pub fn text<'a>(body: &'a [u8], content_type: Option<&str>) -> Cow<'a, str> {
    let label = content_type.and_then(|value| value.split_once("charset="));
    let encoding = label.and_then(|(_, label)| Encoding::for_label(label.as_bytes()));
    encoding.unwrap_or(UTF_8).decode(body).0
}
