//! The domain of a request, with the offer to read a name with `www.` as the whole domain.

use contract::opt_out::Scope;
use leptos::{html::Input, prelude::*};
use model::domain::Domain;

use crate::{
    forms::{FieldState, TextInput},
    views::IntoAny,
    visit::translator,
};

/// The choice in the form as it was last sent. A new form has the whole domain chosen.
pub fn scope_of(sent: impl Fn(&str) -> Option<String>) -> RwSignal<Scope> {
    let is_unticked = sent("domain").is_some() && sent("scope").is_none();
    RwSignal::new(if is_unticked { Scope::Typed } else { Scope::Whole })
}

/// The box is always there, so that it needs no script and moves nothing.
#[component]
pub fn DomainField(domain: FieldState, scope: RwSignal<Scope>) -> impl IntoView {
    let (translator, node) = (translator(), NodeRef::<Input>::new());
    let read_box = move || {
        let is_ticked = node.get().is_none_or(|input| input.checked());
        scope.set(if is_ticked { Scope::Whole } else { Scope::Typed });
    };
    // It may have been unticked before the bundle arrived.
    Effect::new(read_box);
    let offer = RwSignal::new(translator.get("stop-scope"));
    Effect::new(move || {
        let whole = domain.value.read().parse().ok().as_ref().and_then(Domain::without_www);
        offer.set(match whole {
            Some(whole) => translator.with("scope-whole", [("domain", whole.to_unicode().into())]),
            None => translator.get("stop-scope"),
        });
    });
    view! {
        <TextInput
            field=domain
            label=translator.get("stop-domain")
            hint=translator.get("stop-domain-hint")
            keyboard="url"
            autocomplete="url"
        />
        <label class="choice scope">
            <input
                node_ref=node
                type="checkbox"
                name="scope"
                value=Scope::Whole.code()
                checked=scope.get_untracked() == Scope::Whole
                on:change=move |_| read_box()
            />
            {offer}
        </label>
    }
    .into_any()
}
