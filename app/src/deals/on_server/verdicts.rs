//! The explanation of the verdicts and of the front page's order.

use leptos::prelude::*;
use model::price_history::PriceVerdict;
use translation::Localize;
use translation::rule_figures;

use crate::{
    deals::{
        card,
        rendered_page::{Part, RenderedPage},
    },
    visit::{link, translator},
};

pub(in crate::deals) fn page() -> RenderedPage {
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
    let sheet = Part::markup(view! {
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
    });
    RenderedPage {
        title: say("verdicts-link"),
        description: say("verdicts-lead"),
        image: None,
        path: "/verdicts".into(),
        is_unindexed: false,
        parts: vec![sheet],
    }
}
