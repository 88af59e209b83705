//! What an owner can find out about our crawler: what it would do, and what it did.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::{
    crawl::SentRequest, domain::Domain, flaw::Flaw, limits::LIMITS, url_standard::is_web_address,
};

/// More than the 500 KiB that crawlers must read, and less than a form can carry.
pub const ROBOTS_CHARACTERS: usize = 600_000;

pub fn check_robots_file(typed: &str) -> Result<(), Flaw> {
    // A form sends each line break as two characters.
    let is_too_long = typed.chars().filter(|c| *c != '\r').nth(ROBOTS_CHARACTERS).is_some();
    if is_too_long { Err(Flaw::TooLong { most: ROBOTS_CHARACTERS }) } else { Ok(()) }
}

/// An address to hold against robots.txt. Only its path and query matter, so the rest may be missing.
pub fn parse_tested_address(typed: &str) -> Result<Url, Flaw> {
    whole_tested_address(typed)?.parse().map_err(|_| Flaw::NotAWebAddress)
}

/// The same check, for browsers.
pub fn whole_tested_address(typed: &str) -> Result<String, Flaw> {
    let typed = typed.trim();
    if typed.len() > LIMITS.address_bytes {
        return Err(Flaw::TooLong { most: LIMITS.address_bytes });
    }
    let first = typed.split(['/', '?']).next().unwrap_or_default();
    let whole = if typed.starts_with('/') {
        format!("https://shop.example{typed}")
    } else if first.parse::<Domain>().is_ok() {
        format!("https://{typed}")
    } else {
        typed.to_owned()
    };
    is_web_address(&whole).then_some(whole).ok_or(Flaw::NotAWebAddress)
}

/// What the crawler would do with one address, given a robots.txt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotsVerdict {
    pub would_read: bool,
    pub group: Option<String>,
    pub pace: Pace,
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
            let url = parse_tested_address(typed).unwrap();
            assert_eq!((url.path(), url.query()), ("/sale", Some("p=2")), "{typed}");
        }
        for typed in ["", "sale", "ftp://shop.example/"] {
            assert_eq!(parse_tested_address(typed), Err(Flaw::NotAWebAddress), "{typed}");
        }
    }
}
