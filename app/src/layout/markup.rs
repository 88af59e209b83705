//! A part of a page that the server renders whole. The browser only puts it in place, so no bundle
//! holds its code or the types that it was made from.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::views::IntoAny;

/// It can only be made from a view, so any text in it is escaped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Markup(String);

impl Markup {
    /// Links work in it. Event handlers and signals do not.
    #[cfg(feature = "ssr")]
    pub fn of(view: impl RenderHtml) -> Self {
        Self(view.to_html())
    }

    /// The styles lay it out as if it had no element around it.
    pub fn show(self) -> AnyView {
        view! { <div class="markup" inner_html=self.0></div> }.into_any()
    }
}
