//! Any number of shops behind one loopback port, with an access log.
//!
//! When it is dropped it fails the test if one host saw two requests less than 2 seconds apart, or
//! any request lacked our User-Agent. Every test of the crawler thereby guards both promises.

mod reply;
mod tls;

use std::{
    collections::{HashMap, VecDeque},
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    body::Body,
    extract::{ConnectInfo, Request, State},
    http::HeaderMap,
    response::Response,
};
use bytes::Bytes;
use futures::{StreamExt, stream};
use jiff::Timestamp;
use model::clock::Clock;
use reply::Tail;
pub use reply::{Reply, listing};
pub use tls::TlsFront;
use tokio::{net::TcpListener, sync::watch};
use tokio_util::task::AbortOnDropHandle;

use crate::SkippingClock;

/// Not taken from the product's limits, or changing those would change the check with them.
const SPACING: Duration = Duration::from_secs(2);

/// One line of the access log.
#[derive(Clone, Debug)]
pub struct Arrival {
    /// Since the shop started.
    pub at: Duration,
    /// Without port or trailing dot.
    pub host: String,
    /// The `Host` header, path and query: `shop.example/sale?page=2`.
    pub address: String,
    pub headers: HeaderMap,
    /// The same for requests on one connection.
    pub peer: SocketAddr,
}

impl Arrival {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }
}

pub struct FakeShop {
    address: SocketAddr,
    shop: Arc<Shop>,
    _server: AbortOnDropHandle<()>,
}

struct Shop {
    time: Time,
    replies: Mutex<HashMap<String, VecDeque<Reply>>>,
    /// By host.
    sites: Mutex<HashMap<String, Site>>,
    log: watch::Sender<Vec<Arrival>>,
}

type Site = Box<dyn Fn(&str) -> Reply + Send>;

enum Time {
    Real(Instant),
    Skipping(Arc<SkippingClock>, Timestamp),
}

impl FakeShop {
    pub async fn start(clock: &Arc<SkippingClock>) -> Self {
        Self::listen(Time::Skipping(clock.clone(), clock.now())).await
    }

    /// For a crawler in another process.
    pub async fn in_real_time() -> Self {
        Self::listen(Time::Real(Instant::now())).await
    }

    async fn listen(time: Time) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let (replies, sites, log) = Default::default();
        let shop = Arc::new(Shop { time, replies, sites, log });
        let routes = Router::new().fallback(answer).with_state(shop.clone());
        let routes = routes.into_make_service_with_connect_info::<SocketAddr>();
        let server = tokio::spawn(async { axum::serve(listener, routes).await.unwrap() });
        Self { address, shop, _server: AbortOnDropHandle::new(server) }
    }

    /// The setting that sends every host here.
    pub fn connect_to(&self) -> String {
        format!("*={}", self.address)
    }

    /// Answers `address`, such as `shop.example/sale`, with `reply`. Anything else is a 404.
    pub fn serve(&self, address: &str, reply: Reply) {
        self.serve_in_turn(address, [reply]);
    }

    /// The last reply is repeated.
    pub fn serve_in_turn(&self, address: &str, replies: impl IntoIterator<Item = Reply>) {
        self.shop.replies.lock().unwrap().insert(address.to_owned(), replies.into_iter().collect());
    }

    /// Answers the other addresses of `host` with what `site` makes of their path and query.
    pub fn serve_site(&self, host: &str, site: impl Fn(&str) -> Reply + Send + 'static) {
        self.shop.sites.lock().unwrap().insert(host.to_owned(), Box::new(site));
    }

    pub fn log(&self) -> Vec<Arrival> {
        self.shop.log.borrow().clone()
    }

    /// The addresses asked for, in order.
    pub fn asked(&self) -> Vec<String> {
        self.log().into_iter().map(|arrival| arrival.address).collect()
    }

    /// When `address` was asked for, in seconds since the shop started.
    pub fn times(&self, address: &str) -> Vec<f64> {
        let arrivals = self.log().into_iter().filter(|arrival| arrival.address == address);
        arrivals.map(|arrival| arrival.at.as_secs_f64()).collect()
    }

    /// Waits until `address` has been asked for that many times.
    pub async fn until_asked(&self, address: &str, times: usize) {
        let mut log = self.shop.log.subscribe();
        let enough =
            |log: &Vec<Arrival>| log.iter().filter(|a| a.address == address).count() >= times;
        let waited = tokio::time::timeout(Duration::from_mins(2), log.wait_for(enough)).await;
        assert!(waited.is_ok(), "{address} was not asked for: {:?}", self.asked());
    }
}

impl Drop for FakeShop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        let mut last = HashMap::new();
        for arrival in self.log() {
            let Arrival { at, address, .. } = &arrival;
            let agent = arrival.header("user-agent").unwrap_or_default();
            let has_contact = agent.ends_with("/bot)") || agent.contains("+mailto:");
            let is_ours = agent.starts_with("dealsforme-fetch/") && has_contact;
            assert!(is_ours, "{address} was asked for by {agent:?}");
            if let Some(before) = last.insert(arrival.host.clone(), *at) {
                assert!(
                    *at - before >= SPACING,
                    "{address} came {:?} after the last",
                    *at - before
                );
            }
        }
    }
}

impl Time {
    fn elapsed(&self) -> Duration {
        match self {
            Self::Real(start) => start.elapsed(),
            Self::Skipping(clock, start) => clock.now().duration_since(*start).unsigned_abs(),
        }
    }

    async fn stall(&self, duration: Duration) {
        match self {
            _ if duration.is_zero() => {}
            Self::Real(_) => tokio::time::sleep(duration).await,
            Self::Skipping(clock, _) => clock.stall(duration).await,
        }
    }
}

async fn answer(
    State(shop): State<Arc<Shop>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let (request, _) = request.into_parts();
    let authority = request.headers["host"].to_str().unwrap().to_lowercase();
    let address = format!("{authority}{}", request.uri);
    let reply = match shop.replies.lock().unwrap().get_mut(&address) {
        Some(replies) if replies.len() > 1 => replies.pop_front().unwrap(),
        Some(replies) => replies[0].clone(),
        None => match shop.sites.lock().unwrap().get(&authority) {
            Some(site) => site(&request.uri.to_string()),
            None => Reply::status(404),
        },
    };
    let is_unchanged = reply.headers.iter().any(|(name, value)| {
        let condition = match name.as_str() {
            "etag" => "if-none-match",
            "last-modified" => "if-modified-since",
            _ => return false,
        };
        request.headers.get(condition).is_some_and(|given| given == value)
    });

    shop.time.stall(reply.set_up).await;
    let host = authority.split(':').next().unwrap().trim_end_matches('.').to_owned();
    let arrival =
        Arrival { at: shop.time.elapsed(), host, address, headers: request.headers, peer };
    shop.log.send_modify(|log| log.push(arrival));
    if let Some(action) = &reply.meanwhile {
        action().await;
    }
    shop.time.stall(reply.delay).await;

    if is_unchanged {
        return Response::builder().status(304).body(Body::empty()).unwrap();
    }
    let response = Response::builder().status(reply.status);
    let response =
        reply.headers.iter().fold(response, |all, (name, value)| all.header(name, value));
    response.body(body(shop, reply)).unwrap()
}

fn body(shop: Arc<Shop>, reply: Reply) -> Body {
    let tail = match reply.tail {
        Tail::End => return reply.body.into(),
        Tail::Flood(bytes) => stream::repeat(bytes).map(Ok).boxed(),
        Tail::Break => stream::once(async { Err(io::Error::other("broken off")) }).boxed(),
        Tail::Drip => stream::unfold(shop, |shop| async {
            shop.time.stall(Duration::from_secs(1)).await;
            Some((Ok(Bytes::from(" ")), shop))
        })
        .boxed(),
    };
    Body::from_stream(stream::iter([Ok(reply.body)]).chain(tail))
}
