//! What holds right now for a domain, and for the mail about a request.

use serde::{Deserialize, Serialize};

use model::{code::stored_codes, domain::Domain, time::Utc};

/// Everything that we say about a domain, to its owner or to staff, is worded from this.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DomainState {
    #[serde(rename = "listed")]
    pub blocklisted: Option<BlocklistEntry>,
    /// The domain above the entry, where one owner can hold it. No entry covers that one.
    #[serde(rename = "unlisted_parent")]
    pub parent_not_blocklisted: Option<Domain>,
    /// The widest takedown that covers the domain.
    pub takedown: Option<Domain>,
    /// Those in our lists, subdomains included.
    pub shown_deals: u64,
    /// The request that this was read for has a note that staff have yet to answer.
    #[serde(default)]
    pub note_waits: bool,
}

/// The entry of the do-not-fetch list that covers a domain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlocklistEntry {
    pub domain: Domain,
    pub since: Utc,
}

stored_codes! {
    MailState {
        Queued = "queued",
        /// An attempt has failed, and more will follow.
        Delayed = "delayed",
        /// A mail server has taken it.
        Sent = "sent",
        /// The recipient was refused for good.
        Bounced = "bounced",
        /// No attempt succeeded in [`super::MAIL_PATIENCE`].
        GivenUp = "given_up",
    }
}

impl MailState {
    pub const fn has_failed(self) -> bool {
        matches!(self, Self::Bounced | Self::GivenUp)
    }
}
