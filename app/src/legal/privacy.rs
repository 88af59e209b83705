//! The privacy notice: for someone who has an account, or is about to make one.

use contract::policy::{Figures, privacy::SECTIONS};
use leptos::prelude::*;

use crate::{
    layout::Head,
    visit::{link, translator, visit},
};

#[component]
pub fn PrivacyPage() -> impl IntoView {
    let (translator, visit) = (translator(), visit());
    let figures = Figures::new(translator, visit.caps, &visit.operator);
    let sections = SECTIONS.iter().map(|section| {
        view! {
            <h2 id=section.anchor>{translator.get(&format!("{}-title", section.anchor))}</h2>
            {section.blocks.iter().map(|block| super::block(block, &figures)).collect_view()}
        }
    });
    let sections = sections.collect_view();
    let description = translator.get("privacy-lead");
    view! {
        <Head title=translator.get("privacy-title") description />
        <article class="sheet privacy">
            <h1>{translator.get("privacy-title")}</h1>
            <p class="lead">{translator.get("privacy-lead")}</p>
            {sections}
            <p class="actions">
                <a href=link("/account")>{translator.get("settings-title")}</a>
                <a href=link("/bot#data")>{translator.get("privacy-owners")}</a>
            </p>
        </article>
    }
    .into_any()
}
