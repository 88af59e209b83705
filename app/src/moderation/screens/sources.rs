//! The list of sources.

use contract::{
    crawl::{ReadOutcome, SourceState},
    moderation::{Blank, Deed, ReadEntry, SourceEntry, SourceShelf},
    problem::Problem,
};

use super::{Pen, View};
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Command, Control, Part, Row},
};

const SHELVES: &[(&str, &str)] = &[
    ("", "all"),
    ("unapproved", "unapproved"),
    ("failing", "failing"),
    ("approved", "approved"),
    ("paused", "paused"),
    ("retired", "retired"),
];

pub fn shelf(name: &str) -> Option<SourceShelf> {
    match name {
        "" => Some(SourceShelf::All),
        "failing" => Some(SourceShelf::Failing),
        state => state.parse().ok().map(SourceShelf::In),
    }
}

impl View<'_> {
    pub(super) async fn sources(&self, shelf: SourceShelf) -> Result<Vec<Part>, Problem> {
        let (pen, page) = (self.pen, self.desk.sources(shelf, &self.place.search).await?);
        let row = |source: SourceEntry| {
            let name = Cell::new(&source.url).linked(pen.href(&format!("source/{}", source.id)));
            let cells = vec![name, pen.source_state(&source), pen.health(&source)];
            Row::new(source.id, cells, vec![pen.next_step(&source)])
        };
        let url = pen.input(Blank::Url, Control::Verbatim, "");
        let add = pen.asking(pen.tool(Deed::AddSource).primary(), "", vec![url]);
        Ok(vec![
            Part::Tools(vec![add, pen.import(Deed::ImportSources)], Vec::new()),
            self.finder(SHELVES),
            Part::Table(self.table(&["address", "state", "last-read", "commands"], page, row)),
        ])
    }
}

impl Pen {
    pub(super) fn next_step(self, source: &SourceEntry) -> Command {
        match source.state {
            SourceState::Approved => self.command(Deed::PauseSource, source.id).keyed('p'),
            _ => {
                let approve = self.command(Deed::ApproveSource, source.id).keyed('a');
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
