//! Which browser bundle has which pages. A visitor downloads only that of the page that they open,
//! and a link to another bundle's page loads a new document.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    /// Deals, products and shops.
    Browsing,
    /// The legal page alone.
    Legal,
    Dashboard,
    /// Every other page: accounts, members' deals, shop owners' forms and the long texts.
    General,
}

impl Bundle {
    pub const ALL: [Self; 4] = [Self::Browsing, Self::Legal, Self::Dashboard, Self::General];

    /// That of its entry point in `frontend`, and of its files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Browsing => "browsing",
            Self::Legal => "legal",
            Self::Dashboard => "dashboard",
            Self::General => "general",
        }
    }

    /// `page` is a path that begins with the language. It may have a query.
    pub fn of(page: &str) -> Self {
        let mut below = page.split('?').next().unwrap_or_default().split('/').skip(2);
        match (below.next().unwrap_or_default(), below.next()) {
            ("" | "categories" | "deals" | "products" | "shops" | "verdicts", _) => Self::Browsing,
            ("bot", None) => Self::Legal,
            ("moderation", _) => Self::Dashboard,
            _ => Self::General,
        }
    }

    /// Keeps clicks on links to other bundles from the router, so it must be called before that
    /// starts to listen.
    pub(crate) fn leave_other_links_to_browser(self) {
        window_event_listener(ev::click, move |click| {
            let link = event_target::<Element>(&click).closest("a[href]").ok().flatten();
            let path = link.map(|link| link.unchecked_into::<HtmlAnchorElement>().pathname());
            if path.is_some_and(|path| Self::of(&path) != self) {
                click.stop_immediate_propagation();
            }
        });
    }
}
