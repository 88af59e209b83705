//! An SMTP server on loopback that keeps what it is sent, and refuses or hangs where it is told to.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use mail_parser::MessageParser;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
    sync::watch,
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

/// What the server is answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmtpStep {
    Greeting,
    /// Reached only by a client that has [`MailCatcher::url_with_login`].
    Auth,
    MailFrom,
    RcptTo,
    Data,
    /// The mail is kept whatever the answer, as it may be when an answer goes astray.
    AfterData,
}

#[derive(Default)]
struct Received {
    mail: Vec<CaughtMail>,
    refusal: Option<(SmtpStep, String)>,
    /// Replies to `RCPT TO`, by recipient.
    refused: HashMap<String, String>,
    /// How many of the next conversations hang, and where.
    to_hang: Option<(SmtpStep, usize)>,
    /// Each of those that hang now listens to it.
    release: watch::Sender<()>,
}

pub struct MailCatcher {
    url: String,
    inbox: Arc<Mutex<Received>>,
    _server: AbortOnDropHandle<()>,
}

impl MailCatcher {
    pub async fn start() -> Self {
        Self::start_on("127.0.0.1:0").await
    }

    pub async fn start_on(address: &str) -> Self {
        let listener = TcpListener::bind(address).await.unwrap();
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

    pub fn url_with_login(&self) -> String {
        self.url.replace("://", "://deals:secret@")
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

    /// Answers every `RCPT TO` with this line, such as `451 later`. `None` ends all refusals.
    pub fn refuse_with(&self, reply: Option<&str>) {
        let mut inbox = self.inbox.lock().unwrap();
        inbox.refusal = reply.map(|reply| (SmtpStep::RcptTo, reply.to_owned()));
        inbox.refused.clear();
    }

    /// Gives this answer at `step` of every conversation.
    pub fn refuse_at(&self, step: SmtpStep, reply: &str) {
        self.inbox.lock().unwrap().refusal = Some((step, reply.to_owned()));
    }

    pub fn refuse_recipient(&self, recipient: &str, reply: &str) {
        self.inbox.lock().unwrap().refused.insert(recipient.to_owned(), reply.to_owned());
    }

    /// The next `conversations` that reach `step` get no answer until [`Self::release`].
    pub fn hang_at(&self, step: SmtpStep, conversations: usize) {
        self.inbox.lock().unwrap().to_hang = Some((step, conversations));
    }

    /// How many conversations hang now.
    pub fn hanging(&self) -> usize {
        self.inbox.lock().unwrap().release.receiver_count()
    }

    pub async fn until_hanging(&self, conversations: usize) {
        for _ in 0..6_000 {
            if self.hanging() >= conversations {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("{} conversations hang, not {conversations}", self.hanging());
    }

    pub fn release(&self) {
        let mut inbox = self.inbox.lock().unwrap();
        inbox.to_hang = None;
        inbox.release.send_replace(());
    }
}

async fn converse(stream: TcpStream, inbox: Arc<Mutex<Received>>) -> std::io::Result<()> {
    let (reader, mut writer) = stream.into_split();
    let mut lines = BufReader::new(reader).lines();
    let mut to = String::new();
    let mut reply = answer(&inbox, SmtpStep::Greeting, &to).await;
    loop {
        writer.write_all(format!("{reply}\r\n").as_bytes()).await?;
        if reply.starts_with("354") {
            let mut raw = String::new();
            while let Some(line) = lines.next_line().await?.filter(|line| line != ".") {
                raw = raw + line.strip_prefix('.').unwrap_or(&line) + "\r\n";
            }
            inbox.lock().unwrap().mail.push(parse(to.clone(), raw));
            reply = answer(&inbox, SmtpStep::AfterData, &to).await;
            continue;
        }
        let Some(line) = lines.next_line().await? else { return Ok(()) };
        reply = match line.split(' ').next().unwrap() {
            "EHLO" => "250-catcher\r\n250 AUTH PLAIN".to_owned(),
            "AUTH" => answer(&inbox, SmtpStep::Auth, &to).await,
            "MAIL" => answer(&inbox, SmtpStep::MailFrom, &to).await,
            "RCPT" => {
                to = line.split(['<', '>']).nth(1).unwrap().to_owned();
                answer(&inbox, SmtpStep::RcptTo, &to).await
            }
            "DATA" => answer(&inbox, SmtpStep::Data, &to).await,
            _ => "250 ok".to_owned(),
        };
    }
}

async fn answer(inbox: &Mutex<Received>, step: SmtpStep, to: &str) -> String {
    let hang = match &mut *inbox.lock().unwrap() {
        Received { to_hang: Some((at, left @ 1..)), release, .. } if *at == step => {
            *left -= 1;
            Some(release.subscribe())
        }
        _ => None,
    };
    if let Some(mut release) = hang {
        let _ = release.changed().await;
    }
    let inbox = inbox.lock().unwrap();
    let refusal = inbox.refusal.as_ref().filter(|(at, _)| *at == step).map(|(_, reply)| reply);
    let refusal = inbox.refused.get(to).filter(|_| step == SmtpStep::RcptTo).or(refusal);
    let consent = match step {
        SmtpStep::Greeting => "220 catcher",
        SmtpStep::Auth => "235 welcome",
        SmtpStep::Data => "354 go on",
        _ => "250 ok",
    };
    refusal.map_or(consent, String::as_str).to_owned()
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
