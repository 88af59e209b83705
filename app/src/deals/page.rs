//! A deal's own page.

use contract::{
    deal::{Deal, DealDetail, DealOrigin},
    price_history::{Evidence, PriceVerdict, rule_figures},
    time::Utc,
};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect, hooks::use_params_map};

use super::{
    card,
    chart::PriceChart,
    known_product::{shop_history, shop_price},
    other_shops::other_shops,
    report::{ReportDeal, ReportForm},
    vote::{CastVote, Votes},
    watch::{SaveWatch, WatchForm},
};
use crate::{
    failure::Failure,
    forms::Form,
    layout::{Head, Loading, NotFound, Notice, ProblemPage, Tone},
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
pub fn DealSheet() -> impl IntoView {
    let parameters = use_params_map();
    let id = Memo::new(move |_| parameters.read().get_str("id")?.parse::<i64>().ok());
    // Made anew for each deal, so that no form's answer shows under another.
    (move || id.get().map_or_else(|| NotFound().into_any(), loaded)).into_any()
}

fn loaded(id: i64) -> AnyView {
    let (vote, report, watch) = (Form::new(), Form::new(), Form::new());
    let detail = Resource::new(move || id, read_detail);
    let sheet = move || {
        detail.get().map(|detail| match detail {
            Ok(Some(detail)) if detail.deal.id != id => {
                let path = link(&format!("/deals/{}", detail.deal.id));
                let options = NavigateOptions { replace: true, ..NavigateOptions::default() };
                view! { <Redirect path options /> }.into_any()
            }
            Ok(Some(detail)) => view! { <Detail detail vote report watch /> }.into_any(),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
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
    let others = other_shops(detail.other_shops.clone());
    let over = (!detail.current).then(|| ended(&detail));
    let review = detail.review.map(crate::owners::review_notice);
    let shop_price = detail.known_product.as_ref().map(shop_price);
    let shop_history = detail.known_product.clone().map(shop_history);
    // We follow no price that a member typed.
    let watch = (detail.deal.origin == DealOrigin::Shop).then(|| {
        let (deal, currency, own) = (detail.deal.id, detail.deal.currency, detail.watch.clone());
        let price = detail.current.then_some(detail.deal.price).or(detail.price_now);
        view! { <WatchForm form=watch deal currency price watch=own /> }
    });
    let (translator, DealDetail { deal, current, tally, history, evidence, terms, .. }) =
        (translator(), detail);
    let Deal { id, title, url, image_url, shop, .. } = deal.clone();
    let of_shop = link(&format!("/shops/{shop}"));
    let of_category = deal.category.map(|category| {
        let address = link(&format!("/categories/{}", category.code()));
        view! { <a href=address>{category.localize(translator)}</a> }
    });
    let about_shop = |id| translator.with(id, [("shop", shop.as_str().into())]);
    let (visit_shop, more_of_shop) = (about_shop("deal-visit"), about_shop("deal-more-of-shop"));
    let (picture, prices) = (card::picture(&deal), card::prices(&deal));
    let (seen, description) = (card::last_seen(&deal), deal.summary(translator));
    // A price that has gone back up is no reduction to judge.
    let is_reduced = current || deal.discount_percent.or(deal.real_discount_percent).is_some();
    let discounts = is_reduced.then(|| discounts(&deal, evidence, current));
    let details = details(&deal, current);
    view! {
        <Head title=title.clone() description image=image_url />
        <article class="deal">
            {picture}
            <div class="offer">
                <h1>{title}</h1>
                {over}
                {prices}
                {shop_price}
                {discounts}
                {review}
                {super::terms(terms)}
                <p class="actions">
                    <a class="button primary" href=url rel="external nofollow noreferrer">
                        {visit_shop}
                    </a>
                    <a href=of_shop>{more_of_shop}</a>
                    {of_category}
                </p>
                {details}
                {seen}
                <Votes form=vote deal=id tally />
            </div>
            {others}
            <PriceChart history evidence />
            {shop_history}
            {watch}
            <ReportForm form=report deal=id />
            {crate::owners::objection_links(&format!("/deals/{id}"))}
        </article>
    }
    .into_any()
}

/// That the deal is over, and what its product costs now.
fn ended(DealDetail { deal, price_now, later_deal, .. }: &DealDetail) -> AnyView {
    let translator = translator();
    let now = price_now.map(|price| {
        translator
            .with("deal-price-now", [("price", translator.price(price, deal.currency).into())])
    });
    let later = later_deal.map(|id| {
        view! { <a href=link(&format!("/deals/{id}"))>{translator.get("deal-later")}</a> }
    });
    view! { <Notice tone=Tone::Neutral>{translator.get("deal-over")} " " {now} " " {later}</Notice> }
        .into_any()
}

/// What is claimed, beside what we saw.
fn discounts(deal: &Deal, evidence: Option<Evidence>, is_current: bool) -> AnyView {
    let translator = translator();
    let lowest = translator.price(deal.lowest_prior_price.unwrap_or(deal.price), deal.currency);
    let date = |time: Utc| translator.date(time.civil().date());
    let mut figures = Vec::from_iter(rule_figures(translator).chain([("price", lowest)]));
    figures.extend(deal.reduced_since.map(|since| ("since", date(since))));
    figures.extend(evidence.map(|it| ("seen", date(it.prior_read))));
    figures.extend(evidence.map(|it| ("known", translator.number(it.known_days))));
    let say = |id: &str| {
        translator.with(id, figures.iter().map(|(name, it)| (*name, it.as_str().into())))
    };
    let since = deal.reduced_since.map(|_| say(&format!("prior-since-{}", deal.verdict.code())));
    let reads = evidence.map(|_| say("prior-reads"));
    let shown = |percent| format!("−{}", translator.percent(percent));
    let figure = match deal.real_discount_percent {
        Some(percent) if percent.is_zero() => format!("< {}", translator.percent(1)),
        Some(percent) => shown(percent),
        None => deal.verdict.localize(translator),
    };
    let basis = match deal.verdict {
        _ if deal.origin == DealOrigin::Member => "prior-member",
        PriceVerdict::Real | PriceVerdict::NoSaving => "prior-lowest",
        PriceVerdict::UsualPrice => "prior-usual",
        PriceVerdict::Unknown => "prior-unknown",
    };
    let claimant = match deal.is_beside_recommended_price() && deal.stated_lowest_price.is_none() {
        true => "recommended",
        false => deal.origin.code(),
    };
    let claimed = deal.claimed_percent().map(|percent| {
        view! {
                    <div>
        <dt>{translator.get(&format!("prior-claimed-{claimant}"))}</dt>
                        <dd class="figure">{shown(percent)}</dd>
                    </div>
                }
    });
    view! {
        <dl class="discounts">
            {claimed}
            <div class:real=is_current && deal.verdict == PriceVerdict::Real>
                <dt>{say(if deal.verdict == PriceVerdict::Real { "prior-real" } else { "prior-title" })}</dt>
                <dd class="figure">{figure}</dd>
                <dd class="hint">
                    {since} " " {say(basis)} " " {reads} " "
                    <a href=link("/verdicts")>{translator.get("verdicts-link")}</a>
                </dd>
            </div>
        </dl>
    }
    .into_any()
}

fn details(deal: &Deal, is_current: bool) -> Option<AnyView> {
    let translator = translator();
    let mut details = deal.product.described(translator);
    let delivery = deal.delivery_cost.map(|cost| translator.price(cost, deal.currency));
    details.extend(delivery.map(|cost| (translator.get("deal-delivery"), cost)));
    let ends = deal.ends.filter(|_| is_current);
    details.extend(ends.map(|end| (translator.get("deal-ends"), translator.date_and_time(end))));
    let detail = |(name, value)| view! { <dt>{name}</dt><dd>{value}</dd> };
    (!details.is_empty()).then(|| {
        view! { <dl class="details">{details.into_iter().map(detail).collect_view()}</dl> }
            .into_any()
    })
}
