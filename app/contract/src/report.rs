//! Telling the moderators that something is wrong with a deal.

use crate::code::codes;

/// The longest note that goes with a report.
pub const NOTE_CHARACTERS: usize = 1_000;

codes! {
    /// Each is worded by the message `report-reason-{code}`.
    ReportReason {
        Expired = "expired",
        WrongPrice = "wrong_price",
        BrokenLink = "broken_link",
        Misleading = "misleading",
        Spam = "spam",
        Other = "other",
    }
}
