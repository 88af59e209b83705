//! The bundle with every page.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(messages: String) {
    frontend::hydrate(app::App, messages);
}

fn main() {}
