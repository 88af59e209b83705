//! The shops that have deals, and one shop's page.

use contract::browsing::{LEAST_JUDGED, ListedShop, MOST_COUNTED, ShopDetail, ShopPage};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use model::{
    domain::Domain,
    price_history::{PriceVerdict, SHOP_RECORD_MONTHS},
};
use translation::Localize;

use super::{
    card,
    list::deal_list,
    list_state::{ListState, Scope},
};
use crate::{
    failure::Failure,
    forms::parameter,
    layout::{Head, Loading, NotFound, failed_page},
    resource::resource,
    views::IntoAny,
    visit::{link, translator},
};

#[server(endpoint = "shops/list")]
async fn list_shops(#[server(default)] after: String) -> Result<ShopPage, Failure> {
    let (deals, after) = (crate::back_end::back_end().deals, after.parse::<Domain>().ok());
    Ok(deals.shops(after.as_ref(), contract::browsing::SHOPS_PER_PAGE).await?)
}

#[server(endpoint = "shops/detail")]
async fn read_shop(#[server(default)] domain: String) -> Result<Option<ShopDetail>, Failure> {
    let Ok(domain) = domain.parse::<Domain>() else { return Ok(None) };
    Ok(crate::back_end::back_end().deals.shop(&domain).await?)
}

#[component]
pub fn ShopsPage() -> impl IntoView {
    let after = parameter("after");
    let page = resource(move || after.get(), list_shops);
    let shops = move || {
        page.get().map(|found| match found {
            Ok(found) => directory(found, after.with_untracked(String::is_empty)),
            Err(Failure(problem)) => failed_page(problem, move || page.refetch()),
        })
    };
    view! { <Suspense fallback=Loading>{shops}</Suspense> }.into_any()
}

fn directory(ShopPage { shops, next }: ShopPage, is_first: bool) -> AnyView {
    let translator = translator();
    let list = match shops.as_slice() {
        [] => view! { <p class="empty">{translator.get("deals-empty-title")}</p> }.into_any(),
        shops => {
            view! { <ul class="shops">{shops.iter().map(tile).collect_view()}</ul> }.into_any()
        }
    };
    let first =
        (!is_first).then(|| view! { <a href=link("/shops")>{translator.get("deals-first")}</a> });
    let more = next.map(|next| {
        view! {
            <a class="button" rel="next" href=link(&format!("/shops?after={next}"))>
                {translator.get("shops-more")}
            </a>
        }
    });
    view! {
        <Head title=translator.get("shops-title") description=translator.get("shops-lead") />
        <h1>{translator.get("shops-title")}</h1>
        <p class="lead">{translator.get("shops-lead")}</p>
        {list}
        <p class="more actions">{first} {more}</p>
    }
    .into_any()
}

fn tile(shop: &ListedShop) -> AnyView {
    view! {
        <li>
            <h2>
                <a href=link(&format!("/shops/{}", shop.domain))>{shop.name().to_owned()}</a>
            </h2>
            <p class="hint">{facts(shop, shop.deals >= MOST_COUNTED)}</p>
        </li>
    }
    .into_any()
}

/// `shop.example · Italy · 12 deals`
fn facts(shop: &ListedShop, has_more: bool) -> String {
    let translator = translator();
    let count = [("count", shop.deals.into()), ("shown", translator.number(shop.deals).into())];
    let facts = [
        shop.profile.name.as_ref().map(|_| shop.domain.clone()),
        shop.profile.country.map(|country| country.localize(translator)),
        Some(translator.with(if has_more { "shop-deals-at-least" } else { "shop-deals" }, count)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn ShopDetailPage() -> impl IntoView {
    let parameters = use_params_map();
    let domain = Memo::new(move |_| parameters.read().get("domain")?.parse::<Domain>().ok());
    let loaded = |domain: Domain| untrack(|| loaded(domain));
    (move || domain.get().map_or_else(|| NotFound().into_any(), loaded)).into_any()
}

fn loaded(domain: Domain) -> AnyView {
    let list = ListState::new(&Scope::Shop(domain.to_string()));
    let shop = resource(move || domain.to_string(), read_shop);
    let sheet = move || {
        shop.get().map(|found| match found {
            Ok(Some(ShopDetail { shop, reductions, .. })) => untrack(|| {
                let about = view! {
                    <div class="shop-facts">
                        <p class="hint">{facts(&shop, false)}</p>
                        {verdict_shares(reductions)}
                    </div>
                };
                deal_list(list, shop.name().into(), about.into_any())
            }),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => failed_page(problem, move || {
                shop.refetch();
                list.reload();
            }),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

fn verdict_shares(verdicts: Option<Vec<(PriceVerdict, u32)>>) -> AnyView {
    let translator = translator();
    let explained = view! { <a href=link("/verdicts")>{translator.get("verdicts-link")}</a> };
    let months = ("months", SHOP_RECORD_MONTHS.into());
    let Some(verdicts) = verdicts else {
        let text = translator.with("shop-too-few", [("least", LEAST_JUDGED.into()), months]);
        return view! { <p class="hint">{text} " " {explained}</p> }.into_any();
    };
    let (mut bars, mut names, mut start) = (Vec::new(), Vec::new(), 0);
    for (verdict, count) in verdicts {
        bars.push(
            view! { <path class=verdict.code() d=format!("M{start} 0h{count}v1H{start}z") /> },
        );
        let parts =
            [("verdict", verdict.localize(translator)), ("count", translator.number(count))];
        let label =
            translator.with("shop-verdict-count", parts.map(|(name, it)| (name, it.into())));
        names.push(view! { <li>{card::verdict(verdict, label)}</li> });
        start += count;
    }
    view! {
        <p class="hint" id="shop-record">{translator.with("shop-verdicts", [months])}</p>
        <svg class="shares" viewBox=format!("0 0 {start} 1") preserveAspectRatio="none" aria-hidden="true">
            {bars}
        </svg>
        <ul class="verdict-counts" aria-labelledby="shop-record">
            {names}
            <li>{explained}</li>
        </ul>
    }
    .into_any()
}
