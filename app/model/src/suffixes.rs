//! Where one owner's domain ends and a shared suffix begins.

use crate::domain::{Domain, DomainError};

/// Hosts of many unrelated shops that the Public Suffix List lacks.
const SHOP_HOSTS: [&str; 3] = ["bigcartel.com", "mybigcommerce.com", "wordpress.com"];

/// The Public Suffix List, private section included, with the operator's additions.
#[derive(Clone, Debug, Default)]
pub struct Suffixes {
    extra: Vec<Domain>,
}

impl Suffixes {
    pub fn with(extra: Vec<Domain>) -> Self {
        Self { extra }
    }

    /// The registrable domain, which the policy calls the domain above.
    pub fn registrable(&self, domain: &Domain) -> Result<Domain, DomainError> {
        let by_list = psl::domain_str(domain.as_str()).ok_or(DomainError::PublicSuffix)?;
        let mut below = None;
        for name in domain.lineage() {
            if SHOP_HOSTS.contains(&name) || self.extra.iter().any(|extra| extra.as_str() == name) {
                break;
            }
            below = Some(name);
            if name == by_list {
                break;
            }
        }
        Domain::from_name(below.ok_or(DomainError::PublicSuffix)?)
    }

    /// Whether it ends in a suffix that exists, or that is reserved for examples and tests. A name
    /// or a file, such as `J.Smith`, has only the shape of a domain.
    pub fn has_known_ending(&self, domain: &Domain) -> bool {
        let suffix = psl::suffix(domain.as_str().as_bytes());
        suffix.is_some_and(|it| it.is_known() || matches!(it.as_bytes(), b"example" | b"test"))
    }

    /// A typed domain that one owner can hold, and so can go on the do-not-fetch list.
    pub fn ownable(&self, typed: &str) -> Result<Domain, DomainError> {
        let domain = typed.parse()?;
        self.registrable(&domain).map(|_| domain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_domain_above_stops_at_any_shared_suffix() {
        let suffixes = Suffixes::with(vec!["stalls.example".parse().unwrap()]);
        for (name, above) in [
            ("eu.shop.example", Some("shop.example")),
            ("a.b.shop.co.uk", Some("shop.co.uk")),
            ("mine.myshopify.com", Some("mine.myshopify.com")),
            ("www.mine.bigcartel.com", Some("mine.bigcartel.com")),
            ("eu.mine.stalls.example", Some("mine.stalls.example")),
            ("co.uk", None),
            ("myshopify.com", None),
            ("wordpress.com", None),
            ("stalls.example", None),
        ] {
            let found = suffixes.registrable(&name.parse().unwrap()).ok();
            assert_eq!(found.as_ref().map(Domain::as_str), above, "{name}");
        }
    }
}
