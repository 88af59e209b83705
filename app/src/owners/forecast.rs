//! What will happen to a request, said while it is being typed.
//!
//! The browser checks syntax by itself. For the rest it asks the server, because the lists of
//! public suffixes and webmail services are too large to download for one form.

use std::time::Duration;

use contract::{
    field_error::FieldError,
    opt_out::{DomainState, Forecast, OwnerWording, Proof, Purpose, Scope},
};
use leptos::{leptos_dom::helpers::debounce, prelude::*, task::spawn_local};
use model::{domain::Domain, email::Email};

use crate::{
    failure::Failure,
    forms::FieldState,
    layout::paragraphs,
    views::IntoAny,
    visit::{translator, visit},
};

const PAUSE: Duration = Duration::from_millis(250);

#[server(endpoint = "blocklist/forecast")]
async fn foresee(
    domain: Domain,
    email: Option<Email>,
    scope: Option<Scope>,
) -> Result<Forecast, Failure> {
    let scope = scope.unwrap_or(Scope::Typed);
    Ok(crate::back_end::back_end().owners.forecast(&domain, email.as_ref(), scope).await?)
}

type ForecastInput = (Domain, Option<Email>, Scope);

/// It stands above the form's button, in room that the styles keep for it so that nothing moves.
#[component]
pub fn ForecastNotice(
    purpose: Purpose,
    domain: FieldState,
    scope: RwSignal<Scope>,
    email: FieldState,
    #[prop(optional)] note: Option<FieldState>,
) -> impl IntoView {
    let (translator, visit) = (translator(), visit());
    let question = Memo::new(move |_| -> Option<ForecastInput> {
        Some((domain.value.read().parse().ok()?, email.value.read().parse().ok(), scope.get()))
    });
    // Empty until scripts run, so that the server and the first render in the browser agree.
    let shown = RwSignal::new(None::<(Domain, Option<Forecast>)>);
    let mut ask = debounce(PAUSE, move |asked: ForecastInput| {
        spawn_local(async move {
            let answer = foresee(asked.0.clone(), asked.1.clone(), Some(asked.2)).await;
            if question.try_get_untracked().flatten().as_ref() != Some(&asked) {
                return;
            }
            match answer {
                Ok(forecast) => {
                    if purpose == Purpose::Record {
                        let is_useless = forecast.proof.is_some_and(|proof| proof != Proof::Proves);
                        email.refuse(is_useless.then_some(FieldError::ProvesNothing));
                    }
                    shown.set(Some((asked.0, Some(forecast))));
                }
                // Any other failure only means no forecast. The form can still be sent.
                Err(Failure(problem)) => {
                    if let Some(field_error) = problem.field_error("domain") {
                        shown.set(None);
                        domain.refuse(Some(field_error));
                    }
                }
            }
        });
    });
    Effect::new(move || {
        let question = question.get();
        shown.set(question.as_ref().map(|(domain, ..)| (domain.clone(), None)));
        question.map(&mut ask);
    });

    let has_note =
        Memo::new(move |_| note.is_some_and(|note| !note.value.read().trim().is_empty()));
    let outlook = move || {
        let (typed, forecast) = shown.get()?;
        let forecast = forecast.unwrap_or_default();
        let state =
            &DomainState { blocklisted: forecast.blocklisted.clone(), ..DomainState::default() };
        let (contact, domain) =
            (&visit.operator.contact, forecast.widened.as_ref().unwrap_or(&typed));
        let wording = OwnerWording { translator, contact, domain, email: None, state };
        Some(view! {
            <div class="notice" class:good=forecast.proof == Some(Proof::Proves)>
                {paragraphs(wording.forecast(purpose, &forecast, has_note.get()))}
            </div>
        })
    };
    view! {
        <div class="outlook" aria-live="polite" data-empty=translator.get("forecast-empty")>
            {outlook}
        </div>
    }
    .into_any()
}
