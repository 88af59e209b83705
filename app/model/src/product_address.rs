//! Which parts of an address say something about the product.

use std::borrow::Cow;

use url::Url;

/// Parameters that say how a visitor came.
const TRACKING: [&str; 22] = [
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
    "mc_cid",
    "mc_eid",
    "msclkid",
    "ref_",
    "srsltid",
    "ttclid",
    "twclid",
    "wbraid",
    "yclid",
];
const TRACKING_PREFIXES: [&str; 4] = ["utm_", "pk_", "mtm_", "gad_"];
const SESSIONS: [&str; 4] = ["cfid", "cftoken", "oscsid", "zenid"];
/// A shorter `sid` is more likely the number of a shop or a series.
const SESSION_ID_BYTES: usize = 16;

/// Each `name=value` of the query, and of the path after a semicolon.
pub fn parameters(url: &Url) -> impl Iterator<Item = &str> {
    let in_path = url.path().split('/').flat_map(|segment| segment.split(';').skip(1));
    let in_query = url.query().unwrap_or_default().split('&');
    in_path.filter(|pair| pair.contains('=')).chain(in_query).filter(|pair| !pair.is_empty())
}

pub fn parameter_name(pair: &str) -> &str {
    pair.split('=').next().unwrap_or_default()
}

/// The address without the [`parameters`] that `is_unwanted`.
pub fn without_parameters(url: &Url, is_unwanted: impl Fn(&str) -> bool) -> Url {
    let mut bare = url.clone();
    if parameters(url).any(&is_unwanted) {
        let segment = |segment: &str| {
            let parts = segment.split(';').enumerate();
            let kept =
                parts.filter(|(at, part)| *at == 0 || !part.contains('=') || !is_unwanted(part));
            kept.map(|(_, part)| part).collect::<Vec<_>>().join(";")
        };
        bare.set_path(&url.path().split('/').map(segment).collect::<Vec<_>>().join("/"));
        let query = url.query().unwrap_or_default().split('&');
        let query: Vec<_> = query.filter(|pair| !pair.is_empty() && !is_unwanted(pair)).collect();
        bare.set_query(Some(query.join("&")).filter(|query| !query.is_empty()).as_deref());
    }
    bare
}

/// The address as anybody may follow it: a session in it would be ours.
pub fn without_session(url: &Url) -> Url {
    sessionless(url).into_owned()
}

fn sessionless(url: &Url) -> Cow<'_, Url> {
    if url.query().is_none() && !url.path().bytes().any(|byte| matches!(byte, b';' | b'(')) {
        return Cow::Borrowed(url);
    }
    let mut bare = without_parameters(url, is_session);
    // ASP.NET's, as in `/(S(lit3py55t21z5v55vlm25s55))/lamp`.
    if let Some((_, path)) = bare.path().strip_prefix("/(").and_then(|rest| rest.split_once("))/"))
    {
        let path = format!("/{path}");
        bare.set_path(&path);
    }
    Cow::Owned(bare)
}

fn is_session(pair: &str) -> bool {
    let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
    let name = name.to_ascii_lowercase();
    let is_random =
        value.len() >= SESSION_ID_BYTES && value.bytes().all(|byte| byte.is_ascii_alphanumeric());
    SESSIONS.contains(&name.as_str())
        || ["session", "sessid"].iter().any(|word| name.contains(word))
        || (name.ends_with("sid") && is_random)
}

fn is_tracking(pair: &str) -> bool {
    let name = parameter_name(pair).to_ascii_lowercase();
    TRACKING.contains(&name.as_str()) || TRACKING_PREFIXES.iter().any(|p| name.starts_with(p))
}

/// The address without what does not change the offer: scheme, `www.`, a final slash, a session,
/// tracking parameters, the order of the others, and a fragment unless it is a route.
pub fn offer_address(url: &Url) -> String {
    let url = sessionless(url);
    spelled(&url, url.path(), |_| true)
}

/// Like [`offer_address`], and the same for each variant of a product and in each of its
/// collections, where a platform's addresses show these.
pub fn product_address(url: &Url) -> String {
    let url = sessionless(url);
    let segments: Vec<&str> = url.path().trim_end_matches('/').split('/').collect();
    let path = match &segments[..] {
        [start @ .., "collections", _, "products", name] => {
            [start, &["products", name]].concat().join("/")
        }
        _ => url.path().to_owned(),
    };
    let has_variants = matches!(segments[..], [.., "products", _]);
    spelled(&url, &path, |name| {
        !(name.starts_with("attribute_") || has_variants && name == "variant")
    })
}

fn spelled(url: &Url, path: &str, counts: impl Fn(&str) -> bool) -> String {
    let query = url.query().unwrap_or_default().split('&');
    let counts =
        |pair: &&str| !pair.is_empty() && !is_tracking(pair) && counts(parameter_name(pair));
    let mut pairs: Vec<&str> = query.filter(counts).collect();
    pairs.sort_unstable();
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let host = host.strip_prefix("www.").unwrap_or(host);
    let route = url.fragment().filter(|fragment| fragment.starts_with(['/', '!']));
    let path = path.trim_end_matches('/');
    [host, path, "?", &pairs.join("&"), "#", route.unwrap_or_default()].concat()
}

/// The same for every size and version of one picture file.
pub fn image_address(url: &str) -> &str {
    let url = url.split_once("//").map_or(url, |(_, rest)| rest);
    let path = url.split(['?', ';']).next().unwrap_or_default();
    let ending = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    if matches!(&*ending, "jpg" | "jpeg" | "png" | "webp" | "avif" | "gif") { path } else { url }
}

/// `it` or `en-gb`, in lower case.
pub(crate) fn is_locale(segment: &str) -> bool {
    let is_code = |part: &str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_lowercase());
    segment.len() <= 5 && segment.split(['-', '_']).all(is_code)
}

/// `/`, `/it/`, `/en-gb/home` or `/index.html`, with no parameter that could name a product.
pub fn is_front_page(url: &Url) -> bool {
    let is_frame = |segment: &str| {
        let name = segment.split('.').next().unwrap_or_default().to_ascii_lowercase();
        is_locale(&name) || matches!(&*name, "" | "index" | "home" | "default")
    };
    let has_number = |pair: &str| pair.bytes().any(|byte| byte.is_ascii_digit());
    let query = product_address(url).split_once('?').map(|(_, query)| query.to_owned());
    url.path().split('/').all(is_frame) && !query.is_some_and(|query| has_number(&query))
}

/// An address at which a product was seen.
#[derive(Clone, Debug)]
pub struct ProductAddress {
    /// The catalogue's key for it.
    pub key: String,
    pub url: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        format!("https://{text}").parse().unwrap()
    }

    #[test]
    fn tracking_and_sessions_do_not_make_another_product_but_other_parameters_do() {
        let plain = product_address(&url("shop.example/lamp?a=1&b=2"));
        for (other, same) in [
            ("www.shop.example/lamp/?b=2&UTM_source=x&a=1&gclid=7#reviews", true),
            ("shop.example/lamp;jsessionid=7F?a=1&PHPSESSID=9&b=2", true),
            ("shop.example/(S(lit3py55t21z5v55vlm25s55))/lamp?a=1&b=2", true),
            ("shop.example/lamp?a=1&b=2&sid=0123456789abcdef", true),
            ("shop.example/lamp?a=1&b=2&sid=7", false),
            ("shop.example/lamp;id=7?a=1&b=2", false),
            ("shop.example/lamp?a=1&b=2&variant=7", false),
            ("shop.example/lamp?a=1&b=2&colour=red", false),
            ("shop.example/lamp?a=1&b=2#/colour-red", false),
            ("eu.shop.example/lamp?a=1&b=2", false),
        ] {
            assert_eq!(product_address(&url(other)) == plain, same, "{other}");
        }
    }

    #[test]
    fn a_variant_in_a_collection_is_another_offer_of_the_same_product() {
        let plain = url("shop.example/it/products/x");
        let variant = url("shop.example/it/collections/sale/products/x?variant=7");
        assert_eq!(product_address(&plain), product_address(&variant));
        assert_ne!(offer_address(&plain), offer_address(&variant));
    }

    #[test]
    fn a_link_loses_its_session_and_nothing_else() {
        let link = url("shop.example/a;b/p;jsessionid=1;v=2?x=%20&session_id=3&utm_id=4#top");
        assert_eq!(without_session(&link), url("shop.example/a;b/p;v=2?x=%20&utm_id=4#top"));
    }
}
