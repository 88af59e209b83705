//! The legal page: for someone who found our User-Agent in their log.

mod site_page;
#[cfg(feature = "ssr")]
mod site_text;
mod tester;

use contract::policy::{Block, Figures, SECTIONS, SUMMARY, Section, UPDATED};
use leptos::prelude::*;
use model::{
    crawl::RequestReason,
    limits::{AGENT, user_agent},
};
pub use site_page::{ImprintPage, PrivacyPage, TermsPage, site_page_text};
use tester::Tester;

use crate::{
    layout::{Head, jump, links, prose},
    owners::StopForm,
    views::IntoAny,
    visit::{link, translator, visit},
};

const OTHER_WAYS: &[(&str, &str)] =
    &[("/bot/record", "page-record"), ("/bot/join", "page-join"), ("/bot/correct", "page-correct")];

#[component]
pub fn LegalPage() -> impl IntoView {
    let visit = visit();
    let figures = Figures::new(translator(), visit.caps, &visit.operator);
    let title = |section: &Section| figures.say(&format!("{}-title", section.anchor));
    let contents = SECTIONS.iter().map(|section| {
        view! { <li>{jump(section.anchor, None, title(section).into_any())}</li> }
    });
    let sections = SECTIONS.iter().map(|section| {
        let blocks = section.blocks.iter().map(|each| block(each, &figures)).collect_view();
        view! {
            <section id=section.anchor class:panel=section.anchor == "stop" tabindex="-1">
                <h2>{title(section)}</h2>
                {blocks}
            </section>
        }
    });
    let (contents, sections) = (contents.collect_view(), sections.collect_view());
    let (page_title, description) = (figures.say("page-title"), figures.say("page-description"));
    view! {
        <Head title=page_title description />
        <article class="legal">
            <header>
                <h1>{figures.say("page-title")}</h1>
                <p class="lead">{prose(&figures.say("page-lead"))}</p>
                <p class="actions">
                    {jump("stop", Some("button primary"), figures.say("page-stop").into_any())}
                    {links(OTHER_WAYS, |label| figures.say(label))}
                </p>
                <p class="hint">
                    <time datetime=UPDATED.to_string()>{figures.say("page-updated")}</time>
                </p>
                <div class="panel">
                    <h2>{figures.say("page-summary")}</h2>
                    <ul>{points(SUMMARY.iter().copied(), &figures)}</ul>
                </div>
            </header>
            <nav class="contents" aria-labelledby="contents-title">
                <h2 id="contents-title">{figures.say("page-contents")}</h2>
                <ol>{contents}</ol>
            </nav>
            <div class="clauses">{sections}</div>
        </article>
    }
    .into_any()
}

fn block(block: &Block, figures: &Figures) -> AnyView {
    match block {
        Block::Text(id) => view! { <p>{prose(&figures.say(id))}</p> }.into_any(),
        Block::Heading(id) => view! { <h3>{figures.say(id)}</h3> }.into_any(),
        Block::Points(ids) => view! { <ul>{points(ids.iter().copied(), figures)}</ul> }.into_any(),
        Block::Kept(list) => {
            let points = points(list.iter().map(|kept| kept.message), figures);
            view! { <ul class="kept">{points}</ul> }.into_any()
        }
        Block::UserAgents => {
            let agents = [RequestReason::Source, RequestReason::LinkCheck]
                .map(|reason| user_agent(reason, &visit().crawler_contact));
            view! { <pre>{agents.join("\n")}</pre> }.into_any()
        }
        Block::ReadyLines => view! {
            <p>{figures.say("page-lines-stop")}</p>
            <pre class="copy">{format!("User-agent: {AGENT}\nDisallow: /")}</pre>
            <p>{figures.say("page-lines-slow")}</p>
            // Without a rule, the next `User-agent` line in their file would join this group.
            <pre class="copy">{format!("User-agent: {AGENT}\nCrawl-delay: 30\nDisallow:")}</pre>
            <p class="hint">{prose(&figures.say("page-lines-slow-note"))}</p>
        }
        .into_any(),
        Block::Tester => view! { <Tester /> }.into_any(),
        Block::Links(pages) => {
            view! { <p class="actions">{links(pages, |label| figures.say(label))}</p> }.into_any()
        }
        Block::StopForm => view! {
            <p class="on-paper">
                {format!("{} {}{}", figures.say("page-on-paper"), visit().origin, link("/bot"))}
            </p>
            <StopForm />
        }
        .into_any(),
    }
}

fn points(ids: impl Iterator<Item = &'static str>, figures: &Figures) -> AnyView {
    ids.map(|id| view! { <li>{prose(&figures.say(id))}</li> }).collect_view().into_any()
}
