//! On a deal's page: the review that its shop has asked for, and the ways to object to the deal.

use contract::inquiry::PriceReview;
use leptos::prelude::*;
use model::time::Utc;

use crate::{
    layout::{Notice, Tone},
    views::IntoAny,
    visit::{link, translator},
};

pub fn review_notice(review: PriceReview) -> AnyView {
    let translator = translator();
    let date = |time: Utc| translator.date(time.civil().date()).into();
    let text = match review.decided {
        None => translator.with("review-open", [("asked", date(review.asked))]),
        Some((outcome, at)) => {
            translator.with(&format!("review-{}", outcome.code()), [("decided", date(at))])
        }
    };
    view! { <Notice tone=Tone::Neutral>{text}</Notice> }.into_any()
}

/// `page` is the path of the page that they are about, below the language.
pub fn objection_links(page: &str) -> AnyView {
    let to = |form: &str, label| {
        let address = link(&format!("{form}?url={}", link(page)));
        view! { <a href=address rel="nofollow">{translator().get(label)}</a> }
    };
    view! {
        <p class="actions hint objections">
            {to("/bot/correct", "review-ask")}
            {to("/notice", "footer-notice")}
        </p>
    }
    .into_any()
}
