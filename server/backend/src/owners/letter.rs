//! The mail that owners' requests cause, as it waits in the outbox.

use contract::domain::Domain;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename_all = "snake_case")]
pub(crate) enum OwnerLetter {
    /// The link that proves a domain, for either purpose.
    OwnerLink {
        request: i64,
    },
    /// The domain is listed. `reply` is a person's own words, if one decided and added any.
    Listed {
        domain: Domain,
        reply: Option<String>,
    },
    Declined {
        domain: Domain,
        reply: Option<String>,
    },
    /// A person's answer to a note.
    NoteAnswered {
        domain: Domain,
        reply: String,
    },
    /// For staff.
    RequestsWaiting,
}
