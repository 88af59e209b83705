//! The first view: what waits, and what is going wrong.

use contract::{mail::UNDELIVERED_RECORD, opt_out::RequestState, problem::Problem};
use model::{crawl::ResponseClass, time::Utc};
use service::staff::{ClosedHost, Period, StuckMail, UndeliveredMail};

use super::View;
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Part, Row, Tile},
};

impl View<'_> {
    pub(super) async fn overview(&self) -> Result<Vec<Part>, Problem> {
        let unfilled = crate::back_end::back_end().site_pages.unfilled.join(", ");
        let (builder, now, overview) =
            (self.builder, self.counts.now, self.session.overview().await?);
        let queues = [
            ("requests", "requests"),
            ("deals", "deals"),
            ("reports", "reports"),
            ("sources", "sources/unapproved"),
        ];
        let waiting = queues.map(|(section, path)| {
            let backlog = self.backlog(section);
            let oldest = |since| builder.with("oldest", [("span", builder.span(since, now))]);
            Tile {
                label: builder.of("tile", section),
                figure: builder.0.number(backlog.count),
                note: backlog.since.map_or_else(|| builder.say("none-waiting"), oldest),
                href: Some(builder.href(path)),
                is_alarming: false,
            }
        });
        let trouble = |name: &str, count: u64| Tile {
            label: builder.of("tile", name),
            figure: builder.0.number(count),
            note: builder.say(if count == 0 { "all-well" } else { "needs-look" }),
            href: (name == "failing").then(|| builder.href("sources/failing")),
            is_alarming: count > 0,
        };
        let wake = Tile {
            label: builder.of("tile", "wake"),
            figure: builder.clock(overview.next_wake),
            note: builder.with("due", [("count", builder.0.number(overview.due_sources))]),
            href: None,
            is_alarming: false,
        };
        let mut parts = vec![
            Part::Heading(builder.say("waiting")),
            Part::Tiles(waiting.into()),
            Part::Heading(builder.say("machinery")),
            Part::Tiles(vec![
                trouble("failing", overview.failing_sources),
                trouble("closed", overview.closed_hosts.total),
                trouble("mail", overview.stuck_mail.total + overview.undelivered_mail.total),
                wake,
            ]),
        ];
        if !unfilled.is_empty() {
            let text = builder.with("unfilled", [("settings", unfilled)]);
            parts.insert(0, Part::Notice(Tone::Neutral, text));
        }
        let answers: Vec<_> =
            ResponseClass::ALL.iter().map(|kind| builder.of("answer", kind.code())).collect();
        let sent = builder.chart("chart-sent", &answers, &bars(&overview.sent, ResponseClass::ALL));
        parts.push(sent.unwrap_or_else(|| Part::Text(builder.say("none-sent"))));
        // Only an inquiry is accepted.
        let states = RequestState::ALL.iter().copied().filter(|it| *it != RequestState::Accepted);
        let states = &Vec::from_iter(states);
        let names: Vec<_> =
            states.iter().map(|state| builder.of("request", state.code())).collect();
        parts.extend(builder.chart("chart-received", &names, &bars(&overview.received, states)));

        let closed = |(index, ClosedHost { host, closure, until }): (usize, _)| {
            let why =
                builder.of("outcome", closure.map_or("host_resting", |closure| closure.code()));
            let cells = vec![Cell::new(host), Cell::new(why), builder.time(until)];
            Row::new(format!("host-{index}"), cells, Vec::new())
        };
        let stuck = |(index, StuckMail { since, recipient, error }): (usize, _)| {
            let cells = vec![Cell::new(recipient), builder.time(since), Cell::new(error)];
            Row::new(format!("mail-{index}"), cells, Vec::new())
        };
        let undelivered = |(index, mail): (usize, UndeliveredMail)| {
            let mut recipient = Cell::new(&mail.recipient);
            if let Some(is_decided) = mail.request_is_decided {
                let list = if is_decided { "requests/decided" } else { "requests" };
                let search: String =
                    url::form_urlencoded::byte_serialize(mail.recipient.as_bytes()).collect();
                recipient = recipient.linked(builder.href(&format!("{list}?q={search}")));
            }
            let reason = Cell::new(builder.of("mail", mail.failure.code())).noted(mail.error);
            Row::new(
                format!("undelivered-{index}"),
                vec![recipient, builder.time(mail.at), reason],
                Vec::new(),
            )
        };
        let undelivered = overview.undelivered_mail.first.into_iter().enumerate().map(undelivered);
        let period = [("period", builder.0.duration(UNDELIVERED_RECORD))];
        let closed = overview.closed_hosts.first.into_iter().enumerate().map(closed);
        let stuck = overview.stuck_mail.first.into_iter().enumerate().map(stuck);
        for table in [
            builder.table(builder.of("tile", "closed"), &["host", "reason", "until"], closed),
            builder.table(builder.say("stuck-mail"), &["email", "since", "reason"], stuck),
            builder.table(
                builder.with("undelivered-mail", period),
                &["email", "time", "reason"],
                undelivered,
            ),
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
