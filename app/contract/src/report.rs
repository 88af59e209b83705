//! Telling the moderators that something is wrong with a deal.

use crate::{field_error::FieldError, problem::Problem};
use model::code::stored_codes;

/// The longest note that goes with a report.
pub const NOTE_CHARACTERS: usize = 1_000;
stored_codes! {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub reason: ReportReason,
    pub note: Option<String>,
}

impl Report {
    /// From the form's fields `reason` and `note`.
    pub fn parse(reason: &str, note: &str) -> Result<Self, Problem> {
        let reason =
            reason.parse().map_err(|_| Problem::in_field("reason", FieldError::Missing))?;
        match parse_note(note).map_err(|field_error| Problem::in_field("note", field_error))? {
            None if reason == ReportReason::Other => {
                Err(Problem::in_field("note", FieldError::Missing))
            }
            note => Ok(Self { reason, note }),
        }
    }
}

pub fn parse_note(typed: &str) -> Result<Option<String>, FieldError> {
    let note: String = typed.trim().chars().filter(|&c| !matches!(c, '\0' | '\r')).collect();
    if note.chars().count() > NOTE_CHARACTERS {
        return Err(FieldError::TooLong { most: NOTE_CHARACTERS });
    }
    Ok(Some(note).filter(|note| !note.is_empty()))
}
