//! A list, as a table or as a queue of cards, with buttons for one row or for the ticked ones.

use leptos::prelude::*;

use super::{
    buttons,
    cells::{self, fingerprint},
    screen::{ActionButton, Row, Table},
    state::dashboard,
};

type Ticked = RwSignal<Vec<String>>;

pub fn table(table: Memo<Table>) -> AnyView {
    let Table { label, columns, is_queue, bulk, .. } = table.get_untracked();
    let dashboard = dashboard();
    let ticked = (!bulk.is_empty()).then(|| Ticked::new(Vec::new()));
    let rows = move || table.read().rows.clone();
    let key = |row: &Row| fingerprint(row);
    let is_empty = Memo::new(move |_| table.read().rows.is_empty());
    let list = if is_queue {
        let card = move |row| card(row, &columns, ticked);
        view! {
            <ul class="queue" aria-label=label hidden=is_empty>
                <For each=rows key children=card />
            </ul>
        }
        .into_any()
    } else {
        let heads = columns.into_iter().map(|name| view! { <th scope="col">{name}</th> });
        view! {
            <div class="scrolls" role="group" aria-label=label tabindex="0" hidden=is_empty>
                <table>
                    <thead>
                        <tr>{heads.collect_view()}</tr>
                    </thead>
                    <tbody>
                        <For each=rows key children=line />
                    </tbody>
                </table>
            </div>
        }
        .into_any()
    };
    let empty = move || {
        is_empty.get().then(|| view! { <p class="empty">{table.read().if_empty.clone()}</p> })
    };
    let pages = Memo::new(move |_| table.read().pages.clone());
    let keys = is_queue.then(|| {
        view! { <p class="hint keys" hidden=is_empty>{dashboard.translator.get("dashboard-keys")}</p> }
    });
    view! {
        {ticked.map(|ticked| bulk_bar(table, bulk, ticked))}
        {list}
        {empty}
        <div class="tools">{move || cells::links("page", pages.get())}</div>
        {keys}
    }
    .into_any()
}

fn line(Row { id, cells, buttons }: Row) -> AnyView {
    let cells = cells.into_iter().map(|cell| view! { <td>{cells::cell(cell)}</td> });
    let buttons = (!buttons.is_empty())
        .then(|| view! { <td><div class="tools">{buttons::buttons(buttons)}</div></td> });
    view! {
        <tr id=format!("row-{id}") data-row="" tabindex="-1">
            {cells.collect_view()}
            {buttons}
        </tr>
    }
    .into_any()
}

fn card(Row { id, cells, buttons }: Row, columns: &[String], ticked: Option<Ticked>) -> AnyView {
    let mut pairs = columns.iter().cloned().zip(cells);
    let heading = pairs.next().map(|(_, cell)| cell).unwrap_or_default();
    let tick = ticked.map(|ticked| {
        let (own, toggled) = (id.clone(), id.clone());
        let toggle = move |event| {
            let mut ticked = ticked.write();
            ticked.retain(|other| *other != toggled);
            ticked.extend(event_target_checked(&event).then(|| toggled.clone()));
        };
        let is_ticked = move || ticked.read().contains(&own);
        view! {
            <input type="checkbox" aria-label=heading.text.clone() aria-keyshortcuts="x" prop:checked=is_ticked on:change=toggle />
        }
    });
    view! {
        <li id=format!("row-{id}") data-row="" tabindex="-1">
            <header>{tick} <h2>{cells::cell(heading)}</h2></header>
            {cells::facts(pairs.collect())}
            <div class="tools">{buttons::buttons(buttons)}</div>
        </li>
    }
    .into_any()
}

fn bulk_bar(table: Memo<Table>, buttons: Vec<ActionButton>, ticked: Ticked) -> AnyView {
    let dashboard = dashboard();
    let all =
        Memo::new(move |_| table.read().rows.iter().map(|row| row.id.clone()).collect::<Vec<_>>());
    // A row that has left the screen is never acted on, and comes back unticked.
    Effect::new(move || all.with(|all| ticked.write().retain(|id| all.contains(id))));
    let count = move || ticked.read().len();
    let tick_all =
        move |event| ticked.set(if event_target_checked(&event) { all.get() } else { Vec::new() });
    let buttons = buttons.into_iter().map(|button| {
        let label = button.label.clone();
        let press = move |_| dashboard.press(ActionButton { targets: ticked.get(), ..button.clone() });
        view! { <button type="button" disabled=move || count() == 0 on:click=press>{label}</button> }
    });
    view! {
        <div class="tools bulk" hidden=move || all.read().is_empty()>
            <label>
                <input type="checkbox" prop:checked=move || count() == all.read().len() on:change=tick_all />
                {dashboard.translator.get("dashboard-tick-all")}
            </label>
            <span class="hint">{move || dashboard.translator.with("dashboard-ticked", [("count", count().into())])}</span>
            {buttons.collect_view()}
        </div>
    }
    .into_any()
}
