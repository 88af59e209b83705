//! What an owner can find out about our crawler: what it would do, and what it did.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::field_error::FieldError;
use model::{crawl::SentRequest, domain::Domain, limits::LIMITS, url_standard::is_web_address};

/// More than the 500 KiB that crawlers must read, and less than a form can carry.
pub const ROBOTS_CHARACTERS: usize = 600_000;

/// Of pasted or uploaded pages, from one IP address.
pub const PREVIEWS_A_MINUTE: u32 = 10;
/// Of a form with a file. Like the crawler, the preview uses only the start of a large one.
pub const PREVIEW_UPLOAD_BYTES: usize = 20_000_000;

pub fn check_robots_file(typed: &str) -> Result<(), FieldError> {
    // A form sends each line break as two characters.
    let is_too_long = typed.chars().filter(|c| *c != '\r').nth(ROBOTS_CHARACTERS).is_some();
    if is_too_long { Err(FieldError::TooLong { most: ROBOTS_CHARACTERS }) } else { Ok(()) }
}

/// An address to hold against robots.txt. Only its path and query are judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestedAddress {
    pub url: Url,
    /// `None` if only a path was typed.
    pub domain: Option<Domain>,
}

/// A file's name looks like a host's, so `offers.html` is told from `shop.it` by how it ends.
#[cfg(not(target_arch = "wasm32"))]
pub fn parse_tested_address(typed: &str) -> Result<TestedAddress, FieldError> {
    let typed = typed.trim();
    let parse =
        |typed| whole_tested_address(typed)?.parse().map_err(|_| FieldError::NotAWebAddress);
    let is_path =
        leading_name(typed).map_or(typed.starts_with('/'), |name| !ends_like_a_host(&name));
    let path = format!("/{}", typed.strip_prefix('/').unwrap_or(typed));
    let url: Url = parse(if is_path { &path } else { typed })?;
    let domain = url.host_str().and_then(|host| Domain::from_name(host).ok());
    Ok(TestedAddress { domain: domain.filter(|_| !is_path), url })
}

fn leading_name(typed: &str) -> Option<Domain> {
    typed.split(['/', '?', '#']).next()?.parse().ok()
}

#[cfg(not(target_arch = "wasm32"))]
fn ends_like_a_host(name: &Domain) -> bool {
    // RFC 2606 and RFC 6762.
    const RESERVED: [&str; 5] = [".example", ".test", ".invalid", ".localhost", ".local"];
    psl::suffix(name.as_str().as_bytes()).is_some_and(|suffix| suffix.is_known())
        || RESERVED.iter().any(|ending| name.as_str().ends_with(ending))
}

/// Fails for the same input, and spares browsers the list of suffixes.
pub fn whole_tested_address(typed: &str) -> Result<String, FieldError> {
    let typed = typed.trim();
    if typed.len() > LIMITS.address_bytes {
        return Err(FieldError::TooLong { most: LIMITS.address_bytes });
    }
    let whole = if typed.starts_with('/') {
        format!("https://shop.example{typed}")
    } else if leading_name(typed).is_some() {
        format!("https://{typed}")
    } else {
        typed.to_owned()
    };
    is_web_address(&whole).then_some(whole).ok_or(FieldError::NotAWebAddress)
}

/// What the crawler would do with one address, given a robots.txt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotsVerdict {
    pub would_read: bool,
    pub group: Option<String>,
    pub pace: Pace,
    /// The path and query that were held against the rules.
    pub path: String,
    /// The address's host, if it named one.
    pub domain: Option<Domain>,
    /// The entry of the do-not-fetch list that covers that host.
    #[serde(rename = "listed_as")]
    pub blocklisted_as: Option<Domain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    OurSpacing,
    CrawlDelay {
        seconds: f64,
    },
    /// The host is not read at all.
    TooSlow,
}

/// Part of the record of our requests to a domain, newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordPage {
    pub domain: Domain,
    pub requests: Vec<SentRequest>,
    /// The `before` of the next page, if there is one.
    pub older: Option<i64>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_to_test_may_lack_its_scheme_or_host() {
        for typed in [" /sale?p=2", "shop.example/sale?p=2", "HTTP://shop.example:8080/sale?p=2"] {
            let url = parse_tested_address(typed).unwrap().url;
            assert_eq!((url.path(), url.query()), ("/sale", Some("p=2")), "{typed}");
        }
        for typed in ["", "sale", "ftp://shop.example/"] {
            assert_eq!(parse_tested_address(typed), Err(FieldError::NotAWebAddress), "{typed}");
        }
    }

    #[test]
    fn a_files_name_is_a_path_and_not_a_host() {
        for (typed, domain, path) in [
            ("offers.html", None, "/offers.html"),
            ("Offers.ASPX#top", None, "/Offers.ASPX"),
            ("index.php?route=sale", None, "/index.php?route=sale"),
            ("index.php/sale", None, "/index.php/sale"),
            ("/shop.it", None, "/shop.it"),
            ("shop.it", Some("shop.it"), "/"),
            ("Shop.co.uk/offers.html", Some("shop.co.uk"), "/offers.html"),
            ("http://shop.lan/sale", Some("shop.lan"), "/sale"),
        ] {
            let tested = parse_tested_address(typed).unwrap();
            let judged = &tested.url[url::Position::BeforePath..url::Position::AfterQuery];
            assert_eq!((tested.domain.as_ref().map(Domain::as_str), judged), (domain, path));
        }
    }
}
