//! Telling when two addresses are of one product.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};
use url::Url;

/// Parameters that say how a visitor came, and nothing about the product.
const TRACKING: [&str; 24] = [
    "_fid",
    "_ga",
    "_gl",
    "_pos",
    "_sid",
    "_ss",
    "awc",
    "dclid",
    "fbclid",
    "gad_source",
    "gbraid",
    "gclid",
    "igshid",
    "jsessionid",
    "mc_cid",
    "mc_eid",
    "msclkid",
    "phpsessid",
    "ref_",
    "srsltid",
    "ttclid",
    "twclid",
    "wbraid",
    "yclid",
];
const TRACKING_PREFIXES: [&str; 4] = ["utm_", "pk_", "mtm_", "gad_"];

/// The address without what does not change the product: scheme, `www.`, a final slash, tracking
/// parameters, the order of the others, and a fragment unless it is a route.
pub fn product_address(url: &Url) -> String {
    let is_tracking = |pair: &str| {
        let name = pair.split('=').next().unwrap_or_default().to_ascii_lowercase();
        TRACKING.contains(&name.as_str()) || TRACKING_PREFIXES.iter().any(|p| name.starts_with(p))
    };
    let query = url.query().unwrap_or_default().split('&');
    let mut pairs: Vec<&str> =
        query.filter(|pair| !pair.is_empty() && !is_tracking(pair)).collect();
    pairs.sort_unstable();
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let host = host.strip_prefix("www.").unwrap_or(host);
    let route = url.fragment().filter(|fragment| fragment.starts_with(['/', '!']));
    let path = url.path().trim_end_matches('/');
    format!("{host}{path}?{}#{}", pairs.join("&"), route.unwrap_or_default())
}

/// A deal's key, from its [`product_address`] and what else tells it apart. One shop's keys begin
/// alike, so storing its page touches one part of their index.
pub(crate) fn product_key(address: &str, title: &str, teller: &str) -> String {
    let host = address.split(['/', '?']).next().unwrap_or_default();
    digest(&[host])[..4].to_owned() + &digest(&[address, title, teller])
}

/// A short key for `parts`. Empty parts count for nothing at the end.
pub(crate) fn digest(parts: &[&str]) -> String {
    let text = parts.join("\n");
    BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(text.trim_end_matches('\n'))[..18])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tracking_does_not_make_another_product_but_a_variant_does() {
        let address = |url: &str| product_address(&url.parse().unwrap());
        let plain = address("https://shop.example/lamp?a=1&b=2");
        for (url, same) in [
            ("http://www.shop.example/lamp/?b=2&UTM_source=x&a=1&gclid=7#reviews", true),
            ("https://shop.example/lamp?a=1&b=2&colour=red", false),
            ("https://shop.example/lamp?a=1&b=2#/colour-red", false),
            ("https://eu.shop.example/lamp?a=1&b=2", false),
        ] {
            assert_eq!(address(url) == plain, same, "{url}");
        }
    }
}
