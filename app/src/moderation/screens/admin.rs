//! Accounts, and the switches that only an admin may touch.

use contract::{
    account::Role,
    moderation::{Blank, Deed, MemberEntry},
    problem::Problem,
};

use super::View;
use crate::{
    layout::Tone,
    moderation::screen::{Cell, Control, Input, Part, Row},
};

impl View<'_> {
    pub(super) async fn admin(&self) -> Result<Vec<Part>, Problem> {
        let (pen, admin) = (self.pen, self.desk.admin()?);
        let page = admin.accounts(self.place.shelf == "staff", &self.place.search).await?;
        let fetching = match self.counts.paused_since {
            Some(_) => pen.tool(Deed::ResumeFetching).primary(),
            None => pen.asking(pen.tool(Deed::PauseFetching), "", Vec::new()),
        };
        let table =
            self.table(&["email", "role", "since", "commands"], page, |row| self.member(row));
        Ok(vec![
            Part::Tools(vec![fetching, pen.tool(Deed::TestMail)], Vec::new()),
            Part::Heading(pen.say("accounts")),
            self.finder(&[("", "all"), ("staff", "staff")]),
            Part::Table(table),
        ])
    }

    fn member(&self, MemberEntry { account, since, banned, is_own }: MemberEntry) -> Row {
        let (pen, email) = (self.pen, account.email.to_string());
        let roles = [Role::Visitor, Role::Moderator, Role::Admin];
        let roles = roles.map(|role| (role.to_string(), pen.of("role", role.name()))).into();
        let role =
            Input { choices: roles, ..pen.input(Blank::Role, Control::List, account.role.name()) };
        let reason = pen.input(Blank::Reason, Control::Line, "");
        let command = |deed| pen.command(deed, account.id);
        let role_name = pen.of("role", account.role.name());
        let (standing, commands) = match (is_own, banned) {
            (true, _) => (Cell::new(role_name), Vec::new()),
            (_, true) => (
                Cell::badge(Tone::Bad, pen.say("banned")).noted(role_name),
                vec![command(Deed::Unban)],
            ),
            _ => {
                let set_role = pen.asking(command(Deed::SetRole), &email, vec![role]);
                (
                    Cell::new(role_name),
                    vec![set_role, pen.asking(command(Deed::Ban), &email, vec![reason])],
                )
            }
        };
        let name = Cell::new(email).noted(format!("#{}", account.id));
        Row::new(account.id, vec![name, standing, pen.time(since)], commands)
    }
}
