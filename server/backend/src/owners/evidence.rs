//! A DNS TXT record as evidence for the person who decides. By itself it lists nothing.

use std::{net::SocketAddr, time::Duration};

use contract::opt_out::{Evidence, TxtRecord};
use hickory_resolver::{
    Resolver, TokioResolver,
    config::{NameServerConfig, ResolverConfig},
    net::{NetError, runtime::TokioRuntimeProvider},
    proto::rr::RData,
};
use model::{domain::Domain, email::Email};

use crate::platform::secrets::SiteKey;

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(5);
const PREFIX: &str = "dealsforme-stop=";

/// The record for one requester. It depends on their address, so a stranger cannot ride on a
/// record that the owner published; and it is derived, so asking again gives the same one.
pub fn record(key: &SiteKey, domain: &Domain, email: &Email) -> TxtRecord {
    let tag = key.tag("txt record", &format!("{domain} {}", email.folded()));
    TxtRecord { name: format!("_dealsforme.{domain}"), value: format!("{PREFIX}{tag}") }
}

/// Asks `server`, or else the system's resolver, afresh.
pub async fn look_up(server: Option<SocketAddr>, expected: &TxtRecord) -> Evidence {
    let lookup = async { resolver(server)?.txt_lookup(format!("{}.", expected.name)).await };
    let answers = match tokio::time::timeout(LOOKUP_TIMEOUT, lookup).await {
        Ok(Ok(answers)) => answers,
        Ok(Err(error)) if error.is_no_records_found() => return Evidence::Absent,
        _ => return Evidence::NoAnswer,
    };
    let mut evidence = Evidence::Absent;
    for answer in answers.answers() {
        let RData::TXT(txt) = &answer.data else { continue };
        let text = txt.txt_data.concat();
        let text = String::from_utf8_lossy(&text);
        // Some control panels keep the quotes that people paste along.
        let value = text.trim_matches(['"', ' ']);
        if value == expected.value {
            return Evidence::Found;
        }
        if value.starts_with(PREFIX) {
            evidence = Evidence::OtherValue;
        }
    }
    evidence
}

fn resolver(server: Option<SocketAddr>) -> Result<TokioResolver, NetError> {
    let Some(server) = server else { return Resolver::builder_tokio()?.build() };
    let mut name_server = NameServerConfig::udp_and_tcp(server.ip());
    for connection in &mut name_server.connections {
        connection.port = server.port();
    }
    let config = ResolverConfig::from_name_servers(vec![name_server]);
    Resolver::builder_with_config(config, TokioRuntimeProvider::default()).build()
}
