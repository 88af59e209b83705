//! A deal's own page.

use contract::{
    deal::Deal,
    detail::DealDetail,
    product::Product,
    slug::{id_in, named_path},
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::{
    breadcrumbs::breadcrumbs,
    card,
    chart::PriceChart,
    facts::{details, discounts},
    known_product::{shop_history, shop_price},
    other_shops::other_shops,
    picture::picture,
    price_level::price_level,
    related,
    report::{ReportDeal, ReportForm},
    structured_data,
    vote::{CastVote, Votes},
    watch::{SaveWatch, WatchForm},
};
use crate::{
    failure::Failure,
    forms::Form,
    layout::{Head, Loading, NotFound, Notice, Tone, failed_page, redirect},
    resource::resource,
    views::{IntoAny, built_once},
    visit::{link, translator},
};

#[server(endpoint = "deals/detail")]
async fn read_detail(deal: i64) -> Result<Option<DealDetail>, Failure> {
    use crate::back_end::{back_end, viewer};
    let (back_end, viewer) = (back_end(), viewer().await?.map(|viewer| viewer.id));
    let mut detail = back_end.deals.detail(deal, viewer).await?;
    if let (Some(detail), Some(member)) = (&mut detail, viewer)
        && let Some(product) = detail.deal.product_id
    {
        detail.watch = back_end.watches.of_product(member, product).await?;
    }
    Ok(detail)
}

#[component]
pub fn DealDetailPage() -> impl IntoView {
    let parameters = use_params_map();
    let id = Memo::new(move |_| id_in(parameters.read().get_str("id")?));
    // Made anew for each deal, so that no form's answer shows under another.
    (move || id.get().map_or_else(|| NotFound().into_any(), loaded)).into_any()
}

fn loaded(id: i64) -> AnyView {
    let (vote, report, watch) = (Form::new(), Form::new(), Form::new());
    let detail = resource(move || id, read_detail);
    let sheet = move || {
        detail.get().map(|found| match found {
            Ok(Some(DealDetail { deal, .. })) if deal.id != id => {
                redirect(&format!("/deals/{}", deal.id))
            }
            Ok(Some(detail)) => {
                built_once(move || view! { <Detail detail vote report watch /> }.into_any())
            }
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => failed_page(problem, move || detail.refetch()),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

#[component]
fn Detail(
    detail: DealDetail,
    vote: Form<CastVote>,
    report: Form<ReportDeal>,
    watch: Form<SaveWatch>,
) -> impl IntoView {
    let (translator, offer) = (translator(), offer(&detail, vote));
    let DealDetail { deal, current, product, history, evidence, .. } = detail;
    let description = if current { deal.summary(translator) } else { ended_summary(&deal) };
    let picture = picture(deal.image_url.clone(), deal.product.marked_condition());
    let Deal { id, title, image_url, shop, category, variant_id, .. } = deal;
    let (path, of_shop) = (named_path("deals", id, &title), format!("/shops/{shop}"));
    let trail = breadcrumbs(category, (shop, of_shop), (title.clone(), path.clone()));
    // Of an ended deal, "this price" would be taken for the deal's.
    let level = product.as_ref().filter(|_| current).and_then(|it| price_level(it, &history));
    let data = product.as_ref().filter(|_| current).map(structured_data::product);
    // We follow no price that a member typed.
    let watch =
        product.map(|product| view! { <WatchForm form=watch product watch=detail.watch /> });
    let has_other_reductions = detail.reductions.iter().any(|reduction| reduction.deal != id);
    let reductions =
        related::reductions(&detail.reductions, &title).filter(|_| has_other_reductions);
    view! {
        <Head title description image=image_url path />
        <article class="deal" class:ended=!current>
            {trail}
            {picture}
            {offer}
            {level}
            {related::versions(&detail.versions)}
            {related::variants(&detail.variants, variant_id)}
            <PriceChart history evidence />
            {detail.known_product.map(shop_history)}
            {other_shops(detail.other_shops)}
            {watch}
            {reductions}
            <ReportForm form=report deal=id />
            {crate::owners::objection_links(&format!("/deals/{id}"))}
            {data}
        </article>
    }
    .into_any()
}

/// What stands beside the picture. An ended deal offers neither its voucher nor a vote.
fn offer(detail: &DealDetail, vote: Form<CastVote>) -> AnyView {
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
    let id = deal.id;
    view! {
        <div class="offer">
            <h1>{deal.title.clone()}</h1>
            {over}
            {card::prices(deal)}
            {unit_price.map(|text| view! { <p class="basis">{text}</p> })}
            {detail.known_product.as_ref().map(shop_price)}
            {is_reduced.then(|| discounts(deal, evidence, current))}
            {detail.review.map(crate::owners::review_notice)}
            {current.then(|| super::terms(detail.terms.clone()))}
            <p class="actions">
                <a class="button" class:primary=current href=deal.url.clone() rel="external nofollow noreferrer">
                    {about_shop(if current { "deal-visit" } else { "product-visit" })}
                </a>
                <a href=link(&format!("/shops/{}", deal.shop))>{about_shop("deal-more-of-shop")}</a>
                {of_product}
            </p>
            {details(&deal.product, deal.delivery_cost, deal.currency, deal.ends.filter(|_| current))}
            {card::last_seen(deal.last_seen, deal.origin)}
            {current.then(|| view! { <Votes form=vote deal=id tally /> })}
        </div>
    }
    .into_any()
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
