//! The way from the front page to a deal or a product, for visitors and for search engines.

use leptos::prelude::*;
use model::category::Category;
use translation::Localize;

use super::structured_data;
use crate::{
    views::IntoAny,
    visit::{link, translator},
};

/// `shop` and `page` are each a name with its path below the language.
pub(super) fn breadcrumbs(
    category: Option<Category>,
    shop: (String, String),
    page: (String, String),
) -> AnyView {
    let translator = translator();
    let category =
        category.map(|it| (it.localize(translator), format!("/categories/{}", it.code())));
    let front = (translator.get("nav-deals"), String::new());
    let mut trail = Vec::from_iter([front].into_iter().chain(category).chain([shop]));
    let step =
        |(name, path): &(String, String)| view! { <li><a href=link(path)>{name.clone()}</a></li> };
    let steps = trail.iter().map(step).collect_view();
    trail.push(page);
    view! {
        <nav class="breadcrumbs" aria-label=translator.get("breadcrumbs")>
            <ol>{steps}</ol>
        </nav>
        {structured_data::breadcrumbs(&trail)}
    }
    .into_any()
}
