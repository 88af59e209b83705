//! Whoever runs this site.

use serde::{Deserialize, Serialize};

/// As the legal page and our mail name them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Operator {
    pub name: String,
    /// Where a person reads mail.
    pub contact: String,
}
