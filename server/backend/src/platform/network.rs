//! Who a request came from, as far as caps and rate limits are concerned.

use std::net::{IpAddr, Ipv6Addr};

/// The address itself or, for IPv6, its /64: one subscriber has all of that to choose from.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & (u128::MAX << 64)).into(),
        v4 => v4,
    }
}
