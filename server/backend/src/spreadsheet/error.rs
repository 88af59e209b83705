//! Why a file cannot be read as rows, and the limits that it may be past.

use std::io;

/// Room for millions of rows.
pub const IMPORT_BYTES: usize = 100_000_000;
pub(super) const ROW_BYTES: usize = 1_000_000;
/// How much of a file decides its encoding, its separator and its header.
pub(super) const TOP_BYTES: u64 = 2 * ROW_BYTES as u64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetError {
    #[error("the file is larger than {} MB", IMPORT_BYTES / 1_000_000)]
    TooLarge,
    #[error("this is a workbook or another binary file; save it as CSV")]
    NotText,
    #[error("row {row} opens a quote that is never closed, or is longer than {} MB", ROW_BYTES / 1_000_000)]
    EndlessRow { row: usize },
    #[error("which column has the shops, {:?} or {:?}? Give it the heading \"domain\", or \"url\" for sources", columns[0], columns[1])]
    WhichColumn { columns: [String; 2] },
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
}

impl From<io::Error> for SheetError {
    fn from(error: io::Error) -> Self {
        let ours = error.get_ref().and_then(|cause| cause.downcast_ref::<Self>());
        ours.cloned().unwrap_or_else(|| Self::Unreadable(error.to_string()))
    }
}
