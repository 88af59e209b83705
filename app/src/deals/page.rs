//! A deal's own page.

use contract::slug::id_in;
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use model::language::Language;

use super::rendered_page::{Answer, rendered_page};
use crate::{failure::Failure, layout::NotFound, views::IntoAny, visit::translator};

#[server(endpoint = "deals/detail")]
async fn read_detail(deal: i64, #[server(default)] language: Language) -> Result<Answer, Failure> {
    use crate::back_end::{back_end, viewer};
    let (back_end, viewer) = (back_end(), viewer().await?.map(|viewer| viewer.id));
    let Some(mut detail) = back_end.deals.detail(deal, viewer).await? else {
        return Ok(Answer::Missing);
    };
    if detail.deal.id != deal {
        return Ok(Answer::Moved(format!("/deals/{}", detail.deal.id)));
    }
    if let (Some(member), Some(product)) = (viewer, detail.deal.product_id) {
        detail.watch = back_end.watches.of_product(member, product).await?;
    }
    crate::visit::share_language(language);
    Ok(Answer::Page(super::on_server::deal::page(detail)))
}

#[component]
pub fn DealDetailPage() -> impl IntoView {
    let (parameters, language) = (use_params_map(), translator().0);
    let id = Memo::new(move |_| id_in(parameters.read().get_str("id")?));
    let page = move || match id.get() {
        Some(id) => rendered_page(Box::new(move || Box::pin(read_detail(id, language)))),
        None => NotFound().into_any(),
    };
    page.into_any()
}
