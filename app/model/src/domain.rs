//! Domain names, parsed from what people really type.

use std::{fmt, net::Ipv4Addr, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::url_standard;

/// Bytes of typed input, with room for a pasted address.
pub const TYPED_DOMAIN_BYTES: usize = 2_000;

/// A lower-case punycode name of two labels or more, with no trailing dot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Domain(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum DomainError {
    #[error("the domain is missing")]
    Empty,
    #[error("this is too long for a domain")]
    TooLong,
    #[error("give one domain at a time")]
    Several,
    #[error("this is an IP address, not a domain")]
    IpAddress,
    #[error("this is an email address, not a domain")]
    EmailAddress,
    #[error("this is not a domain such as shop.example")]
    Malformed,
    #[error("this is a public suffix that many owners share; give the shop's own domain")]
    PublicSuffix,
}

impl Domain {
    /// A bare name in any letter case or script, such as the part of an email address after `@`.
    pub fn from_name(name: &str) -> Result<Self, DomainError> {
        if name.starts_with('[') && name.ends_with(']') {
            return Err(DomainError::IpAddress);
        }
        let ascii = url_standard::host(name).ok_or(DomainError::Malformed)?;
        if ascii.parse::<Ipv4Addr>().is_ok() {
            return Err(DomainError::IpAddress);
        }
        let ascii = ascii.strip_suffix('.').unwrap_or(&ascii);
        // RFC 1035: 253 characters in all, 63 to a label.
        if ascii.len() > 253 || ascii.split('.').any(|label| label.len() > 63) {
            return Err(DomainError::TooLong);
        }
        // Underscores and edge hyphens break the host name rules, yet real shops have them.
        let is_label = |label: &str| {
            !label.is_empty()
                && label.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_')
        };
        if !ascii.contains('.') || !ascii.split('.').all(is_label) {
            return Err(DomainError::Malformed);
        }
        Ok(Self(ascii.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name in its own script: `caffè.example` for `xn--caff-8oa.example`.
    pub fn to_unicode(&self) -> String {
        let decoded = |label: &str| idna::punycode::decode_to_string(label.strip_prefix("xn--")?);
        let labels = self.0.split('.').map(|label| decoded(label).unwrap_or(label.to_owned()));
        labels.collect::<Vec<_>>().join(".")
    }

    /// Both spellings where they differ, since look-alike letters can hide in one of them.
    pub fn spelled_out(&self) -> String {
        let unicode = self.to_unicode();
        if unicode == self.0 { unicode } else { format!("{unicode} ({self})") }
    }

    /// Whether `other` is this domain or lies below it, by whole labels.
    pub fn covers(&self, other: &Self) -> bool {
        other.lineage().any(|name| name == self.0)
    }

    /// The name itself, then each ancestor that still has two labels.
    pub fn lineage(&self) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(self.as_str()), |name| Some(name.split_once('.')?.1))
            .filter(|name| name.contains('.'))
    }

    /// The wider domain that someone probably means who typed `www.`, or its like `www2.` or `m.`.
    pub fn without_www(&self) -> Option<Self> {
        let (label, rest) = self.0.split_once('.')?;
        let is_www = label.trim_end_matches(|letter: char| letter.is_ascii_digit()) == "www";
        (is_www || label == "m").then(|| Self::from_name(rest).ok()).flatten()
    }

    /// The domain one label up, unless that is wider than `top`.
    pub fn parent_within(&self, top: &Self) -> Option<Self> {
        let parent = Self(self.lineage().nth(1)?.to_owned());
        top.covers(&parent).then_some(parent)
    }
}

impl FromStr for Domain {
    type Err = DomainError;

    /// Takes a pasted address, capitals, spaces, a leading `*.` and a trailing dot.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.len() > TYPED_DOMAIN_BYTES {
            return Err(DomainError::TooLong);
        }
        let is_padding = |c: char| c.is_whitespace() || "\"'<>,;\u{200b}\u{feff}".contains(c);
        let typed = typed.trim_matches(is_padding);
        if typed.is_empty() {
            return Err(DomainError::Empty);
        }
        if names_several(typed) {
            return Err(DomainError::Several);
        }
        let address = match typed.split_once("//") {
            Some((scheme, rest)) if !scheme.contains(['.', '/']) => rest,
            _ => typed,
        };
        let authority = address.split(['/', '\\', '?', '#']).next().unwrap_or_default();
        if authority.contains('@') {
            return Err(DomainError::EmailAddress);
        }
        if authority.starts_with('[') || authority.parse::<std::net::Ipv6Addr>().is_ok() {
            return Err(DomainError::IpAddress);
        }
        let name = match authority.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => authority,
        };
        // Phone keyboards put a space after each dot.
        let name = name.split('.').map(str::trim).collect::<Vec<_>>().join(".");
        Self::from_name(name.trim_start_matches('*').strip_prefix('.').unwrap_or(&name))
    }
}

/// Whether the text lists more than one name. A comma inside one pasted address does not count.
fn names_several(typed: &str) -> bool {
    let is_name = |word: &&str| word.trim_matches('.').contains('.');
    let before_path = |word: &'_ str| -> usize {
        let start = word.find("//").map_or(0, |at| at + 2);
        word[start..].find(['/', '?', '#']).map_or(word.len(), |at| start + at)
    };
    let names = typed
        .split_whitespace()
        .flat_map(|word| word[..before_path(word)].split([',', ';', '|']))
        .filter(is_name);
    names.count() > 1 || typed.contains(",http") || typed.contains(";http")
}

impl TryFrom<String> for Domain {
    type Error = DomainError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::from_name(&name)
    }
}

impl From<Domain> for String {
    fn from(domain: Domain) -> Self {
        domain.0
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn domain(typed: &str) -> Domain {
        typed.parse().unwrap()
    }

    #[test]
    fn typed_forms_give_the_clean_name() {
        for (typed, clean) in [
            (" HTTPS://Eu.Shop.Example./sale?x=1 ", "eu.shop.example"),
            ("shop.example:8443/a,b.html", "shop.example"),
            ("https://shop.example/p?next=https://other.example", "shop.example"),
            ("shop.example/p?next=https://other.example", "shop.example"),
            ("*.shop.example", "shop.example"),
            (".shop.example", "shop.example"),
            ("Shop. Example", "shop.example"),
            ("<shop.example>,", "shop.example"),
            ("www.shop.example", "www.shop.example"),
            ("CAFFÈ.example", "xn--caff-8oa.example"),
            ("shop。example", "shop.example"),
        ] {
            assert_eq!(domain(typed).as_str(), clean, "{typed}");
        }
    }

    #[test]
    fn each_refusal_has_its_own_reason() {
        for (typed, reason) in [
            ("  ", DomainError::Empty),
            ("a.example, b.example", DomainError::Several),
            ("a.example;b.example", DomainError::Several),
            ("a.example\nb.example", DomainError::Several),
            ("https://a.example/,https://b.example/", DomainError::Several),
            ("127.0.0.1", DomainError::IpAddress),
            ("http://0x7f.1/", DomainError::IpAddress),
            ("[::1]:80", DomainError::IpAddress),
            ("2001:db8::1", DomainError::IpAddress),
            ("ana@shop.example", DomainError::EmailAddress),
            ("shop", DomainError::Malformed),
            ("my shop.example", DomainError::Malformed),
            ("shop..example", DomainError::Malformed),
            ("shop,example", DomainError::Malformed),
            ("sh\0op.example", DomainError::Malformed),
            (&format!("{}.example", "a".repeat(64)), DomainError::TooLong),
            (&"a.".repeat(TYPED_DOMAIN_BYTES), DomainError::TooLong),
        ] {
            assert_eq!(typed.parse::<Domain>(), Err(reason), "{typed}");
        }
    }

    #[test]
    fn covering_goes_by_whole_labels() {
        let quiet = domain("quiet.example");
        assert!(quiet.covers(&quiet));
        assert!(quiet.covers(&domain("EU.Quiet.example.")));
        assert!(!quiet.covers(&domain("notquiet.example")));
        assert!(!domain("eu.quiet.example").covers(&quiet));
    }

    #[test]
    fn an_international_name_is_shown_in_both_spellings() {
        assert_eq!(domain("caffè.example").spelled_out(), "caffè.example (xn--caff-8oa.example)");
        assert_eq!(domain("shop.example").spelled_out(), "shop.example");
    }
}
