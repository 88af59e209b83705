//! Every sentence that tells an owner how things stand, on a page or in a mail, is chosen here
//! from the present state.

use super::{BlocklistEntry, DomainState, Forecast, Proof, Purpose, RequestStatus};
use crate::mail::MailState;
use model::{domain::Domain, email::Email, limits::LIMITS};
use translation::{Translator, prose};

/// The present state of one request's domain, for one reader.
pub struct OwnerWording<'a> {
    pub translator: Translator,
    /// Where a person answers.
    pub contact: &'a str,
    pub domain: &'a Domain,
    /// Known to the request's sender, but not to whoever holds a mailed link.
    pub email: Option<&'a Email>,
    pub state: &'a DomainState,
}

/// Where the words are shown, with the facts that belong to that place.
#[derive(Clone, Copy, Debug)]
pub enum Occasion<'a> {
    /// The status page and the result of confirming. `mail` is the latest one about the request.
    Status {
        purpose: Purpose,
        status: &'a RequestStatus,
        mail: Option<MailState>,
    },
    Button {
        purpose: Purpose,
        has_note: bool,
        has_choice: bool,
    },
    LinkMail {
        purpose: Purpose,
        has_note: bool,
    },
    BlocklistedMail,
    DeclinedMail,
    AnsweredMail,
    /// The receipt of an inquiry, or the decision on it.
    InquiryMail {
        purpose: Purpose,
        status: &'a RequestStatus,
    },
}

/// All but the title may hold the markup of [`prose`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnerText {
    /// A page's heading or a mail's subject.
    pub title: String,
    pub lead: String,
    pub paragraphs: Vec<String>,
}

pub(super) fn failure_message(mail: MailState) -> Option<&'static str> {
    match mail {
        MailState::Bounced => Some("state-mail-bounced"),
        MailState::GivenUp => Some("state-mail-given-up"),
        _ => None,
    }
}

/// The ids of a title, a lead and the paragraphs.
type Outline = (&'static str, &'static str, Vec<&'static str>);

impl OwnerWording<'_> {
    pub fn of(&self, occasion: Occasion) -> OwnerText {
        if let Some(worded) = self.of_inquiry(occasion) {
            return worded;
        }
        let (title, lead, paragraphs) = self.outline(occasion);
        let paragraphs = paragraphs.into_iter().map(|id| self.say(id)).collect();
        OwnerText { title: self.say(title), lead: self.say(lead), paragraphs }
    }

    /// What sending the form would do.
    pub fn forecast(&self, purpose: Purpose, forecast: &Forecast, has_note: bool) -> Vec<String> {
        let is_blocklisted = purpose == Purpose::Stop && self.state.blocklisted.is_some();
        let route = match (forecast.proof, purpose) {
            _ if is_blocklisted && !has_note => Some("stop-already-listed"),
            (Some(Proof::Proves), _) if is_blocklisted => Some("forecast-note-link"),
            (Some(_), _) if is_blocklisted => Some("forecast-note-person"),
            (Some(Proof::Proves), _) => Some("forecast-link"),
            (Some(Proof::Provider), Purpose::Stop) => Some("forecast-provider"),
            (Some(Proof::OtherDomain), Purpose::Stop) => Some("forecast-other-domain"),
            // For the record, the field itself says that its address will not do.
            _ => None,
        };
        let ids = [
            Some("forecast-domain"),
            forecast.wider.is_some().then_some("forecast-www"),
            is_blocklisted.then_some("state-listed"),
            route,
        ];
        ids.into_iter().flatten().map(|id| self.say(id)).collect()
    }

    /// The form's answer when there was nothing left to do.
    pub fn already_blocklisted(&self) -> [String; 2] {
        ["state-listed", "stop-already-listed"].map(|id| self.say(id))
    }

    fn outline(&self, occasion: Occasion) -> Outline {
        let is_blocklisted = self.state.blocklisted.is_some();
        let with_state = |last| [self.requests(), vec![self.deals(), last]].concat();
        match occasion {
            Occasion::Status { purpose, status, mail } => self.status(purpose, status, mail),
            Occasion::Button { has_note, .. } if is_blocklisted => {
                let title = if has_note { "confirm-note-title" } else { "confirm-own-title" };
                (title, "confirm-listed-what", self.requests())
            }
            Occasion::Button { has_choice: true, .. } => {
                ("confirm-title", "confirm-choice-what", Vec::new())
            }
            Occasion::Button { .. } => ("confirm-title", "confirm-what", Vec::new()),
            Occasion::LinkMail { purpose: Purpose::Record, .. } => {
                ("mail-record-link-subject", "mail-record-link-why", vec!["mail-record-link-terms"])
            }
            Occasion::LinkMail { has_note: true, .. } if is_blocklisted => {
                let paragraphs = [self.requests(), vec!["mail-stop-link-terms"]].concat();
                ("mail-note-link-subject", "mail-note-link-why", paragraphs)
            }
            Occasion::LinkMail { .. } => {
                let mut paragraphs = if is_blocklisted { self.requests() } else { Vec::new() };
                paragraphs.push("mail-stop-link-terms");
                ("mail-stop-link-subject", "mail-stop-link-why", paragraphs)
            }
            Occasion::BlocklistedMail if is_blocklisted => (
                "mail-listed-subject",
                "mail-listed-what",
                with_state("request-status-listed-next"),
            ),
            Occasion::BlocklistedMail => (
                "mail-request-subject",
                "request-status-lifted-what",
                with_state("request-status-lifted-next"),
            ),
            Occasion::DeclinedMail if is_blocklisted => {
                ("mail-request-subject", "mail-unchanged-what", with_state("mail-answered-next"))
            }
            Occasion::DeclinedMail => {
                ("mail-declined-subject", "mail-declined-what", with_state("mail-declined-next"))
            }
            Occasion::AnsweredMail | Occasion::InquiryMail { .. } => {
                ("mail-answered-subject", "mail-answered-what", with_state("mail-answered-next"))
            }
        }
    }

    fn status(&self, purpose: Purpose, status: &RequestStatus, mail: Option<MailState>) -> Outline {
        let is_blocklisted = self.state.blocklisted.is_some();
        let failure = mail.and_then(failure_message);
        let link = match mail {
            Some(MailState::Sent) => "state-link-sent",
            Some(MailState::Delayed) => "state-link-delayed",
            _ => "state-link-queued",
        };
        let (title, lead, next): (_, _, &[_]) = match status {
            RequestStatus::WaitingForConfirmation { .. } => {
                let what = match purpose {
                    Purpose::Record => "request-status-record-what",
                    Purpose::Join | Purpose::Correct | Purpose::Notice => {
                        "request-status-inquiry-what"
                    }
                    Purpose::Stop if is_blocklisted => "request-status-note-link-what",
                    Purpose::Stop => "request-status-press-what",
                };
                ("request-status-press-title", link, &[what, "request-status-link-next"])
            }
            RequestStatus::Undeliverable => {
                let lead = failure.unwrap_or("state-mail-given-up");
                ("request-status-undeliverable-title", lead, &["request-status-undeliverable-next"])
            }
            RequestStatus::WaitingForPerson(_) | RequestStatus::Received => match failure {
                Some(failure) => (
                    "request-status-undeliverable-title",
                    failure,
                    &["request-status-undeliverable-next", "request-status-undeliverable-person"],
                ),
                None if is_blocklisted => (
                    "request-status-note-title",
                    "request-status-note-what",
                    &["request-status-note-next"],
                ),
                None => (
                    "request-status-person-title",
                    "request-status-person-what",
                    &["request-status-person-next"],
                ),
            },
            RequestStatus::Expired => (
                "request-status-expired-title",
                "request-status-expired-what",
                &["request-status-expired-next"],
            ),
            RequestStatus::Blocklisted(_) | RequestStatus::Accepted => {
                let is_partial = self.state.parent_not_blocklisted.is_some();
                let title = if is_partial {
                    "request-status-partial-title"
                } else {
                    "request-status-listed-title"
                };
                (title, "state-listed", &["request-status-listed-next"])
            }
            RequestStatus::Declined => (
                "request-status-declined-title",
                "request-status-declined-what",
                &["request-status-declined-next"],
            ),
            RequestStatus::Lifted => (
                "request-status-lifted-title",
                "request-status-lifted-what",
                &["request-status-lifted-next"],
            ),
        };
        let mut paragraphs = next.to_vec();
        if purpose == Purpose::Stop {
            let state = self.requests().into_iter().chain([self.deals()]).filter(|id| *id != lead);
            // Until the request is settled, what to do next comes first.
            let at = if status.is_settled() { 0 } else { paragraphs.len() };
            paragraphs.splice(at..at, state);
        }
        if status.is_settled() {
            let delay = (mail == Some(MailState::Delayed)).then_some("state-reply-delayed");
            paragraphs.extend(failure.or(delay));
        }
        (title, lead, paragraphs)
    }

    /// Whether our requests go on, and to what.
    fn requests(&self) -> Vec<&'static str> {
        let Some(entry) = &self.state.blocklisted else { return vec!["state-unlisted"] };
        let reach = if entry.domain == *self.domain { "state-stopped" } else { "state-covered" };
        let rest = self.state.parent_not_blocklisted.as_ref().map(|_| "state-parent-unlisted");
        ["state-listed", reach].into_iter().chain(rest).collect()
    }

    fn deals(&self) -> &'static str {
        match self.state {
            DomainState { takedown: Some(_), .. } => "state-deals-taken-down",
            DomainState { note_waits: true, .. } => "state-deals-note-waits",
            DomainState { shown_deals: 0, .. } => "state-deals-none",
            _ => "state-deals-shown",
        }
    }

    pub(super) fn say(&self, id: &str) -> String {
        let Self { translator, contact, domain, email, state } = *self;
        let name = |domain: Option<&Domain>| domain.map(Domain::spelled_out).unwrap_or_default();
        let since = |entry: &BlocklistEntry| translator.date_and_time(entry.since);
        let texts = [
            ("domain", domain.spelled_out()),
            ("wider", name(domain.without_www().as_ref())),
            ("entry", name(state.blocklisted.as_ref().map(|entry| &entry.domain))),
            ("since", state.blocklisted.as_ref().map(since).unwrap_or_default()),
            ("parent", name(state.parent_not_blocklisted.as_ref())),
            ("email", prose::escape(&email.map(Email::to_unicode).unwrap_or_default())),
            ("contact", prose::escape(contact)),
            ("deals", translator.number(state.shown_deals)),
            ("lifetime", translator.duration(LIMITS.link_lifetime)),
            ("period", translator.duration(LIMITS.request_record)),
        ];
        let texts = texts.into_iter().map(|(name, text)| (name, text.into()));
        translator.with(id, texts.chain([("count", state.shown_deals.into())]))
    }
}
