//! What staff are shown of a file that they import.

use contract::moderation::SkipReason;

/// What was understood of a file to import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportPreview {
    /// As the file heads them. None for a plain list.
    pub used_columns: Vec<String>,
    pub ignored_columns: Vec<String>,
    /// The first few, as they would be stored.
    pub first_rows: Vec<String>,
    pub rows: u64,
    /// Those that are not there already, each counted once.
    pub new: u64,
    /// They are not among `rows`. Nor are empty rows and the header.
    pub skipped: Vec<SkippedRows>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedRows {
    pub reason: SkipReason,
    pub count: u64,
    /// The numbers of the first few.
    pub first: Vec<u32>,
}

/// The rows of an imported list that had names with `www.`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WwwRows {
    pub widened: u64,
    /// How many leave their wider domain open.
    pub narrow: u64,
    /// The numbers of the first few of those.
    pub first_narrow: Vec<u32>,
}
