//! What the sender of an inquiry reads, where that differs from a request to stop.

use super::{Occasion, OwnerWording, Purpose, Standing, Worded, wording::failure_message};

impl OwnerWording<'_> {
    /// `None` where the words are the same for every purpose, as for a link that is on its way.
    pub(super) fn of_inquiry(&self, occasion: Occasion) -> Option<Worded> {
        let (purpose, stage, mut paragraphs) = match occasion {
            Occasion::LinkMail { purpose, .. } => (purpose, "link", vec!["mail-stop-link-terms"]),
            Occasion::Button { purpose, .. } => (purpose, "confirm", Vec::new()),
            Occasion::InquiryMail { purpose, standing } => {
                (purpose, stage(standing)?, next_steps(purpose, standing))
            }
            Occasion::Status { purpose, standing, mail } => {
                let mut paragraphs = next_steps(purpose, standing);
                if !standing.is_settled() && self.email.is_some() {
                    paragraphs.push("standing-person-next");
                }
                paragraphs.extend(mail.and_then(failure_message));
                (purpose, stage(standing)?, paragraphs)
            }
            _ => return None,
        };
        if purpose == Purpose::Join && stage != "declined" {
            paragraphs.extend(self.state.listed.as_ref().map(|_| "join-while-listed"));
            paragraphs.extend(self.state.takedown.as_ref().map(|_| "state-deals-taken-down"));
        }
        let say = |part| self.say(&format!("{}-{stage}-{part}", purpose.code()));
        purpose.is_inquiry().then(|| Worded {
            title: say("title"),
            lead: say("what"),
            paragraphs: paragraphs.into_iter().map(|id| self.say(id)).collect(),
        })
    }
}

fn stage(standing: &Standing) -> Option<&'static str> {
    match standing {
        Standing::Received | Standing::WaitingForPerson(_) => Some("received"),
        Standing::Accepted => Some("accepted"),
        Standing::Declined => Some("declined"),
        _ => None,
    }
}

fn next_steps(purpose: Purpose, standing: &Standing) -> Vec<&'static str> {
    match (purpose, standing) {
        (_, Standing::WaitingForPerson(_)) => vec!["inquiry-unproved"],
        (Purpose::Correct, Standing::Received) => vec!["correct-is-public"],
        (_, Standing::Received) => Vec::new(),
        (Purpose::Notice, _) => vec!["notice-redress"],
        _ => vec!["inquiry-object"],
    }
}
