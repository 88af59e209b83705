//! Coming back to the card that was opened. The browser cannot do it: when it restores the scroll
//! position, the list has yet to be loaded. So the list's entry in the history names the card.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn element_id(deal: i64) -> String {
    format!("deal-{deal}")
}

/// With how far it is from the top of the window.
pub fn remember(deal: i64) -> Option<()> {
    let top = document().get_element_by_id(&element_id(deal))?.get_bounding_client_rect().top();
    window().history().ok()?.replace_state(&format!("{deal} {}", top as i32).into(), "").ok()
}

/// For when a list has been drawn.
pub fn restore() -> Option<()> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    let (deal, top) = state.split_once(' ')?;
    let card = document().get_element_by_id(&element_id(deal.parse().ok()?))?;
    let _ = card.unchecked_ref::<web_sys::HtmlElement>().focus();
    let distance = card.get_bounding_client_rect().top() - f64::from(top.parse::<i32>().ok()?);
    window().scroll_by_with_x_and_y(0.0, distance);
    Some(())
}
