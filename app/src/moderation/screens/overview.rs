//! The first view: what waits, and what is going wrong.

use contract::{
    moderation::{Answer, ClosedHost, Period, RequestState, StuckMail},
    problem::Problem,
    time::Utc,
};

use super::View;
use crate::moderation::screen::{Cell, Part, Row, Tile};

impl View<'_> {
    pub(super) async fn overview(&self) -> Result<Vec<Part>, Problem> {
        let (pen, now, overview) = (self.pen, self.counts.now, self.desk.overview().await?);
        let queues = [
            ("requests", "requests"),
            ("deals", "deals"),
            ("reports", "reports"),
            ("sources", "sources/unapproved"),
        ];
        let waiting = queues.map(|(section, path)| {
            let backlog = self.backlog(section);
            let oldest = |since| pen.with("oldest", [("span", pen.span(since, now))]);
            Tile {
                label: pen.of("tile", section),
                figure: pen.0.number(backlog.count),
                note: backlog.since.map_or_else(|| pen.say("none-waiting"), oldest),
                href: Some(pen.href(path)),
                is_alarming: false,
            }
        });
        let trouble = |name: &str, count: u64| Tile {
            label: pen.of("tile", name),
            figure: pen.0.number(count),
            note: pen.say(if count == 0 { "all-well" } else { "needs-look" }),
            href: (name == "failing").then(|| pen.href("sources/failing")),
            is_alarming: count > 0,
        };
        let wake = Tile {
            label: pen.of("tile", "wake"),
            figure: format!("{} UTC", overview.next_wake.civil().strftime("%H:%M")),
            note: pen.with("due", [("count", pen.0.number(overview.due_sources))]),
            href: None,
            is_alarming: false,
        };
        let mut parts = vec![
            Part::Heading(pen.say("waiting")),
            Part::Tiles(waiting.into()),
            Part::Heading(pen.say("machinery")),
            Part::Tiles(vec![
                trouble("failing", overview.failing_sources),
                trouble("closed", overview.closed_hosts.total),
                trouble("mail", overview.stuck_mail.total),
                wake,
            ]),
        ];
        let answers: Vec<_> =
            Answer::ALL.iter().map(|kind| pen.of("answer", kind.code())).collect();
        let sent = pen.chart("chart-sent", &answers, &bars(&overview.sent, Answer::ALL));
        parts.push(sent.unwrap_or_else(|| Part::Text(pen.say("none-sent"))));
        let states = RequestState::ALL;
        let names: Vec<_> = states.iter().map(|state| pen.of("request", state.code())).collect();
        parts.extend(pen.chart("chart-received", &names, &bars(&overview.received, states)));

        let closed = |(index, ClosedHost { host, closure, until }): (usize, _)| {
            let why = pen.of("outcome", closure.map_or("host_resting", |closure| closure.code()));
            let cells = vec![Cell::new(host), Cell::new(why), pen.time(until)];
            Row::new(format!("host-{index}"), cells, Vec::new())
        };
        let stuck = |(index, StuckMail { since, recipient, error }): (usize, _)| {
            let cells = vec![Cell::new(recipient), pen.time(since), Cell::new(error)];
            Row::new(format!("mail-{index}"), cells, Vec::new())
        };
        let closed = overview.closed_hosts.first.into_iter().enumerate().map(closed);
        let stuck = overview.stuck_mail.first.into_iter().enumerate().map(stuck);
        for table in [
            pen.table(pen.of("tile", "closed"), &["host", "reason", "until"], closed),
            pen.table(pen.of("tile", "mail"), &["email", "since", "reason"], stuck),
        ] {
            if !table.rows.is_empty() {
                parts.extend([Part::Heading(table.label.clone()), Part::Table(table)]);
            }
        }
        Ok(parts)
    }
}

fn bars<Kind: PartialEq>(periods: &[Period<Kind>], kinds: &[Kind]) -> Vec<(Utc, Vec<u64>)> {
    let bar = |period: &Period<Kind>| {
        let count = |kind| period.counts.iter().find(|(own, _)| own == kind).map_or(0, |own| own.1);
        (period.start, kinds.iter().map(count).collect())
    };
    periods.iter().map(bar).collect()
}
