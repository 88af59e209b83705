//! Why a mail was not taken, and whose fault that is.

use std::{error::Error, fmt::Display, io};

use lettre::transport::smtp;

/// Of the server's answer it gives only the codes, since the words may quote the mail's link.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Unsent {
    pub reason: String,
    pub kind: UnsentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsentKind {
    /// The recipient is refused for good.
    Bounce,
    /// Our quota, sender, login or TLS, or the server's policy. The operator can fix it, so the mail
    /// is tried again.
    OurTrouble,
    /// It should pass by itself.
    Delay,
}

impl Unsent {
    pub(super) fn new(kind: UnsentKind, reason: impl Display) -> Self {
        Self { reason: reason.to_string(), kind }
    }
}

/// What the server was answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SmtpStage {
    Greeting,
    Encryption,
    Login,
    Sender,
    Recipient,
    Content,
}

impl SmtpStage {
    pub fn failure(self) -> impl Fn(smtp::Error) -> Unsent {
        move |error| match error.status() {
            Some(code) => {
                let words = error.source().map(ToString::to_string).unwrap_or_default();
                Refusal { stage: self, code: code.into(), words: &words }.into()
            }
            None if error.is_response() => {
                Unsent::new(UnsentKind::Delay, "the mail server hung up, or did not speak SMTP")
            }
            None if is_misconfigured(&error) => Unsent::new(UnsentKind::OurTrouble, error),
            None => Unsent::new(UnsentKind::Delay, error),
        }
    }

    fn subject(self) -> &'static str {
        match self {
            Self::Greeting => "our connection",
            Self::Encryption => "STARTTLS",
            Self::Login => "our login",
            Self::Sender => "our sender address",
            Self::Recipient => "the recipient",
            Self::Content => "the mail",
        }
    }
}

/// The server lacks what we need, or its certificate is not good, which rustls calls invalid data.
fn is_misconfigured(error: &smtp::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    error.is_client()
        || error.is_tls()
        || cause.is_some_and(|cause| cause.kind() == io::ErrorKind::InvalidData)
}

/// Beginnings of the words by which a server without precise codes says that it objects to us.
const ABOUT_US: [&str; 10] =
    ["relay", "sender", "sending", "auth", "quota", "limit", "spam", "block", "policy", "verif"];

struct Refusal<'a> {
    stage: SmtpStage,
    code: u16,
    words: &'a str,
}

impl Refusal<'_> {
    /// The subject and the detail of the enhanced status code (RFC 3463).
    fn enhanced(&self) -> Option<(u16, u16)> {
        let first = self.words.split_whitespace().next()?.trim_start_matches('#');
        match first.split('.').map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(4 | 5), Ok(subject), Ok(detail)] => Some((subject, detail)),
            _ => None,
        }
    }

    /// Addresses and host names that the server quotes do not count.
    fn mentions(&self, beginnings: &[&str]) -> bool {
        let words = self.words.to_ascii_lowercase();
        let mut words = words.split_whitespace().map(|word| word.trim_end_matches('.'));
        words.any(|word| {
            !word.contains(['@', '.']) && beginnings.iter().any(|start| word.starts_with(start))
        })
    }

    fn kind(&self) -> UnsentKind {
        if self.code >= 500 {
            return if self.is_of_recipient() {
                UnsentKind::Bounce
            } else {
                UnsentKind::OurTrouble
            };
        }
        let is_our_quota = self.stage != SmtpStage::Recipient && self.mentions(&["quota", "limit"]);
        let is_our_sender = matches!(self.enhanced(), Some((1, 7 | 8)));
        let is_ours = self.stage == SmtpStage::Login || is_our_quota || is_our_sender;
        if is_ours { UnsentKind::OurTrouble } else { UnsentKind::Delay }
    }

    /// Many servers save every objection for `RCPT TO`, so the stage alone does not tell. In doubt
    /// it is not the recipient: a bounce is never tried again.
    fn is_of_recipient(&self) -> bool {
        match (self.stage, self.enhanced()) {
            // No such mailbox or domain, moved, null MX; disabled or full.
            (SmtpStage::Recipient | SmtpStage::Content, Some((1, 1..=4 | 6 | 10) | (2, 1 | 2))) => {
                true
            }
            // Codes that say little: "other", "no route", and an address that is not ASCII.
            (SmtpStage::Recipient, None | Some((0..=2 | 5, 0) | (4, 1 | 4) | (6, 7))) => {
                matches!(self.code, 501 | 550 | 551 | 553 | 556) && !self.mentions(&ABOUT_US)
            }
            _ => false,
        }
    }
}

impl From<Refusal<'_>> for Unsent {
    fn from(refusal: Refusal<'_>) -> Self {
        let Refusal { stage, code, .. } = refusal;
        let enhanced = refusal.enhanced().map(|(a, b)| format!(" {}.{a}.{b}", code / 100));
        let (enhanced, subject) = (enhanced.unwrap_or_default(), stage.subject());
        Self::new(refusal.kind(), format!("the mail server answered {code}{enhanced} to {subject}"))
    }
}
