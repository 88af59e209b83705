//! A first visit to the legal page: its HTML and every asset that it, or one of those, names.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    visitor::{assets_in, get},
};

const KILOBYTES: f64 = 350.0;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let site = Installation::new(setup, Engine::Sqlite).await?;
    let server = site.serve().await?;
    // The language with the longest text.
    let page = get(server.address, "/fr/bot").await?;
    let html = page.text()?;
    let mut sizes = vec![("html".to_owned(), page.body.len())];
    let (mut to_get, mut got, mut lasting) = (assets_in(&html), BTreeSet::new(), 0);
    ensure!(!to_get.is_empty(), "the page names no asset");
    while let Some(path) = to_get.pop() {
        if !got.insert(path.clone()) {
            continue;
        }
        let asset = get(server.address, &path).await?;
        // What is compressed as it is sent has no length.
        let precompressed =
            asset.header("content-encoding") == "br" && !asset.header("content-length").is_empty();
        lasting +=
            usize::from(precompressed && asset.header("cache-control").contains("immutable"));
        if path.ends_with(".js") || path.ends_with(".css") {
            to_get.extend(assets_in(&asset.text()?));
        }
        sizes.push((path.rsplit('.').next().unwrap_or_default().to_owned(), asset.body.len()));
    }

    let kilobytes = |bytes: usize| bytes as f64 / 1e3;
    let total = kilobytes(sizes.iter().map(|(_, bytes)| bytes).sum());
    let parts = sizes.iter().map(|(kind, bytes)| format!("{kind} {:.1}", kilobytes(*bytes)));
    let what = format!("brotli / limit ({})", parts.collect::<Vec<_>>().join(", "));
    let whole = ["<h1", "robots.txt", "/api/blocklist/request"];
    let present = whole.iter().filter(|part| html.contains(*part)).count();
    Ok(vec![
        Measurement::new(what, [total, KILOBYTES], "KB", Target::AtMost(1.0)),
        Measurement::all("assets that are immutable and precompressed / all", lasting, got.len()),
        Measurement::all("heading, text and form in the HTML itself", present, whole.len()),
    ])
}
