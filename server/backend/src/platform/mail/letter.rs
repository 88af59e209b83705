//! What waits in the outbox: which mail is meant, not its text. The text is written when it is
//! sent, so a link's token is never stored.

use contract::{account::LinkPurpose, domain::Domain, email::Email};
use serde::{Deserialize, Serialize};

/// Stored as JSON, so a variant's name and fields are part of the data format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "letter", rename_all = "snake_case")]
pub enum Letter {
    /// The link that proves a domain, for either purpose.
    OwnerLink {
        request: i64,
    },
    /// The link to choose a password.
    AccountLink {
        email: Email,
        purpose: LinkPurpose,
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
    /// New deals for a saved search.
    Digest {
        search: i64,
        deals: Vec<i64>,
    },
    /// For staff.
    RequestsWaiting,
}
