//! What a member added to a deal: a voucher code to copy, its last day and its conditions.

use contract::deal_terms::DealTerms;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use crate::{views::IntoAny, visit::translator};

/// Nothing, if there are none.
pub fn terms(terms: DealTerms) -> AnyView {
    let translator = translator();
    let ends_on = terms.ends_on.map(|day| translator.date(day));
    let facts = [("terms-ends", ends_on), ("terms-conditions", terms.conditions)];
    let fact = |(id, value): (_, Option<String>)| {
        value.map(|value| view! { <dt>{translator.get(id)}</dt><dd>{value}</dd> })
    };
    let any = facts.iter().any(|(_, value)| value.is_some());
    let facts = any.then(|| view! { <dl class="facts">{facts.map(fact)}</dl> });
    view! { {terms.voucher_code.map(voucher)} {facts} }.into_any()
}

fn voucher(code: String) -> AnyView {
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
