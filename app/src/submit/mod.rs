//! Sending in a deal, watching its link being checked, and following it afterwards.

mod draft;
mod form;
mod link_status;
mod own;
mod progress;
mod status;

use contract::problem::Duplicate;
pub use form::SubmitPage;
use leptos::prelude::*;
pub use own::OwnDealsPage;
pub use status::StatusPage;

use crate::visit::{link, translator};

fn status_path(deal: i64) -> String {
    link(&format!("/account/deals/{deal}"))
}

/// Says that we have the product already, with the way to it if there is one.
fn point_out(duplicate: Duplicate) -> AnyView {
    let translator = translator();
    let (id, way) = match duplicate {
        Duplicate::Published { id, title } => {
            ("duplicate-published", Some((link(&format!("/deals/{id}")), title)))
        }
        Duplicate::Own { id } => {
            ("duplicate-own", Some((status_path(id), translator.get("duplicate-see"))))
        }
        Duplicate::Waiting => ("duplicate-waiting", None),
    };
    view! {
        <p class="duplicate">
            {translator.get(id)} " " {way.map(|(path, text)| view! { <a href=path>{text}</a> })}
        </p>
    }
    .into_any()
}
