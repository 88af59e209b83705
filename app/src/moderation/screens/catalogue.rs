//! What a source covers of its shop: a catalogue's plan and sections, and a loaded file.

use contract::{
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use model::{
    crawl::{CatalogueMethod, PlannedSection},
    shop::ShopCoverage,
};
use service::staff::{FeedLoad, PlanPreview, SourceDetail, SourceEntry};
use translation::Localize;

use super::ScreenBuilder;
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Control, Part, Row, Tile},
};

impl ScreenBuilder<'_> {
    /// How well the shop is known, and what it lacks.
    pub(super) fn shop_coverage(self, source: &SourceDetail) -> Vec<Part> {
        let ShopCoverage { products, seen_this_week, deals, verified_deals } = source.coverage;
        let tile = |name, count: u64, of: Option<u64>| Tile {
            label: self.of("coverage", name),
            figure: self.0.number(count),
            note: of
                .map(|all| self.with("out-of", [("total", self.0.number(all))]))
                .unwrap_or_default(),
            href: None,
            is_alarming: false,
        };
        let tiles = vec![
            tile("known", products, None),
            tile("seen", seen_this_week, Some(products)),
            tile("verified", verified_deals, Some(deals)),
        ];
        let mut parts = Vec::new();
        if products > 0 {
            parts.extend([Part::Heading(self.say("coverage")), Part::Tiles(tiles)]);
        }
        if source.has_only_sales {
            let propose = self.button(StaffAction::ProposeCatalogue, source.entry.id);
            parts.push(Part::Notice(Tone::Neutral, self.say("only-sales")));
            parts.push(Part::Tools(vec![propose.versioned(&source.entry.version)], Vec::new()));
        }
        parts
    }

    /// Those that a catalogue reads, and those that are left out.
    pub(super) fn sections(self, source: &SourceDetail) -> Vec<Part> {
        let excluded = source.excluded_sections.iter().map(|url| (url, true));
        let row = |(url, is_excluded): (&String, bool)| {
            let state =
                Cell::new(if is_excluded { self.say("section-excluded") } else { String::new() });
            let button = self.section_button(source.entry.id, url, is_excluded);
            Row::new(format!("section:{url}"), vec![Cell::new(url), state], vec![button])
                .versioned(&source.entry.version)
        };
        let rows = excluded.chain(source.sections.iter().map(|url| (url, false))).map(row);
        let table = self.table(self.say("sections"), &["address", "state", "actions"], rows);
        match table.rows.is_empty() {
            true => Vec::new(),
            false => vec![Part::Heading(table.label.clone()), Part::Table(table)],
        }
    }

    fn section_button(self, source: i64, url: &str, is_excluded: bool) -> ActionButton {
        let action =
            if is_excluded { StaffAction::IncludeSection } else { StaffAction::ExcludeSection };
        self.button(action, format!("{source}:{url}"))
    }

    pub(super) fn plan(self, source: i64, version: &str, plan: PlanPreview) -> Vec<Part> {
        let count = |count: u64, is_lower_bound| match is_lower_bound {
            true => self.with("at-least", [("count", self.0.number(count))]),
            false => self.0.number(count),
        };
        let size = plan.size;
        let most =
            self.with("plan-most-requests", [("count", self.0.number(size.most_requests_a_day))]);
        let facts = vec![
            (self.say("plan-method"), Cell::new(self.of("method", plan.method.code()))),
            (self.of("column", "offers"), Cell::new(count(size.products, size.is_lower_bound))),
            (
                self.say("plan-requests"),
                Cell::new(count(size.requests_a_day, size.is_lower_bound)).noted(most),
            ),
        ];
        let row = |(section, excluded_by): (PlannedSection, Option<String>)| {
            let PlannedSection { url, label, products, is_partly_counted, .. } = section;
            let name = match label.is_empty() {
                true => Cell::new(url.as_str()),
                false => Cell::new(label).noted(url.to_string()),
            };
            let products = match products {
                _ if excluded_by.is_some() => {
                    Cell::badge(Tone::Neutral, self.say("section-excluded"))
                }
                Some(products) => Cell::new(count(products.into(), is_partly_counted)),
                None => Cell::new("–"),
            };
            let has_button = plan.method != CatalogueMethod::Api
                && excluded_by.as_ref().is_none_or(|section| section == url.as_str());
            let button = has_button
                .then(|| self.section_button(source, url.as_str(), excluded_by.is_some()));
            Row::new(format!("planned:{url}"), vec![name, products], Vec::from_iter(button))
                .versioned(version)
        };
        let rows = plan.sections.into_iter().map(row);
        vec![
            Part::Heading(self.say("plan")),
            Part::Facts(facts),
            Part::Text(self.say("plan-hint")),
            Part::Table(self.table(self.say("plan"), &["section", "offers", "actions"], rows)),
        ]
    }

    pub(super) fn load_button(self, source: &SourceEntry) -> ActionButton {
        let inputs = vec![
            self.input(FormField::File, Control::File, ""),
            self.input(FormField::DryRun, Control::Checkbox, ""),
            self.input(FormField::SkipWrongRows, Control::Checkbox, ""),
        ];
        self.asking(self.button(StaffAction::LoadFeed, source.id), "", inputs)
    }

    pub(super) fn feed_load(self, load: &FeedLoad) -> Vec<Part> {
        let FeedLoad { is_dry_run, report, end } = load;
        let (tone, state) = match end {
            None => (Tone::Neutral, self.say("load-under-way")),
            Some(Ok(())) if *is_dry_run => (Tone::Neutral, self.say("load-checked")),
            Some(Ok(())) => (Tone::Good, self.say("load-done")),
            Some(Err(Problem::Invalid(field_errors))) => (
                Tone::Bad,
                field_errors.values().map(|field_error| field_error.localize(self.0)).collect(),
            ),
            Some(Err(problem)) => (Tone::Bad, problem.localize(self.0)),
        };
        let counts = [
            ("rows", Some(report.rows)),
            ("products", Some(report.products)),
            ("reduced", Some(report.reduced)),
            ("untied", Some(report.untied).filter(|count| *count > 0)),
            ("wrong", Some(report.wrong_rows).filter(|count| *count > 0)),
            ("stored", Some(report.loaded).filter(|_| !is_dry_run)),
        ];
        let fact = |(name, count): (_, Option<u64>)| {
            Some((self.of("load", name), Cell::new(self.0.number(count?))))
        };
        let mut parts = vec![Part::Heading(self.say("load")), Part::Notice(tone, state)];
        parts.extend(
            report
                .errors
                .iter()
                .map(|field_error| Part::Notice(Tone::Bad, field_error.localize(self.0))),
        );
        parts.push(Part::Facts(counts.into_iter().filter_map(fact).collect()));
        parts
    }
}
