use leptos::prelude::*;
#[component]
pub fn LegalPage() -> impl IntoView {
    view! {<crate::owners::StopForm/>}
}
