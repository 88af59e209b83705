//! Deals that wait, were reported, are published, or were refused or expired.

use contract::{
    deal::Deal,
    deal_state::{DealState, EndCause},
    deal_terms::DealTerms,
    moderation::{FormField, REFUSALS, StaffAction},
    problem::Problem,
    submission::AddressChoice,
};
use model::crawl::Detour;
use service::staff::{DealFilter, ListQuery, QueuedDeal};

use super::{ScreenBuilder, View, deal_card};
use crate::moderation::screen::{ActionButton, Control, Input, Part, Row, Table};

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
                StaffAction::RefuseDeal => {
                    builder.asking(tool, "", vec![self.refusal(builder), builder.ground()])
                }
                StaffAction::ExpireDeal => builder.asking(tool, "", Vec::new()),
                _ => tool,
            })
        });
        let table =
            self.table(deal_card::COLUMNS, page, |queued| self.deal_row(actions(filter), queued));
        Ok(vec![
            self.search_bar(if filter == DealFilter::Reported { &[] } else { &FILTERS }),
            Part::Table(Table { is_queue: true, bulk: bulk.collect(), ..table }),
        ])
    }

    /// The top of a deal's own page: its card, with the actions that its state allows.
    pub(super) async fn one_deal(&self, id: i64) -> Result<Option<Part>, Problem> {
        use StaffAction::{ApproveDeal, DismissReports, EditDeal, RefuseDeal, RestoreDeal};
        let mut page = self.session.deals(DealFilter::One(id), &ListQuery::default()).await?;
        let Some(queued) = page.rows.pop() else { return Ok(None) };
        let allowed: &[_] = match queued.state {
            DealState::Checking | DealState::Waiting { .. } => actions(DealFilter::Waiting),
            DealState::Refused { .. } => &[ApproveDeal, EditDeal],
            DealState::Ended { cause: EndCause::Expired } => &[RestoreDeal, EditDeal, RefuseDeal],
            DealState::Ended { .. } => &[EditDeal, RefuseDeal],
            DealState::Listed { .. } | DealState::Replaced { .. } => actions(DealFilter::Published),
        };
        let dismiss = (queued.reports.total > 0).then_some(DismissReports);
        let mut row = self.deal_row(&[dismiss.as_slice(), allowed].concat(), queued);
        // Its last cell leads to this very page.
        row.cells.last_mut().map(std::mem::take);
        let table = self.builder.table(format!("#{id}"), deal_card::COLUMNS, [row].into_iter());
        Ok(Some(Part::Table(Table { is_queue: true, ..table })))
    }

    fn deal_row(&self, actions: &[StaffAction], queued: QueuedDeal) -> Row {
        let (id, version) = (queued.deal.id, queued.version.clone());
        // A change is approved or refused. It is never in the lists by itself.
        let applies =
            |it: &&StaffAction| queued.replaces.is_none() || **it != StaffAction::ExpireDeal;
        let mut buttons =
            Vec::from_iter(actions.iter().filter(applies).map(|it| self.deal_button(*it, &queued)));
        buttons.extend(queued.detour.as_ref().filter(|it| it.kind != Detour::FrontPage).map(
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
                let mut inputs = vec![self.refusal(reader)];
                inputs.extend(queued.sender.is_some().then(|| builder.ground()));
                builder.asking(button.keyed('r'), &deal.title, inputs)
            }
            StaffAction::ExpireDeal => builder.asking(button.keyed('o'), &deal.title, Vec::new()),
            StaffAction::DismissReports => button.keyed('d').primary(),
            _ => button.keyed('a').primary(),
        }
    }

    /// Its ready-made reasons are labelled for the moderator, and written for the `reader`.
    fn refusal(&self, reader: ScreenBuilder) -> Input {
        let choices =
            REFUSALS.map(|(why, _)| (reader.of("refusal", why), self.builder.of("refusal", why)));
        Input {
            choices: choices.into(),
            ..self.builder.input(FormField::Reason, Control::Line, "")
        }
    }

    fn deal_inputs(&self, deal: &Deal) -> Vec<Input> {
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
