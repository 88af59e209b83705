//! The box for words, an address or a barcode, with the scanner that `public/scanner.js` runs.

use leptos::prelude::*;

use crate::{
    forms::{FieldState, TextInput},
    views::IntoAny,
    visit::translator,
};

const MAGNIFIER: &str = "M16 16l5 5M18 10.5a7.5 7.5 0 1 1-15 0 7.5 7.5 0 0 1 15 0Z";
const BARCODE: &str = "M3 5v14M7 5v14M12 5v14M15 5v14M21 5v14M18 5v14";

/// For a form with the class `search`. The styles show the scanner's button where it works.
pub(super) fn search_box(field: FieldState) -> AnyView {
    let translator = translator();
    view! {
        <div class="words">
            <TextInput field label=translator.get("search-text") kind="search" optional=true />
            <button type="button" class="scan">{labelled(BARCODE, translator.get("scan-button"))}</button>
            <button class="primary">{labelled(MAGNIFIER, translator.get("search-button"))}</button>
        </div>
        <dialog class="scanner" aria-labelledby="scan-title">
            <h2 id="scan-title">{translator.get("scan-title")}</h2>
            <video muted playsinline aria-hidden="true"></video>
            <p class="hint">{translator.get("scan-hint")}</p>
            <p class="field-error" role="alert" hidden>{translator.get("scan-failed")}</p>
            <button type="button">{translator.get("scan-close")}</button>
        </dialog>
    }
    .into_any()
}

/// A narrow screen shows the icon alone.
pub(super) fn labelled(icon: &'static str, label: String) -> AnyView {
    view! {
        <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon />
        </svg>
        <span class="label">{label}</span>
    }
    .into_any()
}
