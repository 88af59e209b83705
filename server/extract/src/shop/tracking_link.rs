//! Knows the links through which an affiliate network counts clicks on the way to a shop.

use url::Url;

use crate::{
    address,
    vocabulary::{Words, head},
};

/// In the first label of the host or in the path.
#[rustfmt::skip]
const COUNTER_WORDS: [&str; 22] = [
    "click", "clicks", "pclick", "awclick", "cread", "clk", "clic", "aclk", "track", "tracking", "tracker", "trk",
    "redirect", "redir", "deeplink", "aff", "affiliate", "go", "out", "goto", "ppc", "camref",
];
/// Parameters that name the publisher or the advertiser.
#[rustfmt::skip]
const COUNTER_PARAMETERS: [&str; 14] = [
    "awinaffid", "awinmid", "affid", "aff_id", "aff", "affiliate", "publisher", "pubid", "pub", "mid", "murl",
    "ued", "advertiser", "merchant",
];

pub fn is_tracking_link(url: &Url) -> bool {
    let is_counter = |name: &str| COUNTER_WORDS.iter().any(|it| it.eq_ignore_ascii_case(name));
    let host = url.host_str().filter(|host| host.matches('.').count() > 1);
    let subdomain = host.and_then(|host| host.split('.').next());
    // Only a whole folder counts, since `/track-jacket` is a product.
    let names_counter = head(url.path(), 200).split('/').chain(subdomain).any(|folder| {
        let words = Words::of(folder.split(['.', ':']).next().unwrap_or(folder));
        words.len() > 0
            && words.iter().any(is_counter)
            && words.iter().all(|it| is_counter(it) || it.len() == 1 || it.parse::<u64>().is_ok())
    });
    let has_counter_parameter = url.query_pairs().take(20).any(|(name, value)| {
        COUNTER_PARAMETERS.contains(&&*name.to_ascii_lowercase()) || value.starts_with("http")
    });
    // A shop's own link may carry a publisher's number too, after the product's name.
    let names_product = address::is_in_product_folder(url) || url.path().contains('-');
    let first_folder = url.path_segments().and_then(|mut folders| folders.next());
    let is_short_link = first_folder.is_some_and(|it| ["c", "r", "t", "l", "link"].contains(&it));
    names_counter || ((has_counter_parameter || is_short_link) && !names_product)
}
