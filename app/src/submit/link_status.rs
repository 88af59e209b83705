//! What the form says of the address. Typing only asks our own database; the shop is asked when
//! the button is pressed.

use std::time::Duration;

use contract::{
    problem::Problem,
    submission::{LinkStatus, check_url},
};
use leptos::{leptos_dom::helpers::debounce, prelude::*, task::spawn_local};

use super::{fields::DealFields, point_out, progress::Progress};
use crate::{
    deals::known_product::{shop_history, shop_price},
    failure::Failure,
    forms::Refusal,
    views::IntoAny,
    visit::translator,
};

const PAUSE: Duration = Duration::from_millis(600);

#[server(endpoint = "deals/check")]
async fn look_at_link(
    #[server(default)] url: String,
    #[server(default)] start: bool,
) -> Result<LinkStatus, Failure> {
    use crate::back_end::{back_end, member};
    let (submissions, member) = (back_end().submissions, member().await?.id);
    let link_status = if start {
        submissions.check(member, &url).await
    } else {
        submissions.link_status(member, &url).await
    };
    Ok(link_status?)
}

fn id_of(status: &LinkStatus) -> Option<i64> {
    status.check.as_ref().map(|check| check.id)
}

#[component]
pub fn LinkCheckPanel(fields: DealFields) -> impl IntoView {
    let (translator, url) = (translator(), fields.url());
    let link_status = RwSignal::new(LinkStatus::default());
    let refusal = RwSignal::new(None::<Problem>);
    let ask = move |start: bool| {
        let Some(asked) = url.value.try_get_untracked().filter(|url| check_url(url).is_ok()) else {
            return;
        };
        spawn_local(async move {
            let answer = look_at_link(asked.clone(), start).await;
            if url.value.try_get_untracked() != Some(asked) {
                return;
            }
            match answer {
                // Answers can overtake each other, and a check never goes away.
                Ok(new) if id_of(&new) < id_of(&link_status.read_untracked()) => {}
                Ok(new) => link_status.set(new),
                Err(Failure(problem)) => match problem.field_error("url") {
                    Some(field_error) => url.refuse(Some(field_error)),
                    None if start => refusal.set(Some(problem)),
                    None => {}
                },
            }
        });
    };
    let mut after_pause = debounce(PAUSE, ask);
    Effect::new(move || {
        url.value.track();
        link_status.set(LinkStatus::default());
        refusal.set(None);
        after_pause(false);
    });
    let press = move |_| {
        refusal.set(None);
        if url.judge() { url.focus() } else { ask(true) }
    };

    let product = Memo::new(move |_| link_status.read().product.clone());
    Effect::watch(
        move || product.get(),
        move |product, before, _| fields.suggest(product.as_ref(), before.and_then(Option::as_ref)),
        false,
    );
    let record = move || {
        let product = product.get()?;
        Some(
            view! { <div class="known-product">{shop_price(&product)} {shop_history(product)}</div> },
        )
    };

    let check_id = Memo::new(move |_| id_of(&link_status.read()));
    let progress = move || {
        check_id.get()?;
        let check = link_status.read_untracked().check.clone()?;
        // Where the link led may turn out to be a duplicate.
        Some(view! { <Progress check on_end=Callback::new(move |()| ask(false)) /> })
    };
    view! {
        <div class="link-check">
            <button type="button" on:click=press>
                {translator.get("check-button")}
            </button>
            <div role="status">
                {progress}
                {move || link_status.read().duplicate.clone().map(point_out)}
            </div>
            <Refusal problem=refusal.into() />
            {record}
        </div>
    }
    .into_any()
}
