//! Showing a screen's parts. A refresh rebuilds only those that changed, so it costs nobody their
//! place or what they typed.

use leptos::{html, prelude::*};

use super::{
    buttons::buttons,
    cells::{cell, facts, fingerprint, links},
    editor, keys, rows,
    screen::{Cell, Chart, Part, SearchBar, Tile},
    state::dashboard,
};
use crate::{layout::Notice, views::IntoAny};

/// A table stays the same one while its rows come and go, and a form while its values change.
fn identity(part: &Part) -> u64 {
    match part {
        Part::Table(table) => fingerprint((&table.label, &table.columns, &table.bulk)),
        Part::Editor(source, _) => fingerprint(source),
        other => fingerprint(other),
    }
}

pub fn all(parts: Signal<Vec<Part>>) -> AnyView {
    let present = move |own| parts.read().iter().find(|part| identity(part) == own).cloned();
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
            Part::Tools(actions, more) => {
                view! { <div class="tools">{buttons(actions)} {links("tool", more)}</div> }
                    .into_any()
            }
            Part::SearchBar(data) => search_bar(data),
            Part::Editor(source, first) => {
                let saved = Memo::new(move |_| match present(own) {
                    Some(Part::Editor(_, form)) => form,
                    _ => first.clone(),
                });
                editor::show(source, saved, all)
            }
            Part::Cards(cards) => crate::deals::unpublished_cards(cards.0),
            Part::Table(first) => rows::table(Memo::new(move |_| match present(own) {
                Some(Part::Table(table)) => table,
                _ => first.clone(),
            })),
        }
    };
    view! { <For each=move || parts.get() key=identity children=show /> }.into_any()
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

fn search_bar(SearchBar { filters, action, text }: SearchBar) -> AnyView {
    let (dashboard, input) = (dashboard(), NodeRef::<html::Input>::new());
    let label = dashboard.translator.get("dashboard-search");
    let target = action.clone();
    let search = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let text = input.get().map(|input| input.value()).unwrap_or_default();
        let text: String = url::form_urlencoded::byte_serialize(text.trim().as_bytes()).collect();
        dashboard.open(if text.is_empty() { target.clone() } else { format!("{target}?q={text}") });
    };
    view! {
        <div class="search-bar">
            <div class="list-filters">{links("filter", filters)}</div>
            <form role="search" action=action on:submit=search>
                <input id=keys::SEARCH node_ref=input type="search" name="q" value=text aria-label=label.clone() />
                <button>{label}</button>
            </form>
        </div>
    }
    .into_any()
}
