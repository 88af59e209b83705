//! Which addresses may be requested at all.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
    sync::LazyLock,
};

use ipnet::IpNet;
use model::{crawl::AddressError, domain::Domain, limits::LIMITS};
use url::{Host, Url};

/// An http or https address without credentials or fragment, whose host is a domain or a public IP
/// address. Where a domain leads is checked when it is dialled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    url: Url,
    domain: Option<Domain>,
}

impl Address {
    pub fn new(mut url: Url) -> Result<Self, AddressError> {
        url.set_fragment(None);
        if url.as_str().len() > LIMITS.address_bytes {
            return Err(AddressError::TooLong);
        }
        if !matches!(url.scheme(), "http" | "https") {
            return Err(AddressError::Scheme);
        }
        if !url.username().is_empty() || url.password().is_some() {
            return Err(AddressError::Credentials);
        }
        // `Url` has already turned hexadecimal, octal and short IPv4 forms into addresses.
        let domain = match url.host().ok_or(AddressError::Malformed)? {
            Host::Domain("localhost" | "localhost.") => return Err(AddressError::NotPublic),
            Host::Domain(name) => Domain::from_name(name).map_err(|_| AddressError::Malformed)?,
            Host::Ipv4(ip) => return Self::literal(url, ip.into()),
            Host::Ipv6(ip) => return Self::literal(url, ip.into()),
        };
        url.set_host(Some(domain.as_str())).map_err(|_| AddressError::Malformed)?;
        Ok(Self { url, domain: Some(domain) })
    }

    fn literal(mut url: Url, ip: IpAddr) -> Result<Self, AddressError> {
        if !is_public(ip) {
            return Err(AddressError::NotPublic);
        }
        // One spelling, or one machine would count as two hosts.
        url.set_ip_host(ip.to_canonical()).map_err(|()| AddressError::Malformed)?;
        Ok(Self { url, domain: None })
    }

    /// Takes what people paste: spaces around it, or no `https://`.
    pub fn typed(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        if text.len() > LIMITS.address_bytes {
            return Err(AddressError::TooLong);
        }
        let url = match Url::parse(text) {
            // In `shop.example:8080/sale` the name would pass for a scheme.
            Ok(url) if !url.scheme().contains('.') => Ok(url),
            Err(error) if error != url::ParseError::RelativeUrlWithoutBase => Err(error),
            _ => Url::parse(&format!("https://{text}")),
        };
        Self::new(url.map_err(|_| AddressError::Malformed)?)
    }

    /// Link checks go to the web's own ports only, so that they cannot probe other services.
    pub fn on_web_port(self) -> Result<Self, AddressError> {
        match self.url.port_or_known_default() {
            Some(80 | 443) => Ok(self),
            _ => Err(AddressError::Port),
        }
    }

    pub fn url(&self) -> &Url {
        &self.url
    }

    /// Lower-case punycode, without port or trailing dot: the unit that requests are spaced by.
    pub fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }

    /// `None` for an IP address.
    pub fn domain(&self) -> Option<&Domain> {
        self.domain.as_ref()
    }

    /// Scheme, host and port: the unit that has a robots.txt.
    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    pub(crate) fn join(&self, reference: &str) -> Result<Self, AddressError> {
        Self::new(self.url.join(reference).map_err(|_| AddressError::Malformed)?)
    }
}

/// IANA's special-purpose ranges, multicast, and the reserved rest of IPv4. In IPv6 only those
/// inside global unicast need naming.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let networks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 \
        192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 \
        203.0.113.0/24 224.0.0.0/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    networks.split(' ').map(|network| network.parse().expect("a valid network")).collect()
});

pub(crate) fn is_public(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V6(ip) if let Some(inner) = translated(ip) => is_public(inner.into()),
        IpAddr::V6(ip) if ip.segments()[0] & 0xe000 != 0x2000 => false,
        ip => !NOT_PUBLIC.iter().any(|network| network.contains(&ip)),
    }
}

/// The IPv4 address that a NAT64 gateway would dial (RFC 6052).
fn translated(ip: Ipv6Addr) -> Option<Ipv4Addr> {
    let [.., a, b, c, d] = ip.octets();
    ip.segments().starts_with(&[0x64, 0xff9b, 0, 0, 0, 0]).then(|| Ipv4Addr::new(a, b, c, d))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_of_a_private_address_passes() {
        let hosts = "localhost LOCALHOST. 127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 \
            127.0.0.1. ①②⑦.0.0.1 0 0.0.0.0 10.1.2.3 100.64.0.1 169.254.10.10 172.16.0.1 \
            172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 \
            224.0.0.1 240.0.0.1 255.255.255.255 [::] [::1] [::ffff:127.0.0.1] [::ffff:a00:1] \
            [::10.0.0.1] [64:ff9b::10.0.0.1] [64:ff9b:1::1] [100::1] [2001::1] [2001:db8::1] \
            [2002:7f00:1::] [3fff::1] [fc00::1] [fd12::1] [fe80::1] [fec0::1] [ff02::1]";
        for host in hosts.split(' ') {
            let address = Address::typed(&format!("http://{host}/"));
            assert_eq!(address, Err(AddressError::NotPublic), "{host}");
        }
    }

    #[test]
    fn the_neighbours_of_private_ranges_are_public() {
        let ips = "9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 \
            223.255.255.255 2a00::1 2001:200::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1";
        for ip in ips.split(' ') {
            assert!(is_public(ip.parse().unwrap()), "{ip}");
        }
    }

    #[test]
    fn a_host_has_one_spelling() {
        for (typed, url) in [
            (" HTTP://EU.Shop.Example.:80/A#top ", "http://eu.shop.example/A"),
            ("caffè.example/sale", "https://xn--caff-8oa.example/sale"),
            ("shop.example:8443/sale", "https://shop.example:8443/sale"),
            (
                "shop.example/?from=https://a.example",
                "https://shop.example/?from=https://a.example",
            ),
            ("http://[::ffff:11.0.0.1]/", "http://11.0.0.1/"),
        ] {
            assert_eq!(Address::typed(typed).unwrap().url().as_str(), url);
        }
    }

    #[test]
    fn other_schemes_credentials_and_odd_names_are_refused() {
        let long = format!("https://shop.example/{}", "a".repeat(LIMITS.address_bytes));
        for (typed, error) in [
            ("ftp://shop.example/", AddressError::Scheme),
            ("file:///tmp/page", AddressError::Scheme),
            ("javascript:alert(1)", AddressError::Scheme),
            ("https://me@shop.example/", AddressError::Credentials),
            ("https://:secret@shop.example/", AddressError::Credentials),
            ("http://intranet/", AddressError::Malformed),
            ("http://quiet.example../", AddressError::Malformed),
            ("http://a!b.quiet.example/", AddressError::Malformed),
            ("", AddressError::Malformed),
            (&long, AddressError::TooLong),
        ] {
            assert_eq!(Address::typed(typed), Err(error), "{typed}");
        }
    }
}
