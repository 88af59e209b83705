//! Coming back to the same place in a list. The browser cannot do it: when it restores the scroll
//! position, the list has yet to be loaded. So the list's entry in the history names a link, and how
//! far that was from the top of the window.

use std::time::Duration;

use leptos::{ev, leptos_dom::helpers::debounce, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use crate::views::IntoAny;

/// Browsers limit how often a page may rewrite its entry.
const PAUSE: Duration = Duration::from_millis(200);
/// Marks a link that was followed. It gets the focus back.
const FOLLOWED: char = '!';

/// Any link in `list` that has an id can be the place.
pub fn keeping_place(list: AnyView) -> AnyView {
    Effect::new(|| {
        request_animation_frame(|| _ = restore());
        let own_address = window().location().href();
        let mut after_pause = debounce(PAUSE, move |()| {
            if window().location().href() == own_address {
                remember_first_in_sight();
            }
        });
        let (scrolls, scrolled) = signal(());
        Effect::watch(move || scrolls.track(), move |(), _, _| after_pause(()), false);
        let listener = window_event_listener(ev::scroll, move |_| _ = scrolled.try_set(()));
        on_cleanup(|| listener.remove());
    });
    let followed = |click: ev::MouseEvent| {
        if let Ok(Some(link)) = event_target::<Element>(&click).closest("a[id]") {
            remember(format!("{FOLLOWED}{}", place_of(&link)).into());
        }
    };
    view! { <div class="results" on:click=followed>{list}</div> }.into_any()
}

fn top_of(link: &Element) -> f64 {
    link.get_bounding_client_rect().top()
}

fn place_of(link: &Element) -> String {
    format!("{} {}", link.id(), top_of(link) as i32)
}

fn remember_first_in_sight() -> Option<()> {
    let links = document().query_selector_all(".results a[id]").ok()?;
    let links = (0..links.length()).filter_map(|index| links.get(index)?.dyn_into().ok());
    let links: Vec<Element> = links.collect();
    let link = links.iter().find(|link| top_of(link) >= 0.0).or(links.last())?;
    remember(place_of(link).into())
}

fn remember(place: JsValue) -> Option<()> {
    window().history().ok()?.replace_state(&place, "").ok()
}

fn restore() -> Option<()> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    let (id, top) = state.split_once(' ')?;
    let link = document().get_element_by_id(id.trim_start_matches(FOLLOWED))?;
    if id.starts_with(FOLLOWED) {
        let _ = link.unchecked_ref::<web_sys::HtmlElement>().focus();
    }
    window().scroll_by_with_x_and_y(0.0, top_of(&link) - f64::from(top.parse::<i32>().ok()?));
    Some(())
}
