//! Deals that wait, were reported, are published or were refused.

use contract::{
    crawl::LinkVerdict,
    deal::{Deal, Review},
    moderation::{Blank, DealShelf, Deed, QueuedDeal},
    problem::Problem,
    submission::Hold,
    words::Words,
};

use super::{Pen, View};
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Command, Control, Input, Part, Row, Table},
};

const COLUMNS: &[&str] = &["title", "price", "by", "link", "held", "reports", "state"];
const REFUSALS: [&str; 4] = ["no-deal", "price", "duplicate", "spam"];

impl View<'_> {
    pub(super) async fn deals(&self) -> Result<Vec<Part>, Problem> {
        use Deed::{ApproveDeal, DismissReports, EditDeal, ExpireDeal, RefuseDeal};
        let (shelf, deeds): (_, &[Deed]) = match (self.place.section, self.place.shelf) {
            ("reports", _) => {
                (DealShelf::Reported, &[DismissReports, EditDeal, ExpireDeal, RefuseDeal])
            }
            (_, "published") => (DealShelf::Published, &[EditDeal, ExpireDeal, RefuseDeal]),
            (_, "refused") => (DealShelf::Refused, &[ApproveDeal]),
            _ => (DealShelf::Waiting, &[ApproveDeal, EditDeal, RefuseDeal, ExpireDeal]),
        };
        let page = self.desk.deals(shelf, &self.place.search).await?;
        let bulk = deeds.iter().filter(|deed| **deed != EditDeal).map(|deed| match *deed {
            RefuseDeal => self.pen.asking(self.pen.tool(*deed), "", vec![self.refusal(self.pen)]),
            ExpireDeal => self.pen.asking(self.pen.tool(*deed), "", Vec::new()),
            _ => self.pen.tool(*deed),
        });
        let table = self.table(COLUMNS, page, |queued| {
            let commands = deeds.iter().map(|deed| self.deal_command(*deed, &queued)).collect();
            Row::new(queued.deal.id, self.deal_cells(queued), commands)
        });
        let shelves = [("", "waiting"), ("published", "published"), ("refused", "refused")];
        Ok(vec![
            self.finder(if shelf == DealShelf::Reported { &[] } else { &shelves }),
            Part::Table(Table { is_queue: true, bulk: bulk.collect(), ..table }),
        ])
    }

    fn deal_command(&self, deed: Deed, queued: &QueuedDeal) -> Command {
        let (pen, deal) = (self.pen, &queued.deal);
        let command = pen.command(deed, deal.id);
        match deed {
            Deed::EditDeal => pen.asking(command.keyed('e'), &deal.shop, self.deal_inputs(deal)),
            Deed::RefuseDeal => {
                let reader =
                    queued.sender.as_ref().map_or(pen, |(_, language)| Pen(Words(*language)));
                pen.asking(command.keyed('r'), &deal.title, vec![self.refusal(reader)])
            }
            Deed::ExpireDeal => pen.asking(command.keyed('o'), &deal.title, Vec::new()),
            Deed::DismissReports => command.keyed('d').primary(),
            _ => command.keyed('a').primary(),
        }
    }

    /// Its ready-made reasons are labelled for the moderator, and written for the `reader`.
    fn refusal(&self, reader: Pen) -> Input {
        let choices = REFUSALS.map(|why| (reader.of("refusal", why), self.pen.of("refusal", why)));
        Input { choices: choices.into(), ..self.pen.input(Blank::Reason, Control::Line, "") }
    }

    fn deal_inputs(&self, deal: &Deal) -> Vec<Input> {
        let pen = self.pen;
        let previous = deal.previous_price.map(|price| pen.0.number(price)).unwrap_or_default();
        let currency = deal.currency.map(String::from).unwrap_or_default();
        vec![
            pen.input(Blank::Title, Control::Line, &deal.title),
            pen.input(Blank::Price, Control::Line, pen.0.number(deal.price)),
            pen.input(Blank::PreviousPrice, Control::Line, previous).optional(String::new()),
            pen.input(Blank::Currency, Control::Line, currency),
        ]
    }

    fn deal_cells(&self, queued: QueuedDeal) -> Vec<Cell> {
        let (pen, deal) = (self.pen, queued.deal);
        let previous = deal.previous_price.map(|price| pen.0.price(price, deal.currency));
        let previous = previous.map(|price| pen.with("was", [("price", price)]));
        let saving = deal.discount_percent.map(|percent| {
            format!("−{}", pen.0.with("percent", [("number", pen.0.number(percent).into())]))
        });
        let price = [Some(pen.0.price(deal.price, deal.currency)), previous, saving];
        let by = match queued.sender {
            Some((email, _)) => email,
            None => pen.say(if queued.crawled { "by-crawler" } else { "by-nobody" }),
        };
        let link = queued.link.map(|verdict| {
            let tone = if verdict == LinkVerdict::Responds { Tone::Good } else { Tone::Bad };
            Cell::badge(tone, pen.of("link", verdict.code()))
        });
        let hold = queued.hold.or(queued.crawled.then_some(Hold::ImplausibleDiscount));
        let hold = hold.filter(|_| queued.review == Review::Waiting);
        let reports = queued.reports.first.iter().map(|(reason, note)| {
            let reason = pen.of("report", reason.code());
            note.as_ref().map_or(reason.clone(), |note| format!("{reason} — {note}"))
        });
        let reports = reports.collect::<Vec<_>>().join("\n");
        let in_all = (queued.reports.total > queued.reports.first.len() as u64)
            .then(|| pen.with("in-all", [("count", pen.0.number(queued.reports.total))]));
        let state = match queued.review {
            Review::Refused => Cell::badge(Tone::Bad, pen.say("refused")).noted(queued.refusal),
            _ if queued.expired => Cell::badge(Tone::Neutral, pen.say("expired")),
            _ => Cell::default(),
        };
        vec![
            Cell::new(deal.title).linked(&deal.url).noted(deal.url),
            Cell::new(price.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
            Cell::new(by).noted(pen.0.date_and_time(queued.since)),
            link.unwrap_or_default(),
            Cell::new(hold.map(|hold| pen.of("hold", hold.code())).unwrap_or_default()),
            Cell::new(reports).noted(in_all),
            state,
        ]
    }
}
