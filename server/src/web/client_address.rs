//! Whose request it is: the peer's or, behind a proxy that we trust, whomever that names.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Once,
};

use app::ClientAddress;
use axum::{
    extract::{ConnectInfo, Request, State},
    http::HeaderMap,
    middleware::Next,
    response::Response,
};
use ipnet::IpNet;

use super::SharedSite;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub async fn attach(
    State(site): State<SharedSite>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = client(peer.ip(), request.headers(), &site.trusted_proxies);
    request.extensions_mut().insert(ClientAddress(client));
    next.run(request).await
}

/// Walks back from the peer while each hop is a trusted proxy. Whatever stands further left was
/// written by the client, and could be anything.
fn client(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let is_trusted = |ip: &IpAddr| trusted.iter().any(|network| network.contains(ip));
    let mut client = peer.to_canonical();
    if !is_trusted(&client) && [FORWARDED_FOR, "forwarded"].iter().any(|h| headers.contains_key(*h))
    {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            tracing::warn!(
                "forwarded addresses are ignored unless their proxy is in DEALSFORME_TRUSTED_PROXIES; \
                 until then its visitors share one cap"
            );
        });
    }
    let lines = headers.get_all(FORWARDED_FOR).iter();
    for hop in lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b',')).rev() {
        let hop = str::from_utf8(hop).unwrap_or_default().trim();
        match hop.parse::<IpAddr>().or_else(|_| hop.parse().map(|a: SocketAddr| a.ip())) {
            Ok(hop) if is_trusted(&client) => client = hop.to_canonical(),
            _ => break,
        }
    }
    client
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_can_name_the_client() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, expected) in [
            ("198.51.100.7", "203.0.113.1", "198.51.100.7"),
            ("10.0.0.1", "203.0.113.1", "203.0.113.1"),
            ("::ffff:10.0.0.1", "203.0.113.1:4711", "203.0.113.1"),
            ("10.0.0.1", "192.0.2.66, 203.0.113.1, 10.0.0.2", "203.0.113.1"),
            ("10.0.0.1", "192.0.2.66, unknown", "10.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert(FORWARDED_FOR, forwarded.parse().unwrap());
            assert_eq!(client(peer.parse().unwrap(), &headers, &trusted).to_string(), expected);
        }
    }
}
