//! What holds right now for a domain.

use serde::{Deserialize, Serialize};

use model::{domain::Domain, time::Utc};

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
