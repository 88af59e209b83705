//! Proposals, corrections and notices in the queue of requests, and the screen that shows one beside
//! its deal or product.

use contract::{
    deal::Deal,
    moderation::{FormField, StaffAction},
    opt_out::{Purpose, RequestState},
    problem::Problem,
};
use model::price_history::{Evidence, LOOK_BACK, PriceValidity, VariantPrice};
use service::staff::{QueuedInquiry, QueuedRequest};

use super::{ScreenBuilder, View, requests::COLUMNS};
use crate::moderation::screen::{ActionButton, Cell, Control, Input, Part, Row, Screen, Table};

impl View<'_> {
    /// `card` is what it would be for a request to stop.
    pub(super) fn inquiry_card(
        &self,
        mut card: Row,
        request: &QueuedRequest,
        inquiry: &QueuedInquiry,
        decided: bool,
    ) -> Row {
        let (builder, purpose) = (self.builder, inquiry.purpose);
        let cells = COLUMNS.iter().zip(&mut card.cells);
        for (column, cell) in cells {
            match (*column, purpose) {
                ("domain", _) => {
                    let names = [
                        ("domain", request.domain.spelled_out()),
                        ("number", request.id.to_string()),
                    ];
                    cell.text = builder.with(&format!("inquiry-{}", purpose.code()), names);
                    cell.href = has_screen(inquiry)
                        .then(|| builder.href(&format!("request/{}", request.id)));
                }
                ("email", Purpose::Notice) => {
                    let sender = inquiry.sender_name.iter().chain([&request.email]);
                    let sender = Vec::from_iter(sender.filter(|it| !it.is_empty()).cloned());
                    cell.text = if sender.is_empty() {
                        builder.say("anonymous")
                    } else {
                        sender.join(", ")
                    };
                }
                ("state" | "note", Purpose::Notice) => cell.note = None,
                ("proof", Purpose::Notice) | ("published", _) => *cell = Cell::default(),
                ("about", _) => *cell = about(builder, request.id, inquiry),
                _ => {}
            }
        }
        card.buttons = if decided { Vec::new() } else { buttons(builder, request, inquiry) };
        card
    }

    /// The claim, and below it the deal or the product with the means to put it right.
    pub(super) async fn inquiry(&self, id: i64) -> Result<Option<Screen>, Problem> {
        let Some(request) = self.session.request(id).await? else { return Ok(None) };
        let (builder, decided) = (self.builder, request.state != RequestState::WaitingForPerson);
        let screen = match request.inquiry.clone() {
            Some(QueuedInquiry { deal: Some((deal, evidence)), .. }) => {
                self.product(deal.id).await?.map(|mut screen| {
                    let heading = Part::Heading(builder.say("basis"));
                    screen.parts.splice(..0, [heading, basis(builder, &deal, evidence)]);
                    screen
                })
            }
            Some(QueuedInquiry { product: Some((title, prices)), .. }) => {
                let rows = prices.into_iter().map(|it| claimed_price(builder, &request, it));
                let prices = builder.table(builder.0.get("chart-title"), &["price", "state"], rows);
                Some(
                    self.screen(
                        title,
                        vec![Part::Heading(prices.label.clone()), Part::Table(prices)],
                    ),
                )
            }
            _ => None,
        };
        let Some(mut screen) = screen else { return Ok(None) };
        // A deal's card on the same screen may have the same number.
        let rows = [Row { id: format!("request-{id}"), ..self.request(request, decided, &[]) }];
        let card = builder.table(builder.say("claim"), COLUMNS, rows.into_iter());
        let mut parts = vec![Part::Heading(card.label.clone())];
        parts.extend((!decided).then(|| Part::Text(builder.say("claim-how"))));
        parts.push(Part::Table(Table { is_queue: true, ..card }));
        screen.parts.splice(..0, parts);
        Ok(Some(screen))
    }
}

fn has_screen(inquiry: &QueuedInquiry) -> bool {
    inquiry.deal.is_some() || inquiry.product.is_some()
}

/// Its buttons act through the request, since there is no deal.
fn claimed_price(
    builder: ScreenBuilder,
    request: &QueuedRequest,
    (label, price): VariantPrice,
) -> Row {
    let (target, span) = (format!("{}:{}", request.id, price.id), price.span);
    let mut amount = builder.0.price(span.price, span.currency);
    amount.extend(label.map(|label| format!(" · {label}")));
    let (state, action) = match price.validity {
        PriceValidity::Struck => {
            (Cell::new(builder.say("price-struck")), StaffAction::RestoreClaimedPrice)
        }
        _ => (Cell::default(), StaffAction::StrikeClaimedPrice),
    };
    let button = builder.asking(builder.button(action, &target), &amount, Vec::new());
    let buttons =
        Vec::from_iter((request.state == RequestState::WaitingForPerson).then_some(button));
    let period = [span.since, span.until].map(|time| builder.local_time(time)).join(" – ");
    Row::new(target, vec![Cell::new(amount).noted(period), state], buttons)
        .versioned(&request.version)
}

fn about(builder: ScreenBuilder, id: i64, inquiry: &QueuedInquiry) -> Cell {
    match (&inquiry.source, &inquiry.deal) {
        (Some((source, state, _)), _) => Cell::new(&inquiry.url)
            .linked(builder.href(&format!("source/{source}")))
            .noted(builder.of("source", state.code())),
        (_, Some((deal, _))) => Cell::new(&deal.title)
            .linked(builder.href(&format!("request/{id}")))
            .noted(deal.summary(builder.0)),
        _ => Cell::new(&inquiry.url).linked(&inquiry.url),
    }
}

/// Only those whose mail would be true.
fn buttons(
    builder: ScreenBuilder,
    request: &QueuedRequest,
    inquiry: &QueuedInquiry,
) -> Vec<ActionButton> {
    let can_accept = !has_screen(inquiry) || inquiry.is_deal_changed;
    let can_decline = inquiry.purpose != Purpose::Correct || !inquiry.is_deal_changed;
    let hint = builder.with("reply-hint", [("language", request.language.own_name().into())]);
    let source = inquiry.source.as_ref().map(|(.., version)| version.clone());
    let button = |accepts: bool| {
        let reply = builder.input(FormField::Reply, Control::Paragraphs, "");
        let reply = Input { is_optional: accepts, hint: hint.clone(), ..reply };
        let button = builder.button(StaffAction::answering(inquiry.purpose, accepts), request.id);
        ActionButton {
            versions: [request.version.clone()].into_iter().chain(source.clone()).collect(),
            is_primary: accepts,
            ..builder.asking(
                button.keyed(if accepts { 'a' } else { 'r' }),
                &inquiry.url,
                vec![reply],
            )
        }
    };
    [can_accept.then(|| button(true)), can_decline.then(|| button(false))]
        .into_iter()
        .flatten()
        .collect()
}

fn basis(builder: ScreenBuilder, deal: &Deal, evidence: Option<Evidence>) -> Part {
    let translator = builder.0;
    let verdict = Cell::new(deal.verdict_label(translator)).noted(deal.verdict_basis(translator));
    let mut facts = vec![(builder.of("column", "verdict"), verdict)];
    if let Some(Evidence { began, prior_price, prior_read, known_days }) = evidence {
        let prior = Cell::new(translator.price(prior_price, deal.currency));
        let period = [("period", translator.duration(LOOK_BACK))];
        facts.extend([
            (builder.say("basis-began"), builder.time(began)),
            (builder.say("basis-prior"), prior.noted(builder.local_time(prior_read))),
            (builder.with("basis-known", period), Cell::new(translator.number(known_days))),
        ]);
    }
    Part::Facts(facts)
}
