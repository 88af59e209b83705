//! The bundle for the pages that no other has.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(messages: String) {
    frontend::hydrate(app::GeneralApp, messages);
}

fn main() {}
