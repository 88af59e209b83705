//! Which products may be shown, and with which price. Every way to a product leads through here.
//!
//! | a product | is |
//! |---|---|
//! | of a shop that is taken down | never shown |
//! | of a shop on the do-not-fetch list, or with a refused deal | shown only if it once was a deal |
//! | whose deal waits, was refused or was ended by staff, or whose price looks misread | shown without that price |

use std::collections::HashSet;

use contract::{
    deal::Review,
    product::{Product, Stock},
};
use jiff::Timestamp;
use model::{
    domain::Domain,
    money::{from_thousandths, padded},
    price_history::PriceVerdict,
};
use sea_orm::{QuerySelect, entity::prelude::*};

use crate::{
    blocklist,
    catalogue::{OfferedProducts, OfferedVariant, ProductState, VariantChoice},
    deals::{
        publish::host,
        row::{self, Column},
        takedown,
    },
    platform::database::{Moment, parsed},
};

#[derive(Clone, Debug)]
pub(crate) struct ShownProduct {
    pub product: Product,
    /// On its present price.
    pub verdict: PriceVerdict,
    /// The price that its shop asks and that we keep back, in thousandths.
    pub withheld: Option<i64>,
}

/// Those that may be shown, in the order given.
pub(crate) async fn show(
    connection: &impl ConnectionTrait,
    wanted: &[(i64, VariantChoice<'_>)],
    now: Timestamp,
) -> Result<Vec<ShownProduct>, DbErr> {
    let ids = Vec::from_iter(wanted.iter().map(|(id, _)| *id));
    let offered = OfferedProducts::load(connection, &ids, now.into()).await?;
    let variants = wanted.iter().filter_map(|(id, choice)| offered.variant(*id, *choice));
    let variants = Vec::from_iter(variants);
    show_variants(connection, variants, now).await
}

/// Like [`show`], for variants that are loaded.
pub(crate) async fn show_variants(
    connection: &impl ConnectionTrait,
    variants: Vec<OfferedVariant>,
    now: Timestamp,
) -> Result<Vec<ShownProduct>, DbErr> {
    if variants.is_empty() {
        return Ok(Vec::new());
    }
    let products = || variants.iter().map(|variant| &variant.product);
    let hosts = HashSet::<Domain>::from_iter(products().flat_map(shop_hosts));
    let takedowns = takedown::covering(connection, &Vec::from_iter(&hosts)).await?;
    let hosts = hosts.into_iter().chain(products().filter_map(image_host)).collect();
    let blocked = blocklist::covered_among(connection, hosts).await?;
    let ids = HashSet::<i64>::from_iter(products().map(|product| product.id));
    let deals = row::Entity::find().filter(Column::ProductId.is_in(ids));
    let deals = deals.filter(Expr::cust("on_sale OR review = 'refused'")).all(connection).await?;

    let deals_of = |id: i64| deals.iter().filter(move |deal| deal.product_id == Some(id));
    let is_blocked = |product: &ProductState| shop_hosts(product).any(|it| blocked.contains(&it));
    let is_restricted = |product: &ProductState| {
        is_blocked(product) || deals_of(product.id).any(|deal| deal.review == Review::Refused)
    };
    let restricted = Vec::from_iter(products().filter(|it| is_restricted(it)).map(|it| it.id));
    let once_deals = that_were_deals(connection, restricted).await?;

    let mut shown = Vec::new();
    for mut variant in variants {
        let product = &variant.product;
        let is_taken_down =
            shop_hosts(product).any(|host| takedowns.iter().any(|domain| domain.covers(&host)));
        if is_taken_down || is_restricted(product) && !once_deals.contains(&product.id) {
            continue;
        }
        // A browser would fetch the image from the shop.
        if is_blocked(product) || image_host(product).is_none_or(|host| blocked.contains(&host)) {
            variant.product.image_url = None;
        }
        let deals = Vec::from_iter(deals_of(variant.product.id));
        shown.push(priced(variant, &deals, now.into())?);
    }
    Ok(shown)
}

/// A network's link has another host than the shop behind it.
fn shop_hosts(product: &ProductState) -> impl Iterator<Item = Domain> + use<> {
    host(&product.url).into_iter().chain(Domain::from_name(&product.seller).ok())
}

fn image_host(product: &ProductState) -> Option<Domain> {
    host(product.image_url.as_deref()?)
}

async fn that_were_deals(
    connection: &impl ConnectionTrait,
    products: Vec<i64>,
) -> Result<Vec<i64>, DbErr> {
    if products.is_empty() {
        return Ok(products);
    }
    let deals = published_deals().filter(Column::ProductId.is_in(products));
    deals.select_only().column(Column::ProductId).distinct().into_tuple().all(connection).await
}

/// The deals that have a page of their own.
pub(super) fn published_deals() -> Select<row::Entity> {
    row::Entity::find()
        .filter(Column::PublishedAt.is_not_null())
        .filter(Column::Review.eq(Review::Accepted))
        .filter(Column::TakenDown.eq(false))
}

/// `deals` are those of the product that are on sale or were refused.
fn priced(
    variant: OfferedVariant,
    deals: &[&row::Model],
    now: Moment,
) -> Result<ShownProduct, DbErr> {
    let OfferedVariant { product: state, id, label, is_chosen, pack, currency } = variant;
    let is_kept_back = deals.iter().any(|deal| deal.review != Review::Accepted || deal.expired);
    let is_sold_out = state.offer.as_ref().is_some_and(|offer| offer.sold_out);
    let mut offer = state.offer.filter(|_| !is_sold_out);
    let withheld = offer.take_if(|offer| is_kept_back || offer.assessment.is_implausible);
    let currency = offer.as_ref().map_or(&currency, |offer| &offer.price.currency);
    let deal = offer.as_ref().and_then(|offer| {
        let asks_it =
            |deal: &row::Model| (deal.price, &deal.currency) == (offer.price.amount, currency);
        deals.iter().find(|deal| asks_it(deal) && deal.expires_at > now)
    });
    let currency = currency.as_deref().map(parsed).transpose()?;
    let amount = |thousandths| padded(from_thousandths(thousandths), currency);
    let product = Product {
        id: state.id,
        variant_id: id,
        is_chosen_variant: is_chosen,
        label,
        title: state.title,
        url: state.url,
        image_url: state.image_url,
        shop: state.seller,
        country: state.country.as_deref().map(parsed).transpose()?,
        category: state.category,
        stock: match offer {
            Some(_) => Stock::InStock,
            None if is_sold_out => Stock::SoldOut,
            None => Stock::Unknown,
        },
        price: offer.as_ref().map(|offer| amount(offer.price.amount)),
        is_from_price: offer.as_ref().is_some_and(|offer| offer.price.is_from_price),
        delivery_cost: offer.as_ref().and_then(|offer| offer.delivery_cost).map(amount),
        currency,
        pack,
        last_seen: state.last_seen_at.into(),
        details: state.details,
        deal: deal.map(|deal| deal.id),
    };
    let verdict = offer.map_or(PriceVerdict::Unknown, |offer| offer.assessment.verdict);
    Ok(ShownProduct { product, verdict, withheld: withheld.map(|offer| offer.price.amount) })
}
