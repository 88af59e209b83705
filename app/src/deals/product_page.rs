//! A product's own page. It is laid out like a deal's, from the same parts.

use contract::{
    detail::ProductDetail,
    product::Stock,
    slug::{id_in, named_path},
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use model::price_summary::is_long_enough;

use super::{
    breadcrumbs::breadcrumbs,
    card,
    chart::PriceChart,
    facts::{details, discounts},
    other_shops::other_shops,
    picture::picture,
    price_level::{level_text, price_level},
    product_card, related, structured_data,
    watch::{SaveWatch, WatchForm},
};
use crate::{
    failure::Failure,
    forms::{Form, parameter},
    layout::{Head, Loading, NotFound, failed_page, redirect},
    resource::resource,
    views::{IntoAny, built_once},
    visit::{link, translator},
};

#[server(endpoint = "products/detail")]
async fn read_product(id: i64, variant: Option<i64>) -> Result<Option<ProductDetail>, Failure> {
    use crate::back_end::{back_end, viewer};
    let (back_end, viewer) = (back_end(), viewer().await?);
    let mut detail = back_end.products.product(id, variant).await?;
    if let (Some(detail), Some(member)) = (&mut detail, viewer) {
        detail.watch = back_end.watches.of_product(member.id, detail.product.id).await?;
    }
    Ok(detail)
}

#[component]
pub fn ProductDetailPage() -> impl IntoView {
    let (parameters, variant) = (use_params_map(), parameter("variant"));
    let id = Memo::new(move |_| id_in(parameters.read().get_str("id")?));
    // Made anew for each product and variant, so that no form's answer shows under another.
    let page = move || {
        let variant = variant.read().parse().ok();
        id.get().map_or_else(|| NotFound().into_any(), |id| untrack(|| loaded(id, variant)))
    };
    page.into_any()
}

fn loaded(id: i64, variant: Option<i64>) -> AnyView {
    let (watch, detail) = (Form::new(), resource(|| (), move |()| read_product(id, variant)));
    let page = move || {
        detail.get().map(|found| match found {
            Ok(Some(found)) if found.product.id != id => redirect(&found.product.path()),
            Ok(Some(found)) => built_once(move || untrack(|| sheet(found, watch))),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => failed_page(problem, move || detail.refetch()),
        })
    };
    view! { <Suspense fallback=Loading>{page}</Suspense> }.into_any()
}

fn sheet(detail: ProductDetail, form: Form<SaveWatch>) -> AnyView {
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
    }
    .into_any();
    let (level, data) = (price_level(&product, &history), structured_data::product(&product));
    let is_unindexed = !is_long_enough(&history);
    let (picture, image) = (
        picture(product.image_url.clone(), product.details.marked_condition()),
        product.image_url.clone(),
    );
    let variants = related::variants(&variants, Some(product.variant_id));
    let objections = crate::owners::objection_links(&format!("/products/{}", product.id));
    let reductions = related::reductions(&reductions, &title);
    view! {
        <Head title description image path is_unindexed />
        <article class="deal">
            {trail}
            {picture}
            {offer}
            {level}
            {variants}
            <PriceChart history evidence />
            {other_shops(detail.other_shops)}
            <WatchForm form product watch />
            {reductions}
            {objections}
            {data}
        </article>
    }
    .into_any()
}
