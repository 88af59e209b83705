//! Whether an email address proves a domain.

use std::{collections::HashSet, sync::LazyLock};

use contract::opt_out::Proof;
use model::{domain::Domain, email::Email};

static PROVIDERS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("providers.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
});

/// `above` is the registrable domain of `domain`; `more_providers` are the operator's additions.
pub fn judge(domain: &Domain, above: &Domain, email: &Email, more_providers: &[Domain]) -> Proof {
    let mailbox = email.domain();
    if mailbox.lineage().any(|name| PROVIDERS.contains(name))
        || more_providers.iter().any(|provider| provider.covers(mailbox))
    {
        Proof::Provider
    } else if mailbox.covers(domain) && above.covers(mailbox) {
        Proof::Proves
    } else {
        Proof::OtherDomain
    }
}

#[cfg(test)]
mod tests {
    use model::suffixes::Suffixes;

    use super::*;

    #[test]
    fn only_the_domain_or_an_ancestor_of_one_owner_proves() {
        let more = ["townmail.example".parse().unwrap()];
        for (domain, email, proof) in [
            ("shop.example", "ana@shop.example", Proof::Proves),
            ("a.eu.shop.example", "ana@eu.shop.example", Proof::Proves),
            ("a.eu.shop.example", "Ana@SHOP.example", Proof::Proves),
            ("caffè.example", "info@xn--caff-8oa.example", Proof::Proves),
            ("shop.example", "x@eu.shop.example", Proof::OtherDomain),
            ("eu.shop.example", "x@us.shop.example", Proof::OtherDomain),
            ("shop.example", "x@notshop.example", Proof::OtherDomain),
            ("mine.myshopify.com", "x@myshopify.com", Proof::OtherDomain),
            ("mine.bigcartel.com", "x@bigcartel.com", Proof::OtherDomain),
            ("shop.co.uk", "x@co.uk", Proof::OtherDomain),
            ("boutique.orange.fr", "x@orange.fr", Proof::Provider),
            ("gmail.com", "x@gmail.com", Proof::Provider),
            ("shop.example", "x@pec.it", Proof::Provider),
            ("stall.townmail.example", "x@townmail.example", Proof::Provider),
        ] {
            let domain = domain.parse().unwrap();
            let above = Suffixes::default().registrable(&domain).unwrap();
            assert_eq!(judge(&domain, &above, &email.parse().unwrap(), &more), proof, "{email}");
        }
    }

    #[test]
    fn every_provider_is_written_as_it_is_compared() {
        for name in PROVIDERS.iter() {
            assert_eq!(Domain::from_name(name).unwrap().as_str(), *name);
        }
    }
}
