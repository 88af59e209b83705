//! What the crawler's reader makes of a page or feed that an owner pastes. No I/O.

use extract::{ReadOptions, Taken};
use jiff::Timestamp;
use model::{crawl::ReadOutcome, limits::LIMITS, selectors::Selectors};
use service::owners::{PagePreview, ShownAmount};
use url::Url;

use crate::{catalogue::is_on_sale, crawl::crawler::outcome};

const OFFERS_SHOWN: usize = 50;
const AMOUNTS_SHOWN: usize = 100;

/// This takes CPU time. Like the crawler, it uses only the start of a long `body`.
pub(super) fn of(body: &[u8], url: &Url, now: Timestamp) -> PagePreview {
    let is_cut = body.len() > LIMITS.body_bytes;
    let (body, selectors) = (&body[..body.len().min(LIMITS.body_bytes)], &Selectors::new());
    let page = extract::Page { body, url, content_type: None, language: None, selectors };
    let options = ReadOptions::at(now);
    let Ok(reading) = extract::read_with(&page, &options) else {
        return PagePreview { read_error: Some(ReadOutcome::Unreadable), ..PagePreview::default() };
    };
    let explained = extract::explain(&page, &options).unwrap_or_default();
    let amounts = explained.into_iter().take(AMOUNTS_SHOWN).map(|amount| ShownAmount {
        text: amount.text,
        taken: amount.taken.map(Taken::code),
        why: amount.why.code(),
    });
    let read_error = outcome::of_reading(&reading, is_cut);
    let offers = if reading.is_not_found { Vec::new() } else { reading.offers };
    let judged = |offer| {
        let is_reduced = is_on_sale(&offer);
        (offer, is_reduced)
    };
    PagePreview {
        read_error,
        found: offers.len(),
        offers: offers.into_iter().take(OFFERS_SHOWN).map(judged).collect(),
        next_page: reading.next_page.map(Into::into),
        amounts: amounts.collect(),
    }
}
