//! What a shop's owner can do: stop the crawler, follow that request, and see what we sent.

mod confirm;
mod domain_field;
mod forecast;
mod record;
mod request;
mod standing;
mod status;

pub use confirm::ConfirmPage;
use contract::{domain::Domain, email::Email, flaw::Flaw};
pub use record::{RECORD_CSV_PATH, RecordOrForm};
pub use request::StopForm;
pub use status::StatusPage;

fn check_domain(typed: &str) -> Option<Flaw> {
    typed.parse::<Domain>().err().map(Flaw::from)
}

fn check_email(typed: &str) -> Option<Flaw> {
    typed.parse::<Email>().err().map(Flaw::from)
}
