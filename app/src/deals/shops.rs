//! The shops that have deals, and one shop's page.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use model::{domain::Domain, language::Language};

use super::{
    list::deal_list,
    list_state::{ListState, Scope},
    rendered_page::{Answer, rendered_page},
};
use crate::{
    failure::Failure,
    forms::parameter,
    layout::{Markup, NotFound, failed_page, when_loaded},
    resource::resource,
    views::IntoAny,
    visit::translator,
};

#[server(endpoint = "shops/list")]
async fn list_shops(
    #[server(default)] after: String,
    #[server(default)] language: Language,
) -> Result<Answer, Failure> {
    let (deals, last) = (crate::back_end::back_end().deals, after.parse::<Domain>().ok());
    let page = deals.shops(last.as_ref(), contract::browsing::SHOPS_PER_PAGE).await?;
    crate::visit::share_language(language);
    Ok(Answer::Page(super::on_server::shops::directory(page, after.is_empty())))
}

/// Its name, and what stands below that.
#[server(endpoint = "shops/detail")]
async fn read_shop(
    #[server(default)] domain: String,
    #[server(default)] language: Language,
) -> Result<Option<(String, Markup)>, Failure> {
    let Ok(domain) = domain.parse::<Domain>() else { return Ok(None) };
    let detail = crate::back_end::back_end().deals.shop(&domain).await?;
    crate::visit::share_language(language);
    Ok(detail.map(|it| (it.shop.name().to_owned(), super::on_server::shops::introduction(it))))
}

#[component]
pub fn ShopsPage() -> impl IntoView {
    let (after, language) = (parameter("after"), translator().0);
    let page = move || {
        let after = after.get();
        rendered_page(Box::new(move || Box::pin(list_shops(after.clone(), language))))
    };
    page.into_any()
}

#[component]
pub fn ShopDetailPage() -> impl IntoView {
    let parameters = use_params_map();
    let domain = Memo::new(move |_| parameters.read().get("domain")?.parse::<Domain>().ok());
    let loaded = |domain: Domain| untrack(|| loaded(domain));
    (move || domain.get().map_or_else(|| NotFound().into_any(), loaded)).into_any()
}

fn loaded(domain: Domain) -> AnyView {
    let list = ListState::new(&Scope::Shop(domain.to_string()));
    let language = translator().0;
    let shop = resource(|| (), move |()| read_shop(domain.to_string(), language));
    let sheet = move || {
        shop.get().map(|found| match found {
            Ok(Some((name, about))) => untrack(|| deal_list(list, name, about.show())),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => failed_page(problem, move || {
                shop.refetch();
                list.reload();
            }),
        })
    };
    when_loaded(sheet)
}
