//! A list, as a table or as a queue of cards, with buttons for one row or for the ticked ones.

use leptos::{html, prelude::*};

use super::{
    buttons,
    cells::{self, fingerprint},
    screen::{ActionButton, Row, Table},
    state::dashboard,
    steady::{ShownRow, ShownRows},
};
use crate::views::IntoAny;

/// Each row's id, with its version when it was ticked.
type Ticked = RwSignal<Vec<(String, String)>>;

pub fn table(table: Memo<Table>) -> AnyView {
    let Table { label, columns, is_queue, bulk, .. } = table.get_untracked();
    let (dashboard, node) = (dashboard(), NodeRef::<html::Div>::new());
    let ticked = (!bulk.is_empty()).then(|| Ticked::new(Vec::new()));
    let shown = ShownRows::follow(table, node);
    let rows = move || shown.rows.get();
    let key = |row: &ShownRow| fingerprint(row);
    let is_empty = Memo::new(move |_| shown.rows.read().is_empty());
    let list = if is_queue {
        let card = move |row| card(row, &columns, ticked);
        view! {
            <ul class="queue" aria-label=label hidden=is_empty>
                <For each=rows key children=card />
            </ul>
        }
        .into_any()
    } else {
        let heads = columns.clone().into_iter().map(|name| view! { <th scope="col">{name}</th> });
        let line = move |row| line(row, &columns);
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
        <div
            class="list"
            node_ref=node
            on:touchstart=move |_| shown.is_touched.set_value(true)
            on:mouseleave=move |_| _ = (!shown.is_touched.get_value()).then(|| shown.catch_up())
        >
            {shown.announcement()}
            {ticked.map(|ticked| bulk_bar(shown.rows, bulk, ticked))}
            {list}
            {empty}
            <div class="tools">{move || cells::links("page", pages.get())}</div>
        </div>
        {keys}
    }
    .into_any()
}

/// Each cell names its column, for a phone, where the cells are stacked.
fn line(ShownRow { row, is_gone }: ShownRow, columns: &[String]) -> AnyView {
    let Row { id, cells, buttons, .. } = row;
    let cell = |(index, cell)| {
        view! { <td data-column=columns.get(index).cloned()>{cells::cell(cell)}</td> }
    };
    let buttons = (!buttons.is_empty())
        .then(|| view! { <td><div class="tools">{buttons::buttons(buttons)}</div></td> });
    view! {
        <tr id=element_id(&id, is_gone) data-row=(!is_gone).then_some("") inert=is_gone tabindex="-1">
            {cells.into_iter().enumerate().map(cell).collect_view()}
            {buttons}
        </tr>
    }
    .into_any()
}

fn element_id(row: &str, is_gone: bool) -> Option<String> {
    (!is_gone).then(|| format!("row-{row}"))
}

fn card(
    ShownRow { row, is_gone }: ShownRow,
    columns: &[String],
    ticked: Option<Ticked>,
) -> AnyView {
    let Row { id, version, cells, buttons } = row;
    let mut pairs = columns.iter().cloned().zip(cells);
    let heading = pairs.next().map(|(_, cell)| cell).unwrap_or_default();
    let tick = ticked.map(|ticked| {
        let (own, toggled) = (id.clone(), (id.clone(), version));
        let toggle = move |event| {
            let mut ticked = ticked.write();
            ticked.retain(|(other, _)| *other != toggled.0);
            ticked.extend(event_target_checked(&event).then(|| toggled.clone()));
        };
        let is_ticked = move || ticked.read().iter().any(|(id, _)| *id == own);
        view! {
            <input type="checkbox" aria-label=heading.text.clone() aria-keyshortcuts="x" prop:checked=is_ticked on:change=toggle />
        }
    });
    view! {
        <li id=element_id(&id, is_gone) data-row=(!is_gone).then_some("") inert=is_gone tabindex="-1">
            <header>{tick} <h2>{cells::cell(heading)}</h2></header>
            {cells::facts(pairs.collect())}
            <div class="tools">{buttons::buttons(buttons)}</div>
        </li>
    }
    .into_any()
}

fn bulk_bar(rows: RwSignal<Vec<ShownRow>>, buttons: Vec<ActionButton>, ticked: Ticked) -> AnyView {
    let dashboard = dashboard();
    let all = Memo::new(move |_| {
        let present = rows.get().into_iter().filter(|shown| !shown.is_gone);
        Vec::from_iter(present.map(|shown| (shown.row.id, shown.row.version)))
    });
    // A row that has left the screen is never acted on, and comes back unticked. So does one that
    // has changed, once its act was tried.
    Effect::new(move || {
        let (all, own) = (all.read(), dashboard.acted_on.get_value().unwrap_or_default());
        let stays = |(id, version): &(String, String)| {
            !own.contains(version) && all.iter().any(|it| it.0 == *id)
        };
        ticked.write().retain(stays);
    });
    let count = move || ticked.read().len();
    let tick_all =
        move |event| ticked.set(if event_target_checked(&event) { all.get() } else { Vec::new() });
    let buttons = buttons.into_iter().map(|button| {
        let label = button.label.clone();
        let press = move |click| {
            let (targets, versions) = ticked.get().into_iter().unzip();
            dashboard.press(&click, ActionButton { targets, versions, ..button.clone() });
        };
        view! { <button type="button" disabled=move || count() == 0 on:click=press>{label}</button> }
    });
    view! {
        <div class="tools bulk" hidden=move || rows.read().is_empty()>
            <label>
                <input type="checkbox" prop:checked=move || count() == all.read().len().max(1) on:change=tick_all />
                {dashboard.translator.get("dashboard-tick-all")}
            </label>
            <span class="hint">{move || dashboard.translator.with("dashboard-ticked", [("count", count().into())])}</span>
            {buttons.collect_view()}
        </div>
    }
    .into_any()
}
