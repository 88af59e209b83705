//! A voucher code that a member gave, with a button that copies it.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use crate::{views::IntoAny, visit::translator};

pub fn voucher(code: String) -> AnyView {
    let (translator, node, is_copied) =
        (translator(), NodeRef::<html::Input>::new(), RwSignal::new(false));
    // Unlike the clipboard API, this works on a site without TLS too.
    let copy = move |_| {
        node.get().inspect(|input| input.select());
        let copied = document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy");
        is_copied.set(copied == Ok(true));
    };
    view! {
        <p class="voucher actions">
            <label for="voucher">{translator.get("terms-voucher")}</label>
            <input id="voucher" node_ref=node readonly size=code.chars().count() value=code />
            <button type="button" on:click=copy>{translator.get("terms-copy")}</button>
            <span role="status">{move || is_copied.get().then(|| translator.get("terms-copied"))}</span>
        </p>
    }
    .into_any()
}
