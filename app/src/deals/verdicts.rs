//! The page that explains the verdicts and the front page's order.

use leptos::prelude::*;
use model::language::Language;

use super::rendered_page::{Answer, rendered_page};
use crate::{failure::Failure, visit::translator};

#[server(endpoint = "verdicts")]
async fn read_verdicts(#[server(default)] language: Language) -> Result<Answer, Failure> {
    crate::visit::share_language(language);
    Ok(Answer::Page(super::on_server::verdicts::page()))
}

#[component]
pub fn VerdictsPage() -> impl IntoView {
    let language = translator().0;
    rendered_page(Box::new(move || Box::pin(read_verdicts(language))))
}
