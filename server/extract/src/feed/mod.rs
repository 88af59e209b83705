//! Catalogues that are made for programs.

mod delimited;
mod item;
mod merchant;
mod shop_api;

use model::shop::ShopProfile;
use url::Url;

use crate::{
    Layout, PageKind, ReadError, Reading,
    candidate::{MOST_OFFERS, ProductCandidate},
    category::{CategoryClues, fill_categories},
    finish::finished,
    json,
    setting::Setting,
    shop::{profile::usual_currency, sale_section},
    vocabulary::head,
};

#[derive(Default)]
struct Feed {
    candidates: Vec<ProductCandidate>,
    next_page: Option<Url>,
    is_cut: bool,
    is_over_limit: bool,
    stated_total: Option<u32>,
}

impl Feed {
    /// Whether there was room for it.
    fn add(&mut self, candidate: ProductCandidate) -> bool {
        self.is_over_limit = self.candidates.len() == MOST_OFFERS;
        if !self.is_over_limit {
            self.candidates.push(candidate);
        }
        !self.is_over_limit
    }
}

/// Reads the text if it is a feed. Servers label feeds carelessly, so its first bytes decide.
pub fn read(
    text: &str,
    content_type: Option<&str>,
    was_cut: bool,
    setting: &Setting,
) -> Result<Option<Reading>, ReadError> {
    let text = text.trim_start();
    // PHP prints its warnings before the JSON.
    let is_labelled_json = content_type.is_some_and(|it| it.contains("json"));
    let start = ["[{\"", "{\""]
        .into_iter()
        .filter(|_| is_labelled_json)
        .filter_map(|it| head(text, 2000).find(it))
        .min();
    let text = if text.starts_with(['{', '[']) || head(text, 2000).contains("<html") {
        text
    } else {
        &text[start.unwrap_or(0)..]
    };
    let mut is_broken_off = false;
    let feed = if text.starts_with(['{', '[']) && !is_template(text) {
        let root;
        (root, is_broken_off) = json::document(text);
        shop_api::read(&root, setting)?
    } else if let Some(table) = delimited::DelimitedTable::of(&delimited::with_plain_rows(text)) {
        Some(table.read(was_cut, setting))
    } else if merchant::is_feed(text) {
        Some(merchant::read(text, setting)?)
    } else {
        return Ok(None);
    };
    let kind = if feed.is_some() { PageKind::Feed } else { PageKind::Other };
    let Feed { candidates, next_page, is_cut, is_over_limit, stated_total } =
        feed.unwrap_or_default();
    let mut offers = finished(candidates.into_iter().map(|it| it.offer(None, setting)), setting);
    fill_categories(&mut offers, &CategoryClues { is_one_list: true, ..setting.category_clues() });
    Ok(Some(Reading {
        shop: ShopProfile { currency: usual_currency(&offers), ..ShopProfile::default() },
        offers,
        next_page,
        kind,
        is_cut: is_cut || is_broken_off || is_over_limit,
        is_not_found: false,
        is_over_limit,
        stated_total,
        layout: Layout::default(),
        doubts: Vec::new(),
        is_sale_page: sale_section::is_sale_page(setting.url, None, None),
    }))
}

/// A stray `{{ tag }}` or `[shortcode]` before a page does not make it JSON.
fn is_template(text: &str) -> bool {
    !text[1..].trim_start().starts_with(if text.starts_with('{') {
        &['"', '}'][..]
    } else {
        &['{', '[', ']']
    })
}
