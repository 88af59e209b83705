//! What we would read from a page, in words. It runs on the server only.

use model::offer::{Availability, Field, Offer, PreviousPriceKind};
use service::owners::{PagePreview, ShownAmount};
use translation::Translator;

use super::overview::Words;
use crate::{
    layout::sections::{Block, Entry, Section},
    moderation::origin_name,
};

pub fn sections(preview: PagePreview, translator: Translator) -> Vec<Section> {
    let PagePreview { read_error, found, offers, next_page, amounts } = preview;
    let counts = [("found", found), ("shown", offers.len())];
    let counts = counts.map(|(name, count)| (name, translator.number(count).into()));
    let summary = if found > offers.len() { "preview-found-more" } else { "preview-found" };
    let mut blocks = vec![Block::Text(translator.with(summary, counts))];
    blocks.extend(
        read_error.map(|read_error| Block::Text(Words(translator).outcome(read_error, None))),
    );
    blocks.extend(next_page.map(|url| Block::Facts(vec![(translator.get("preview-next"), url)])));
    let offers = offers.into_iter().map(|(it, is_reduced)| offer(it, is_reduced, translator));
    blocks.extend((found > 0).then(|| Block::Entries(offers.collect())));
    let section = |anchor: &str, blocks| Section {
        title: translator.get(&format!("preview-{anchor}")),
        anchor: anchor.to_owned(),
        blocks,
    };
    let amounts = Vec::from_iter(amounts.into_iter().map(|it| amount(it, translator)));
    let reasons = (!amounts.is_empty()).then(|| section("amounts", vec![Block::Entries(amounts)]));
    [section("offers", blocks)].into_iter().chain(reasons).collect()
}

fn offer(offer: Offer, is_reduced: bool, translator: Translator) -> Entry {
    let value = |taken: &str, amount: Option<_>, field| {
        let price = translator.price(amount?, offer.currency);
        let label = translator.get(&format!("preview-taken-{taken}"));
        let origin = offer.origins.get(&field).map(|it| origin_name(translator, *it));
        let origin = origin.map(|origin| format!(" ({origin})")).unwrap_or_default();
        Some(
            translator
                .with("staff-value", [("name", label.into()), ("value", (price + &origin).into())]),
        )
    };
    let previous = match offer.previous_price_kind {
        PreviousPriceKind::Former => "former_price",
        PreviousPriceKind::Recommended => "recommended_price",
    };
    let conclusion = match offer.availability {
        _ if offer.title.is_none() || offer.price.is_none() => "overview-incomplete",
        Some(Availability::SoldOut | Availability::Ended) => "preview-unavailable",
        _ if is_reduced => "preview-reduced",
        _ => "preview-not-reduced",
    };
    let details = [
        value("price", offer.price, Field::Price),
        value(previous, offer.previous_price, Field::PreviousPrice),
        offer.currency.is_none().then(|| translator.get("preview-no-currency")),
        Some(translator.get(conclusion)),
        offer.url.as_ref().map(ToString::to_string),
    ];
    let details = details.into_iter().flatten().collect();
    Entry { title: offer.title.unwrap_or_else(|| "–".to_owned()), details, links: Vec::new() }
}

fn amount(ShownAmount { text, taken, why }: ShownAmount, translator: Translator) -> Entry {
    let taken = translator.get(&format!("preview-taken-{}", taken.unwrap_or("none")));
    let why = translator.get(&format!("reason-{why}")) + ".";
    let detail = translator.with("staff-value", [("name", taken.into()), ("value", why.into())]);
    Entry { title: text, details: vec![detail], links: Vec::new() }
}
