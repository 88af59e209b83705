//! What a deal's own page shows.

use contract::{deal::Deal, detail::DealDetail, product::Product, slug::named_path};
use leptos::prelude::*;

use super::{
    breadcrumbs::breadcrumbs,
    facts::{details, discounts, terms},
    other_shops::other_shops,
    price_level::price_level,
    related, structured_data,
};
use crate::{
    deals::{
        card,
        known_product::shop_price,
        picture::picture,
        rendered_page::{Part, RenderedPage},
        watch::Watchable,
    },
    layout::{Notice, Tone},
    owners::{objection_links, review_notice},
    views::IntoAny,
    visit::{link, translator},
};

pub(in crate::deals) fn page(detail: DealDetail) -> RenderedPage {
    let (translator, offer) = (translator(), offer(&detail));
    let DealDetail { deal, current, product, history, evidence, .. } = detail;
    let description = if current { deal.summary(translator) } else { ended_summary(&deal) };
    let picture = picture(deal.image_url.clone(), deal.product.marked_condition());
    let Deal { id, title, image_url, shop, category, variant_id, .. } = deal;
    let (path, of_shop) = (named_path("deals", id, &title), format!("/shops/{shop}"));
    let trail = breadcrumbs(category, (shop, of_shop), (title.clone(), path.clone()));
    // Of an ended deal, "this price" would be taken for the deal's.
    let level = product.as_ref().filter(|_| current).and_then(|it| price_level(it, &history));
    let data = product.as_ref().filter(|_| current).map(structured_data::product);
    let has_other_reductions = detail.reductions.iter().any(|reduction| reduction.deal != id);
    let reductions =
        related::reductions(&detail.reductions, &title).filter(|_| has_other_reductions);
    let (versions, variants) =
        (related::versions(&detail.versions), related::variants(&detail.variants, variant_id));
    let parts = [
        Some(Part::markup((trail, picture))),
        Some(offer),
        Some(Part::markup((level, versions, variants))),
        Some(Part::Chart { history, evidence }),
        detail.known_product.map(|known| Part::Chart { history: known.history, evidence: None }),
        other_shops(detail.other_shops).map(Part::markup),
        // We follow no price that a member typed.
        product.map(|product| Part::Watch(Watchable::of(product, detail.watch))),
        reductions.map(Part::markup),
        Some(Part::Report { deal: id }),
        Some(Part::markup((objection_links(&format!("/deals/{id}")), data))),
    ];
    let parts = parts.into_iter().flatten().collect();
    let parts = vec![Part::Article { is_ended: !current, parts }];
    RenderedPage { title, description, image: image_url, path, is_unindexed: false, parts }
}

/// What stands beside the picture. An ended deal offers neither its voucher nor a vote.
fn offer(detail: &DealDetail) -> Part {
    let (translator, &DealDetail { ref deal, current, tally, evidence, .. }) =
        (translator(), detail);
    let over = (!current).then(|| ended(deal, detail.offered_now.as_ref()));
    let unit_price = detail.product.as_ref().filter(|it| current && it.price == Some(deal.price));
    let unit_price = unit_price.and_then(|product| product.unit_price_text(translator));
    // A price that has gone back up is no reduction to judge.
    let is_reduced = current || deal.discount_percent.or(deal.real_discount_percent).is_some();
    let of_product = detail.product.as_ref().map(|product| {
        view! { <a href=link(&product.path())>{translator.get("deal-product")}</a> }
    });
    let about_shop = |id| translator.with(id, [("shop", deal.shop.as_str().into())]);
    let prices = view! {
        <h1>{deal.title.clone()}</h1>
        {over}
        {card::prices(deal)}
        {unit_price.map(|text| view! { <p class="basis">{text}</p> })}
        {detail.known_product.as_ref().map(shop_price)}
        {is_reduced.then(|| discounts(deal, evidence, current))}
        {detail.review.map(review_notice)}
    };
    let facts = view! {
        {terms(&detail.terms).filter(|_| current)}
        <p class="actions">
            <a class="button" class:primary=current href=deal.url.clone() rel="external nofollow noreferrer">
                {about_shop(if current { "deal-visit" } else { "product-visit" })}
            </a>
            <a href=link(&format!("/shops/{}", deal.shop))>{about_shop("deal-more-of-shop")}</a>
            {of_product}
        </p>
        {details(&deal.product, deal.delivery_cost, deal.currency, deal.ends.filter(|_| current))}
        {card::last_seen(deal.last_seen, deal.origin)}
    };
    let parts = [
        Some(Part::markup(prices)),
        detail.terms.voucher_code.clone().filter(|_| current).map(Part::Voucher),
        Some(Part::markup(facts)),
        current.then_some(Part::Votes { deal: deal.id, tally }),
    ];
    Part::Offer(parts.into_iter().flatten().collect())
}

fn ended_summary(deal: &Deal) -> String {
    let translator = translator();
    let price = translator.asking_price(deal.price, deal.currency, deal.is_from_price);
    translator
        .with("deal-ended-summary", [("price", price.into()), ("shop", deal.shop.as_str().into())])
}

/// That the deal is over, and what its product costs now.
fn ended(deal: &Deal, offered: Option<&Product>) -> AnyView {
    let translator = translator();
    let now = offered.map(|product| {
        translator.with("deal-price-now", [("price", product.asking_price(translator).into())])
    });
    let later = offered.and_then(|product| product.deal).filter(|later| *later != deal.id).map(|id| {
        view! { <a href=link(&named_path("deals", id, &deal.title))>{translator.get("deal-later")}</a> }
    });
    view! { <Notice tone=Tone::Neutral>{translator.get("deal-over")} " " {now} " " {later}</Notice> }
        .into_any()
}
