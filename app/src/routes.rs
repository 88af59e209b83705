//! Which page stands at which address, and the two roots that the browser bundles hydrate.

use leptos::prelude::*;
use leptos_router::{
    StaticSegment,
    components::{Outlet, ParentRoute, Route, Router, Routes},
    hooks::use_location,
    location::Location,
    path,
};
use wasm_bindgen::JsCast;

use crate::{accounts, deals, layout, legal, moderation, owners, submit, visit};

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    visit::share();
    view! {
        <Router>
            <Site />
        </Router>
    }
    .into_any()
}

#[component]
fn Site() -> impl IntoView {
    let (language, location) = (visit::translator().0.code(), use_location());
    visit::share_page(Signal::derive(move || {
        match location.search.get().trim_start_matches('?') {
            "" => location.pathname.get(),
            query => format!("{}?{query}", location.pathname.get()),
        }
    }));
    land_on_anchors(&location);
    view! {
        <layout::Frame>
            <Routes fallback=layout::NotFound>
                <ParentRoute path=StaticSegment(language) view=Outlet>
                    <Route path=path!("") view=deals::FrontPage />
                    <Route path=path!("deals/:id") view=deals::DealSheet />
                    <Route path=path!("products") view=deals::LookUpPage />
                    <Route path=path!("products/:id") view=deals::ProductSheet />
                    <Route path=path!("shops") view=deals::ShopsPage />
                    <Route path=path!("shops/:domain") view=deals::ShopSheet />
                    <Route path=path!("categories/:slug") view=deals::CategoryPage />
                    <Route path=path!("verdicts") view=deals::VerdictsPage />
                    <Route path=path!("searches") view=deals::AlertsPage />
                    <Route path=path!("unsubscribe") view=deals::UnsubscribePage />
                    <Route path=path!("bot") view=legal::LegalPage />
                    <Route path=path!("bot/status") view=owners::StatusPage />
                    <Route path=path!("bot/confirm") view=owners::ConfirmPage />
                    <Route path=path!("bot/record") view=owners::RecordOrForm />
                    <Route path=path!("bot/join") view=owners::JoinPage />
                    <Route path=path!("bot/correct") view=owners::CorrectPage />
                    <Route path=path!("bot/preview") view=owners::PreviewPage />
                    <Route path=path!("notice") view=owners::NoticePage />
                    <Route path=path!("imprint") view=legal::ImprintPage />
                    <Route path=path!("terms") view=legal::TermsPage />
                    <Route path=path!("login") view=accounts::LoginPage />
                    <Route path=path!("signup") view=accounts::SignUpPage />
                    <Route path=path!("reset") view=accounts::ResetPage />
                    <Route path=path!("password") view=accounts::PasswordPage />
                    <Route path=path!("privacy") view=legal::PrivacyPage />
                    <Route path=path!("account") view=accounts::SettingsPage />
                    <Route path=path!("account/deals") view=submit::OwnDealsPage />
                    <Route path=path!("account/deals/:id") view=submit::StatusPage />
                    <Route path=path!("account/deals/:id/edit") view=submit::EditPage />
                    <Route path=path!("submit") view=submit::SubmitPage />
                    <Route path=path!("setup") view=accounts::FirstAdminPage />
                    <Route path=path!("moderation/*view") view=moderation::Dashboard />
                </ParentRoute>
            </Routes>
        </layout::Frame>
    }
    .into_any()
}

/// The router looks for an anchor before the new page is there.
fn land_on_anchors(location: &Location) {
    let (path, anchor) = (location.pathname, location.hash);
    let land = move || {
        let id = anchor.try_get_untracked().unwrap_or_default();
        if let Some(target) = document().get_element_by_id(id.trim_start_matches('#')) {
            target.scroll_into_view();
            let _ = target.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    };
    Effect::watch(move || path.track(), move |(), _, _| request_animation_frame(land), false);
}

/// For a visit that begins at the legal page. It has no router and no other page, so that its bundle
/// is small; each link loads a new document.
#[component]
pub fn LegalApp() -> impl IntoView {
    leptos_meta::provide_meta_context();
    visit::share_page(Signal::stored(visit::share().first_page.clone()));
    view! {
        <layout::Frame>
            <legal::LegalPage />
        </layout::Frame>
    }
    .into_any()
}
