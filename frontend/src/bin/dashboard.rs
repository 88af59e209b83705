//! The bundle for the moderators' dashboard.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(messages: String) {
    frontend::hydrate(app::DashboardApp, messages);
}

fn main() {}
