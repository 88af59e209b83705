//! Addresses found in pages.

use url::Url;

/// Browsers and servers begin to refuse addresses at about this length.
const LONGEST: usize = 2048;

/// The http(s) address that `reference` stands for, without credentials.
pub fn resolve(base: &Url, reference: &str) -> Option<Url> {
    let reference = reference.trim();
    if reference.is_empty() || reference.starts_with('#') || reference.len() > LONGEST {
        return None;
    }
    base.join(reference).ok().filter(|url| {
        matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
            && url.as_str().len() <= LONGEST
    })
}
