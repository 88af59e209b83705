//! Searches that a member keeps, to be told by mail of new deals.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::search::Search;
use model::code::codes;

/// The least time between two digests of one search.
pub const DIGEST_EVERY: Duration = Duration::from_hours(24);
/// A price must fall by this many percent to be worth another mail.
pub const LEAST_FALL: u32 = 3;
/// A POST here with a digest's `token` stops that digest. A GET leads to the page that asks first.
pub const UNSUBSCRIBE_PATH: &str = "/unsubscribe";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSearch {
    pub id: i64,
    pub search: Search,
    pub mails: bool,
}

codes! {
    /// To a saved search or a watch.
    AlertChange {
        StopMail = "stop_mail",
        ResumeMail = "resume_mail",
        Delete = "delete",
    }
}
