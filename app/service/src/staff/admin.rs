//! The rows of the audit log and of the list of accounts.

use contract::{account::Account, moderation::ValueChange};
use model::time::Utc;

use super::snapshot::Subject;

#[derive(Clone, Debug)]
pub struct AuditEntry {
    pub id: i64,
    pub at: Utc,
    pub actor: String,
    pub action: String,
    /// Its name.
    pub subject: String,
    pub about: Option<Subject>,
    pub reason: Option<String>,
    pub changes: Vec<ValueChange>,
    pub can_be_undone: bool,
}

#[derive(Clone, Debug)]
pub struct MemberEntry {
    pub version: String,
    pub account: Account,
    pub since: Utc,
    pub banned: bool,
    pub is_own: bool,
}
