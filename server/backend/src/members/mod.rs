//! People with an account, and what they keep and send in.

pub mod accounts;
pub mod saved_searches;
pub mod submissions;

/// Held by whatever adds, settles or erases submissions, so that caps and duplicates are exact.
const SUBMISSIONS_LOCK: &str = "submissions";
