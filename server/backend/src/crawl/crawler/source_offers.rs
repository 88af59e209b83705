//! What a source's settings make of the offers that were read for it. No I/O.

use extract::{PageKind, Reading};
use jiff::Timestamp;
use model::{
    crawl::SourceKind, domain::Domain, offer::Offer, product_address::is_front_page,
    suffixes::Suffixes,
};
use url::Url;

use crate::{
    catalogue::{ObservedOffer, OfferPlace, PageSummary},
    crawl::sources::Source,
};

/// Shopify prices its API by where the caller is, and names the currency only in this cookie.
pub const CURRENCY_COOKIE: &str = "cart_currency";

/// Takes in what the answer's headers say about its body.
pub fn heed_headers(reading: &mut Reading, answer: &gate::Page) {
    if reading.kind != PageKind::Feed || !extract::is_api(&answer.url) {
        return;
    }
    reading.stated_total = reading.stated_total.or(answer.stated_total());
    if let Some(currency) = answer.cookie(CURRENCY_COOKIE).and_then(|code| code.parse().ok()) {
        reading.shop.currency = Some(currency);
        reading.offers.iter_mut().for_each(|offer| offer.currency = Some(currency));
    }
}

/// Gives offers that name no currency the source's, and leaves out those that would be published
/// under a network's name.
pub fn prepare(
    offers: &mut Vec<Offer>,
    kind: PageKind,
    source: &Source,
    suffixes: &Suffixes,
) -> PageSummary {
    let all = offers.len();
    let is_tracked = |offer: &Offer| offer.url.as_ref().is_some_and(extract::is_tracking_link);
    if kind == PageKind::Feed && 2 * offers.iter().filter(|offer| is_tracked(offer)).count() > all {
        let is_tied = |url: &Url| seller_behind(url, source, suffixes).is_some();
        offers.retain(|it| !is_tracked(it) || it.url.as_ref().is_some_and(is_tied));
    }
    for offer in offers.iter_mut() {
        offer.currency = offer.currency.or(source.defaults.currency);
    }
    let (untied, is_feed) = ((all - offers.len()) as u32, kind == PageKind::Feed);
    PageSummary { untied, is_feed, ..PageSummary::of(offers) }
}

/// Like [`prepare`], with what the page says of itself.
pub fn prepare_reading(reading: &mut Reading, source: &Source, suffixes: &Suffixes) -> PageSummary {
    let Reading { offers, kind, is_sale_page, stated_total, doubts, .. } = reading;
    let has_new_layout = doubts.contains(&extract::ListDoubt::LayoutChanged);
    let unnamed_amounts = (doubts.len() - usize::from(has_new_layout)) as u32;
    let (is_sale_page, stated_total) = (*is_sale_page, *stated_total);
    PageSummary {
        is_sale_page,
        stated_total,
        unnamed_amounts,
        has_new_layout,
        ..prepare(offers, *kind, source, suffixes)
    }
}

/// The shop that a link in the source's feed leads to in the end, if the source is tied to one. A
/// file that was added under a shop's home page is.
fn seller_behind<'a>(link: &Url, source: &'a Source, suffixes: &Suffixes) -> Option<&'a Domain> {
    source.seller.as_ref().or_else(|| {
        let is_of_shop = source.kind == SourceKind::File && is_front_page(&source.url);
        let host = link.host_str().filter(|_| is_of_shop && extract::is_tracking_link(link))?;
        let host = suffixes.registrable(&Domain::from_name(host).ok()?).ok()?;
        (host != source.domain).then_some(&source.domain)
    })
}

/// The offers of a page in the terms in which they are stored.
pub fn observe(
    offers: &[Offer],
    (page, kind): (&Url, PageKind),
    source: &Source,
    suffixes: &Suffixes,
    now: Timestamp,
) -> Vec<ObservedOffer> {
    let place = OfferPlace {
        page,
        is_product_page: kind == PageKind::Product,
        domain: &source.domain,
        suffixes,
        defaults: source.defaults,
        now,
    };
    let mut observed = ObservedOffer::all(offers, &place);
    for offer in &mut observed {
        if let Some(seller) = seller_behind(&offer.url, source, suffixes) {
            offer.seller = seller.clone();
        }
    }
    observed
}
