//! Which page stands at which address, as one root for each [`Bundle`].

use leptos::prelude::*;
use leptos_router::{
    StaticSegment,
    components::{Outlet, ParentRoute, Route, Router, Routes},
    hooks::use_location,
    location::Location,
    path,
};
use wasm_bindgen::JsCast;

use crate::{
    Bundle, accounts, deals, layout, legal, moderation, owners, submit, views::IntoAny, visit,
};

/// Only the server has all four. A bundle names its own, so that the linker drops the others.
#[cfg(feature = "ssr")]
pub fn root(bundle: Bundle) -> AnyView {
    match bundle {
        Bundle::Browsing => BrowsingApp().into_any(),
        Bundle::Legal => LegalApp().into_any(),
        Bundle::Dashboard => DashboardApp().into_any(),
        Bundle::General => GeneralApp().into_any(),
    }
}

#[component]
pub fn BrowsingApp() -> impl IntoView {
    with_router(Bundle::Browsing, |language| {
        view! {
            <Routes fallback=layout::NotFound>
                <ParentRoute path=StaticSegment(language) view=Outlet>
                    <Route path=path!("") view=deals::FrontPage />
                    <Route path=path!("deals/:id") view=deals::DealDetailPage />
                    <Route path=path!("products") view=deals::LookUpPage />
                    <Route path=path!("products/:id") view=deals::ProductDetailPage />
                    <Route path=path!("shops") view=deals::ShopsPage />
                    <Route path=path!("shops/:domain") view=deals::ShopDetailPage />
                    <Route path=path!("categories/:slug") view=deals::CategoryPage />
                    <Route path=path!("verdicts") view=deals::VerdictsPage />
                </ParentRoute>
            </Routes>
        }
        .into_any()
    })
}

#[component]
pub fn GeneralApp() -> impl IntoView {
    with_router(Bundle::General, |language| {
        view! {
            <Routes fallback=layout::NotFound>
                <ParentRoute path=StaticSegment(language) view=Outlet>
                    <Route path=path!("searches") view=deals::AlertsPage />
                    <Route path=path!("unsubscribe") view=deals::UnsubscribePage />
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
                </ParentRoute>
            </Routes>
        }
        .into_any()
    })
}

#[component]
pub fn DashboardApp() -> impl IntoView {
    with_router(Bundle::Dashboard, |language| {
        view! {
            <Routes fallback=layout::NotFound>
                <ParentRoute path=StaticSegment(language) view=Outlet>
                    <Route path=path!("moderation/*view") view=moderation::Dashboard />
                </ParentRoute>
            </Routes>
        }
        .into_any()
    })
}

/// It needs no router, since each of its links loads a new document.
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

/// `routes` is given the language's code.
fn with_router(bundle: Bundle, routes: fn(&'static str) -> AnyView) -> AnyView {
    leptos_meta::provide_meta_context();
    visit::share();
    bundle.leave_other_links_to_browser();
    view! { <Router>{framed(routes)}</Router> }.into_any()
}

fn framed(routes: fn(&'static str) -> AnyView) -> AnyView {
    let (language, location) = (visit::translator().0.code(), use_location());
    visit::share_page(Signal::derive(move || {
        match location.search.get().trim_start_matches('?') {
            "" => location.pathname.get(),
            query => format!("{}?{query}", location.pathname.get()),
        }
    }));
    land_on_anchors(&location);
    view! { <layout::Frame>{routes(language)}</layout::Frame> }.into_any()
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
