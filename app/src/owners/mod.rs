//! What a shop's owner can do: stop the crawler, see what we hold, join, or ask for a correction.
//! Anybody's notice of illegal content takes the same way.

mod confirm;
mod domain_field;
mod forecast;
mod inquiry;
mod inquiry_link;
#[cfg(feature = "ssr")]
mod overview;
mod preview;
#[cfg(feature = "ssr")]
mod preview_report;
mod record;
mod request;
mod request_status;
#[cfg(feature = "ssr")]
mod review;
mod status;

pub use confirm::ConfirmPage;
use contract::field_error::FieldError;
pub use inquiry::{CorrectPage, JoinPage, NoticePage};
use model::{domain::Domain, email::Email};
pub use preview::PreviewPage;
pub use record::{RECORD_CSV_PATH, RecordOrForm};
pub use request::StopForm;
#[cfg(feature = "ssr")]
pub use review::{objection_links, review_notice};
pub use status::StatusPage;

fn check_domain(typed: &str) -> Option<FieldError> {
    typed.parse::<Domain>().err().map(FieldError::from)
}

fn check_email(typed: &str) -> Option<FieldError> {
    typed.parse::<Email>().err().map(FieldError::from)
}
