//! What a shop's owner can ask of us, and how such a request stands.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    code::{codes, stored_codes},
    domain::Domain,
    email::Email,
    flaw::Flaw,
    language::Language,
    problem::{Flaws, Problem},
    time::Utc,
};

pub const NOTE_CHARACTERS: usize = 2_000;
/// How long we keep trying to send a mail: about as long as mail servers themselves do.
pub const MAIL_PATIENCE: Duration = Duration::from_hours(5 * 24);

/// A request as the form sends it, checked by the rules that the browser also runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptOutRequest {
    pub purpose: Purpose,
    pub domain: Domain,
    pub email: Email,
    pub note: Option<String>,
    pub language: Language,
}

stored_codes! {
    Purpose {
        /// Put the domain on the do-not-fetch list.
        Stop = "stop",
        /// See the record of our requests to it. Lists nothing.
        Record = "record",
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
        let mut flaws = Flaws::default();
        let domain = flaws.check("domain", domain.parse::<Domain>());
        let email = flaws.check("email", email.parse::<Email>());
        let note = flaws.check("note", parse_note(note));
        match (domain, email, note) {
            (Some(domain), Some(email), Some(note)) => {
                Ok(Self { purpose, domain, email, note, language })
            }
            _ => Err(flaws.into()),
        }
    }
}

/// Free text without control characters, which a terminal would obey and PostgreSQL refuse.
pub fn parse_note(typed: &str) -> Result<Option<String>, Flaw> {
    let is_kept = |c: &char| !c.is_control() || matches!(c, '\n' | '\t');
    let note: String = typed.trim().chars().filter(is_kept).collect();
    if note.chars().count() > NOTE_CHARACTERS {
        return Err(Flaw::TooLong { most: NOTE_CHARACTERS });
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
    /// The domain without `www.`, where one owner can hold it.
    pub wider: Option<Domain>,
    pub listed: Option<Listing>,
}

/// The entry of the do-not-fetch list that covers a domain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub domain: Domain,
    pub since: Utc,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Taken {
    /// `reference` opens the request's status page, and gives no other power.
    LinkMailed {
        reference: String,
    },
    WaitingForPerson {
        reference: String,
    },
    /// Nothing was left to do, so nothing was stored or sent.
    AlreadyListed(Listing),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub purpose: Purpose,
    pub domain: Domain,
    pub email: Email,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Standing {
    WaitingForPress {
        /// Our mail server did not take the link at the first try.
        mail_delayed: bool,
    },
    Expired,
    WaitingForPerson(TxtRecord),
    Listed(Listing),
    Declined,
    /// It was listed, and staff have since taken it off.
    Lifted,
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
    /// Shown until the press, so that the owner can disown words that a stranger typed.
    pub note: Option<String>,
    pub standing: Standing,
}

/// Requests taken in [`crate::limits::Limits::cap_window`], for each route and purpose.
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
        Listed = "listed",
        Declined = "declined",
        WaitingForPerson = "waiting_for_person",
        WaitingForPress = "waiting_for_press",
    }
}

stored_codes! {
    /// What a person can decide about an owner's request.
    Decision {
        List = "list",
        /// Only for a request that proved nothing: an owner's own press needs nobody's consent.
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
    NoteStanding {
        Unconfirmed = "unconfirmed",
        Confirmed = "confirmed",
        Disowned = "disowned",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{domain::DomainError, email::EmailError};

    #[test]
    fn one_refusal_names_every_flawed_field() {
        let note = "x".repeat(NOTE_CHARACTERS + 1);
        let problem =
            OptOutRequest::parse(Purpose::Stop, "", "ana", &note, Language::En).unwrap_err();
        assert_eq!(problem.flaw("domain"), Some(DomainError::Empty.into()));
        assert_eq!(problem.flaw("email"), Some(EmailError::Malformed.into()));
        assert_eq!(problem.flaw("note"), Some(Flaw::TooLong { most: NOTE_CHARACTERS }));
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
