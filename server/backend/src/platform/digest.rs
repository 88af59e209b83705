//! Short keys for texts that could outgrow an index entry.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

/// Empty parts count for nothing at the end.
pub fn digest(parts: &[&str]) -> String {
    let text = parts.join("\n");
    BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(text.trim_end_matches('\n'))[..18])
}

/// Like [`digest`], as a number.
pub fn number_digest(parts: &[&str]) -> i64 {
    Sha256::digest(parts.join("\n"))
        .iter()
        .take(8)
        .fold(0, |number, byte| number << 8 | i64::from(*byte))
}

/// The keys of one `group` begin alike, so writing them touches one part of their index.
pub fn grouped_digest(group: &str, parts: &[&str]) -> String {
    digest(&[group])[..4].to_owned() + &digest(parts)
}
