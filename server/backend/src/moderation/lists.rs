//! Searching the do-not-fetch list, the takedowns and the audit log.

use contract::{
    domain::Domain,
    language::Language,
    moderation::{AuditEntry, Deed, DomainEntry, Page, Search},
    words::Words,
};
use sea_orm::DbErr;

use super::{
    Office,
    query::{Order, Query, each},
};

pub(super) const BLOCKLIST: &str =
    "SELECT domain, listed_at AS since, listed_by = 'owner' AS by_owner FROM blocklist";
pub(super) const TAKEDOWNS: &str = "SELECT domain, since, FALSE AS by_owner FROM takedowns";

impl Office {
    /// A search for a whole name or a pasted address also finds the entries that cover it.
    pub(super) async fn domains(
        &self,
        table: &str,
        search: &Search,
    ) -> Result<Page<DomainEntry>, DbErr> {
        let mut query = Query::new(format!("{table} WHERE TRUE"));
        query = match search.text.parse::<Domain>() {
            Ok(name) => {
                let covers = "'.' || ? LIKE '%.' || domain OR domain LIKE '%' || ? || '%'";
                query.and(covers, name.as_str())
            }
            Err(_) => query.matching("domain", &search.text),
        };
        if let Some(after) = search.after.as_deref().and_then(|name| Domain::from_name(name).ok()) {
            query = query.and("domain > ?", after.as_str());
        }
        let page = query.then("ORDER BY domain").page(self.database(), |row| row.get("domain"));
        each(page.await?, |row| {
            let (since, by_owner) = (row.time("since")?, row.get("by_owner")?);
            Ok(DomainEntry { domain: row.parsed("domain")?, since, by_owner })
        })
    }

    pub(super) async fn audit_log(&self, search: &Search) -> Result<Page<AuditEntry>, DbErr> {
        let haystack = "actor || ' ' || action || ' ' || subject || ' ' || coalesce(reason, '')";
        let query = Query::new("SELECT * FROM audit_log WHERE TRUE");
        let query = query.matching_or(haystack, &search.text, action_is_worded_with);
        each(query.page_by_id(self.database(), "id", Order::NewestFirst, search).await?, |row| {
            Ok(AuditEntry {
                id: row.get("id")?,
                at: row.time("at")?,
                actor: row.get("actor")?,
                action: row.get("action")?,
                subject: row.get("subject")?,
                reason: row.get("reason")?,
            })
        })
    }
}

/// The log stores an action's code, and staff search by the words that they see for it.
fn action_is_worded_with(word: &str) -> String {
    let word = word.to_lowercase();
    let says_it = |deed: &Deed| {
        let done = |language| Words(language).get(&deed.message("done")).to_lowercase();
        Language::ALL.into_iter().any(|language| done(language).contains(&word))
    };
    let codes: Vec<_> = Deed::ALL.iter().copied().filter(says_it).map(Deed::code).collect();
    format!("action IN ('{}')", codes.join("', '"))
}
