//! Sending in a deal, watching its link being checked, and following it afterwards.

mod day_picker;
mod edit;
mod fields;
mod form;
mod link_status;
mod own;
mod progress;
mod status;
mod values;

use contract::problem::Duplicate;
pub use edit::EditPage;
pub use form::SubmitPage;
use leptos::prelude::*;
pub use own::OwnDealsPage;
pub use status::StatusPage;

use crate::{
    views::IntoAny,
    visit::{link, translator},
};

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
    let if_lower = (id == "duplicate-published")
        .then(|| view! { <p class="hint">{translator.get("duplicate-lower")}</p> });
    view! {
        <p class="duplicate">
            {translator.get(id)} " " {way.map(|(path, text)| view! { <a href=path>{text}</a> })}
        </p>
        {if_lower}
    }
    .into_any()
}
