//! The job that follows each change of the list.

use jiff::Timestamp;
use model::domain::Domain;
use serde::{Deserialize, Serialize};

use crate::platform::jobs::{Job, Priority};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ListChanged {
    /// The entries that were blocklisted at this time. An import may have millions.
    Added(Timestamp),
    Removed(Domain),
}

impl Job for ListChanged {
    const KIND: &'static str = "blocklist_changed";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}
