//! The do-not-fetch list, the takedowns and the audit log.

use contract::{
    moderation::{AuditEntry, Blank, Deed, DomainEntry, Upkeep},
    problem::Problem,
};

use super::View;
use crate::moderation::{
    BLOCKLIST_CSV_PATH,
    screen::{Cell, Command, Control, Part, Row},
};

impl View<'_> {
    pub(super) async fn blocklist(&self) -> Result<Vec<Part>, Problem> {
        let (pen, page) = (self.pen, self.desk.blocklist(&self.place.search).await?);
        let row = |DomainEntry { domain, since, by_owner }| {
            let (name, by) = (domain.spelled_out(), if by_owner { "by-owner" } else { "by-staff" });
            let reason = pen.input(Blank::Reason, Control::Line, "");
            let remove =
                pen.asking(pen.command(Deed::Unlist, &domain).keyed('r'), &name, vec![reason]);
            Row::new(
                domain,
                vec![Cell::new(name), pen.time(since), Cell::new(pen.say(by))],
                vec![remove],
            )
        };
        let tools = vec![self.for_a_domain(Deed::List), pen.import(Deed::ImportList)];
        Ok(vec![
            Part::Tools(tools, vec![pen.link("export", BLOCKLIST_CSV_PATH.to_owned())]),
            self.finder(&[]),
            Part::Table(self.table(&["domain", "since", "by", "commands"], page, row)),
        ])
    }

    pub(super) async fn takedowns(&self) -> Result<Vec<Part>, Problem> {
        let (pen, page) = (self.pen, self.desk.takedowns(&self.place.search).await?);
        let row = |DomainEntry { domain, since, .. }| {
            let name = domain.spelled_out();
            let lift = pen.asking(pen.command(Deed::LiftTakedown, &domain), &name, Vec::new());
            Row::new(domain, vec![Cell::new(name), pen.time(since)], vec![lift])
        };
        Ok(vec![
            Part::Tools(vec![self.for_a_domain(Deed::TakeDown)], Vec::new()),
            self.finder(&[]),
            Part::Table(self.table(&["domain", "since", "commands"], page, row)),
        ])
    }

    fn for_a_domain(&self, deed: Deed) -> Command {
        let domain = self.pen.input(Blank::Domain, Control::Verbatim, "");
        self.pen.asking(self.pen.tool(deed).primary(), "", vec![domain])
    }

    pub(super) async fn audit_log(&self) -> Result<Vec<Part>, Problem> {
        let (pen, page) = (self.pen, self.desk.audit_log(&self.place.search).await?);
        let row = |AuditEntry { id, at, actor, action, subject, reason }| {
            let message = action.parse::<Deed>().map(|deed| deed.message("done"));
            let action = match message.or_else(|_| action.parse().map(Upkeep::message)) {
                Ok(message) => Cell::new(pen.0.get(&message)).noted(action),
                Err(_) => Cell::new(action),
            };
            let cells =
                vec![pen.time(at), Cell::new(actor), action, Cell::new(subject).noted(reason)];
            Row::new(id, cells, Vec::new())
        };
        let table = self.table(&["time", "by", "action", "subject"], page, row);
        Ok(vec![self.finder(&[]), Part::Table(table)])
    }
}
