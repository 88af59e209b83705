//! One conversation with the SMTP server. lettre's transport does not say which command was refused,
//! so the commands are sent from here, over its connection.

use std::{net::IpAddr, time::Duration};

use lettre::{
    Message,
    transport::smtp::{
        self, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT,
        authentication::{Credentials, DEFAULT_MECHANISMS},
        client::{AsyncSmtpConnection, Tls, TlsParameters},
        commands::{Data, Mail, Rcpt},
        extension::{ClientId, Extension, MailBodyParameter, MailParameter},
    },
};
use percent_encoding::percent_decode_str;
use tokio::time::timeout;
use url::Url;

use super::{Unsent, UnsentKind, unsent::SmtpStage};

/// For one whole conversation.
const SEND_TIMEOUT: Duration = Duration::from_secs(30);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum RelayError {
    #[error(
        "expected smtp://[user:password@]host[:port][?tls=required|opportunistic|none] or smtps://…"
    )]
    Address,
    #[error("TLS cannot be set up: {0}")]
    Tls(smtp::Error),
}

pub struct SmtpServer {
    host: String,
    port: u16,
    tls: Tls,
    login: Option<Credentials>,
    our_name: ClientId,
}

impl SmtpServer {
    /// Unless the address says otherwise, only loopback goes without TLS. Elsewhere STARTTLS is
    /// required with a login, and used if offered without one.
    pub(super) fn at(address: &str) -> Result<Self, RelayError> {
        let address = Url::parse(address.trim()).map_err(|_| RelayError::Address)?;
        let host = address.host_str().ok_or(RelayError::Address)?.trim_matches(['[', ']']);
        let is_loopback = host.eq_ignore_ascii_case("localhost")
            || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        let decoded = |text| match percent_decode_str(text).decode_utf8() {
            Ok(text) => Ok(text.into_owned()),
            Err(_) => Err(RelayError::Address),
        };
        let login = match address.password() {
            Some(secret) => Some(Credentials::new(decoded(address.username())?, decoded(secret)?)),
            None => None,
        };
        let secure = || TlsParameters::new(host.to_owned()).map_err(RelayError::Tls);
        let chosen = address.query_pairs().find(|(key, _)| key == "tls").map(|(_, value)| value);
        let (tls, port) = match (address.scheme(), chosen.as_deref()) {
            ("smtps", _) => (Tls::Wrapper(secure()?), SUBMISSIONS_PORT),
            ("smtp", Some("none")) => (Tls::None, SMTP_PORT),
            ("smtp", Some("required")) => (Tls::Required(secure()?), SUBMISSION_PORT),
            ("smtp", Some("opportunistic")) => (Tls::Opportunistic(secure()?), SUBMISSION_PORT),
            ("smtp", None) if is_loopback => (Tls::None, SMTP_PORT),
            ("smtp", None) if login.is_some() => (Tls::Required(secure()?), SUBMISSION_PORT),
            ("smtp", None) => (Tls::Opportunistic(secure()?), SMTP_PORT),
            _ => return Err(RelayError::Address),
        };
        let our_name = match address.path().trim_matches('/') {
            "" => ClientId::default(),
            name => ClientId::Domain(name.to_owned()),
        };
        let (host, port) = (host.to_owned(), address.port().unwrap_or(port));
        Ok(Self { host, port, tls, login, our_name })
    }

    /// Connects and logs in, and hands over the message if there is one.
    pub(super) async fn converse(&self, message: Option<&Message>) -> Result<(), Unsent> {
        let talk = async {
            let mut connection = self.connect().await?;
            let outcome = match message {
                Some(message) => hand_over(&mut connection, message).await,
                None => Ok(()),
            };
            Ok::<_, Unsent>((connection, outcome))
        };
        let late = |_| Unsent::new(UnsentKind::Delay, "the mail server did not answer in time");
        let (mut connection, outcome) = timeout(SEND_TIMEOUT, talk).await.map_err(late)??;
        // A mail that was taken is sent, however the goodbye goes.
        let _ = timeout(GOODBYE_TIMEOUT, connection.abort()).await;
        outcome
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, Unsent> {
        let Self { host, port, tls, login, our_name } = self;
        let wrapper = if let Tls::Wrapper(secure) = tls { Some(secure.clone()) } else { None };
        let connection =
            AsyncSmtpConnection::connect_tokio1((&**host, *port), None, our_name, wrapper, None);
        let mut connection = connection.await.map_err(SmtpStage::Greeting.failure())?;
        if let Tls::Required(secure) | Tls::Opportunistic(secure) = tls
            && (connection.can_starttls() || matches!(tls, Tls::Required(_)))
        {
            let upgrade = connection.starttls(secure.clone(), our_name);
            upgrade.await.map_err(SmtpStage::Encryption.failure())?;
        }
        if let Some(login) = login {
            connection.auth(DEFAULT_MECHANISMS, login).await.map_err(SmtpStage::Login.failure())?;
        }
        Ok(connection)
    }
}

async fn hand_over(connection: &mut AsyncSmtpConnection, message: &Message) -> Result<(), Unsent> {
    let (envelope, content) = (message.envelope(), message.formatted());
    let is_wide = |address: &lettre::Address| !address.to_string().is_ascii();
    let offers = |extension| connection.server_info().supports_feature(extension);
    let mut parameters = Vec::new();
    let is_sender_wide = envelope.from().is_some_and(is_wide);
    if is_sender_wide || envelope.to().iter().any(is_wide) {
        if !offers(Extension::SmtpUtfEight) {
            let kind = if is_sender_wide { UnsentKind::OurTrouble } else { UnsentKind::Bounce };
            return Err(Unsent::new(kind, "the mail server takes only ASCII addresses"));
        }
        parameters.push(MailParameter::SmtpUtfEight);
    }
    if !content.is_ascii() && offers(Extension::EightBitMime) {
        parameters.push(MailParameter::Body(MailBodyParameter::EightBitMime));
    }

    let sender = Mail::new(envelope.from().cloned(), parameters);
    connection.command(sender).await.map_err(SmtpStage::Sender.failure())?;
    for recipient in envelope.to() {
        let recipient = Rcpt::new(recipient.clone(), Vec::new());
        connection.command(recipient).await.map_err(SmtpStage::Recipient.failure())?;
    }
    connection.command(Data).await.map_err(SmtpStage::Content.failure())?;
    connection.message(&content).await.map(drop).map_err(SmtpStage::Content.failure())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_never_leaves_the_machine_unencrypted_unless_asked() {
        for (given, used) in [
            ("smtp://u:p@mail.example", Some(("Required", 587))),
            ("smtp://mail.example", Some(("Opportunistic", 25))),
            ("smtp://u:p@mail.example:26?tls=none", Some(("None", 26))),
            ("smtp://u:p@127.0.0.1:1025", Some(("None", 1025))),
            ("smtp://u:p@[::1]", Some(("None", 25))),
            ("SMTPS://u:p@mail.example", Some(("Wrapper", 465))),
            ("smtp://mail.example?tls=yes", None),
            ("https://mail.example", None),
            ("mail.example:25", None),
        ] {
            let server = SmtpServer::at(given).ok();
            let chosen = server.map(|server| (format!("{:?}", server.tls), server.port));
            assert_eq!(chosen, used.map(|(tls, port)| (tls.to_owned(), port)), "{given}");
        }
    }
}
