//! The WebAssembly entry points, one bundle each. They only hydrate.

#![cfg(target_arch = "wasm32")]

pub fn hydrate<V: leptos::IntoView + 'static>(root: fn() -> V, messages: String) {
    console_error_panic_hook::set_once();
    contract::translator::take_downloaded(messages);
    leptos::mount::hydrate_body(root);
}
