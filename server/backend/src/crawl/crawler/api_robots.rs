//! We add a page size to the address of a shop's API. That must not get us past a rule in robots.txt
//! which refuses the address as its owner knows it, such as `Disallow: /products.json$`.

use gate::{Page, Reader, Stop, Validators};
use model::product_address::{parameter_name, without_parameters};
use url::Url;

const PAGING: [&str; 3] = ["limit", "per_page", "page"];

/// Those that robots.txt must allow before we ask for `url` in a source whose address is `own`.
/// The last is `url` itself.
pub(crate) fn judged_addresses(own: &Url, url: &Url) -> Vec<Url> {
    let mut addresses = Vec::new();
    if extract::is_api(url) {
        addresses.extend(extract::is_api(own).then(|| own.clone()));
        addresses.push(without_parameters(url, |pair| PAGING.contains(&parameter_name(pair))));
    }
    addresses.retain(|address| address != url);
    addresses.push(url.clone());
    addresses
}

/// [`Reader::page`], for a source whose address is `own`.
pub(super) async fn page(
    reader: &mut Reader<'_>,
    own: &Url,
    url: &Url,
    validators: Option<&Validators>,
) -> Result<Page, Stop> {
    for address in judged_addresses(own, url).iter().filter(|address| *address != url) {
        reader.ensure_allowed(address).await?;
    }
    reader.page(url, validators).await
}
