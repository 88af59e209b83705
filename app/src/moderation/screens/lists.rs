//! The do-not-fetch list and the takedowns.

use contract::{
    moderation::{FormField, StaffAction},
    problem::Problem,
};
use service::staff::DomainEntry;

use super::View;
use crate::moderation::screen::{ActionButton, Cell, Control, Part, Row};

pub const BLOCKLIST_CSV_PATH: &str = "/api/moderation/blocklist.csv";

impl View<'_> {
    pub(super) async fn blocklist(&self) -> Result<Vec<Part>, Problem> {
        let (builder, page) = (self.builder, self.session.blocklist(&self.address.search).await?);
        let row = |DomainEntry { version, domain, since, by_owner }| {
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
            .versioned(&version)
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
        let row = |DomainEntry { version, domain, since, .. }| {
            let name = domain.spelled_out();
            let lift = builder.asking(
                builder.button(StaffAction::LiftTakedown, &domain),
                &name,
                Vec::new(),
            );
            Row::new(domain, vec![Cell::new(name), builder.time(since)], vec![lift])
                .versioned(&version)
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
}
