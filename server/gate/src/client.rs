//! One request on the wire. It follows no redirect and repeats nothing, so each request that a shop
//! sees has had its own turn.

#![expect(clippy::disallowed_types, reason = "this is the one HTTP client that the rule allows")]

use std::{
    error::Error,
    io,
    net::SocketAddr,
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures::stream;
use http::{HeaderMap, HeaderName, HeaderValue, header};
use jiff::Timestamp;
use model::{
    crawl::{AddressError, RequestReason},
    limits::{LIMITS, user_agent},
};
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::time::Instant;
use tokio_util::io::StreamReader;
use url::{Position, Url};

use crate::{
    Address, ConnectTo, Contact, SetupError, Stop,
    address::is_public,
    backlog::Share,
    body,
    kept_connections::{IDLE_CONNECTION, KeptConnections},
    signing::Key,
};

/// Longer validators are not worth keeping.
const VALIDATOR_BYTES: usize = 500;

/// What lets a shop answer 304.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Validators {
    /// The address that gave them. They are sent to no other.
    pub url: String,
    pub etag: Option<String>,
    pub last_modified: Option<String>,
}

/// A shop's answer, with any status.
#[derive(Clone, Debug)]
pub struct Page {
    /// After redirects.
    pub url: Url,
    pub status: u16,
    /// Empty unless the status is a success.
    pub body: Vec<u8>,
    /// The body reached the size limit, and the rest was not read.
    pub cut: bool,
    pub(crate) is_undecodable: bool,
    pub(crate) headers: HeaderMap,
    pub(crate) share: Option<Arc<Share>>,
}

impl Page {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub fn content_type(&self) -> Option<&str> {
        self.header(header::CONTENT_TYPE)
    }

    pub fn validators(&self) -> Option<Validators> {
        let kept = |name| self.header(name).filter(|value| value.len() <= VALIDATOR_BYTES);
        let etag = kept(header::ETAG).map(str::to_owned);
        let last_modified = kept(header::LAST_MODIFIED).map(str::to_owned);
        let any = etag.is_some() || last_modified.is_some();
        any.then(|| Validators { url: self.url.to_string(), etag, last_modified })
    }

    /// The value that the answer gives a cookie. None is ever sent back.
    pub fn cookie(&self, name: &str) -> Option<&str> {
        self.headers.get_all(header::SET_COOKIE).iter().find_map(|cookie| {
            let (own, value) = cookie.to_str().ok()?.split(';').next()?.split_once('=')?;
            (own.trim() == name).then(|| value.trim())
        })
    }

    /// How many entries WordPress says that the list has, on all its pages.
    pub fn stated_total(&self) -> Option<u32> {
        self.header(HeaderName::from_static("x-wp-total"))?.trim().parse().ok()
    }

    /// Whether a CDN put a test for browsers in place of the page.
    pub fn is_challenge(&self) -> bool {
        ["cf-mitigated", "x-amzn-waf-action"]
            .into_iter()
            .any(|name| self.headers.contains_key(name))
    }

    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self.status, 429 | 503)
    }

    pub(crate) fn redirect(&self) -> Option<String> {
        let location = self.headers.get(header::LOCATION)?;
        let redirects = matches!(self.status, 301 | 302 | 303 | 307 | 308);
        redirects.then(|| String::from_utf8_lossy(location.as_bytes()).into_owned())
    }

    pub(crate) fn retry_after(&self, now: Timestamp) -> Option<Duration> {
        let value = self.header(header::RETRY_AFTER).filter(|_| self.is_refusal())?.trim();
        let date = |text| Timestamp::try_from(httpdate::parse_http_date(text).ok()?).ok();
        let seconds = value.parse::<f64>().ok().or_else(|| {
            // The shop's clock may differ from ours: count from whichever is behind.
            let now = self.header(header::DATE).and_then(date).map_or(now, |sent| sent.min(now));
            Some(date(value)?.duration_since(now).as_secs_f64())
        })?;
        (seconds > 0.0)
            .then(|| Duration::from_secs_f64(seconds.min(LIMITS.retry_after_rest.as_secs_f64())))
    }

    fn header(&self, name: HeaderName) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }
}

pub(crate) struct Request<'a> {
    pub address: &'a Address,
    pub reason: RequestReason,
    pub language: Option<&'a str>,
    pub validators: Option<&'a Validators>,
    pub key: Option<&'a Key>,
    pub now: Timestamp,
}

pub(crate) struct Client {
    http: reqwest::Client,
    /// Closes each connection after its answer. Only a large crawl needs it.
    closing: OnceLock<Option<reqwest::Client>>,
    kept: KeptConnections,
    connect_to: Arc<ConnectTo>,
    contact: Contact,
}

impl Client {
    pub fn new(contact: Contact, connect_to: ConnectTo) -> Result<Self, SetupError> {
        // An error only says that the process has chosen a provider already.
        #[expect(deprecated, reason = "the database and mail clients bring ring already")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let connect_to = Arc::new(connect_to);
        let http = http_client(&connect_to, 1)?;
        Ok(Self { http, closing: OnceLock::new(), kept: Default::default(), connect_to, contact })
    }

    /// Whether whoever gets a request to `address` could tell us to stop.
    pub fn has_contact_for(&self, address: &Address) -> bool {
        self.contact.is_reachable() || self.connect_to.target(address.host()).is_some()
    }

    fn http_for(&self, host: &str) -> &reqwest::Client {
        if self.kept.admit(host, Instant::now()) {
            return &self.http;
        }
        let closing = self.closing.get_or_init(|| {
            let warn = |error: &SetupError| tracing::warn!(%error, "all connections will be kept");
            http_client(&self.connect_to, 0).inspect_err(warn).ok()
        });
        closing.as_ref().unwrap_or(&self.http)
    }

    /// Has no time limit of its own: dropping the future drops the connection.
    pub async fn send(&self, request: Request<'_>) -> Result<Page, Stop> {
        let http = self.http_for(request.address.host());
        let sending = http.get(self.dialled(request.address)).headers(self.headers(&request));
        let mut response = sending.send().await.map_err(failure)?;
        let mut page = Page {
            url: request.address.url().clone(),
            status: response.status().as_u16(),
            body: Vec::new(),
            cut: false,
            is_undecodable: false,
            headers: std::mem::take(response.headers_mut()),
            share: None,
        };
        if request.reason == RequestReason::LinkCheck || !page.is_success() {
            return Ok(page);
        }
        let chunks = stream::try_unfold(response, |mut response| async {
            let chunk = response.chunk().await.map_err(io::Error::other)?;
            Ok::<_, io::Error>(chunk.map(|chunk| (chunk, response)))
        });
        match body::read(&page.headers, StreamReader::new(chunks)).await {
            Ok(body) => page.body = body,
            Err(error) => match error.downcast::<reqwest::Error>() {
                Ok(on_the_wire) => return Err(failure(on_the_wire)),
                Err(_) => page.is_undecodable = true,
            },
        }
        page.cut = page.body.len() > LIMITS.body_bytes;
        page.body.truncate(LIMITS.body_bytes);
        Ok(page)
    }

    /// A port in the address would override the resolver's, and an IP address would skip it.
    fn dialled(&self, address: &Address) -> Url {
        let mut url = address.url().clone();
        if let Some(target) = self.connect_to.target(address.host()) {
            // Neither call fails on an http address.
            let _ = url.set_port(Some(target.port()));
            if address.domain().is_none() {
                let _ = url.set_ip_host(target.ip());
            }
        }
        url
    }

    fn headers(&self, request: &Request<'_>) -> HeaderMap {
        let url = request.address.url();
        let authority = &url[Position::BeforeHost..Position::AfterPort];
        let agent = user_agent(request.reason, &self.contact.address());
        let validators = request.validators.filter(|validators| validators.url == url.as_str());
        let mut headers: HeaderMap = [
            (header::HOST, Some(authority)),
            (header::USER_AGENT, Some(agent.as_str())),
            (header::ACCEPT_ENCODING, Some(body::ACCEPT_ENCODING)),
            (header::ACCEPT_LANGUAGE, request.language),
            (header::IF_NONE_MATCH, validators.and_then(|given| given.etag.as_deref())),
            (
                header::IF_MODIFIED_SINCE,
                validators.and_then(|given| given.last_modified.as_deref()),
            ),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name, HeaderValue::from_str(value?).ok()?)))
        .collect();
        // A shop would look for our keys on its own machine.
        let can_be_verified =
            !self.contact.is_loopback() || self.connect_to.target(request.address.host()).is_some();
        if let Some(key) = request.key.filter(|_| can_be_verified) {
            headers.extend(key.sign_request(authority, &self.contact.public_url, request.now));
        }
        headers
    }
}

fn http_client(
    connect_to: &Arc<ConnectTo>,
    kept_per_host: usize,
) -> Result<reqwest::Client, SetupError> {
    reqwest::Client::builder()
        .redirect(reqwest::redirect::Policy::none())
        .retry(reqwest::retry::never())
        .no_proxy()
        .dns_resolver(PublicOnly(connect_to.clone()))
        .pool_max_idle_per_host(kept_per_host)
        .pool_idle_timeout(IDLE_CONNECTION)
        .http1_title_case_headers()
        .build()
        .map_err(|error| SetupError(causes(&error).last().unwrap_or(&error).to_string()))
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| error.source())
}

fn failure(error: reqwest::Error) -> Stop {
    // A submitted address may hold something personal.
    let error = error.without_url();
    let refused = causes(&error).find_map(|cause| cause.downcast_ref::<AddressError>());
    refused.map(|&refused| Stop::Address(refused)).unwrap_or_else(|| {
        tracing::debug!(?error, "a request failed");
        Stop::Network
    })
}

/// The connection is made to exactly the addresses that this returns, so a name cannot change its
/// answer between the check and the dial.
struct PublicOnly(Arc<ConnectTo>);

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        let target = self.0.target(name.as_str());
        Box::pin(async move {
            let addresses: Vec<SocketAddr> = match target {
                Some(target) => vec![target],
                None => {
                    let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
                    found.filter(|address| is_public(address.ip())).collect()
                }
            };
            if addresses.is_empty() {
                return Err(AddressError::NotPublic.into());
            }
            Ok(Box::new(addresses.into_iter()) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_name_that_resolves_to_a_private_address_is_not_dialled() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://localhost:{}/", listener.local_addr().unwrap().port());
        let client = Client::new(Url::parse(&url).unwrap().into(), ConnectTo::default()).unwrap();
        tokio::select! {
            _ = listener.accept() => panic!("the address was dialled"),
            sent = client.http.get(url).send() => {
                let stop = failure(sent.unwrap_err());
                assert!(matches!(stop, Stop::Address(AddressError::NotPublic)), "{stop:?}");
            }
        }
    }

    #[test]
    fn no_header_leads_a_shop_to_its_own_machine() {
        let public_url = "http://127.0.0.1:3000".parse().unwrap();
        let contact = Contact { public_url, operator_email: Some("ana@deals.example".into()) };
        let headers = Client::new(contact, ConnectTo::default()).unwrap().headers(&Request {
            address: &Address::typed("https://shop.example/").unwrap(),
            reason: RequestReason::Source,
            language: None,
            validators: None,
            key: Some(&Key::from_seed(&[7; 32])),
            now: Timestamp::UNIX_EPOCH,
        });
        let sent = format!("{headers:?}");
        assert!(sent.contains("ana@deals.example") && !sent.contains("127.0.0.1"), "{sent}");
    }

    #[test]
    fn retry_after_is_read_in_both_forms_and_capped() {
        let now = "2027-01-04T10:00:00Z".parse().unwrap();
        let week = LIMITS.retry_after_rest.as_secs();
        for (value, date, seconds) in [
            (" 30 ", "", Some(30)),
            ("99999999999999999999999", "", Some(week)),
            ("Mon, 04 Jan 2027 10:15:00 GMT", "", Some(900)),
            ("Mon, 04 Jan 2027 09:15:00 GMT", "Mon, 04 Jan 2027 09:00:00 GMT", Some(900)),
            ("Mon, 04 Jan 2027 09:15:00 GMT", "", None),
            ("-5", "", None),
            ("NaN", "", None),
            ("soon", "", None),
        ] {
            let headers = [(header::RETRY_AFTER, value), (header::DATE, date)];
            let page = Page {
                url: "https://shop.example/".parse().unwrap(),
                status: 429,
                body: Vec::new(),
                cut: false,
                is_undecodable: false,
                headers: headers.into_iter().map(|(n, v)| (n, v.parse().unwrap())).collect(),
                share: None,
            };
            assert_eq!(page.retry_after(now), seconds.map(Duration::from_secs), "{value}");
        }
    }
}
