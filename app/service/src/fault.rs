//! Internal errors, on their way to a visitor.

use std::{fmt::Display, panic::Location};

use contract::problem::Problem;

/// Logs the cause with the caller's file and line, and returns a code that reveals nothing of it.
///
/// It takes a reference so that it cannot be passed to `map_err`, which would be logged as the
/// caller. Use [`OrFault`] there.
#[track_caller]
pub fn fault(cause: &dyn Display) -> Problem {
    tracing::error!(%cause, at = %Location::caller(), "a request failed");
    Problem::Unavailable
}

pub trait OrFault<T> {
    /// Turns the error into a [`fault`] of the line that calls this.
    fn or_fault(self) -> Result<T, Problem>;
}

impl<T, E: std::error::Error> OrFault<T> for Result<T, E> {
    #[track_caller]
    fn or_fault(self) -> Result<T, Problem> {
        match self {
            Ok(value) => Ok(value),
            Err(cause) => Err(fault(&cause)),
        }
    }
}
