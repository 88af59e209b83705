//! The audit log: who did what to which thing, with its old and new values.

use std::collections::BTreeMap;
use translation::Localize;

use contract::{
    moderation::{Attribute, StaffAction, ValueChange},
    problem::Problem,
};
use jiff::Timestamp;
use service::staff::{AuditEntry, Subject};

use super::View;
use crate::moderation::screen::{Cell, Part, Row};

impl View<'_> {
    pub(super) async fn audit_log(&self) -> Result<Vec<Part>, Problem> {
        let page = self.session.audit_log(&self.address.search).await?;
        let table = self.table(&["time", "by", "action", "subject"], page, |it| self.entry(it));
        Ok(vec![self.search_bar(&[]), Part::Table(table)])
    }

    fn entry(&self, entry: AuditEntry) -> Row {
        let builder = self.builder;
        let action = match entry.action.parse::<StaffAction>() {
            Ok(known) => Cell::new(builder.0.get(&known.message("done"))),
            Err(_) => Cell::new(entry.action),
        };
        let mut lines = Vec::from_iter(
            entry.changes.iter().map(|change| self.readable(change).localize(builder.0)),
        );
        let is_new = |reason: &String| entry.changes.iter().all(|change| change.new != *reason);
        lines.extend(entry.reason.filter(is_new).map(|reason| self.with_local_times(&reason)));
        let subject = Cell {
            href: entry.about.and_then(|subject| self.page_of(subject)),
            ..Cell::new(entry.subject).noted((!lines.is_empty()).then(|| lines.join("\n")))
        };
        let undo = entry.can_be_undone.then(|| builder.button(StaffAction::UndoDecision, entry.id));
        let cells = vec![builder.time(entry.at), Cell::new(entry.actor), action, subject];
        // An entry never changes. Its version only tells the list whose button was pressed.
        let version = format!("entry:{}", entry.id);
        Row::new(entry.id, cells, undo.into_iter().collect()).versioned(&version)
    }

    /// The log stores times in UTC, and a source's selectors and sections as JSON.
    fn readable(&self, change: &ValueChange) -> ValueChange {
        let selector = |(field, css): (String, String)| {
            format!("{} “{css}”", self.builder.of("field", &format!("{field}_selector")))
        };
        let [old, new] = [&change.old, &change.new].map(|stored| match change.attribute {
            Attribute::Selectors => serde_json::from_str::<BTreeMap<String, String>>(stored)
                .map_or(stored.clone(), |all| {
                    Vec::from_iter(all.into_iter().map(selector)).join(", ")
                }),
            Attribute::ExcludedSections => serde_json::from_str::<Vec<String>>(stored)
                .map_or(stored.clone(), |all| all.join(", ")),
            Attribute::EndsOn => {
                stored.parse().map_or(stored.clone(), |day| self.builder.0.date(day))
            }
            _ => self.with_local_times(stored),
        });
        ValueChange { attribute: change.attribute, old, new }
    }

    fn with_local_times(&self, stored: &str) -> String {
        let local = |part: &str| match part.parse::<Timestamp>() {
            Ok(time) => self.builder.local_time(time.into()),
            Err(_) => part.to_owned(),
        };
        Vec::from_iter(stored.split(" · ").map(local)).join(" · ")
    }

    /// `None` if the viewer may not open it.
    fn page_of(&self, subject: Subject) -> Option<String> {
        let is_admin = self.session.is_admin();
        Some(self.builder.href(&match subject {
            Subject::Deal(id) => format!("deal/{id}"),
            Subject::Source(id) => format!("source/{id}"),
            Subject::Request(id) => format!("requests/decided?after={}", id + 1),
            Subject::BlocklistEntry(domain) => format!("list?q={domain}"),
            Subject::Takedown(domain) => format!("takedowns?q={domain}"),
            Subject::Template(_) => "requests/templates".to_owned(),
            Subject::Account(id) if is_admin => format!("admin?after={}", id + 1),
            Subject::Fetching if is_admin => "admin".to_owned(),
            Subject::Account(_) | Subject::Fetching => return None,
        }))
    }
}
