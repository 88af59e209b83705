//! A product's own page.

use contract::slug::id_in;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use model::language::Language;

use super::rendered_page::{Answer, rendered_page};
use crate::{
    failure::Failure, forms::parameter, layout::NotFound, views::IntoAny, visit::translator,
};

#[server(endpoint = "products/detail")]
async fn read_product(
    id: i64,
    variant: Option<i64>,
    #[server(default)] language: Language,
) -> Result<Answer, Failure> {
    use crate::back_end::{back_end, viewer};
    let (back_end, viewer) = (back_end(), viewer().await?);
    let Some(mut detail) = back_end.products.product(id, variant).await? else {
        return Ok(Answer::Missing);
    };
    if detail.product.id != id {
        return Ok(Answer::Moved(detail.product.path()));
    }
    if let Some(member) = viewer {
        detail.watch = back_end.watches.of_product(member.id, id).await?;
    }
    crate::visit::share_language(language);
    Ok(Answer::Page(super::on_server::product::page(detail)))
}

#[component]
pub fn ProductDetailPage() -> impl IntoView {
    let (parameters, variant, language) = (use_params_map(), parameter("variant"), translator().0);
    let id = Memo::new(move |_| id_in(parameters.read().get_str("id")?));
    let page = move || {
        let variant = variant.read().parse().ok();
        match id.get() {
            Some(id) => {
                rendered_page(Box::new(move || Box::pin(read_product(id, variant, language))))
            }
            None => NotFound().into_any(),
        }
    };
    page.into_any()
}
