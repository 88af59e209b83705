//! Showing a screen's parts. A refresh rebuilds only those that changed, so it costs nobody their
//! place or what they typed.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::{html, prelude::*};

use super::{
    board::board,
    command, keys, rows,
    screen::{Cell, Chart, Finder, Link, Part, Tile},
};
use crate::layout::Notice;

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A table stays the same one while its rows come and go.
fn identity(part: &Part) -> u64 {
    match part {
        Part::Table(table) => fingerprint((&table.label, &table.columns, &table.bulk)),
        other => fingerprint(other),
    }
}

pub fn all(parts: Signal<Vec<Part>>) -> AnyView {
    let show = move |part: Part| {
        let own = identity(&part);
        match part {
            Part::Heading(text) => view! { <h2>{text}</h2> }.into_any(),
            Part::Text(text) => view! { <p class="hint">{text}</p> }.into_any(),
            Part::Notice(tone, text) => view! { <Notice tone>{text}</Notice> }.into_any(),
            Part::Tiles(tiles) => {
                view! { <ul class="tiles">{tiles.into_iter().map(tile).collect_view()}</ul> }
                    .into_any()
            }
            Part::Facts(pairs) => facts(pairs),
            Part::Chart(data) => chart(data),
            Part::Tools(commands, more) => {
                view! { <div class="tools">{command::buttons(commands)} {links("tool", more)}</div> }
                    .into_any()
            }
            Part::Finder(data) => finder(data),
            Part::Editor(source, form) => command::editor(source, form),
            Part::Table(first) => rows::table(Memo::new(move |_| {
                match parts.read().iter().find(|part| identity(part) == own) {
                    Some(Part::Table(table)) => table.clone(),
                    _ => first.clone(),
                }
            })),
        }
    };
    view! { <For each=move || parts.get() key=identity children=show /> }.into_any()
}

/// `group` makes their ids, by which the focus finds them again.
pub fn links(group: &'static str, links: Vec<Link>) -> AnyView {
    let link = move |(index, Link { label, href, count, is_current }): (usize, Link)| {
        let rel = href.starts_with("/api/").then_some("external");
        view! {
            <a id=format!("{group}-{index}") href=href rel=rel aria-current=is_current.then_some("page")>
                {label}
                {count.map(|count| view! { " " <span class="count">{count}</span> })}
            </a>
        }
    };
    links.into_iter().enumerate().map(link).collect_view().into_any()
}

pub fn cell(Cell { text, href, tone, note }: Cell) -> AnyView {
    let text = match (href, tone) {
        (Some(href), _) => {
            let rel = (!href.starts_with('/')).then_some("external nofollow noreferrer");
            view! { <a href=href rel=rel target=rel.map(|_| "_blank")>{text}</a> }.into_any()
        }
        (None, Some(tone)) => {
            view! { <span class=format!("badge {}", tone.class())>{text}</span> }.into_any()
        }
        (None, None) => text.into_any(),
    };
    view! { {text} {note.map(|note| view! { <small>{note}</small> })} }.into_any()
}

pub fn facts(pairs: Vec<(String, Cell)>) -> AnyView {
    let stated = pairs.into_iter().filter(|(_, value)| !value.text.is_empty());
    let pairs = stated.map(|(name, value)| view! { <dt>{name}</dt> <dd>{cell(value)}</dd> });
    view! { <dl class="facts">{pairs.collect_view()}</dl> }.into_any()
}

fn tile(Tile { label, figure, note, href, is_alarming }: Tile) -> AnyView {
    view! {
        <li class:alarming=is_alarming>
            {cell(Cell { text: label, href, ..Cell::default() })}
            <strong>{figure}</strong>
            <small>{note}</small>
        </li>
    }
    .into_any()
}

fn chart(Chart { title, series, peak, first, last }: Chart) -> AnyView {
    let (legend, bars): (Vec<_>, Vec<_>) = series.into_iter().unzip();
    let summary = format!("{first} – {last}. {}", legend.join(". "));
    view! {
        <figure class="bars">
            <figcaption>{title}</figcaption>
            <small>{peak}</small>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=summary>
                {bars.into_iter().map(|bars| view! { <path d=bars /> }).collect_view()}
            </svg>
            <p>
                <small>{first}</small>
                <small>{last}</small>
            </p>
            <ul>{legend.into_iter().map(|entry| view! { <li>{entry}</li> }).collect_view()}</ul>
        </figure>
    }
    .into_any()
}

fn finder(Finder { shelves, action, text }: Finder) -> AnyView {
    let (board, input) = (board(), NodeRef::<html::Input>::new());
    let label = board.words.get("dashboard-search");
    let target = action.clone();
    let search = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let text = input.get().map(|input| input.value()).unwrap_or_default();
        let text: String = url::form_urlencoded::byte_serialize(text.trim().as_bytes()).collect();
        board.open(if text.is_empty() { target.clone() } else { format!("{target}?q={text}") });
    };
    view! {
        <div class="finder">
            <div class="shelves">{links("shelf", shelves)}</div>
            <form role="search" action=action on:submit=search>
                <input id=keys::SEARCH node_ref=input type="search" name="q" value=text aria-label=label.clone() />
                <button>{label}</button>
            </form>
        </div>
    }
    .into_any()
}
