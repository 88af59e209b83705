//! The do-not-fetch list, the takedowns and the audit log.

use contract::{
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use service::staff::{AuditEntry, DomainEntry};

use super::View;
use crate::moderation::screen::{ActionButton, Cell, Control, Part, Row};

pub const BLOCKLIST_CSV_PATH: &str = "/api/moderation/blocklist.csv";

impl View<'_> {
    pub(super) async fn blocklist(&self) -> Result<Vec<Part>, Problem> {
        let (builder, page) = (self.builder, self.session.blocklist(&self.address.search).await?);
        let row = |DomainEntry { domain, since, by_owner }| {
            let (name, by) = (domain.spelled_out(), if by_owner { "by-owner" } else { "by-staff" });
            let reason = builder.input(FormField::Reason, Control::Line, "");
            let remove = builder.asking(
                builder.button(StaffAction::RemoveFromBlocklist, &domain).keyed('r'),
                &name,
                vec![reason],
            );
            Row::new(
                domain,
                vec![Cell::new(name), builder.time(since), Cell::new(builder.say(by))],
                vec![remove],
            )
        };
        let tools = vec![
            self.for_a_domain(StaffAction::AddToBlocklist),
            builder.import(StaffAction::ImportBlocklist),
        ];
        Ok(vec![
            Part::Tools(tools, vec![builder.link("export", BLOCKLIST_CSV_PATH.to_owned())]),
            self.search_bar(&[]),
            Part::Table(self.table(&["domain", "since", "by", "actions"], page, row)),
        ])
    }

    pub(super) async fn takedowns(&self) -> Result<Vec<Part>, Problem> {
        let (builder, page) = (self.builder, self.session.takedowns(&self.address.search).await?);
        let row = |DomainEntry { domain, since, .. }| {
            let name = domain.spelled_out();
            let lift = builder.asking(
                builder.button(StaffAction::LiftTakedown, &domain),
                &name,
                Vec::new(),
            );
            Row::new(domain, vec![Cell::new(name), builder.time(since)], vec![lift])
        };
        Ok(vec![
            Part::Tools(vec![self.for_a_domain(StaffAction::TakeDown)], Vec::new()),
            self.search_bar(&[]),
            Part::Table(self.table(&["domain", "since", "actions"], page, row)),
        ])
    }

    fn for_a_domain(&self, action: StaffAction) -> ActionButton {
        let domain = self.builder.input(FormField::Domain, Control::Verbatim, "");
        self.builder.asking(
            self.builder.tool(action).primary(),
            "",
            vec![domain, self.builder.whole_domain(None)],
        )
    }

    pub(super) async fn audit_log(&self) -> Result<Vec<Part>, Problem> {
        let (builder, page) = (self.builder, self.session.audit_log(&self.address.search).await?);
        let row = |AuditEntry { id, at, actor, action, subject, reason }| {
            let action = match action.parse::<StaffAction>() {
                Ok(known) => Cell::new(builder.0.get(&known.message("done"))).noted(action),
                Err(_) => Cell::new(action),
            };
            let cells =
                vec![builder.time(at), Cell::new(actor), action, Cell::new(subject).noted(reason)];
            Row::new(id, cells, Vec::new())
        };
        let table = self.table(&["time", "by", "action", "subject"], page, row);
        Ok(vec![self.search_bar(&[]), Part::Table(table)])
    }
}
