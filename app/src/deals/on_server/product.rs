//! What a product's own page shows. It is laid out like a deal's, from the same parts.

use contract::{detail::ProductDetail, product::Stock, slug::named_path};
use leptos::prelude::*;
use model::price_summary::is_long_enough;

use super::{
    breadcrumbs::breadcrumbs,
    facts::{details, discounts},
    other_shops::other_shops,
    price_level::{level_text, price_level},
    product_card, related, structured_data,
};
use crate::{
    deals::{
        card,
        picture::picture,
        rendered_page::{Part, RenderedPage},
        watch::Watchable,
    },
    views::IntoAny,
    visit::{link, translator},
};

pub(in crate::deals) fn page(detail: ProductDetail) -> RenderedPage {
    let translator = translator();
    let ProductDetail { product, history, variants, reductions, deal, evidence, watch, .. } =
        detail;
    let (title, shop) = (product.title.clone(), product.shop.clone());
    let path = named_path("products", product.id, &title);
    let description =
        [Some(product.summary(translator)), level_text(&product, &history, translator)];
    let description = Vec::from_iter(description.into_iter().flatten()).join(" ");
    // A shop has a page of its own once it has had a deal.
    let of_shop = if reductions.is_empty() {
        format!("/products?shop={shop}")
    } else {
        format!("/shops/{shop}")
    };
    let trail =
        breadcrumbs(product.category, (shop.clone(), of_shop), (title.clone(), path.clone()));

    let prices = match &deal {
        Some(deal) => {
            let unit_price =
                product.unit_price_text(translator).map(|it| view! { <p class="basis">{it}</p> });
            view! { {card::prices(deal)} {unit_price} {discounts(deal, evidence, true)} }.into_any()
        }
        None => product_card::price(&product),
    };
    let date = [("date", translator.date(product.last_seen.civil().date()).into())];
    let stock = translator.with(&format!("stock-{}-on", product.stock.code()), date);
    let of_deal = deal.as_ref().map(|deal| {
        let address = link(&named_path("deals", deal.id, &deal.title));
        view! { <a href=address>{translator.get("deal-later")}</a> }
    });
    let ends = deal.and_then(|deal| deal.ends);
    let offer = view! {
        <div class="offer">
            <h1>{title.clone()}</h1>
            {prices}
            {detail.review.map(crate::owners::review_notice)}
            <p class="stock" class:in-stock=product.stock == Stock::InStock>{stock}</p>
            <p class="actions">
                <a class="button primary" href=product.url.clone() rel="external nofollow noreferrer">
                    {translator.with("product-visit", [("shop", shop.into())])}
                </a>
                {of_deal}
            </p>
            {details(&product.details, product.delivery_cost, product.currency, ends)}
        </div>
    };
    let (level, data) = (price_level(&product, &history), structured_data::product(&product));
    let is_unindexed = !is_long_enough(&history);
    let (picture, image) = (
        picture(product.image_url.clone(), product.details.marked_condition()),
        product.image_url.clone(),
    );
    let variants = related::variants(&variants, Some(product.variant_id));
    let objections = crate::owners::objection_links(&format!("/products/{}", product.id));
    let reductions = related::reductions(&reductions, &title);
    let parts = vec![
        Part::markup((trail, picture, offer, level, variants)),
        Part::Chart { history, evidence },
        Part::markup(other_shops(detail.other_shops)),
        Part::Watch(Watchable::of(product, watch)),
        Part::markup((reductions, objections, data)),
    ];
    let parts = vec![Part::Article { is_ended: false, parts }];
    RenderedPage { title, description, image, path, is_unindexed, parts }
}
