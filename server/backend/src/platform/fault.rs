//! Failures that are ours, on their way to a visitor.

use contract::problem::Problem;

/// Logs the cause and returns a code that reveals nothing of it.
pub(crate) fn fault(cause: impl std::error::Error) -> Problem {
    tracing::error!(%cause, "a request failed");
    Problem::Unavailable
}
