//! A feed that staff load from a file: its limits, and what can be wrong with it.

use serde::{Deserialize, Serialize};

use crate::code::codes;

/// Of a table or of an XML feed. Each variant of a product is a row.
pub const FILE_ROWS: u64 = 5_000_000;
pub const ROW_BYTES: usize = 500_000;
/// Of a file that is uploaded or piped in, and so has to be kept on disk while it is loaded.
pub const FILE_BYTES: u64 = 4_000_000_000;

const EXCERPT_CHARACTERS: usize = 80;

codes! {
    /// Each is worded by the message `staff-feed-{code}`.
    FeedErrorKind {
        NotAFeed = "not_a_feed",
        Cut = "cut",
        Damaged = "damaged",
        EndlessRow = "endless_row",
        TooManyRows = "too_many_rows",
        /// It has no title or no price, or more cells than the header.
        WrongRow = "wrong_row",
        Encoding = "encoding",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FeedError {
    pub kind: FeedErrorKind,
    /// From 1, after unpacking.
    pub line: u64,
    /// The start of what stands there.
    pub excerpt: String,
}

impl FeedError {
    pub fn new(kind: FeedErrorKind, line: u64, text: &str) -> Self {
        let plain = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
        Self { kind, line, excerpt: plain.take(EXCERPT_CHARACTERS).collect() }
    }
}

/// What a file has been found to hold, so far or in the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FeedReport {
    pub rows: u64,
    pub products: u64,
    /// Those that the file calls reduced.
    pub reduced: u64,
    /// Those that are left out, because the source is not tied to the shop behind their links.
    pub untied: u64,
    pub wrong_rows: u64,
    /// The first few wrong rows, and whatever stopped the reading.
    pub errors: Vec<FeedError>,
    /// The products that are stored.
    pub loaded: u64,
}
