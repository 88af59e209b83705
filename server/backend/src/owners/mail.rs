//! The mail that owners' requests cause, as it waits in the outbox.

use model::domain::Domain;
use serde::{Deserialize, Serialize};

#[derive(PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "letter", rename_all = "snake_case")]
pub(crate) enum OwnerMail {
    /// The link that proves a domain, for any purpose.
    OwnerLink {
        request: i64,
    },
    #[serde(rename = "listed")]
    Blocklisted(OwnerReply),
    Declined(OwnerReply),
    /// A person's answer to a note.
    NoteAnswered(OwnerReply),
    InquiryReceived {
        request: i64,
    },
    InquiryDecided(OwnerReply),
    /// For staff.
    RequestsWaiting,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnerReply {
    pub request: i64,
    pub domain: Domain,
    /// A person's own words, if one decided and added any.
    pub reply: Option<String>,
}

impl OwnerMail {
    pub fn request(&self) -> Option<i64> {
        match self {
            Self::OwnerLink { request } | Self::InquiryReceived { request } => Some(*request),
            Self::Blocklisted(reply)
            | Self::Declined(reply)
            | Self::NoteAnswered(reply)
            | Self::InquiryDecided(reply) => Some(reply.request),
            Self::RequestsWaiting => None,
        }
    }
}
