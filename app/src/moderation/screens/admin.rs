//! Accounts, and the switches that only an admin may touch.

use contract::{
    account::Role,
    moderation::{FormField, StaffAction},
    problem::Problem,
    statement::Trigger,
};
use service::staff::MemberEntry;

use super::View;
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Control, Input, Part, Row},
};

impl View<'_> {
    pub(super) async fn admin(&self) -> Result<Vec<Part>, Problem> {
        let builder = self.builder;
        let page =
            self.session.accounts(self.address.filter == "staff", &self.address.search).await?;
        let fetching = match self.counts.paused_since {
            Some(_) => builder.tool(StaffAction::ResumeFetching).primary(),
            None => builder.asking(builder.tool(StaffAction::PauseFetching), "", Vec::new()),
        };
        let fetching = fetching.versioned(&self.counts.fetching_version);
        let table =
            self.table(&["email", "role", "since", "actions"], page, |row| self.member(row));
        Ok(vec![
            Part::Tools(vec![fetching, builder.tool(StaffAction::TestMail)], Vec::new()),
            Part::Heading(builder.say("accounts")),
            self.search_bar(&[("", "all"), ("staff", "staff")]),
            Part::Table(table),
        ])
    }

    fn member(&self, member: MemberEntry) -> Row {
        let MemberEntry { version, account, since, banned, is_own } = member;
        let (builder, email) = (self.builder, account.email.to_string());
        let roles = [Role::Member, Role::Moderator, Role::Admin];
        let roles = roles.map(|role| (role.to_string(), builder.of("role", role.name()))).into();
        let role = Input {
            choices: roles,
            ..builder.input(FormField::Role, Control::List, account.role.name())
        };
        let reason = builder.input(FormField::Reason, Control::Line, "");
        let trigger = builder.list(FormField::Trigger, Trigger::ALL.iter().map(|it| it.code()));
        let statement = vec![reason, builder.ground(), trigger];
        let button = |action| builder.button(action, account.id);
        let role_name = builder.of("role", account.role.name());
        let (state, buttons) = match (is_own, banned) {
            (true, _) => (Cell::new(role_name), Vec::new()),
            (_, true) => (
                Cell::badge(Tone::Bad, builder.say("banned")).noted(role_name),
                vec![button(StaffAction::Unban)],
            ),
            _ => {
                let set_role = builder.asking(button(StaffAction::SetRole), &email, vec![role]);
                (
                    Cell::new(role_name),
                    vec![set_role, builder.asking(button(StaffAction::Ban), &email, statement)],
                )
            }
        };
        let name = Cell::new(email).noted(format!("#{}", account.id));
        Row::new(account.id, vec![name, state, builder.time(since)], buttons).versioned(&version)
    }
}
