//! The dashboard's frame: tabs, heading, the screen's parts, messages and the open dialog.

use contract::problem::Problem;
use leptos::prelude::*;
use translation::Localize;

use super::{
    buttons, cells, keys, parts,
    screen::Screen,
    state::{DashboardState, Message},
};
use crate::{
    layout::{Head, Notice, Tone},
    views::IntoAny,
    visit::link,
};

pub fn show(first: Screen, address: Memo<String>) -> AnyView {
    let dashboard = DashboardState::provide(first, address);
    let translator = dashboard.translator;
    let screen = dashboard.screen;
    let title = Memo::new(move |_| screen.read().title.clone());
    let tabs = Memo::new(move |_| screen.read().tabs.clone());
    let is_busy = move || dashboard.is_acting.get() || *dashboard.shown.read() != *address.read();
    let trouble = move || {
        let problem = dashboard.trouble.get()?;
        // In another tab, so that what is typed here stays.
        let login = (problem == Problem::LoginNeeded).then(|| {
            view! { " " <a href=link("/login") target="_blank">{translator.get("login-link")}</a> }
        });
        Some(view! { <Notice tone=Tone::Bad>{problem.localize(translator)} {login}</Notice> })
    };
    // On a phone the tabs are one row, which scrolls.
    Effect::new(move || {
        title.track();
        request_animation_frame(keys::reveal_current_tab);
    });
    let message = move || {
        let Message { tone, text, undo } = dashboard.message.get()?;
        let undo = buttons::buttons(undo.into_iter().collect());
        let close = view! {
            <button class="close" aria-label=translator.get("dashboard-close") on:click=move |_| dashboard.message.set(None)>
                "×"
            </button>
        };
        Some(view! { <Notice tone><span>{text}</span> " " {undo} {close}</Notice> })
    };
    view! {
        {move || view! { <Head title=title.get() /> }}
        <div class="dashboard">
            <nav class="dashboard-tabs" aria-label=translator.get("dashboard-link")>
                {move || cells::links("tab", tabs.get())}
            </nav>
            <div class="dashboard-view" aria-busy=move || is_busy().then_some("true")>
                <h1 id=keys::HEADING tabindex="-1">
                    {title}
                </h1>
                <noscript>{translator.get("dashboard-needs-script")}</noscript>
                <div role="alert">{trouble}</div>
                {parts::all(Memo::new(move |_| screen.read().parts.clone()).into())}
            </div>
            <div class="dashboard-message" role="status">
                {message}
            </div>
            {move || dashboard.asking.get().map(|asked| untrack(|| buttons::dialog(asked)))}
        </div>
    }
    .into_any()
}
