//! What will happen to a request, said while it is being typed.
//!
//! The browser checks syntax by itself. For the rest it asks the server, because the lists of
//! public suffixes and webmail services are too large to download for one form.

use std::time::Duration;

use contract::{
    domain::Domain,
    email::Email,
    opt_out::{Forecast, Proof, Purpose},
};
use leptos::{leptos_dom::helpers::debounce, prelude::*, task::spawn_local};

use super::standing::listed_since;
use crate::{failure::Failure, forms::FieldState, layout::prose, visit::translator};

const PAUSE: Duration = Duration::from_millis(250);

#[server(endpoint = "blocklist/forecast")]
async fn foresee(domain: Domain, email: Option<Email>) -> Result<Forecast, Failure> {
    Ok(crate::back_end::back_end().owners.forecast(&domain, email.as_ref()).await?)
}

type ForecastInput = (Domain, Option<Email>);

#[component]
pub fn ForecastNotice(purpose: Purpose, domain: FieldState, email: FieldState) -> impl IntoView {
    let translator = translator();
    let question = Memo::new(move |_| -> Option<ForecastInput> {
        Some((domain.value.read().parse().ok()?, email.value.read().parse().ok()))
    });
    // Empty until scripts run, so that the server and the first render in the browser agree.
    let shown = RwSignal::new(None::<(Domain, Option<Forecast>)>);
    let mut ask = debounce(PAUSE, move |asked: ForecastInput| {
        spawn_local(async move {
            let answer = foresee(asked.0.clone(), asked.1.clone()).await;
            if question.try_get_untracked().flatten().as_ref() != Some(&asked) {
                return;
            }
            match answer {
                Ok(forecast) => shown.set(Some((asked.0, Some(forecast)))),
                // Any other failure only means no forecast. The form can still be sent.
                Err(Failure(problem)) => {
                    if let Some(flaw) = problem.flaw("domain") {
                        shown.set(None);
                        domain.refuse(flaw);
                    }
                }
            }
        });
    });
    Effect::new(move || {
        let question = question.get();
        shown.set(question.as_ref().map(|(domain, _)| (domain.clone(), None)));
        question.map(&mut ask);
    });

    let outlook = move || {
        let (name, forecast) = shown.get()?;
        let Forecast { proof, wider, listed } = forecast.unwrap_or_default();
        let about =
            |id, name: &Domain| translator.with(id, [("domain", name.spelled_out().into())]);
        let wider = wider.map(|wider| {
            let (warning, offer) = (about("forecast-www", &wider), about("forecast-widen", &wider));
            let widen = move |_| {
                domain.set(wider.to_unicode());
                domain.focus();
            };
            view! {
                <p>
                    {prose(&warning)} " " <button type="button" on:click=widen>
                        {offer}
                    </button>
                </p>
            }
        });
        let listed = listed.filter(|_| purpose == Purpose::Stop);
        let route = proof.map(|proof| match (proof, purpose) {
            (Proof::Proves, _) => "forecast-link",
            (_, Purpose::Record) => "flaw-proves-nothing",
            (Proof::Provider, _) => "forecast-provider",
            (Proof::OtherDomain, _) => "forecast-other-domain",
        });
        Some(view! {
            <div class="notice" class:good=proof == Some(Proof::Proves)>
                <p>{prose(&about("forecast-domain", &name))}</p>
                {wider}
                {listed.map(|listing| view! { <p>{prose(&listed_since(translator, &listing))}</p> })}
                {route.map(|id| view! { <p>{prose(&translator.get(id))}</p> })}
            </div>
        })
    };
    view! {
        <div class="outlook" aria-live="polite">
            {outlook}
        </div>
    }
    .into_any()
}
