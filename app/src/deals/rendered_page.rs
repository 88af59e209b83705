//! A page as the server sends it: finished markup, and between that the parts that need scripts.

use std::pin::Pin;

use contract::deal::VoteTally;
use leptos::prelude::*;
use model::price_history::{Evidence, PriceSpan};
use serde::{Deserialize, Serialize};

use super::{
    chart::PriceChart,
    report::{ReportDeal, ReportForm},
    vote::{CastVote, Votes},
    voucher::voucher,
    watch::{SaveWatch, WatchForm, Watchable},
};
use crate::{
    failure::Failure,
    forms::Form,
    layout::{Head, Markup, NotFound, failed_page, redirect, when_loaded},
    resource::resource,
    views::{IntoAny, built_once},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Answer {
    Page(RenderedPage),
    /// To this path below the language.
    Moved(String),
    Missing,
}

/// All but `parts` is for [`Head`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RenderedPage {
    pub title: String,
    pub description: String,
    pub image: Option<String>,
    pub path: String,
    pub is_unindexed: bool,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Part {
    Markup(Markup),
    /// All about one deal or product.
    Article {
        is_ended: bool,
        parts: Vec<Part>,
    },
    /// What stands beside the picture.
    Offer(Vec<Part>),
    Voucher(String),
    Votes {
        deal: i64,
        tally: VoteTally,
    },
    Chart {
        history: Vec<PriceSpan>,
        evidence: Option<Evidence>,
    },
    Watch(Watchable),
    Report {
        deal: i64,
    },
}

#[cfg(feature = "ssr")]
impl Part {
    pub fn markup(view: impl RenderHtml) -> Self {
        Self::Markup(Markup::of(view))
    }
}

#[derive(Clone, Copy)]
struct Forms {
    vote: Form<CastVote>,
    report: Form<ReportDeal>,
    watch: Form<SaveWatch>,
}

type Request = Pin<Box<dyn Future<Output = Result<Answer, Failure>> + Send>>;

/// Call it anew for each address, so that no form's answer shows under another deal. `load` is boxed
/// so that the bundle holds this code once for all pages.
pub(super) fn rendered_page(load: Box<dyn Fn() -> Request + Send + Sync>) -> AnyView {
    untrack(|| {
        let forms = Forms { vote: Form::new(), report: Form::new(), watch: Form::new() };
        let answer = resource(|| (), move |()| load());
        let shown = move || {
            answer.get().map(|found| match found {
                Ok(Answer::Page(page)) => built_once(move || untrack(|| show(page, forms))),
                Ok(Answer::Moved(path)) => redirect(&path),
                Ok(Answer::Missing) => NotFound().into_any(),
                Err(Failure(problem)) => failed_page(problem, move || answer.refetch()),
            })
        };
        when_loaded(shown)
    })
}

fn show(page: RenderedPage, forms: Forms) -> AnyView {
    let RenderedPage { title, description, image, path, is_unindexed, parts } = page;
    view! {
        <Head title description image path is_unindexed />
        {show_parts(parts, forms)}
    }
    .into_any()
}

fn show_parts(parts: Vec<Part>, forms: Forms) -> Vec<AnyView> {
    let part = |part| {
        match part {
        Part::Markup(markup) => markup.show(),
        Part::Article { is_ended, parts } => {
            view! { <article class="deal" class:ended=is_ended>{show_parts(parts, forms)}</article> }
                .into_any()
        }
        Part::Offer(parts) => view! { <div class="offer">{show_parts(parts, forms)}</div> }.into_any(),
        Part::Voucher(code) => voucher(code),
        Part::Votes { deal, tally } => view! { <Votes form=forms.vote deal tally /> }.into_any(),
        Part::Chart { history, evidence } => view! { <PriceChart history evidence /> }.into_any(),
        Part::Watch(item) => view! { <WatchForm form=forms.watch item /> }.into_any(),
        Part::Report { deal } => view! { <ReportForm form=forms.report deal /> }.into_any(),
    }
    };
    parts.into_iter().map(part).collect()
}
