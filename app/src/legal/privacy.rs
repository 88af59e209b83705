//! The privacy notice: for someone who has an account, or is about to make one.

use contract::policy::{Figures, privacy::SECTIONS};
use leptos::prelude::*;

use crate::{
    layout::Head,
    visit::{link, visit, words},
};

#[component]
pub fn PrivacyPage() -> impl IntoView {
    let (words, visit) = (words(), visit());
    let figures = Figures::new(words, visit.caps, &visit.operator);
    let sections = SECTIONS.iter().map(|section| {
        view! {
            <h2 id=section.anchor>{words.get(&format!("{}-title", section.anchor))}</h2>
            {section.blocks.iter().map(|block| super::block(block, &figures)).collect_view()}
        }
    });
    let sections = sections.collect_view();
    let description = words.get("privacy-lead");
    view! {
        <Head title=words.get("privacy-title") description />
        <article class="sheet privacy">
            <h1>{words.get("privacy-title")}</h1>
            <p class="lead">{words.get("privacy-lead")}</p>
            {sections}
            <p class="actions">
                <a href=link("/account")>{words.get("settings-title")}</a>
                <a href=link("/bot#data")>{words.get("privacy-owners")}</a>
            </p>
        </article>
    }
    .into_any()
}
