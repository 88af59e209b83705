//! What a moderator reads of one deal.

use contract::{
    deal_state::DealState,
    moderation::{Attribute, ValueChange},
};
use model::crawl::LinkVerdict;
use service::staff::{ApprovalEffect, QueuedDeal};
use translation::Localize;

use super::ScreenBuilder;
use crate::{layout::Tone, moderation::screen::Cell};

pub const COLUMNS: &[&str] = &[
    "title",
    "change",
    "price",
    "terms",
    "by",
    "link",
    "typed",
    "destination",
    "held",
    "reports",
    "state",
    "if-approved",
    "product",
];

pub fn cells(builder: ScreenBuilder, queued: QueuedDeal) -> Vec<Cell> {
    let (link, terms, deal) = (link(builder, &queued), terms(builder, &queued), queued.deal);
    let previous = deal.previous_price.map(|price| builder.0.price(price, deal.currency));
    let previous = previous.map(|price| builder.with("was", [("price", price)]));
    let saving = deal.discount_percent.map(|percent| {
        format!("−{}", builder.0.with("percent", [("number", builder.0.number(percent).into())]))
    });
    let price = [Some(builder.0.price(deal.price, deal.currency)), previous, saving];
    let by = match queued.sender {
        Some((email, _)) => email,
        None => builder.say(if queued.crawled { "by-crawler" } else { "by-nobody" }),
    };
    let by = match queued.is_sender_banned {
        true => Cell::badge(Tone::Bad, format!("{by} · {}", builder.say("banned"))),
        false => Cell::new(by),
    };
    let change = queued.replaces.map(|(id, changes)| {
        let original = Cell::new(format!("#{id}")).linked(builder.href(&format!("deal/{id}")));
        original.noted(lines(builder, &changes))
    });
    let addresses =
        queued.detour.map(|it| [it.typed, it.destination].map(|url| Cell::new(&url).linked(url)));
    let [typed, destination] = addresses.unwrap_or_default();
    let hold = match queued.state {
        DealState::Waiting { .. } if queued.is_disputed => Some(builder.say("disputed")),
        DealState::Waiting { hold } => hold.map(|hold| builder.of("hold", hold.code())),
        _ => None,
    };
    let reports = queued.reports.first.iter().map(|(reason, note)| {
        let reason = builder.of("report", reason.code());
        note.as_ref().map_or(reason.clone(), |note| format!("{reason} — {note}"))
    });
    let reports = reports.collect::<Vec<_>>().join("\n");
    let in_all = (queued.reports.total > queued.reports.first.len() as u64)
        .then(|| builder.with("in-all", [("count", builder.0.number(queued.reports.total))]));
    let product = match queued.crawled {
        true => Cell::new(builder.with("open-product", [("number", deal.id.to_string())]))
            .linked(builder.href(&format!("deal/{}", deal.id))),
        false => Cell::default(),
    };
    vec![
        Cell::new(deal.title).linked(&deal.url).noted(deal.url),
        change.unwrap_or_default(),
        Cell::new(price.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
        terms,
        by.noted(builder.local_time(queued.since)),
        link,
        typed,
        destination,
        Cell::new(hold.unwrap_or_default()),
        Cell::new(reports).noted(in_all),
        state(builder, &queued.state),
        queued.if_approved.map(|it| effect(builder, &it)).unwrap_or_default(),
        product,
    ]
}

fn state(builder: ScreenBuilder, state: &DealState) -> Cell {
    let (tone, note) = match state {
        DealState::Checking | DealState::Waiting { .. } => (Tone::Neutral, None),
        DealState::Listed { .. } => (Tone::Good, Some(state.for_staff(builder.0))),
        DealState::Refused { reason } => (Tone::Bad, reason.clone()),
        _ => (Tone::Bad, Some(state.for_staff(builder.0))),
    };
    Cell::badge(tone, state.name(builder.0)).noted(note)
}

/// Nothing, if it would just be listed.
fn effect(builder: ScreenBuilder, effect: &ApprovalEffect) -> Cell {
    let unlisted = (!effect.state.is_listed()).then(|| {
        format!("{} {}", builder.say("effect-unlisted"), effect.state.for_staff(builder.0))
    });
    let sentences = [
        effect.approves_original.then(|| builder.say("effect-original")),
        effect.replaces.map(|id| builder.with("effect-replaces", [("deal", id.to_string())])),
        unlisted,
    ];
    match Vec::from_iter(sentences.into_iter().flatten()).join(" ") {
        none if none.is_empty() => Cell::default(),
        text => Cell::badge(Tone::Bad, text),
    }
}

fn link(builder: ScreenBuilder, queued: &QueuedDeal) -> Cell {
    match (queued.link, &queued.detour) {
        (None, _) => Cell::default(),
        (Some(LinkVerdict::Responds), None) => {
            Cell::badge(Tone::Good, builder.of("link", "responds"))
        }
        (Some(LinkVerdict::Responds), Some(detour)) => {
            Cell::badge(Tone::Bad, builder.of("detour", detour.kind.code()))
        }
        (Some(verdict), _) => Cell::badge(Tone::Bad, builder.of("link", verdict.code())),
    }
}

fn terms(builder: ScreenBuilder, queued: &QueuedDeal) -> Cell {
    let terms = [
        (Attribute::VoucherCode, queued.terms.voucher_code.clone()),
        (Attribute::EndsOn, queued.terms.ends_on.map(|day| builder.0.date(day))),
        (Attribute::Conditions, queued.terms.conditions.clone()),
    ];
    let given = |(attribute, new): (_, Option<String>)| {
        Some(ValueChange { attribute, old: String::new(), new: new? })
    };
    Cell::new(lines(builder, &Vec::from_iter(terms.into_iter().filter_map(given))))
}

fn lines(builder: ScreenBuilder, values: &[ValueChange]) -> String {
    Vec::from_iter(values.iter().map(|value| value.localize(builder.0))).join("\n")
}
