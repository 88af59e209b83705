//! What the sender of an inquiry reads, where that differs from a request to stop.

use super::{Occasion, OwnerText, OwnerWording, Purpose, RequestStatus, wording::failure_message};

impl OwnerWording<'_> {
    /// `None` where the words are the same for every purpose, as for a link that is on its way.
    pub(super) fn of_inquiry(&self, occasion: Occasion) -> Option<OwnerText> {
        let (purpose, stage, mut paragraphs) = match occasion {
            Occasion::LinkMail { purpose, .. } => (purpose, "link", vec!["mail-stop-link-terms"]),
            Occasion::Button { purpose, .. } => (purpose, "confirm", Vec::new()),
            Occasion::InquiryMail { purpose, status } => {
                (purpose, stage(status)?, next_steps(purpose, status))
            }
            Occasion::Status { purpose, status, mail } => {
                let mut paragraphs = next_steps(purpose, status);
                if !status.is_settled() && self.email.is_some() {
                    paragraphs.push("request-status-person-next");
                }
                paragraphs.extend(mail.and_then(failure_message));
                (purpose, stage(status)?, paragraphs)
            }
            _ => return None,
        };
        if purpose == Purpose::Join && stage != "declined" {
            paragraphs.extend(self.state.blocklisted.as_ref().map(|_| "join-while-listed"));
            paragraphs.extend(self.state.takedown.as_ref().map(|_| "state-deals-taken-down"));
        }
        let say = |part| self.say(&format!("{}-{stage}-{part}", purpose.code()));
        purpose.is_inquiry().then(|| OwnerText {
            title: say("title"),
            lead: say("what"),
            paragraphs: paragraphs.into_iter().map(|id| self.say(id)).collect(),
        })
    }
}

fn stage(status: &RequestStatus) -> Option<&'static str> {
    match status {
        RequestStatus::Received | RequestStatus::WaitingForPerson(_) => Some("received"),
        RequestStatus::Accepted => Some("accepted"),
        RequestStatus::Declined => Some("declined"),
        _ => None,
    }
}

fn next_steps(purpose: Purpose, status: &RequestStatus) -> Vec<&'static str> {
    match (purpose, status) {
        (_, RequestStatus::WaitingForPerson(_)) => vec!["inquiry-unproved"],
        (Purpose::Correct, RequestStatus::Received) => vec!["correct-is-public"],
        (_, RequestStatus::Received) => Vec::new(),
        (Purpose::Notice, _) => vec!["notice-redress"],
        _ => vec!["inquiry-object"],
    }
}
