//! First visits: a page's HTML and every asset that it, or one of those, names.

use std::{collections::BTreeSet, net::SocketAddr};

use anyhow::{Result, ensure};

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::Engine,
    stock,
    visitor::{assets_in, get},
};

/// Enough to fill the front page and its menus.
const DEALS: usize = 10_000;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let (site, _) = stock::site(setup, Engine::Sqlite, DEALS).await?;
    let server = site.serve().await?;
    let product: i64 = site.query("SELECT max(id) FROM products").await?[0].try_get_by_index(0)?;
    // In the language with the longest text.
    let product = format!("/fr/products/{product}");
    let pages: [(_, _, _, &[_]); 3] = [
        ("front page", "/fr", 500.0, &["<h1", r#"<li class="card""#, r#"rel="next""#]),
        ("product's page", &product, 500.0, &["<h1", r#"class="prices"#, r#"id="history""#]),
        ("legal page", "/fr/bot", 350.0, &["<h1", "robots.txt", "/api/blocklist/request"]),
    ];
    let mut figures = Vec::new();
    for (name, path, limit, parts) in pages {
        figures.extend(first_visit(server.address, name, path, limit, parts).await?);
    }
    Ok(figures)
}

/// `limit` is in kilobytes. `whole` is what the HTML must hold, so that the page needs no script.
async fn first_visit(
    site: SocketAddr,
    name: &str,
    path: &str,
    limit: f64,
    whole: &[&str],
) -> Result<[Measurement; 3]> {
    let page = get(site, path).await?;
    let html = page.text()?;
    let mut sizes = vec![("html".to_owned(), page.body.len())];
    let (mut to_get, mut got, mut lasting) = (assets_in(&html), BTreeSet::new(), 0);
    ensure!(!to_get.is_empty(), "the page names no asset");
    while let Some(path) = to_get.pop() {
        if !got.insert(path.clone()) {
            continue;
        }
        let asset = get(site, &path).await?;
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
    let what = format!("{name}: brotli / limit ({})", parts.collect::<Vec<_>>().join(", "));
    let present = whole.iter().filter(|part| html.contains(*part)).count();
    Ok([
        Measurement::new(what, [total, limit], "KB", Target::AtMost(1.0)),
        Measurement::all(
            "its assets that are immutable and precompressed / all",
            lasting,
            got.len(),
        ),
        Measurement::all("its main parts in the HTML itself", present, whole.len()),
    ])
}
