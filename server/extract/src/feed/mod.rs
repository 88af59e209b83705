//! Catalogues that are made for programs.

mod delimited;
mod item;
mod merchant;
mod shop_api;

use url::Url;

use crate::{
    PageKind, ReadError, Reading,
    candidate::{ProductCandidate, check_count},
    finish::finished,
    json,
    setting::Setting,
    vocabulary::head,
};

#[derive(Default)]
struct Feed {
    candidates: Vec<ProductCandidate>,
    next_page: Option<Url>,
    is_cut: bool,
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
    } else if let Some(table) = delimited::DelimitedTable::of(text) {
        Some(table.read(was_cut, setting)?)
    } else if merchant::is_feed(text) {
        Some(merchant::read(text, setting)?)
    } else {
        return Ok(None);
    };
    let kind = if feed.is_some() { PageKind::Feed } else { PageKind::Other };
    let Feed { candidates, next_page, is_cut } = feed.unwrap_or_default();
    check_count(candidates.len())?;
    let offers = finished(candidates.into_iter().map(|it| it.offer(None, setting)), setting);
    let is_cut = is_cut || is_broken_off;
    Ok(Some(Reading { offers, next_page, kind, is_cut, is_not_found: false }))
}

/// A stray `{{ tag }}` or `[shortcode]` before a page does not make it JSON.
fn is_template(text: &str) -> bool {
    !text[1..].trim_start().starts_with(if text.starts_with('{') {
        &['"', '}'][..]
    } else {
        &['{', '[', ']']
    })
}
