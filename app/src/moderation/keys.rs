//! Working a list from the keyboard, and keeping one's place in it as it changes.

use std::iter::successors;

use leptos::{
    ev::KeyboardEvent,
    prelude::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

pub const HEADING: &str = "dashboard-title";
pub const SEARCH: &str = "dashboard-search-text";
const ROW: &str = "[data-row]";

/// Where the focus was before the screen changed.
#[derive(Clone, Debug)]
pub struct Bookmark {
    id: String,
    /// The rows after and before it.
    neighbours: Vec<String>,
    may_move_on: bool,
}

impl Bookmark {
    pub fn of_focus() -> Option<Self> {
        let focused = document().active_element()?;
        let place = within(&focused, ROW).or_else(|| within(&focused, "[id]"))?;
        let rows = [next_row(&place), previous_row(&place)].into_iter().flatten();
        Some(Self {
            id: place.id(),
            neighbours: rows.map(|row| row.id()).collect(),
            may_move_on: false,
        })
    }

    /// Only after one's own act. Were the focus to move on when someone else clears a row, a key
    /// meant for that row would hit the next.
    pub fn or_successor(self) -> Self {
        Self { may_move_on: true, ..self }
    }

    /// Does nothing unless the focus was lost.
    pub fn restore(self) {
        if document().active_element().is_some_and(|focused| focused.tag_name() != "BODY") {
            return;
        }
        let neighbours = self.neighbours.iter().filter(|_| self.may_move_on).map(String::as_str);
        let ids = [self.id.as_str()].into_iter().chain(neighbours).chain([HEADING]);
        let found = ids.into_iter().find_map(|id| document().get_element_by_id(id));
        // Scrolling to it would move the list under the pointer.
        let (left, top) = (window().scroll_x(), window().scroll_y());
        focus(found);
        if matches!(document().query_selector(".list:hover"), Ok(Some(_))) {
            window().scroll_to_with_x_and_y(left.unwrap_or_default(), top.unwrap_or_default());
        }
    }
}

/// `j` and `k` move between rows, `/` goes to the search, and a row's own keys press its buttons.
pub fn on_key(event: KeyboardEvent) {
    let Some(focused) = document().active_element() else { return };
    let is_typing = within(&focused, "dialog, textarea, select, input:not([type=checkbox])");
    if is_typing.is_some() || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let first = |selector: &str| document().query_selector(selector).ok().flatten();
    match (event.key().as_str(), within(&focused, ROW)) {
        ("/", _) => focus(document().get_element_by_id(SEARCH)),
        ("j" | "k", None) => focus(first(ROW)),
        ("j" | "ArrowDown", Some(row)) => focus(next_row(&row)),
        ("k" | "ArrowUp", Some(row)) => focus(previous_row(&row)),
        // A key that is held down must not clear a whole queue.
        (key, Some(row)) if key.len() == 1 && !event.repeat() => {
            match row.query_selector(&format!("[aria-keyshortcuts='{key}']")) {
                Ok(Some(control)) => control.unchecked_into::<HtmlElement>().click(),
                _ => return,
            }
        }
        _ => return,
    }
    event.prevent_default();
}

fn next_row(row: &Element) -> Option<Element> {
    successors(row.next_element_sibling(), Element::next_element_sibling).find(is_row)
}

fn previous_row(row: &Element) -> Option<Element> {
    successors(row.previous_element_sibling(), Element::previous_element_sibling).find(is_row)
}

pub fn reveal_current_tab() {
    if let Ok(Some(tab)) = document().query_selector(".dashboard-tabs [aria-current]")
        && let Some(tabs) = tab.parent_element()
    {
        let left = tab.unchecked_ref::<HtmlElement>().offset_left();
        tabs.set_scroll_left(left - (tabs.client_width() - tab.client_width()) / 2);
    }
}

/// One that has left its list and only keeps its place is none.
fn is_row(element: &Element) -> bool {
    element.has_attribute("data-row")
}

fn within(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

fn focus(element: Option<Element>) {
    let _ = element.map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// The browser then gives the focus back to what opened it.
pub fn close_dialog() {
    if let Ok(Some(dialog)) = document().query_selector(".dashboard dialog") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}
