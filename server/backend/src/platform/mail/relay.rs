//! Where finished mail goes: to an SMTP server or, on a developer's machine, to the terminal.

use std::{io::Write, time::Duration};

use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor, transport::smtp};
use url::Url;

/// For one whole conversation. lettre's own limit covers only the connection's set-up.
pub(super) const SEND_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub enum Relay {
    Terminal,
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
}

#[derive(Debug, thiserror::Error)]
pub enum RelayError {
    #[error(
        "expected smtp://[user:password@]host[:port][?tls=required|opportunistic|none] or smtps://…"
    )]
    Address,
    #[error("TLS cannot be set up: {0}")]
    Tls(smtp::Error),
}

/// Why a mail was not taken. It never quotes the server, whose answer may quote the mail's link.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Unsent {
    pub reason: String,
    /// Trying again would get the same answer.
    pub for_good: bool,
}

impl Relay {
    pub fn smtp(address: &str) -> Result<Self, RelayError> {
        let address = with_tls_choice(address).ok_or(RelayError::Address)?;
        match AsyncSmtpTransport::<Tokio1Executor>::from_url(address.as_str()) {
            Ok(transport) => Ok(Self::Smtp(transport.build())),
            Err(error) if error.is_tls() => Err(RelayError::Tls(error)),
            Err(_) => Err(RelayError::Address),
        }
    }

    /// Connects, sets up TLS and logs in as for a mail, and sends none.
    pub async fn probe(&self) -> Result<(), Unsent> {
        let Self::Smtp(transport) = self else { return Ok(()) };
        match in_time(transport.test_connection()).await? {
            true => Ok(()),
            false => Err(Unsent { reason: "the mail server hung up".to_owned(), for_good: false }),
        }
    }

    /// `text` is the message's plain form, for the terminal.
    pub(super) async fn send(&self, message: Message, text: &str) -> Result<(), Unsent> {
        match self {
            Self::Terminal => {
                let header = |name| message.headers().get_raw(name).unwrap_or_default();
                let (to, subject, rule) = (header("To"), header("Subject"), "─".repeat(72));
                let mail = format!("\n{rule}\nTo: {to}\nSubject: {subject}\n\n{text}{rule}\n");
                let printed = std::io::stdout().write_all(mail.as_bytes());
                printed.map_err(|cause| Unsent { reason: cause.to_string(), for_good: false })
            }
            Self::Smtp(transport) => in_time(transport.send(message)).await.map(drop),
        }
    }
}

async fn in_time<T>(talk: impl Future<Output = Result<T, smtp::Error>>) -> Result<T, Unsent> {
    let reason = "the mail server did not answer in time".to_owned();
    let answer = tokio::time::timeout(SEND_TIMEOUT, talk).await;
    Ok(answer.map_err(|_| Unsent { reason, for_good: false })??)
}

impl From<smtp::Error> for Unsent {
    fn from(error: smtp::Error) -> Self {
        match error.status().map(u16::from) {
            Some(code) => Self {
                reason: format!("the mail server answered {code}"),
                // No such mailbox. Other 5xx, such as a wrong login, are the operator's to mend.
                for_good: matches!(code, 550 | 551 | 553),
            },
            None if error.is_response() => {
                Self { reason: "the mail server's answer was not SMTP".to_owned(), for_good: false }
            }
            None => Self { reason: error.to_string(), for_good: false },
        }
    }
}

/// lettre reads a bare `smtp://` as "never encrypt", even with a password. Here that holds only
/// on loopback; elsewhere STARTTLS is required with a login, and used if offered without one.
fn with_tls_choice(address: &str) -> Option<Url> {
    let mut address = Url::parse(address.trim()).ok()?;
    let host = address.host_str()?;
    let is_loopback = host.eq_ignore_ascii_case("localhost")
        || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback());
    let chosen = address.query_pairs().find(|(key, _)| key == "tls").map(|(_, v)| v.into_owned());
    let query = match (address.scheme(), chosen.as_deref()) {
        ("smtps", _) | ("smtp", Some("none")) => None,
        ("smtp", Some("required")) => Some("tls=required"),
        ("smtp", Some("opportunistic")) => Some("tls=opportunistic"),
        ("smtp", None) if is_loopback => None,
        ("smtp", None) if address.password().is_some() => Some("tls=required"),
        ("smtp", None) => {
            // lettre would move to the submission port along with the choice of TLS.
            address.set_port(address.port().or(Some(smtp::SMTP_PORT))).ok()?;
            Some("tls=opportunistic")
        }
        _ => return None,
    };
    address.set_query(query);
    Some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_never_leaves_the_machine_unencrypted_unless_asked() {
        for (given, used) in [
            ("smtp://u:p@mail.example", Some("smtp://u:p@mail.example?tls=required")),
            ("smtp://mail.example", Some("smtp://mail.example:25?tls=opportunistic")),
            ("smtp://u:p@mail.example:25?tls=none", Some("smtp://u:p@mail.example:25")),
            ("smtp://u:p@127.0.0.1:1025", Some("smtp://u:p@127.0.0.1:1025")),
            ("SMTPS://u:p@mail.example", Some("smtps://u:p@mail.example")),
            ("smtp://mail.example?tls=yes", None),
            ("https://mail.example", None),
            ("mail.example:25", None),
        ] {
            assert_eq!(with_tls_choice(given).as_ref().map(Url::as_str), used, "{given}");
        }
    }
}
