//! The list of shops, and what one shop's page says above its deals.

use contract::browsing::{LEAST_JUDGED, ListedShop, MOST_COUNTED, ShopDetail, ShopPage};
use leptos::prelude::*;
use model::price_history::{PriceVerdict, SHOP_RECORD_MONTHS};
use translation::Localize;

use crate::{
    deals::{
        card,
        rendered_page::{Part, RenderedPage},
    },
    layout::Markup,
    views::IntoAny,
    visit::{link, translator},
};

pub(in crate::deals) fn directory(
    ShopPage { shops, next }: ShopPage,
    is_first: bool,
) -> RenderedPage {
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
    let (title, description) = (translator.get("shops-title"), translator.get("shops-lead"));
    let parts = vec![Part::markup(view! {
        <h1>{title.clone()}</h1>
        <p class="lead">{description.clone()}</p>
        {list}
        <p class="more actions">{first} {more}</p>
    })];
    RenderedPage {
        title,
        description,
        image: None,
        path: "/shops".into(),
        is_unindexed: false,
        parts,
    }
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

pub fn introduction(ShopDetail { shop, reductions, .. }: ShopDetail) -> Markup {
    Markup::of(view! {
        <div class="shop-facts">
            <p class="hint">{facts(&shop, false)}</p>
            {verdict_shares(reductions)}
        </div>
    })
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
