//! What a shop's owner can ask of us, and how such a request stands.

mod inquiry_wording;
mod state;
mod wording;

use serde::{Deserialize, Serialize};
pub use state::{BlocklistEntry, DomainState};
pub use wording::{Occasion, OwnerText, OwnerWording};

use crate::{
    field_error::FieldError,
    mail::MailState,
    problem::{FieldErrors, Problem},
};
use model::{
    code::{codes, stored_codes},
    domain::Domain,
    email::Email,
    language::Language,
};

pub const NOTE_CHARACTERS: usize = 2_000;
/// A request as the form sends it, checked by the rules that the browser also runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptOutRequest {
    pub purpose: Purpose,
    pub domain: Domain,
    pub email: Email,
    pub note: Option<String>,
    pub language: Language,
    pub scope: Scope,
    /// The same for each press of the button on one loaded page. A script sends none.
    pub page_key: Option<String>,
}

codes! {
    /// What a name with `www.` stands for.
    Scope {
        /// The domain without it.
        Whole = "whole",
        Typed = "typed",
    }
}

/// A name with `www.`, and the domain that it probably stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScopeChoice {
    pub whole: Domain,
    pub typed: Domain,
}

impl ScopeChoice {
    /// `above` is the registrable domain of `typed`.
    pub fn new(typed: &Domain, above: &Domain) -> Option<Self> {
        let whole = typed.without_www().filter(|whole| above.covers(whole))?;
        Some(Self { whole, typed: typed.clone() })
    }

    pub fn of(self, scope: Scope) -> Domain {
        match scope {
            Scope::Whole => self.whole,
            Scope::Typed => self.typed,
        }
    }
}

/// What the page with the button sends.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConfirmForm {
    pub disowns_note: bool,
    /// Without one, the request's own domain is blocklisted.
    pub scope: Option<Scope>,
}

stored_codes! {
    Purpose {
        /// Put the domain on the do-not-fetch list.
        Stop = "stop",
        /// See the record of our requests to it. Lists nothing.
        Record = "record",
        /// Propose a catalogue or a feed as a source.
        Join = "join",
        /// Ask for the correction of a deal's price or verdict.
        Correct = "correct",
        /// Report illegal content. It is open to anybody, and needs no proof.
        Notice = "notice",
    }
}

impl Purpose {
    /// Whether it is that of an [`crate::inquiry::Inquiry`].
    pub const fn is_inquiry(self) -> bool {
        matches!(self, Self::Join | Self::Correct | Self::Notice)
    }

    /// The page with its form, below the language.
    pub const fn form_path(self) -> &'static str {
        match self {
            Self::Stop => "/bot",
            Self::Record => "/bot/record",
            Self::Join => "/bot/join",
            Self::Correct => "/bot/correct",
            Self::Notice => "/notice",
        }
    }
}

impl OptOutRequest {
    pub fn parse(
        purpose: Purpose,
        domain: &str,
        email: &str,
        note: &str,
        language: Language,
    ) -> Result<Self, Problem> {
        let mut field_errors = FieldErrors::default();
        let domain = field_errors.check("domain", domain.parse::<Domain>());
        let email = field_errors.check("email", email.parse::<Email>());
        let note = field_errors.check("note", parse_note(note));
        match (domain, email, note) {
            (Some(domain), Some(email), Some(note)) => Ok(Self {
                purpose,
                domain,
                email,
                note,
                language,
                scope: Scope::Typed,
                page_key: None,
            }),
            _ => Err(field_errors.into()),
        }
    }
}

/// Free text without control characters, which a terminal would obey and PostgreSQL refuse.
pub fn parse_note(typed: &str) -> Result<Option<String>, FieldError> {
    let is_kept = |c: &char| {
        !(c.is_control() || model::text::is_direction_mark(*c)) || matches!(c, '\n' | '\t')
    };
    let note: String = typed.trim().chars().filter(is_kept).collect();
    if note.chars().count() > NOTE_CHARACTERS {
        return Err(FieldError::TooLong { most: NOTE_CHARACTERS });
    }
    Ok(Some(note).filter(|note| !note.trim().is_empty()))
}

/// Whether an email address proves a domain, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    Proves,
    /// A webmail service or internet provider: anyone can have an address there.
    Provider,
    OtherDomain,
}

/// What would happen to a request, told before it is sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// `None` until there is an email address.
    pub proof: Option<Proof>,
    /// The domain without `www.`, where one owner can hold it and the request would leave it out.
    pub wider: Option<Domain>,
    /// What the request would be for, if that is wider than what was typed.
    pub widened: Option<Domain>,
    #[serde(rename = "listed")]
    pub blocklisted: Option<BlocklistEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum IntakeResult {
    /// `reference` opens the request's status page, and gives no other power.
    LinkMailed {
        reference: String,
    },
    WaitingForPerson {
        reference: String,
    },
    /// Nothing was left to do, so nothing was stored or sent.
    #[serde(rename = "already_listed")]
    AlreadyBlocklisted(BlocklistEntry),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub purpose: Purpose,
    pub domain: Domain,
    /// A notice may have none.
    pub email: Option<Email>,
    pub status: RequestStatus,
    pub domain_state: DomainState,
    /// The link until the request is settled, and then our answer.
    pub mail: Option<MailState>,
    /// This and the next are for the way back to the filled form.
    pub note: Option<String>,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum RequestStatus {
    #[serde(rename = "waiting_for_press")]
    WaitingForConfirmation {
        /// Our mail server did not take the link at the first try.
        mail_delayed: bool,
    },
    Expired,
    /// The link could not be delivered. A request to stop goes to a person instead.
    Undeliverable,
    WaitingForPerson(TxtRecord),
    /// An inquiry that is proved or needs no proof waits for a person.
    Received,
    #[serde(rename = "listed")]
    Blocklisted(BlocklistEntry),
    /// Staff have done what an inquiry asked for.
    Accepted,
    Declined,
    /// It was blocklisted, and staff have since taken it off.
    Lifted,
}

impl RequestStatus {
    pub const fn is_settled(&self) -> bool {
        matches!(self, Self::Blocklisted(_) | Self::Accepted | Self::Declined | Self::Lifted)
    }
}

/// A DNS record by which an owner without an address on the domain can back a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TxtRecord {
    pub name: String,
    pub value: String,
}

/// The page behind a mailed link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confirmation {
    pub domain: Domain,
    /// Shown until it is confirmed, so that the owner can disown words that a stranger typed.
    pub note: Option<String>,
    #[serde(rename = "standing")]
    pub status: RequestStatus,
    pub domain_state: DomainState,
    /// Offered until it is confirmed, where the address proves both. `domain` is the one that is chosen.
    pub choice: Option<ScopeChoice>,
    /// The address that an inquiry is about.
    pub url: Option<String>,
}

/// Requests taken in [`model::limits::Limits::cap_window`], for each route and purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caps {
    pub per_domain: u32,
    pub per_email: u32,
    pub per_ip: u32,
}

impl Caps {
    pub const DEFAULT: Self = Self { per_domain: 5, per_email: 3, per_ip: 10 };
}

stored_codes! {
    /// Expiry is not a state: it follows from the links' own dates.
    RequestState {
        Blocklisted = "listed",
        /// Of an inquiry.
        Accepted = "accepted",
        Declined = "declined",
        WaitingForPerson = "waiting_for_person",
        WaitingForConfirmation = "waiting_for_press",
    }
}

stored_codes! {
    /// What a person can decide about an owner's request.
    Decision {
        /// Lists the domain, or grants an inquiry.
        Accept = "list",
        /// Not for a proved request to stop: an owner's own confirmation needs nobody's consent.
        Decline = "decline",
        /// The note has been dealt with. The request itself takes its course.
        CloseNote = "close_note",
    }
}

codes! {
    /// What the domain's DNS says of a request.
    Evidence {
        /// Whoever controls the domain's DNS published the value for this very email address.
        Found = "found",
        /// There is a record of ours, but for another address.
        OtherValue = "other_value",
        Absent = "absent",
        /// The DNS gave no answer, so nothing is known.
        NoAnswer = "no_answer",
    }
}

stored_codes! {
    /// Anyone can type an owner's address, so only a confirmed note carries the owner's word.
    NoteTrust {
        Unconfirmed = "unconfirmed",
        Confirmed = "confirmed",
        Disowned = "disowned",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use model::{domain::DomainError, email::EmailError};

    #[test]
    fn one_refusal_names_every_invalid_field() {
        let note = "x".repeat(NOTE_CHARACTERS + 1);
        let problem =
            OptOutRequest::parse(Purpose::Stop, "", "ana", &note, Language::En).unwrap_err();
        assert_eq!(problem.field_error("domain"), Some(DomainError::Empty.into()));
        assert_eq!(problem.field_error("email"), Some(EmailError::Malformed.into()));
        assert_eq!(
            problem.field_error("note"),
            Some(FieldError::TooLong { most: NOTE_CHARACTERS })
        );
    }

    #[test]
    fn a_note_is_measured_as_the_browser_shows_it() {
        // A form sends each line break as two characters.
        let lines = "é\r\n".repeat(NOTE_CHARACTERS / 2);
        assert_eq!(parse_note(&lines).unwrap().unwrap().chars().count(), NOTE_CHARACTERS - 1);
        assert_eq!(parse_note("a\0b\u{1b}[2J"), Ok(Some("ab[2J".to_owned())));
        assert_eq!(parse_note(" \r\n \0"), Ok(None));
    }
}
