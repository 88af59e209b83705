//! The list of sources.

use contract::{
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use model::crawl::{Doubt, ReadOutcome, SourceKind, SourceState};
use service::staff::{ReadEntry, SourceEntry, SourceFilter};
use translation::Localize;

use super::{ScreenBuilder, View};
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Control, Input, Part, Row},
};

const FILTERS: &[(&str, &str)] = &[
    ("", "all"),
    ("unapproved", "unapproved"),
    ("failing", "failing"),
    ("approved", "approved"),
    ("paused", "paused"),
    ("retired", "retired"),
];

pub fn filter(name: &str) -> Option<SourceFilter> {
    match name {
        "" => Some(SourceFilter::All),
        "failing" => Some(SourceFilter::Failing),
        state => state.parse().ok().map(SourceFilter::In),
    }
}

impl View<'_> {
    pub(super) async fn sources(&self, filter: SourceFilter) -> Result<Vec<Part>, Problem> {
        let (builder, page) =
            (self.builder, self.session.sources(filter, &self.address.search).await?);
        let row = |source: SourceEntry| {
            let name = Cell::new(&source.url)
                .linked(builder.href(&format!("source/{}", source.id)))
                .noted(builder.of("kind", source.kind.code()));
            let cells = vec![name, builder.source_state(&source), builder.health(&source)];
            Row::new(source.id, cells, vec![builder.next_step(&source)]).versioned(&source.version)
        };
        let url = builder.input(FormField::Url, Control::Verbatim, "");
        let mut kind = builder.kind_input(String::new());
        kind.choices.insert(0, (String::new(), builder.say("kind-by-address")));
        let add =
            builder.asking(builder.tool(StaffAction::AddSource).primary(), "", vec![url, kind]);
        Ok(vec![
            Part::Tools(vec![add, builder.import(StaffAction::ImportSources)], Vec::new()),
            self.search_bar(FILTERS),
            Part::Table(self.table(&["address", "state", "last-read", "actions"], page, row)),
        ])
    }
}

impl ScreenBuilder<'_> {
    pub(super) fn kind_input(self, value: String) -> Input {
        let kinds =
            SourceKind::ALL.iter().map(|it| (it.code().to_owned(), self.of("kind", it.code())));
        Input { choices: kinds.collect(), ..self.input(FormField::Kind, Control::List, value) }
    }

    pub(super) fn next_step(self, source: &SourceEntry) -> ActionButton {
        match source.state {
            SourceState::Approved => self.button(StaffAction::PauseSource, source.id).keyed('p'),
            _ => {
                let approve = self.button(StaffAction::ApproveSource, source.id).keyed('a');
                self.asking(approve, &source.url, Vec::new())
            }
        }
    }

    pub(super) fn source_state(self, source: &SourceEntry) -> Cell {
        let tone = if source.state == SourceState::Approved { Tone::Good } else { Tone::Neutral };
        let next = |time| self.with("next-read", [("time", self.local_time(time))]);
        Cell::badge(tone, self.of("source", source.state.code())).noted(source.next_read.map(next))
    }

    /// The latest read of either kind, with what still stands against the one on schedule.
    pub(super) fn health(self, source: &SourceEntry) -> Cell {
        if source.is_blocklisted {
            return Cell::badge(Tone::Neutral, self.of("outcome", "listed"));
        }
        let Some(latest) = source.later_read.as_ref().or(source.last_read.as_ref()) else {
            return Cell::new(self.say("never-read"));
        };
        let outcome = |it: &ReadEntry| self.outcome(it.outcome, it.status, it.left_for.as_deref());
        let summary = [("time", self.time(latest.at).text), ("deals", self.0.number(latest.deals))];
        let mut lines = vec![self.with("read-summary", summary)];
        if latest.by_hand {
            lines[0] += &format!(" · {}", self.say("by-hand"));
        }
        let scheduled = source.last_read.as_ref().filter(|_| latest.by_hand && !source.is_repaired);
        let failure = scheduled.map(outcome).filter(|it| it.tone == Some(Tone::Bad));
        lines.extend(failure.map(|it| self.with("on-schedule", [("outcome", it.text)])));
        lines.extend(source.dried_up.then(|| self.say("dried-up")));
        lines.extend(source.doubts.iter().map(|doubt| doubt.localize(self.0)));
        let cell = outcome(latest).noted(lines.join("\n"));
        if lines.len() > 1 { Cell { tone: Some(Tone::Bad), ..cell } } else { cell }
    }

    pub(super) fn outcome(
        self,
        outcome: Option<ReadOutcome>,
        status: Option<u16>,
        left_for: Option<&str>,
    ) -> Cell {
        let Some(outcome) = outcome else { return Cell::new(self.say("reading")) };
        let mut text = self.of("outcome", outcome.code());
        let status = status.filter(|status| *status >= 400).map(|status| status.to_string());
        if let Some(detail) = status.as_deref().or(left_for) {
            text += &format!(" ({detail})");
        }
        let tone = if ReadOutcome::SOUND.contains(&outcome) { Tone::Good } else { Tone::Bad };
        Cell::badge(tone, text)
    }

    /// How many products were read, against the total that the shop states.
    pub(super) fn coverage(self, products: usize, stated_total: Option<u32>) -> String {
        let count = self.0.number(products);
        match stated_total {
            Some(total) => {
                self.with("of-stated", [("count", count), ("total", self.0.number(total))])
            }
            None => count,
        }
    }

    /// Each says what to do about it.
    pub(super) fn warnings(self, outcome: Option<ReadOutcome>, doubts: &[Doubt]) -> Vec<Part> {
        let cut = (outcome == Some(ReadOutcome::Cut)).then(|| self.say("cut-advice"));
        let doubts = doubts.iter().map(|doubt| doubt.localize(self.0));
        cut.into_iter().chain(doubts).map(|text| Part::Notice(Tone::Bad, text)).collect()
    }
}
