//! Pages, components and server functions, one folder a feature.
//!
//! Components end in `.into_any()`. Without it their types nest, and compile times with them.

#![recursion_limit = "256"]

mod accounts;
#[cfg(feature = "ssr")]
pub mod back_end;
mod deals;
#[cfg(feature = "ssr")]
mod document;
mod failure;
mod forms;
mod layout;
mod legal;
mod moderation;
mod owners;
mod submit;
mod visit;

#[cfg(feature = "ssr")]
pub use back_end::{BackEnd, ClientAddress};
#[cfg(feature = "ssr")]
pub use document::{Assets, document};
pub use forms::{Posted, is_own_path};
pub use layout::Theme;
use leptos::prelude::*;
use leptos_router::{
    StaticSegment,
    components::{Outlet, ParentRoute, Route, Router, Routes},
    path,
};
#[cfg(feature = "ssr")]
pub use moderation::{BLOCKLIST_CSV_PATH, STAFF_ACT_PATH, section_roles};
pub use owners::RECORD_CSV_PATH;
pub use visit::Visit;

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    let language = visit::share().language.code();
    layout::mark_when_hydrated();
    view! {
        <Router>
            <layout::Header />
            <main id="content" tabindex="-1">
                <Routes fallback=layout::NotFound>
                    <ParentRoute path=StaticSegment(language) view=Outlet>
                        <Route path=path!("") view=deals::FrontPage />
                        <Route path=path!("deals/:id") view=deals::DealSheet />
                        <Route path=path!("searches") view=deals::SearchesPage />
                        <Route path=path!("unsubscribe") view=deals::UnsubscribePage />
                        <Route path=path!("bot") view=legal::LegalPage />
                        <Route path=path!("bot/status") view=owners::StatusPage />
                        <Route path=path!("bot/confirm") view=owners::ConfirmPage />
                        <Route path=path!("bot/record") view=owners::RecordOrForm />
                        <Route path=path!("login") view=accounts::LoginPage />
                        <Route path=path!("signup") view=accounts::SignUpPage />
                        <Route path=path!("reset") view=accounts::ResetPage />
                        <Route path=path!("password") view=accounts::PasswordPage />
                        <Route path=path!("privacy") view=legal::PrivacyPage />
                        <Route path=path!("account") view=accounts::SettingsPage />
                        <Route path=path!("account/deals") view=submit::OwnDealsPage />
                        <Route path=path!("account/deals/:id") view=submit::StatusPage />
                        <Route path=path!("submit") view=submit::SubmitPage />
                        <Route path=path!("setup") view=accounts::FirstAdminPage />
                        <Route path=path!("moderation/*view") view=moderation::Dashboard />
                    </ParentRoute>
                </Routes>
            </main>
            <layout::Footer />
        </Router>
    }
    .into_any()
}
