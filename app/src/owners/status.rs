//! The page where a request's sender can follow it.

use std::time::Duration;

use contract::{
    mail::MailState,
    opt_out::{OwnerWording, Status},
};
use leptos::{prelude::*, task::spawn_local};

use super::request_status::status_view;
use crate::{
    failure::Failure,
    forms::parameter,
    layout::{Loading, problem_page},
    resource::resource,
    views::IntoAny,
    visit::{translator, visit},
};

#[server(endpoint = "blocklist/status")]
async fn request_status(#[server(default)] request: String) -> Result<Status, Failure> {
    Ok(crate::back_end::back_end().owners.status(&request).await?)
}

const ASK_EVERY: Duration = Duration::from_secs(3);

#[component]
pub fn StatusPage() -> impl IntoView {
    let (reference, translator, visit) = (parameter("request"), translator(), visit());
    let loaded = resource(move || reference.get(), request_status);
    let newer = RwSignal::new(None::<Status>);
    Effect::watch(move || reference.track(), move |(), _, _| newer.set(None), false);
    let status = move || newer.get().map(Ok).or_else(|| loaded.get());
    Effect::new(move || {
        let Some(Ok(shown)) = status() else { return };
        if !matches!(shown.mail, Some(MailState::Queued | MailState::Delayed)) {
            return;
        }
        let ask = move || {
            let (shown, reference) = (shown.clone(), reference.get_untracked());
            spawn_local(async move {
                // Only a change is shown, since showing it moves the focus.
                if let Some(status) = request_status(reference).await.ok().filter(|it| *it != shown)
                {
                    newer.try_set(Some(status));
                }
            });
        };
        let asking = set_interval_with_handle(ask, ASK_EVERY);
        on_cleanup(move || _ = asking.map(|asking| asking.clear()));
    });
    let sheet = move || {
        status().map(|status| match status {
            Ok(request) => {
                let Status { purpose, domain, email, status, domain_state: state, .. } = &request;
                let (contact, email) = (&visit.operator.contact, email.as_ref());
                let wording = OwnerWording { translator, contact, domain, email, state };
                let sheet = status_view(&wording, (*purpose, status), Some(&request));
                (sheet, reload_without_scripts(request.mail)).into_any()
            }
            Err(Failure(problem)) => problem_page(&problem, Some("/bot#stop")),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

/// Only until the first attempt at the mail has ended, so that the page soon holds still.
fn reload_without_scripts(mail: Option<MailState>) -> AnyView {
    let is_due = cfg!(feature = "ssr") && mail == Some(MailState::Queued);
    let reload = if is_due { r#"<meta http-equiv="refresh" content="5">"# } else { "" };
    view! { <noscript inner_html=reload></noscript> }.into_any()
}
