//! Finding products by an address or a barcode, which name them exactly.

use std::collections::HashSet;

use contract::search::address_in;
use jiff::Timestamp;
use model::{
    domain::Domain,
    gtin::Gtin,
    product_address::{is_front_page, parameters, without_parameters},
    suffixes::Suffixes,
};
use sea_orm::{DatabaseConnection, QuerySelect, entity::prelude::*};
use url::Url;

use super::showing::{ShownProduct, show};
use crate::{
    catalogue::{self, VariantChoice},
    deals::{publish::host, row, search::products::with_address},
};

/// Of a pasted address, each of which may be the one that names the product.
const MOST_PARAMETERS_TRIED: usize = 12;

/// The address in a search's text, with its host.
pub(super) fn pasted_address(text: &str) -> Option<(Url, Domain)> {
    let address = address_in(text)?;
    let url = Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.or_else(|| format!("https://{address}").parse().ok())?;
    let host = host(url.as_str())?;
    // `Dr.Martens/1460` has only the shape of one.
    (address.contains("://") || Suffixes::default().has_known_ending(&host)).then_some((url, host))
}

/// `None` if `text` is to be searched as words. So is a shop's home page, and a barcode that no
/// product has, since that may be a shop's own number.
pub(super) async fn named_by(
    pool: &DatabaseConnection,
    text: &str,
    now: Timestamp,
) -> Result<Option<Vec<ShownProduct>>, DbErr> {
    if let Some((url, _)) = pasted_address(text).filter(|(url, _)| !is_front_page(url)) {
        return at_address(pool, &url, now).await.map(Some);
    }
    let Ok(gtin) = text.parse::<Gtin>() else { return Ok(None) };
    let variants = catalogue::variants_with_barcode(pool, &gtin.to_string()).await?;
    let wanted = variants.into_iter().map(|(product, id)| (product, VariantChoice::Exactly(id)));
    let mut found = show(pool, &Vec::from_iter(wanted), now).await?;
    found.sort_by_key(|it| {
        (it.product.price.is_none(), it.product.currency.map(String::from), it.product.price)
    });
    let mut seen = HashSet::new();
    found.retain(|it| seen.insert(it.product.id));
    Ok(Some(found).filter(|found| !found.is_empty()))
}

/// Like [`named_by`], the ids of the deals. Members' deals count for an address.
pub(crate) async fn deals_named_by(
    pool: &DatabaseConnection,
    text: &str,
    now: Timestamp,
) -> Result<Option<Vec<i64>>, DbErr> {
    let Some(products) = named_by(pool, text, now).await? else { return Ok(None) };
    let mut ids = Vec::from_iter(products.iter().filter_map(|shown| shown.product.deal));
    if let Some((url, host)) = pasted_address(text) {
        let keys = Vec::from_iter(spellings(&url).iter().map(catalogue::address_key));
        let submitted = row::Entity::find()
            // Spelled as in the partial index `deals_of_members`.
            .filter(Expr::cust("address_key IS NOT NULL AND on_sale AND NOT expired"))
            .filter(row::Column::Shop.is_in(Vec::from_iter(host.lineage())))
            .filter(row::Column::AddressKey.is_in(keys));
        ids.extend(
            submitted.select_only().column(row::Column::Id).into_tuple::<i64>().all(pool).await?,
        );
    }
    Ok(Some(ids))
}

/// Whoever shares a link adds parameters that no list knows. So after `url` itself comes each of its
/// parameters alone, and then none.
fn spellings(url: &Url) -> Vec<Url> {
    let alone = parameters(url).take(MOST_PARAMETERS_TRIED);
    let alone = alone.map(|kept| without_parameters(url, |pair| pair != kept));
    let mut spellings = vec![url.clone()];
    spellings.extend(alone.chain([without_parameters(url, |_| true)]));
    spellings.dedup();
    spellings
}

/// Those that may be shown, at the first spelling of `url` that has any.
async fn at_address(
    pool: &DatabaseConnection,
    url: &Url,
    now: Timestamp,
) -> Result<Vec<ShownProduct>, DbErr> {
    let spellings = spellings(url);
    let mut found = (url, Vec::new());
    for spelling in &spellings {
        if found.1.is_empty() {
            found = (spelling, catalogue::products_at(pool, spelling).await?);
        }
    }
    if found.1.is_empty() {
        found = (url, with_address(pool, &spellings).await?);
    }
    let (url, ids) = found;
    show(pool, &Vec::from_iter(ids.into_iter().map(|id| (id, VariantChoice::At(url)))), now).await
}
