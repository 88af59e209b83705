use leptos::prelude::*;
#[component]
pub fn FrontPage() -> impl IntoView {}
