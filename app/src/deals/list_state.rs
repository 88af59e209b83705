//! The search in a list's address, and the deals and choices that it loads.

use contract::{
    browsing::FilterChoices,
    deal::{DealCursor, DealPage},
    problem::Problem,
    search::Search,
};
use leptos::prelude::*;
use model::{category::Category, language::Language};
use serde::{Deserialize, Serialize};

use super::card_text::CardText;
use crate::{
    failure::Failure,
    layout::Markup,
    resource::{Json, resource},
    visit::{current_page, current_path, translator},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Found {
    pub deals: DealPage<CardText>,
    /// After the last deal of a search by words: the products that it matches and no deal lists.
    pub products: Option<Markup>,
    pub has_more_products: bool,
    /// The path of the one page that an address or a barcode meant.
    pub meant: Option<String>,
    /// Why an address found nothing.
    pub unknown_address: Option<Markup>,
}

#[cfg(feature = "ssr")]
impl Found {
    fn of(page: DealPage, others: contract::product::ProductPage) -> Self {
        use super::on_server::matches;
        let (translator, DealPage { deals, next, corrected, categories }) = (translator(), page);
        let deals = Vec::from_iter(deals.into_iter().map(|it| CardText::of(it, translator)));
        let meant = match (&deals[..], &others.products[..]) {
            ([only], []) => Some(contract::slug::named_path("deals", only.id, &only.title)),
            ([], [only]) => Some(only.path()),
            _ => None,
        };
        Self {
            meant: meant.filter(|_| others.is_exact),
            products: matches::beside_deals(others.products, !deals.is_empty()),
            has_more_products: others.next.is_some(),
            unknown_address: others.unknown_address.map(matches::unknown),
            deals: DealPage { deals, next, corrected, categories },
        }
    }
}

/// `query` is the front page's.
#[server(endpoint = "deals/find")]
async fn find_deals(
    #[server(default)] query: String,
    #[server(default)] language: Language,
) -> Result<Found, Failure> {
    use crate::back_end::{back_end, viewer};
    let (search, after) = Search::parse_page(&query, language)?;
    let (deals, products, viewer) = (back_end().deals, back_end().products, viewer().await?);
    let mut page = deals.browse(&search, after).await?;
    if let Some(member) = viewer {
        let shown = Vec::from_iter(page.deals.iter().map(|card| card.deal.id));
        let votes = deals.own_votes(member.id, &shown).await?;
        for card in &mut page.deals {
            card.own_vote = votes.iter().find(|(id, _)| *id == card.deal.id).map(|(_, vote)| *vote);
        }
    }
    let wants_a_discount =
        search.verdict.is_some() || search.min_discount.is_some() || search.needs_voucher;
    let text = page.corrected.clone().or(search.text.clone());
    let products = match text.is_some() && page.next.is_none() && !wants_a_discount {
        true => products.other_products(&Search { text, ..search }).await?,
        false => Default::default(),
    };
    crate::visit::share_language(language);
    Ok(Found::of(page, products))
}

#[server(endpoint = "deals/choices")]
async fn read_choices(#[server(default)] query: String) -> Result<FilterChoices, Failure> {
    let (search, _) = Search::parse(&query, Language::default())?;
    Ok(crate::back_end::back_end().deals.filter_choices(&search).await?)
}

/// What a page's path says of its deals.
#[derive(Clone)]
pub(super) enum Scope {
    All,
    Category(Category),
    Shop(String),
}

impl Scope {
    /// The parameter that the path stands for, with its value.
    pub fn parameter(&self) -> Option<(&'static str, String)> {
        match self {
            Self::All => None,
            Self::Category(category) => Some(("category", category.code().into())),
            Self::Shop(shop) => Some(("shop", shop.clone())),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ListState {
    /// As the front page's address would have it.
    pub query: Memo<String>,
    pub asked: Memo<Result<(Search, Option<DealCursor>), Problem>>,
    /// What the page starts with, if the address is not valid.
    pub search: Memo<Search>,
    pub page: Resource<Result<Found, Failure>, Json>,
    pub choices: Resource<Result<FilterChoices, Failure>, Json>,
    language: Language,
    pub scope: StoredValue<Scope>,
    pub is_of_shop: bool,
}

impl ListState {
    pub fn new(scope: &Scope) -> Self {
        let (language, address, path) = (translator().0, current_page(), current_path());
        let own =
            scope.parameter().map(|(name, value)| format!("{name}={value}&")).unwrap_or_default();
        // The address changes a moment before the page does.
        let own_path = path.get_untracked();
        let query = Memo::new(move |before: Option<&String>| {
            before.filter(|_| path.get() != own_path).cloned().unwrap_or_else(|| {
                format!("{own}{}", address.read().split_once('?').unwrap_or_default().1)
            })
        });
        let asked = Memo::new(move |_| Search::parse_page(&query.read(), language));
        let search = Memo::new(move |_| {
            let asked = asked.get().or_else(|_| Search::parse_page("", language));
            asked.map(|(search, _)| search).unwrap_or_default()
        });
        let page = resource(move || query.get(), move |query| find_deals(query, language));
        let choices = resource(move || search.read().query(None), read_choices);
        let is_of_shop = matches!(scope, Scope::Shop(_));
        let scope = StoredValue::new(scope.clone());
        Self { query, asked, search, page, choices, language, scope, is_of_shop }
    }

    pub fn reload(self) {
        self.page.refetch();
        self.choices.refetch();
    }

    /// A part of the loaded page, without copying all its deals. Empty until it has loaded.
    pub fn of_page<T: Default>(self, part: impl FnOnce(&DealPage<CardText>) -> T) -> T {
        self.page
            .with(|found| Some(part(&found.as_ref()?.as_ref().ok()?.deals)))
            .unwrap_or_default()
    }

    /// Likewise, of the choices.
    pub fn of_choices<T: Default>(self, part: impl FnOnce(&FilterChoices) -> T) -> T {
        self.choices.with(|choices| choices.as_ref()?.as_ref().ok().map(part)).unwrap_or_default()
    }

    /// The page that shows `search`: this shop's, a category's, or else the front page.
    pub fn address(self, search: &Search, after: Option<&DealCursor>) -> String {
        let is_of_category = matches!(*self.scope.read_value(), Scope::Category(_));
        let (path, in_path) = match search {
            Search { shop: Some(shop), .. } if self.is_of_shop => {
                (format!("shops/{shop}"), "shop=")
            }
            Search { category: Some(category), text, shop, .. }
                if is_of_category || text.is_none() && shop.is_none() =>
            {
                (format!("categories/{}", category.code()), "category=")
            }
            _ => return search.page(self.language, after),
        };
        let query = search.page_query(self.language, after);
        let rest: Vec<_> = query.split('&').filter(|pair| !pair.starts_with(in_path)).collect();
        let mark = if rest.is_empty() { "" } else { "?" };
        format!("/{}/{path}{mark}{}", self.language, rest.join("&"))
    }
}
