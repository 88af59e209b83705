//! Asking our own site for a page. Plain HTTP needs no client library, and only the gate may have one.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

pub struct TimedResponse {
    /// From connecting to the last byte.
    pub took: Duration,
    /// As it was sent.
    pub body: Vec<u8>,
    head: String,
}

/// Fails unless the status is 200. It asks past the cache of whole pages that 0.2.0 has.
pub async fn get(site: SocketAddr, path: &str) -> Result<TimedResponse> {
    let request = format!(
        "GET {path} HTTP/1.0\r\nHost: {site}\r\nAccept-Encoding: br\r\nCache-Control: no-cache\r\n\r\n"
    );
    exchange(site, path, request).await
}

fn header<'a>(head: &'a str, name: &str) -> &'a str {
    let mut headers = head.lines().filter_map(|line| line.split_once(": "));
    headers.find(|(given, _)| given.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
}

/// The addresses of the assets that `text` names.
pub fn assets_in(text: &str) -> Vec<String> {
    let words = text.split(['"', '\'', '(', ')']);
    words.filter(|word| word.starts_with("/assets/")).map(str::to_owned).collect()
}

/// Sends a form for visitor number `from`, as a proxy on loopback would.
pub async fn post(site: SocketAddr, path: &str, form: &str, from: u32) -> Result<TimedResponse> {
    let request = format!(
        "POST {path} HTTP/1.0\r\nHost: {site}\r\nOrigin: http://{site}\r\nX-Forwarded-For: {}\r\n\
         Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n{form}",
        Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + from),
        form.len()
    );
    exchange(site, path, request).await
}

async fn exchange(site: SocketAddr, path: &str, request: String) -> Result<TimedResponse> {
    let (start, mut bytes) = (Instant::now(), Vec::new());
    let mut stream = TcpStream::connect(site).await?;
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_end(&mut bytes).await?;
    let took = start.elapsed();
    let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").context("no answer")?;
    let body = bytes.split_off(end + 4);
    let head = String::from_utf8(bytes)?;
    let status = head.split(' ').nth(1).unwrap_or_default();
    ensure!(status == "200", "{path} answered {status}");
    Ok(TimedResponse { took, body, head })
}

impl TimedResponse {
    pub fn header(&self, name: &str) -> &str {
        header(&self.head, name)
    }

    pub fn text(&self) -> Result<String> {
        let mut plain = self.body.clone();
        if self.header("content-encoding") == "br" {
            plain.clear();
            brotli::BrotliDecompress(&mut self.body.as_slice(), &mut plain)?;
        }
        Ok(String::from_utf8(plain)?)
    }

    /// How many deals the page shows.
    pub fn cards(&self) -> Result<usize> {
        Ok(self.text()?.matches(r#"<li class="card""#).count())
    }
}

/// In milliseconds.
pub fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
    times.get(rank).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}
