//! An SMTP server on loopback that keeps what it is sent.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use mail_parser::MessageParser;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone, Debug)]
pub struct CaughtMail {
    /// The envelope's recipient.
    pub to: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub raw: String,
}

impl CaughtMail {
    /// The token of the first link in the text.
    pub fn token(&self) -> String {
        let (_, rest) = self.text.split_once("token=").unwrap();
        rest.split(|c: char| c.is_whitespace() || c == '&').next().unwrap().to_owned()
    }
}

#[derive(Default)]
struct Received {
    mail: Vec<CaughtMail>,
    refusal: Option<String>,
}

pub struct MailCatcher {
    url: String,
    inbox: Arc<Mutex<Received>>,
    _server: AbortOnDropHandle<()>,
}

impl MailCatcher {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("smtp://{}", listener.local_addr().unwrap());
        let inbox = Arc::<Mutex<Received>>::default();
        let shared = inbox.clone();
        let server = tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(converse(stream, shared.clone()));
            }
        });
        Self { url, inbox, _server: AbortOnDropHandle::new(server) }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The mail since the last call, oldest first.
    pub fn take(&self) -> Vec<CaughtMail> {
        std::mem::take(&mut self.inbox.lock().unwrap().mail)
    }

    /// Waits for the one mail that a running server is about to send.
    pub async fn next(&self) -> CaughtMail {
        for _ in 0..1_200 {
            if let Some(mail) = self.take().pop() {
                return mail;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("no mail came");
    }

    /// Answers each mail with this line, such as `451 later`, in place of `250`. The mail is kept
    /// all the same, as it may be when an answer goes astray.
    pub fn refuse_with(&self, reply: Option<&str>) {
        self.inbox.lock().unwrap().refusal = reply.map(str::to_owned);
    }
}

async fn converse(stream: TcpStream, inbox: Arc<Mutex<Received>>) -> std::io::Result<()> {
    let (reader, mut writer) = stream.into_split();
    let mut lines = BufReader::new(reader).lines();
    writer.write_all(b"220 catcher\r\n").await?;
    let mut to = String::new();
    while let Some(line) = lines.next_line().await? {
        let mut reply = "250 ok".to_owned();
        if let Some(recipient) = line.strip_prefix("RCPT TO:") {
            to = recipient.trim_matches(['<', '>']).to_owned();
        } else if line == "DATA" {
            writer.write_all(b"354 go on\r\n").await?;
            let mut raw = String::new();
            while let Some(line) = lines.next_line().await?.filter(|line| line != ".") {
                raw = raw + line.strip_prefix('.').unwrap_or(&line) + "\r\n";
            }
            let mut inbox = inbox.lock().unwrap();
            inbox.mail.push(parse(to.clone(), raw));
            reply = inbox.refusal.clone().unwrap_or(reply);
        }
        writer.write_all(format!("{reply}\r\n").as_bytes()).await?;
    }
    Ok(())
}

fn parse(to: String, raw: String) -> CaughtMail {
    let message = MessageParser::default().parse(&raw).unwrap();
    CaughtMail {
        to,
        subject: message.subject().unwrap().to_owned(),
        text: message.body_text(0).unwrap().into_owned(),
        html: message.body_html(0).unwrap().into_owned(),
        raw: raw.clone(),
    }
}
