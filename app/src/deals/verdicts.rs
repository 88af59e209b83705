//! The page that explains the verdicts and the front page's order.

use leptos::prelude::*;
use model::price_history::PriceVerdict;
use translation::Localize;
use translation::rule_figures;

use super::card;
use crate::{
    layout::Head,
    views::IntoAny,
    visit::{link, translator},
};

#[component]
pub fn VerdictsPage() -> impl IntoView {
    let translator = translator();
    let figures = Vec::from_iter(rule_figures(translator));
    let say = |id: &str| {
        translator.with(id, figures.iter().map(|(name, it)| (*name, it.as_str().into())))
    };
    let verdicts = PriceVerdict::ALL.iter().map(|&verdict| {
        view! {
            <dt>{card::verdict(verdict, verdict.localize(translator))}</dt>
            <dd>{say(&format!("verdicts-{}", verdict.code()))}</dd>
        }
    });
    let sections = ["reduction", "prices", "claim", "elsewhere", "order", "limits"].map(|name| {
        view! {
            <h2>{say(&format!("verdicts-{name}-title"))}</h2>
            <p>{say(&format!("verdicts-{name}"))}</p>
        }
    });
    let verdicts = verdicts.collect_view();
    view! {
        <Head title=say("verdicts-link") description=say("verdicts-lead") />
        <div class="sheet">
            <h1>{say("verdicts-link")}</h1>
            <p>{say("verdicts-lead")}</p>
            <dl class="verdicts">{verdicts}</dl>
            {sections}
            <p class="actions">
                <a href=link("?verdict=real")>{say("verdicts-show-real")}</a>
                <a href=link("/bot")>{say("footer-crawler")}</a>
            </p>
        </div>
    }
    .into_any()
}
