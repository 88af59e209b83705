//! No other crate of the product can reach an HTTP client.

use std::{
    collections::{BTreeSet, HashMap},
    process::Command,
};

use serde_json::Value;

const CLIENTS: [&str; 9] =
    ["attohttpc", "awc", "curl", "hyper-rustls", "isahc", "minreq", "reqwest", "surf", "ureq"];
/// These can also be a client. Only the web server may use them, and `clippy.toml` bars their
/// client side.
const PROTOCOLS: [&str; 3] = ["h2", "hyper", "hyper-util"];

/// For each package in the binary on this platform, those that depend on it.
fn dependents() -> HashMap<String, BTreeSet<String>> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let names: HashMap<Value, String> = list(&metadata["packages"])
        .into_iter()
        .map(|package| (package["id"].clone(), package["name"].as_str().unwrap().to_owned()))
        .collect();
    let mut dependents = HashMap::<String, BTreeSet<String>>::new();
    for node in list(&metadata["resolve"]["nodes"]) {
        for dependency in list(&node["deps"]) {
            let is_shipped = list(&dependency["dep_kinds"]).iter().any(|how| how["kind"].is_null());
            if is_shipped && names[&node["id"]] != "testkit" {
                let users = dependents.entry(names[&dependency["pkg"]].clone()).or_default();
                users.insert(names[&node["id"]].clone());
            }
        }
    }
    dependents
}

#[test]
fn only_the_gate_depends_on_an_http_client() {
    let dependents = dependents();
    assert_eq!(dependents["reqwest"], BTreeSet::from(["gate".to_owned()]));
    for library in CLIENTS.into_iter().chain(PROTOCOLS) {
        for user in dependents.get(library).into_iter().flatten().map(String::as_str) {
            let is_part_of_one = CLIENTS.contains(&user) || PROTOCOLS.contains(&user);
            let is_server = matches!(user, "axum" | "server_fn" | "dealsforme");
            let serves = is_server && PROTOCOLS.contains(&library);
            assert!(user == "gate" || is_part_of_one || serves, "{user} depends on {library}");
        }
    }
}
