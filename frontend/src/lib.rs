//! The WebAssembly entry points, one bundle each. They only hydrate.

#![cfg(target_arch = "wasm32")]

pub fn hydrate<V: leptos::IntoView + 'static>(root: fn() -> V, messages: String) {
    console_error_panic_hook::set_once();
    // A page has one language, and was sent only that one's messages.
    for language in model::language::Language::ALL {
        translation::install(language, messages.clone());
    }
    leptos::mount::hydrate_body(root);
}
