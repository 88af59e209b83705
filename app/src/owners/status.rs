//! The page where a request's sender can follow it.

use contract::opt_out::{OwnerWording, Status};
use leptos::prelude::*;

use super::standing::standing_sheet;
use crate::{
    failure::Failure,
    forms::parameter,
    layout::{Loading, problem_page},
    visit::{translator, visit},
};

#[server(endpoint = "blocklist/status")]
async fn request_status(#[server(default)] request: String) -> Result<Status, Failure> {
    Ok(crate::back_end::back_end().owners.status(&request).await?)
}

#[component]
pub fn StatusPage() -> impl IntoView {
    let (reference, translator, visit) = (parameter("request"), translator(), visit());
    let status = Resource::new(move || reference.get(), request_status);
    let sheet = move || {
        status.get().map(|status| match status {
            Ok(status) => {
                let Status { domain, email, standing, domain_state: state, .. } = &status;
                let (contact, email) = (&visit.operator.contact, Some(email));
                let wording = OwnerWording { translator, contact, domain, email, state };
                standing_sheet(&wording, standing, Some(&status))
            }
            Err(Failure(problem)) => problem_page(&problem, Some("/bot#stop")),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}
