//! The bundle for deals, products and shops.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(messages: String) {
    frontend::hydrate(app::BrowsingApp, messages);
}

fn main() {}
