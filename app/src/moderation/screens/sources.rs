//! The list of sources.

use contract::{
    crawl::{ReadOutcome, SourceState},
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use service::staff::{ReadEntry, SourceEntry, SourceFilter};

use super::{ScreenBuilder, View};
use crate::{
    layout::Tone,
    moderation::screen::{ActionButton, Cell, Control, Part, Row},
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
            let name =
                Cell::new(&source.url).linked(builder.href(&format!("source/{}", source.id)));
            let cells = vec![name, builder.source_state(&source), builder.health(&source)];
            Row::new(source.id, cells, vec![builder.next_step(&source)])
        };
        let url = builder.input(FormField::Url, Control::Verbatim, "");
        let add = builder.asking(builder.tool(StaffAction::AddSource).primary(), "", vec![url]);
        Ok(vec![
            Part::Tools(vec![add, builder.import(StaffAction::ImportSources)], Vec::new()),
            self.search_bar(FILTERS),
            Part::Table(self.table(&["address", "state", "last-read", "actions"], page, row)),
        ])
    }
}

impl ScreenBuilder {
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
        let next = |time| self.with("next-read", [("time", self.0.date_and_time(time))]);
        Cell::badge(tone, self.of("source", source.state.code())).noted(source.next_read.map(next))
    }

    pub(super) fn health(self, source: &SourceEntry) -> Cell {
        let Some(read) = source.last_read else { return Cell::new(self.say("never-read")) };
        let mut note = self.with(
            "read-summary",
            [("time", self.0.date_and_time(read.at)), ("deals", self.0.number(read.deals))],
        );
        if source.dried_up {
            note += &format!("\n{}", self.say("dried-up"));
        }
        let outcome = self.outcome(read.outcome, read.status).noted(note);
        if source.dried_up { Cell { tone: Some(Tone::Bad), ..outcome } } else { outcome }
    }

    pub(super) fn outcome(self, outcome: Option<ReadOutcome>, status: Option<u16>) -> Cell {
        let Some(outcome) = outcome else { return Cell::new(self.say("reading")) };
        let mut text = self.of("outcome", outcome.code());
        if let Some(status) = status.filter(|status| *status >= 400) {
            text += &format!(" ({status})");
        }
        Cell::badge(if ReadEntry::SOUND.contains(&outcome) { Tone::Good } else { Tone::Bad }, text)
    }
}
