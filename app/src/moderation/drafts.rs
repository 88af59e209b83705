//! Source settings that are typed and not saved. They outlast the view, and the dashboard too, for as
//! long as the page is loaded.

use std::{cell::RefCell, collections::BTreeMap};

use leptos::{ev, prelude::window_event_listener};

use super::screen::{ActionButton, Typed};

#[derive(Clone)]
pub struct Draft {
    /// The form as it was when the typing began.
    pub saved: ActionButton,
    pub typed: Typed,
}

thread_local! {
    /// By source. Only effects write it, so on the server it stays empty.
    static DRAFTS: RefCell<BTreeMap<i64, Draft>> = {
        if !cfg!(feature = "ssr") {
            window_event_listener(ev::beforeunload, |event| {
                if DRAFTS.with_borrow(|drafts| !drafts.is_empty()) {
                    event.prevent_default();
                }
            });
        }
        RefCell::default()
    };
}

impl Draft {
    /// The codes of the fields that differ from what is saved.
    pub fn changed(&self) -> impl Iterator<Item = &'static str> {
        let saved = self.saved.inputs().iter().map(|it| (it.form_field.code(), &it.value));
        saved.filter(|(code, saved)| self.typed.get(*code) != Some(saved)).map(|(code, _)| code)
    }
}

pub fn of(source: i64) -> Option<Draft> {
    DRAFTS.with_borrow(|drafts| drafts.get(&source).cloned())
}

pub fn keep(source: i64, draft: Draft) {
    DRAFTS.with_borrow_mut(|drafts| match draft.changed().count() {
        0 => drafts.remove(&source),
        _ => drafts.insert(source, draft),
    });
}
