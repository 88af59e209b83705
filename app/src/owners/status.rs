//! The page where a request's sender can follow it.

use contract::opt_out::Status;
use leptos::prelude::*;

use super::{parameter, standing::StandingSheet};
use crate::{
    failure::Failure,
    layout::{Loading, ProblemPage},
};

#[server(endpoint = "blocklist/status")]
async fn request_status(#[server(default)] request: String) -> Result<Status, Failure> {
    Ok(crate::back_end::back_end().owners.status(&request).await?)
}

#[component]
pub fn StatusPage() -> impl IntoView {
    let reference = parameter("request");
    let status = Resource::new(move || reference.get(), request_status);
    let sheet = move || {
        status.get().map(|status| match status {
            Ok(Status { purpose, domain, email, standing }) => {
                view! { <StandingSheet purpose domain email=Some(email) standing /> }.into_any()
            }
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}
