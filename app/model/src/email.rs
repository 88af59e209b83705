//! Email addresses, parsed from what people really type.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::domain::Domain;

/// Bytes of typed input, with room for a name before the address.
const TYPED_EMAIL_BYTES: usize = 500;

/// An address that is safe in a mail header. The domain is in punycode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Email {
    local: String,
    domain: Domain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum EmailError {
    #[error("the email address is missing")]
    Empty,
    #[error("this is too long for an email address")]
    TooLong,
    #[error("give one email address at a time")]
    Several,
    #[error("this is not an email address such as name@shop.example")]
    Malformed,
}

impl Email {
    pub fn domain(&self) -> &Domain {
        &self.domain
    }

    /// As its owner writes it. Others see the punycode, in which no look-alike letter can hide.
    pub fn to_unicode(&self) -> String {
        format!("{}@{}", self.local, self.domain.to_unicode())
    }

    /// For comparing: mail servers all but universally ignore letter case.
    pub fn folded(&self) -> String {
        self.to_string().to_lowercase()
    }
}

impl FromStr for Email {
    type Err = EmailError;

    /// Also takes `Name <address>` and `mailto:address`, as copied from a mail program.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.len() > TYPED_EMAIL_BYTES {
            return Err(EmailError::TooLong);
        }
        let typed = typed.trim_matches(|c: char| c.is_whitespace() || ",;\u{200b}".contains(c));
        if typed.is_empty() {
            return Err(EmailError::Empty);
        }
        if typed.matches('@').count() > 1 && typed.contains([',', ';', ' ', '\n']) {
            return Err(EmailError::Several);
        }
        let bracketed = typed.strip_suffix('>').and_then(|rest| rest.rsplit_once('<'));
        let address = bracketed.map_or(typed, |(_name, address)| address);
        let address = match address.split_once(':') {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("mailto") => rest,
            _ => address,
        };
        let (local, domain) = address.split_once('@').ok_or(EmailError::Malformed)?;
        let local = local.trim();
        // The dot-atom of RFC 5322, with the letters that RFC 6531 adds. `%` and `!` are left
        // out: some relays read them as a route to another domain, which would forge a proof.
        let is_atom = |atom: &str| {
            !atom.is_empty()
                && atom.chars().all(|c| c.is_alphanumeric() || "#$&'*+-/=?^_`{|}~".contains(c))
        };
        if !local.split('.').all(is_atom) {
            return Err(EmailError::Malformed);
        }
        let domain = Domain::from_name(domain.trim()).map_err(|_| EmailError::Malformed)?;
        // RFC 5321 section 4.5.3.1
        if local.len() > 64 || local.len() + 1 + domain.as_str().len() > 254 {
            return Err(EmailError::TooLong);
        }
        Ok(Self { local: local.to_owned(), domain })
    }
}

impl TryFrom<String> for Email {
    type Error = EmailError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Email> for String {
    fn from(email: Email) -> Self {
        email.to_string()
    }
}

impl fmt::Display for Email {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.local, self.domain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_forms_give_the_clean_address() {
        for (typed, clean) in [
            (" Ana@SHOP.example ", "Ana@shop.example"),
            ("Ana Ruiz <ana@shop.example>;", "ana@shop.example"),
            ("MAILTO:ana+bot@shop.example.", "ana+bot@shop.example"),
            ("ana @ shop.example", "ana@shop.example"),
            ("info@caffè.example", "info@xn--caff-8oa.example"),
        ] {
            assert_eq!(typed.parse::<Email>().unwrap().to_string(), clean);
        }
    }

    #[test]
    fn nothing_that_could_reach_another_mailbox_is_an_address() {
        for (typed, reason) in [
            ("", EmailError::Empty),
            ("a@shop.example, b@shop.example", EmailError::Several),
            ("a@shop.example\r\nBcc: b@other.example", EmailError::Several),
            ("a@other.example@shop.example", EmailError::Malformed),
            ("a%other.example@shop.example", EmailError::Malformed),
            ("\"a b\"@shop.example", EmailError::Malformed),
            ("a..b@shop.example", EmailError::Malformed),
            ("a@shop", EmailError::Malformed),
            ("a@127.0.0.1", EmailError::Malformed),
            (&format!("{}@shop.example", "a".repeat(65)), EmailError::TooLong),
        ] {
            assert_eq!(typed.parse::<Email>(), Err(reason), "{typed}");
        }
    }
}
