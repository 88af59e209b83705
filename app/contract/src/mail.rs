//! How far a mail has got, and how long we try.

use std::time::Duration;

use model::code::stored_codes;

/// How long we keep trying to send a mail: about as long as mail servers themselves do.
pub const MAIL_PATIENCE: Duration = Duration::from_hours(5 * 24);

/// How long staff can see a mail that was given up.
pub const UNDELIVERED_RECORD: Duration = Duration::from_hours(7 * 24);

stored_codes! {
    MailState {
        Queued = "queued",
        /// An attempt has failed, and more will follow.
        Delayed = "delayed",
        /// A mail server has taken it.
        Sent = "sent",
        /// The recipient was refused for good.
        Bounced = "bounced",
        /// No attempt succeeded in [`MAIL_PATIENCE`].
        GivenUp = "given_up",
    }
}

impl MailState {
    pub const fn has_failed(self) -> bool {
        matches!(self, Self::Bounced | Self::GivenUp)
    }
}
