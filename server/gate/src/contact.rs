//! How a shop that finds our request in its log can reach us.

use url::{Host, Url};

#[derive(Clone, Debug)]
pub struct Contact {
    /// The site whose legal page and key directory every request points to.
    pub public_url: Url,
    /// Stands in for a public address that is loopback, which means nothing to a shop.
    pub operator_email: Option<String>,
}

impl Contact {
    pub fn is_loopback(&self) -> bool {
        match self.public_url.host() {
            Some(Host::Domain(name)) => {
                name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
            }
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.to_canonical().is_loopback(),
            None => false,
        }
    }

    /// Without that, requests go only where [`crate::ConnectTo`] sends them.
    pub fn is_reachable(&self) -> bool {
        !self.is_loopback() || self.operator_email.is_some()
    }

    /// What the User-Agent gives.
    pub fn address(&self) -> String {
        match &self.operator_email {
            Some(email) if self.is_loopback() => format!("mailto:{email}"),
            _ => format!("{}/bot", self.public_url.as_str().trim_end_matches('/')),
        }
    }
}

impl From<Url> for Contact {
    fn from(public_url: Url) -> Self {
        Self { public_url, operator_email: None }
    }
}
