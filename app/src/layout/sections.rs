//! A long text or a report as the server words it, so that browsers download neither its messages
//! nor its rules.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::prose;
use crate::views::IntoAny;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    pub anchor: String,
    /// Empty for a text that needs no heading.
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Block {
    /// This and the next may hold the markup of [`translation::prose`]. All else is plain text.
    Text(String),
    Points(Vec<String>),
    Facts(Vec<(String, String)>),
    Entries(Vec<Entry>),
    Links(Vec<Link>),
    /// The operator's own text, with its language if that is known.
    Html(String, Option<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub title: String,
    pub details: Vec<String>,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub label: String,
    /// A path of ours.
    pub href: String,
}

pub fn show(sections: Vec<Section>) -> AnyView {
    let section = |Section { anchor, title, blocks }| {
        let title = (!title.is_empty()).then(|| view! { <h2>{title}</h2> });
        view! {
            <section class="part" id=anchor tabindex="-1">
                {title}
                {blocks.into_iter().map(block).collect_view()}
            </section>
        }
    };
    sections.into_iter().map(section).collect_view().into_any()
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Text(text) => view! { <p>{prose(&text)}</p> }.into_any(),
        Block::Points(points) => {
            let points = points.iter().map(|point| view! { <li>{prose(point)}</li> });
            view! { <ul>{points.collect_view()}</ul> }.into_any()
        }
        Block::Facts(facts) => {
            let fact = |(name, value)| view! { <dt>{name}</dt> <dd>{value}</dd> };
            view! { <dl class="facts">{facts.into_iter().map(fact).collect_view()}</dl> }.into_any()
        }
        Block::Entries(entries) => {
            view! { <ul class="entries">{entries.into_iter().map(entry).collect_view()}</ul> }
                .into_any()
        }
        Block::Links(all) => links(all),
        Block::Html(html, language) => {
            view! { <div class="own-text" lang=language inner_html=html></div> }.into_any()
        }
    }
}

fn entry(Entry { title, details, links: own }: Entry) -> AnyView {
    view! {
        <li>
            <strong>{title}</strong>
            {details.into_iter().map(|detail| view! { <p>{detail}</p> }).collect_view()}
            {links(own)}
        </li>
    }
    .into_any()
}

fn links(links: Vec<Link>) -> AnyView {
    let has_any = !links.is_empty();
    let link = |Link { label, href }| view! { <a href=href>{label}</a> };
    has_any
        .then(|| view! { <p class="actions">{links.into_iter().map(link).collect_view()}</p> })
        .into_any()
}
