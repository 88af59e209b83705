//! What a source's settings find on the page that was read by hand.

use contract::{
    moderation::{PREVIEW_LIFETIME, StaffAction},
    problem::Problem,
};
use model::{
    offer::{Field, Offer, Origin},
    suggestion::SuggestionKind,
};
use service::staff::{PreviewRobots, SourcePreview, SourceTrial, SuggestedSource};
use translation::Localize;
use translation::Translator;

use super::ScreenBuilder;
use crate::{
    layout::Tone,
    moderation::screen::{Cell, DealCards, Part, Row},
};

const OFFERS_SHOWN: usize = 100;

/// An error in the form is a result too, since half-typed settings are tried all the time.
pub fn trial(
    source: i64,
    trial: Result<SourceTrial, Problem>,
    builder: ScreenBuilder,
) -> Result<Vec<Part>, Problem> {
    let translator = builder.0;
    let SourceTrial { next_reads, preview } = match trial {
        Err(Problem::Invalid(field_errors)) => {
            let named = field_errors.iter().map(|(form_field, field_error)| {
                Part::Notice(
                    Tone::Bad,
                    format!(
                        "{} — {}",
                        builder.of("field", form_field),
                        field_error.localize(translator)
                    ),
                )
            });
            return Ok(named.collect());
        }
        other => other?,
    };
    let times: Vec<_> = next_reads.into_iter().map(|time| builder.local_time(time)).collect();
    let mut parts = vec![Part::Heading(builder.say("next-reads")), Part::Text(times.join("\n"))];
    match preview {
        Some(mut preview) => {
            let plan = preview.plan.take().map(|plan| builder.plan(source, &preview.version, plan));
            parts.splice(..0, plan.into_iter().flatten());
            parts.push(Part::Heading(builder.say("preview")));
            parts.extend(previewed(builder, source, preview));
        }
        None => {
            parts.push(Part::Heading(builder.say("preview")));
            let span = [("span", translator.duration(PREVIEW_LIFETIME))];
            parts.push(Part::Text(builder.with("no-preview", span)));
        }
    }
    Ok(parts)
}

fn previewed(builder: ScreenBuilder, source: i64, preview: SourcePreview) -> Vec<Part> {
    let deals = preview.offers.iter().filter(|(_, is_deal)| *is_deal).count();
    let shown = (preview.offers.len() > OFFERS_SHOWN)
        .then(|| builder.with("first-shown", [("count", builder.0.number(OFFERS_SHOWN))]));
    let outcome =
        builder.outcome(Some(preview.outcome), preview.status, preview.left_for.as_deref());
    let found = builder.coverage(preview.offers.len(), preview.stated_total);
    let facts = [
        ("outcome", outcome),
        ("robots", preview.robots.map(|verdict| robots(builder, verdict)).unwrap_or_default()),
        ("offers", Cell::new(found).noted(shown)),
        ("deals", Cell::new(builder.0.number(deals))),
        ("next-page", Cell::new(preview.next_page.unwrap_or_default())),
    ];
    let rows =
        preview.offers.iter().take(OFFERS_SHOWN).enumerate().map(|(index, (found, is_deal))| {
            Row::new(format!("offer-{index}"), offer(builder, found, *is_deal), Vec::new())
        });
    let columns = ["title", "price", "previous-price", "discount", "addresses"];
    let mut parts = builder.warnings(Some(preview.outcome), &preview.doubts);
    parts.push(Part::Facts(facts.map(|(name, value)| (builder.of("column", name), value)).into()));
    if !preview.suggestions.is_empty() {
        let rows = preview.suggestions.into_iter().map(|it| suggestion(builder, source, it));
        let table = builder.table(builder.say("suggestions"), &["address", "actions"], rows);
        let hint = Part::Text(builder.say("suggestions-hint"));
        parts.extend([Part::Heading(table.label.clone()), hint, Part::Table(table)]);
    }
    if !preview.deals.is_empty() {
        parts.extend([Part::Heading(builder.say("cards")), Part::Cards(DealCards(preview.deals))]);
    }
    if !preview.offers.is_empty() {
        let table = builder.table(builder.say("values"), &columns, rows);
        parts.extend([Part::Heading(table.label.clone()), Part::Table(table)]);
    }
    parts
}

fn suggestion(builder: ScreenBuilder, source: i64, suggested: SuggestedSource) -> Row {
    let SuggestedSource { url, why, known_as } = suggested;
    let target = format!("{source}:{url}");
    let add = match why {
        SuggestionKind::Catalogue => builder.button(StaffAction::ProposeCatalogue, source),
        _ => builder.button(StaffAction::AddSuggestion, &target),
    };
    let why = builder.of("suggestion", why.code());
    match known_as {
        Some(id) => {
            let known = Cell::new(builder.say("suggestion-known"));
            let known = known.linked(builder.href(&format!("source/{id}")));
            Row::new(target, vec![Cell::new(url).noted(why), known], Vec::new())
        }
        None => Row::new(target, vec![Cell::new(url).noted(why)], vec![add]),
    }
}

fn robots(builder: ScreenBuilder, verdict: PreviewRobots) -> Cell {
    let cell = match verdict.allowed {
        true => Cell::badge(Tone::Good, builder.say("robots-allows")),
        false => Cell::badge(Tone::Bad, builder.say("robots-forbids")),
    };
    let group = verdict.group.map(|group| format!("User-agent: {group}"));
    let delay = verdict.crawl_delay.map(|delay| format!("Crawl-delay: {delay}"));
    let lines: Vec<_> = group.into_iter().chain(delay).collect();
    cell.noted(if lines.is_empty() { builder.say("robots-no-rules") } else { lines.join("\n") })
}

fn offer(builder: ScreenBuilder, offer: &Offer, is_deal: bool) -> Vec<Cell> {
    let origin = |field| offer.origins.get(&field).map(|origin| origin_name(builder.0, *origin));
    let cell = |text: Option<String>, field| {
        text.map_or_else(|| Cell::new("–"), |text| Cell::new(text).noted(origin(field)))
    };
    let price = |amount| builder.0.price(amount, offer.currency);
    let percent = offer.discount_percent().map(|percent| {
        builder.0.with("percent", [("number", builder.0.number(percent.normalize()).into())])
    });
    let discount = match (percent, is_deal) {
        (Some(percent), true) => Cell::badge(Tone::Good, percent)
            .noted(origin(Field::Discount).unwrap_or_else(|| builder.of("origin", "computed"))),
        _ => Cell::new(builder.say("no-deal")),
    };
    let addresses = [(&offer.url, Field::Url), (&offer.image_url, Field::Image)];
    let addresses = addresses.into_iter().filter_map(|(url, field)| {
        Some(format!("{} · {}", url.as_ref()?, origin(field).unwrap_or_default()))
    });
    vec![
        cell(offer.title.clone(), Field::Title),
        cell(offer.price.map(price), Field::Price),
        cell(offer.previous_price.map(price), Field::PreviousPrice),
        discount,
        Cell::default().noted(addresses.collect::<Vec<_>>().join("\n")),
    ]
}

pub fn origin_name(translator: Translator, origin: Origin) -> String {
    match origin {
        Origin::JsonLd => "JSON-LD".into(),
        Origin::Microdata => "Microdata".into(),
        Origin::Rdfa => "RDFa".into(),
        Origin::OpenGraph => "Open Graph".into(),
        Origin::Selector => translator.get("staff-origin-selector"),
        Origin::MerchantFeed => translator.get("staff-origin-feed"),
        Origin::ShopApi => translator.get("staff-origin-api"),
        Origin::EmbeddedJson => translator.get("staff-origin-json"),
        Origin::Markup => translator.get("staff-origin-markup"),
    }
}
