//! We add a page size to the address of a shop's API. That must not get us past a rule in robots.txt
//! which refuses the address as its owner knows it, such as `Disallow: /products.json$`.

use gate::{Page, Reader, Stop, Validators};
use model::product_address::{parameter_name, without_parameters};
use url::Url;

const PAGING: [&str; 3] = ["limit", "per_page", "page"];

/// The addresses other than `url` that robots.txt must allow before we ask for it, in a source whose
/// address is `own`.
fn other_spellings(own: &Url, url: &Url) -> Vec<Url> {
    let mut addresses = Vec::new();
    if extract::is_api(url) {
        addresses.extend(extract::is_api(own).then(|| own.clone()));
        addresses.push(without_parameters(url, |pair| PAGING.contains(&parameter_name(pair))));
    }
    addresses.retain(|address| address != url);
    addresses
}

/// The address whose verdict decides whether we ask for `url`: the first of its other spellings that
/// `is_refused`, or else `url` itself.
pub(crate) fn deciding_address(own: &Url, url: &Url, is_refused: impl Fn(&Url) -> bool) -> Url {
    other_spellings(own, url).into_iter().find(is_refused).unwrap_or_else(|| url.clone())
}

/// [`Reader::page`], for a source whose address is `own`.
pub(super) async fn page(
    reader: &mut Reader<'_>,
    own: &Url,
    url: &Url,
    validators: Option<&Validators>,
) -> Result<Page, Stop> {
    for address in &other_spellings(own, url) {
        reader.ensure_allowed(address).await?;
    }
    reader.page(url, validators).await
}
