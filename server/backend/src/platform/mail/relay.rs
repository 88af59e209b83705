//! Where finished mail goes: to an SMTP server or, on a developer's machine, to the terminal.

use std::{io::Write, sync::Arc};

use lettre::Message;

use super::{
    Unsent, UnsentKind,
    smtp::{RelayError, SmtpServer},
};

#[derive(Clone)]
pub enum Relay {
    Terminal,
    Smtp(Arc<SmtpServer>),
}

impl Relay {
    pub fn smtp(address: &str) -> Result<Self, RelayError> {
        Ok(Self::Smtp(Arc::new(SmtpServer::at(address)?)))
    }

    /// Connects, sets up TLS and logs in as for a mail, and sends none.
    pub async fn probe(&self) -> Result<(), Unsent> {
        let Self::Smtp(server) = self else { return Ok(()) };
        server.converse(None).await
    }

    /// `text` is the message's plain form, for the terminal.
    pub(super) async fn send(&self, message: Message, text: &str) -> Result<(), Unsent> {
        match self {
            Self::Terminal => {
                let header = |name| message.headers().get_raw(name).unwrap_or_default();
                let (to, subject, rule) = (header("To"), header("Subject"), "─".repeat(72));
                let mail = format!("\n{rule}\nTo: {to}\nSubject: {subject}\n\n{text}{rule}\n");
                let printed = std::io::stdout().write_all(mail.as_bytes());
                printed.map_err(|cause| Unsent::new(UnsentKind::OurTrouble, cause))
            }
            Self::Smtp(server) => server.converse(Some(&message)).await,
        }
    }
}
