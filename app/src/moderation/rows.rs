//! A list, as a table or as a queue of cards, with commands for one row or for the ticked ones.

use leptos::prelude::*;

use super::{
    board::board,
    command,
    parts::{self, fingerprint},
    screen::{Command, Row, Table},
};

type Ticked = RwSignal<Vec<String>>;

pub fn table(table: Memo<Table>) -> AnyView {
    let Table { label, columns, is_queue, bulk, .. } = table.get_untracked();
    let board = board();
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
        view! { <p class="hint keys" hidden=is_empty>{board.words.get("dashboard-keys")}</p> }
    });
    view! {
        {ticked.map(|ticked| bulk_bar(table, bulk, ticked))}
        {list}
        {empty}
        <div class="tools">{move || parts::links("page", pages.get())}</div>
        {keys}
    }
    .into_any()
}

fn line(Row { id, cells, commands }: Row) -> AnyView {
    let cells = cells.into_iter().map(|cell| view! { <td>{parts::cell(cell)}</td> });
    let commands = (!commands.is_empty())
        .then(|| view! { <td><div class="tools">{command::buttons(commands)}</div></td> });
    view! {
        <tr id=format!("row-{id}") data-row="" tabindex="-1">
            {cells.collect_view()}
            {commands}
        </tr>
    }
    .into_any()
}

fn card(Row { id, cells, commands }: Row, columns: &[String], ticked: Option<Ticked>) -> AnyView {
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
            <header>{tick} <h2>{parts::cell(heading)}</h2></header>
            {parts::facts(pairs.collect())}
            <div class="tools">{command::buttons(commands)}</div>
        </li>
    }
    .into_any()
}

fn bulk_bar(table: Memo<Table>, commands: Vec<Command>, ticked: Ticked) -> AnyView {
    let board = board();
    let all =
        Memo::new(move |_| table.read().rows.iter().map(|row| row.id.clone()).collect::<Vec<_>>());
    // A row that has left the screen is never acted on, and comes back unticked.
    Effect::new(move || all.with(|all| ticked.write().retain(|id| all.contains(id))));
    let count = move || ticked.read().len();
    let tick_all =
        move |event| ticked.set(if event_target_checked(&event) { all.get() } else { Vec::new() });
    let buttons = commands.into_iter().map(|command| {
        let label = command.label.clone();
        let press = move |_| board.press(Command { targets: ticked.get(), ..command.clone() });
        view! { <button type="button" disabled=move || count() == 0 on:click=press>{label}</button> }
    });
    view! {
        <div class="tools bulk" hidden=move || all.read().is_empty()>
            <label>
                <input type="checkbox" prop:checked=move || count() == all.read().len() on:change=tick_all />
                {board.words.get("dashboard-tick-all")}
            </label>
            <span class="hint">{move || board.words.with("dashboard-ticked", [("count", count().into())])}</span>
            {buttons.collect_view()}
        </div>
    }
    .into_any()
}
