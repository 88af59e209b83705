//! Deals that wait, were reported, are published, or were refused or expired.

use contract::{
    crawl::Detour,
    deal::{Deal, Review},
    deal_terms::DealTerms,
    moderation::{FormField, Hindrance, REFUSALS, StaffAction},
    problem::Problem,
    submission::AddressChoice,
};
use service::staff::{DealFilter, ListQuery, QueuedDeal};

use super::{ScreenBuilder, View, deal_card};
use crate::moderation::screen::{ActionButton, Control, Input, Part, Row, Screen, Table};

const FILTERS: [(&str, &str); 4] =
    [("", "waiting"), ("published", "published"), ("refused", "refused"), ("expired", "expired")];

fn actions(filter: DealFilter) -> &'static [StaffAction] {
    use StaffAction::{ApproveDeal, DismissReports, EditDeal, ExpireDeal, RefuseDeal, RestoreDeal};
    match filter {
        DealFilter::Waiting => &[ApproveDeal, EditDeal, RefuseDeal, ExpireDeal],
        DealFilter::Reported => &[DismissReports, EditDeal, ExpireDeal, RefuseDeal],
        DealFilter::Published | DealFilter::One(_) => &[EditDeal, ExpireDeal, RefuseDeal],
        DealFilter::Refused => &[ApproveDeal],
        DealFilter::Expired => &[RestoreDeal],
    }
}

impl View<'_> {
    pub(super) async fn deals(&self) -> Result<Vec<Part>, Problem> {
        let filter = match (self.address.section, self.address.filter) {
            ("reports", _) => DealFilter::Reported,
            (_, "published") => DealFilter::Published,
            (_, "refused") => DealFilter::Refused,
            (_, "expired") => DealFilter::Expired,
            _ => DealFilter::Waiting,
        };
        let (builder, page) =
            (self.builder, self.session.deals(filter, &self.address.search).await?);
        let bulk = actions(filter).iter().filter_map(|action| {
            let tool = builder.tool(*action);
            Some(match action {
                StaffAction::EditDeal => return None,
                StaffAction::RefuseDeal => builder.asking(tool, "", vec![self.refusal(builder)]),
                StaffAction::ExpireDeal => builder.asking(tool, "", Vec::new()),
                _ => tool,
            })
        });
        let table = self.table(deal_card::COLUMNS, page, |queued| self.deal_row(filter, queued));
        Ok(vec![
            self.search_bar(if filter == DealFilter::Reported { &[] } else { &FILTERS }),
            Part::Table(Table { is_queue: true, bulk: bulk.collect(), ..table }),
        ])
    }

    /// It has no product, so its page is its card.
    pub(super) async fn member_s_deal(&self, id: i64) -> Result<Option<Screen>, Problem> {
        let mut page = self.session.deals(DealFilter::One(id), &ListQuery::default()).await?;
        let Some(queued) = page.rows.pop() else { return Ok(None) };
        let filter = match queued.review {
            Review::Refused => DealFilter::Refused,
            _ if queued.hindrance == Some(Hindrance::Expired) => DealFilter::Expired,
            Review::Waiting => DealFilter::Waiting,
            Review::Accepted => DealFilter::Published,
        };
        let title = format!("#{id}");
        let rows = [self.deal_row(filter, queued)].into_iter();
        let table = self.builder.table(title.clone(), deal_card::COLUMNS, rows);
        Ok(Some(self.screen(title, vec![Part::Table(Table { is_queue: true, ..table })])))
    }

    fn deal_row(&self, filter: DealFilter, queued: QueuedDeal) -> Row {
        let (id, version) = (queued.deal.id, queued.version.clone());
        let mut buttons =
            Vec::from_iter(actions(filter).iter().map(|it| self.deal_button(*it, &queued)));
        buttons.extend(queued.detour.as_ref().filter(|it| it.kind == Detour::OtherSite).map(
            |detour| {
                let other = if detour.is_followed {
                    AddressChoice::Typed
                } else {
                    AddressChoice::Destination
                };
                let button = self
                    .builder
                    .button(StaffAction::ChooseAddress, format!("{id}:{}", other.code()));
                ActionButton { label: self.builder.of("use", other.code()), ..button }
            },
        ));
        Row::new(id, deal_card::cells(self.builder, queued), buttons).versioned(&version)
    }

    fn deal_button(&self, action: StaffAction, queued: &QueuedDeal) -> ActionButton {
        let (builder, deal) = (self.builder, &queued.deal);
        let button = builder.button(action, deal.id);
        match action {
            StaffAction::EditDeal => {
                let mut inputs = self.deal_inputs(deal);
                inputs.extend(
                    self.term_inputs(&queued.terms).into_iter().filter(|_| !queued.crawled),
                );
                builder.asking(button.keyed('e'), &deal.shop, inputs)
            }
            StaffAction::RefuseDeal => {
                let reader = queued
                    .sender
                    .as_ref()
                    .map_or(builder, |(_, language)| builder.for_reader(*language));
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

    fn term_inputs(&self, terms: &DealTerms) -> [Input; 3] {
        let ends_on = terms.ends_on.map(|day| day.to_string());
        [
            (FormField::VoucherCode, terms.voucher_code.clone()),
            (FormField::EndsOn, ends_on),
            (FormField::Conditions, terms.conditions.clone()),
        ]
        .map(|(field, value)| {
            self.builder
                .input(field, Control::Line, value.unwrap_or_default())
                .optional(String::new())
        })
    }
}
