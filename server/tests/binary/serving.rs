//! A running server, asked over plain sockets.

use std::process::Stdio;

use tokio::{
    io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader, Lines},
    net::TcpStream,
    process::{Child, ChildStdout, Command},
    task::JoinHandle,
};

use super::Site;

pub struct Serving {
    pub address: String,
    _process: Child,
    log: Option<JoinHandle<String>>,
    printed: Lines<BufReader<ChildStdout>>,
}

impl Serving {
    pub async fn start(site: &Site, line: &str) -> Self {
        Self::run(site.command(line)).await
    }

    pub async fn run(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let printed = BufReader::new(process.stdout.take().unwrap()).lines();
        let log = Some(tokio::spawn(answer(process.stderr.take().unwrap())));
        let mut serving = Self { address: String::new(), _process: process, log, printed };
        serving.address = serving.printed_address("Serving").await;
        serving
    }

    /// The last word of the next line that begins so.
    pub async fn printed_address(&mut self, beginning: &str) -> String {
        loop {
            let line = self.printed.next_line().await.unwrap().unwrap();
            if line.starts_with(beginning) {
                return line.rsplit(' ').next().unwrap().to_owned();
            }
        }
    }

    pub async fn ask(&self, request: &str, form: &str) -> String {
        ask(&self.address, request, form).await
    }

    /// All that it logs until it is dropped.
    pub fn logging(&mut self) -> JoinHandle<String> {
        self.log.take().unwrap()
    }
}

/// The whole response to a browser without JavaScript.
pub async fn ask(address: &str, request: &str, form: &str) -> String {
    let message = format!("{}{form}", head(address, request, form.len()));
    answer(send(address, &message).await).await
}

pub fn head(address: &str, request: &str, length: usize) -> String {
    format!(
        "{request} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\nOrigin: http://{address}\r\n\
         Accept: text/html\r\nContent-Type: application/x-www-form-urlencoded\r\n\
         Content-Length: {length}\r\n\r\n"
    )
}

pub async fn send(address: &str, message: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(message.as_bytes()).await.unwrap();
    stream
}

pub async fn answer(mut stream: impl AsyncRead + Unpin) -> String {
    let mut response = Vec::new();
    // A server that hangs up on an unread request resets the connection after its answer.
    let _ = stream.read_to_end(&mut response).await;
    String::from_utf8_lossy(&response).into_owned()
}

pub fn status(response: &str) -> &str {
    response.split(' ').nth(1).unwrap_or_default()
}
