//! The URL Standard's parser: the `url` crate on the server, and in a browser the browser's own,
//! which spares it the download of Unicode tables.

/// The host and nothing else, in punycode, or as an IP address.
pub fn host(name: &str) -> Option<String> {
    if is_plain(name) {
        return Some(name.to_owned());
    }
    // In a whole address these would end the host, or be dropped from it.
    if name.contains(|c: char| c.is_ascii_control() || " /\\?#@:".contains(c)) {
        return None;
    }
    parse(&format!("http://{name}/")).map(|(_, host)| host)
}

/// Whether the parser would return it as it is, which is so for nearly every name.
fn is_plain(name: &str) -> bool {
    let is_label = |label: &str| {
        label.starts_with(|c: char| c.is_ascii_lowercase())
            && !label.starts_with("xn--")
            && label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    name.split('.').all(is_label)
}

pub fn is_web_address(text: &str) -> bool {
    parse(text).is_some_and(|(scheme, _)| matches!(scheme.as_str(), "http" | "https"))
}

/// Scheme and host.
#[cfg(not(target_arch = "wasm32"))]
fn parse(text: &str) -> Option<(String, String)> {
    let url = url::Url::parse(text).ok()?;
    Some((url.scheme().to_owned(), url.host_str()?.to_owned()))
}

#[cfg(target_arch = "wasm32")]
fn parse(text: &str) -> Option<(String, String)> {
    let url = web_sys::Url::new(text).ok()?;
    Some((url.protocol().trim_end_matches(':').to_owned(), url.hostname()))
}
