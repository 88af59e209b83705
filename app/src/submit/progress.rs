//! A link check as it happens, from server-sent events.

use std::time::Duration;

use contract::submission::{LINK_EVENTS_PATH, LinkCheck};
use leptos::prelude::*;
use model::{
    crawl::{Detour, LinkState, LinkVerdict},
    limits::LIMITS,
};
use translation::Translator;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{EventSource, MessageEvent};

use crate::{views::IntoAny, visit::translator};

const REOPEN_AFTER: Duration = Duration::from_secs(3);

/// Put it in a live region. `on_end` runs if the check ends while it is being watched.
#[component]
pub fn Progress(check: LinkCheck, on_end: Callback<()>) -> impl IntoView {
    let translator = translator();
    let state = RwSignal::new(check.state);
    let made_at = check.made_at.map(|time| {
        translator.with("check-made", [("time", translator.date_and_time(time).into())])
    });
    let has_ended = Memo::new(move |_| matches!(*state.read(), LinkState::Done { .. }));
    let attempt = RwSignal::new(0_u32);
    // The effect owns the stream, which so closes when the effect runs again or is disposed of.
    Effect::new(move |earlier: Option<Option<Stream>>| {
        attempt.track();
        if !has_ended.get() {
            return Stream::open(check.id, state, attempt);
        }
        if earlier.is_some() {
            on_end.run(());
        }
        None
    });
    // Every new connection repeats the state, and a screen reader need not.
    let state = Memo::new(move |_| state.get());
    (move || shown(translator, state.get(), made_at.clone())).into_any()
}

fn shown(translator: Translator, state: LinkState, made_at: Option<String>) -> AnyView {
    let (class, text, facts) = match state {
        LinkState::Waiting => ("busy", translator.get("check-waiting"), None),
        LinkState::Asking => ("busy", translator.get("check-asking"), None),
        LinkState::Redirected => ("busy", translator.get("check-redirected"), None),
        LinkState::Retrying { in_seconds } => {
            ("busy", translator.with("check-retrying", [("seconds", in_seconds.into())]), None)
        }
        LinkState::Done { verdict, status, final_url, detour } => {
            let detour = detour.filter(|_| verdict == LinkVerdict::Responds);
            let class = match verdict {
                _ if detour.is_some() => "unknown",
                LinkVerdict::Responds => "good",
                LinkVerdict::Gone | LinkVerdict::NoAnswer | LinkVerdict::Unreachable => "bad",
                _ => "unknown",
            };
            let facts = status.zip(final_url).map(|(status, url)| {
                translator.with(
                    "check-facts",
                    [("status", status.to_string().into()), ("url", url.into())],
                )
            });
            (
                class,
                translator.with(
                    &format!("check-{}", detour.map_or(verdict.code(), Detour::code)),
                    [("limit", translator.duration(LIMITS.link_timeout).into())],
                ),
                facts,
            )
        }
    };
    view! {
        <p class=format!("link-state {class}")>
            <span>{text}</span>
            {[facts, made_at].map(|line| line.map(|line| view! { <small>{line}</small> }))}
        </p>
    }
    .into_any()
}

struct Stream {
    source: EventSource,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn()>,
}

impl Stream {
    fn open(check: i64, state: RwSignal<LinkState>, attempt: RwSignal<u32>) -> Option<Self> {
        let source = EventSource::new(&format!("{LINK_EVENTS_PATH}?id={check}")).ok()?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let data = event.data().as_string().unwrap_or_default();
            if let Ok(new) = serde_json::from_str(&data) {
                state.try_set(new);
            }
        });
        let failed = source.clone();
        // The browser connects again by itself, but not after an error status, which is what a
        // proxy answers while we restart.
        let on_error = Closure::<dyn Fn()>::new(move || {
            if failed.ready_state() == EventSource::CLOSED {
                set_timeout(move || _ = attempt.try_update(|count| *count += 1), REOPEN_AFTER);
            }
        });
        source.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        source.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Self { source, _on_message: on_message, _on_error: on_error })
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.source.close();
    }
}
