//! Deals that wait, were reported, are published or were refused.

use contract::{
    crawl::LinkVerdict,
    deal::{Deal, Review},
    moderation::{FormField, StaffAction},
    problem::Problem,
    submission::Hold,
    translator::Translator,
};
use service::staff::{DealFilter, QueuedDeal};

use super::{ScreenBuilder, View};
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Control, Input, Part, Row, Table},
};

const COLUMNS: &[&str] = &["title", "price", "by", "link", "held", "reports", "state", "product"];
const REFUSALS: [&str; 4] = ["no-deal", "price", "duplicate", "spam"];

impl View<'_> {
    pub(super) async fn deals(&self) -> Result<Vec<Part>, Problem> {
        use StaffAction::{ApproveDeal, DismissReports, EditDeal, ExpireDeal, RefuseDeal};
        let (filter, actions): (_, &[StaffAction]) =
            match (self.address.section, self.address.filter) {
                ("reports", _) => {
                    (DealFilter::Reported, &[DismissReports, EditDeal, ExpireDeal, RefuseDeal])
                }
                (_, "published") => (DealFilter::Published, &[EditDeal, ExpireDeal, RefuseDeal]),
                (_, "refused") => (DealFilter::Refused, &[ApproveDeal]),
                _ => (DealFilter::Waiting, &[ApproveDeal, EditDeal, RefuseDeal, ExpireDeal]),
            };
        let page = self.session.deals(filter, &self.address.search).await?;
        let bulk =
            actions.iter().filter(|action| **action != EditDeal).map(|action| match *action {
                RefuseDeal => self.builder.asking(
                    self.builder.tool(*action),
                    "",
                    vec![self.refusal(self.builder)],
                ),
                ExpireDeal => self.builder.asking(self.builder.tool(*action), "", Vec::new()),
                _ => self.builder.tool(*action),
            });
        let table = self.table(COLUMNS, page, |queued| {
            let buttons = actions.iter().map(|action| self.deal_button(*action, &queued)).collect();
            Row::new(queued.deal.id, self.deal_cells(queued), buttons)
        });
        let filters = [("", "waiting"), ("published", "published"), ("refused", "refused")];
        Ok(vec![
            self.search_bar(if filter == DealFilter::Reported { &[] } else { &filters }),
            Part::Table(Table { is_queue: true, bulk: bulk.collect(), ..table }),
        ])
    }

    fn deal_button(&self, action: StaffAction, queued: &QueuedDeal) -> ActionButton {
        let (builder, deal) = (self.builder, &queued.deal);
        let button = builder.button(action, deal.id);
        match action {
            StaffAction::EditDeal => {
                builder.asking(button.keyed('e'), &deal.shop, self.deal_inputs(deal))
            }
            StaffAction::RefuseDeal => {
                let reader = queued
                    .sender
                    .as_ref()
                    .map_or(builder, |(_, language)| ScreenBuilder(Translator(*language)));
                builder.asking(button.keyed('r'), &deal.title, vec![self.refusal(reader)])
            }
            StaffAction::ExpireDeal => builder.asking(button.keyed('o'), &deal.title, Vec::new()),
            StaffAction::DismissReports => button.keyed('d').primary(),
            _ => button.keyed('a').primary(),
        }
    }

    /// Its ready-made reasons are labelled for the moderator, and written for the `reader`.
    fn refusal(&self, reader: ScreenBuilder) -> Input {
        let choices =
            REFUSALS.map(|why| (reader.of("refusal", why), self.builder.of("refusal", why)));
        Input {
            choices: choices.into(),
            ..self.builder.input(FormField::Reason, Control::Line, "")
        }
    }

    pub(super) fn deal_inputs(&self, deal: &Deal) -> Vec<Input> {
        let builder = self.builder;
        let previous = deal.previous_price.map(|price| builder.0.number(price)).unwrap_or_default();
        let currency = deal.currency.map(String::from).unwrap_or_default();
        vec![
            builder.input(FormField::Title, Control::Line, &deal.title),
            builder.input(FormField::Price, Control::Line, builder.0.number(deal.price)),
            builder
                .input(FormField::PreviousPrice, Control::Line, previous)
                .optional(String::new()),
            builder.input(FormField::Currency, Control::Line, currency),
        ]
    }

    fn deal_cells(&self, queued: QueuedDeal) -> Vec<Cell> {
        let (builder, deal) = (self.builder, queued.deal);
        let previous = deal.previous_price.map(|price| builder.0.price(price, deal.currency));
        let previous = previous.map(|price| builder.with("was", [("price", price)]));
        let saving = deal.discount_percent.map(|percent| {
            format!(
                "−{}",
                builder.0.with("percent", [("number", builder.0.number(percent).into())])
            )
        });
        let price = [Some(builder.0.price(deal.price, deal.currency)), previous, saving];
        let by = match queued.sender {
            Some((email, _)) => email,
            None => builder.say(if queued.crawled { "by-crawler" } else { "by-nobody" }),
        };
        let link = queued.link.map(|verdict| {
            let tone = if verdict == LinkVerdict::Responds { Tone::Good } else { Tone::Bad };
            Cell::badge(tone, builder.of("link", verdict.code()))
        });
        let hold = queued.hold.or(queued.crawled.then_some(Hold::ImplausibleDiscount));
        let hold = hold.filter(|_| queued.review == Review::Waiting);
        let reports = queued.reports.first.iter().map(|(reason, note)| {
            let reason = builder.of("report", reason.code());
            note.as_ref().map_or(reason.clone(), |note| format!("{reason} — {note}"))
        });
        let reports = reports.collect::<Vec<_>>().join("\n");
        let in_all = (queued.reports.total > queued.reports.first.len() as u64)
            .then(|| builder.with("in-all", [("count", builder.0.number(queued.reports.total))]));
        let state = match queued.review {
            Review::Refused => Cell::badge(Tone::Bad, builder.say("refused")).noted(queued.refusal),
            _ if queued.expired => Cell::badge(Tone::Neutral, builder.say("expired")),
            _ => Cell::default(),
        };
        let product = match queued.crawled {
            true => Cell::new(builder.with("open-product", [("number", deal.id.to_string())]))
                .linked(builder.href(&format!("deal/{}", deal.id))),
            false => Cell::default(),
        };
        vec![
            Cell::new(deal.title).linked(&deal.url).noted(deal.url),
            Cell::new(price.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
            Cell::new(by).noted(builder.0.date_and_time(queued.since)),
            link.unwrap_or_default(),
            Cell::new(hold.map(|hold| builder.of("hold", hold.code())).unwrap_or_default()),
            Cell::new(reports).noted(in_all),
            state,
            product,
        ]
    }
}
