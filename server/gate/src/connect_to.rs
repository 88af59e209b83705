//! Dialling chosen domains at a fixed address, for staging and tests. It is the one exception to
//! "public addresses only", and changes no other rule.

use std::{collections::HashMap, net::SocketAddr, str::FromStr};

use model::domain::Domain;

/// `DOMAIN=IP:PORT,…`. A domain stands for its subdomains too, and `*` for every host.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConnectTo {
    domains: HashMap<String, SocketAddr>,
    others: Option<SocketAddr>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not DOMAIN=IP:PORT, such as shop.example=127.0.0.1:8080")]
pub struct ConnectToError(String);

impl ConnectTo {
    pub fn insert(&mut self, domain: &Domain, target: SocketAddr) {
        self.domains.insert(domain.to_string(), target);
    }

    /// The narrowest entry wins.
    pub(crate) fn target(&self, host: &str) -> Option<SocketAddr> {
        let mut names = std::iter::successors(Some(host), |name| Some(name.split_once('.')?.1));
        names.find_map(|name| self.domains.get(name).copied()).or(self.others)
    }
}

impl FromStr for ConnectTo {
    type Err = ConnectToError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = Self::default();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let error = || ConnectToError(entry.to_owned());
            let (name, target) = entry.split_once('=').ok_or_else(error)?;
            let target = target.trim().parse().map_err(|_| error())?;
            match name.trim() {
                "*" => all.others = Some(target),
                name => all.insert(&name.parse().map_err(|_| error())?, target),
            }
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_narrowest_entry_decides_by_whole_labels() {
        let text = "Shop.example=127.0.0.1:1, eu.shop.example = [::1]:2,";
        let port = |text: &str, host| {
            text.parse::<ConnectTo>().unwrap().target(host).map(|target| target.port())
        };
        assert_eq!(port(text, "www.shop.example"), Some(1));
        assert_eq!(port(text, "a.eu.shop.example"), Some(2));
        assert_eq!(port(text, "notshop.example"), None);
        assert_eq!(port(&format!("*=127.0.0.1:3,{text}"), "notshop.example"), Some(3));
    }

    #[test]
    fn a_bad_entry_is_named() {
        for entry in ["shop.example", "shop.example=127.0.0.1", "=127.0.0.1:1"] {
            let error = format!("a.example=127.0.0.1:1,{entry}").parse::<ConnectTo>();
            assert_eq!(error, Err(ConnectToError(entry.to_owned())));
        }
    }
}
