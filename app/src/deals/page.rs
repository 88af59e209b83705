//! A deal's own page.

use contract::{
    deal::{Deal, DealDetail},
    money::discount_percent,
    prior_price::{LOOK_BACK, PriorPrice},
    search::Search,
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::{
    card,
    chart::PriceChart,
    report::{ReportDeal, ReportForm},
    vote::{CastVote, Votes},
};
use crate::{
    failure::Failure,
    forms::Form,
    layout::{Head, Loading, NotFound, Notice, ProblemPage, Tone},
    visit::{link, translator},
};

#[server(endpoint = "deals/story")]
async fn read_detail(deal: i64) -> Result<Option<DealDetail>, Failure> {
    use crate::back_end::{back_end, viewer};
    let deals = back_end().deals;
    Ok(deals.detail(deal, viewer().await?.map(|viewer| viewer.id)).await?)
}

#[component]
pub fn DealSheet() -> impl IntoView {
    let parameters = use_params_map();
    let id = Memo::new(move |_| parameters.read().get_str("id")?.parse::<i64>().ok());
    // Made anew for each deal, so that no form's answer shows under another.
    (move || id.get().map_or_else(|| NotFound().into_any(), loaded)).into_any()
}

fn loaded(id: i64) -> AnyView {
    let (vote, report) = (Form::new(), Form::new());
    let detail = Resource::new(move || id, read_detail);
    let sheet = move || {
        detail.get().map(|detail| match detail {
            Ok(Some(detail)) => view! { <Detail detail vote report /> }.into_any(),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

#[component]
fn Detail(detail: DealDetail, vote: Form<CastVote>, report: Form<ReportDeal>) -> impl IntoView {
    let (translator, DealDetail { deal, current, tally, history, prior }) = (translator(), detail);
    let Deal { id, title, url, image_url, shop, last_seen, .. } = deal.clone();
    let of_shop = Search { shop: shop.parse().ok(), ..Search::default() }.at(&link(""), None);
    let about_shop = |id| translator.with(id, [("shop", shop.as_str().into())]);
    let (visit_shop, more_of_shop) = (about_shop("deal-visit"), about_shop("deal-more-of-shop"));
    let (picture, prices) = (card::picture(&deal), card::prices(&deal));
    let (seen, description) = (card::last_seen(&deal), deal.summary(translator));
    let over = (!current).then(|| {
        view! { <Notice tone=Tone::Neutral>{translator.get("deal-over")}</Notice> }.into_any()
    });
    let discounts = current.then(|| discounts(&deal, prior));
    view! {
        <Head title=title.clone() description image=image_url />
        <article class="deal">
            {picture}
            <div class="offer">
                <h1>{title}</h1>
                {over}
                {prices}
                {discounts}
                <p class="actions">
                    <a class="button primary" href=url rel="external nofollow noreferrer">
                        {visit_shop}
                    </a>
                    <a href=of_shop>{more_of_shop}</a>
                </p>
                {seen}
                <Votes form=vote deal=id tally />
            </div>
            <PriceChart history until=last_seen />
            <ReportForm form=report deal=id />
        </article>
    }
    .into_any()
}

/// What the shop claims, beside what we saw.
fn discounts(deal: &Deal, prior: PriorPrice) -> AnyView {
    let translator = translator();
    let say = |id, lowest| {
        let lowest = translator.price(lowest, deal.currency);
        translator
            .with(id, [("period", translator.duration(LOOK_BACK).into()), ("price", lowest.into())])
    };
    let shown = |percent| format!("−{}", translator.percent(percent));
    let against = |lowest| match discount_percent(deal.price, lowest) {
        Some(percent) if percent.is_zero() => format!("< {}", translator.percent(1)),
        Some(percent) => shown(percent),
        None => translator.get("prior-no-saving"),
    };
    let (heading, figure, basis) = match prior {
        PriorPrice::Lowest(low) => ("prior-title", against(low), say("prior-lowest", low)),
        PriorPrice::LowestSoFar(low) => {
            ("prior-so-far-title", against(low), say("prior-so-far", low))
        }
        PriorPrice::Unknown => {
            ("prior-title", translator.get("prior-not-known"), say("prior-unknown", deal.price))
        }
    };
    let claimed = deal.discount_percent.map(|percent| {
        view! {
            <div>
                <dt>{translator.get("prior-claimed")}</dt>
                <dd class="figure">{shown(percent)}</dd>
            </div>
        }
    });
    view! {
        <dl class="discounts">
            {claimed}
            <div>
                <dt>{say(heading, deal.price)}</dt>
                <dd class="figure">{figure}</dd>
                <dd class="hint">{basis}</dd>
            </div>
        </dl>
    }
    .into_any()
}
