//! What every page shares.

mod frame;
mod head;
mod notice;
mod prose;
mod theme;

pub use frame::{Footer, Header, TAG_SHAPE};
pub use head::Head;
use leptos::prelude::*;
pub use notice::{Loading, NotFound, Notice, ProblemPage, Tone, set_status};
pub use prose::prose;
pub use theme::Theme;

/// Sets `data-hydrated` on the root, for styles and tests that depend on scripts having started.
pub fn mark_when_hydrated() {
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-hydrated", "");
        }
    });
}
