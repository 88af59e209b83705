//! Any number of shops behind one loopback port. Their access log is the judge of gaps.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::Result;
use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
    serve::ListenerExt,
};
use tokio::net::TcpSocket;
use tokio_util::task::AbortOnDropHandle;

use crate::{
    figure::{Measurement, Target},
    listing::{GeneratedListing, ReducedShare},
    products::GeneratedProduct,
};

/// Not taken from the product's limits, or changing those would change the check with them.
pub const SPACING: Duration = Duration::from_secs(2);
const ROBOTS: &str = "User-agent: *\nDisallow: /cart\nDisallow: /account\nDisallow: /*?sort=\n";

pub struct Shops {
    pub address: SocketAddr,
    count: usize,
    state: Shared,
    _server: AbortOnDropHandle<std::io::Result<()>>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<ShopsState>>);

#[derive(Default)]
struct ShopsState {
    pages: usize,
    day: u32,
    reduced: ReducedShare,
    has_validators: bool,
    /// What each shop serves in place of its listing.
    feed: Option<Feed>,
    not_modified: usize,
    log: Vec<LoggedRequest>,
}

/// A text feed in which every offer is reduced, and has another price each day.
#[derive(Clone, Copy)]
pub struct Feed {
    pub products: usize,
    pub variants: usize,
}

impl Feed {
    fn text(self, authority: &str, day: u32) -> String {
        let row = |number: usize| {
            let (product, size) = (number / self.variants, number % self.variants);
            let title = GeneratedProduct::numbered(product as u64).title.replace([',', '"'], "");
            let price = 40 + number % 20 + day as usize % 2;
            format!(
                "v{number},p{product},{title},http://{authority}/p/{product}?v={size},80 EUR,{price} EUR\n"
            )
        };
        let rows = (0..self.products * self.variants).map(row);
        ["id,item_group_id,title,link,price,sale_price\n".to_owned()]
            .into_iter()
            .chain(rows)
            .collect()
    }
}

#[derive(Clone, Copy)]
pub struct LoggedRequest {
    pub at: Instant,
    pub shop: usize,
    /// `None` for robots.txt.
    pub page: Option<usize>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, ShopsState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn name(shop: usize) -> String {
    format!("shop{shop}.example")
}

impl Shops {
    /// Each has one listing of that many `pages`.
    pub fn open(count: usize, pages: usize) -> Result<Self> {
        let socket = TcpSocket::new_v4()?;
        socket.bind(([127, 0, 0, 1], 0).into())?;
        let (address, state) = (socket.local_addr()?, Shared::default());
        state.lock().pages = pages;
        // With the usual backlog, a thousand connections at once would wait for resent packets.
        let listener = socket.listen(4_096)?.tap_io(|stream| drop(stream.set_nodelay(true)));
        let routes = Router::new().fallback(answer).with_state(state.clone());
        let server = tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(Self { address, count, state, _server: AbortOnDropHandle::new(server) })
    }

    /// One address a line.
    pub fn first_pages(&self) -> String {
        let port = self.address.port();
        (0..self.count).map(|shop| format!("http://{}:{port}/sale\n", name(shop))).collect()
    }

    /// Changes some prices on every page.
    pub fn next_day(&self, pages: usize) {
        let mut state = self.state.lock();
        (state.day, state.pages) = (state.day + 1, pages);
    }

    pub fn reduce(&self, share: ReducedShare) {
        self.state.lock().reduced = share;
    }

    pub fn serve_feeds(&self, feed: Feed) {
        self.state.lock().feed = Some(feed);
    }

    /// From now on every second page has an `ETag`.
    pub fn give_validators(&self) {
        self.state.lock().has_validators = true;
    }

    /// How many answers were a 304.
    pub fn not_modified(&self) -> usize {
        self.state.lock().not_modified
    }

    pub fn log(&self) -> Vec<LoggedRequest> {
        self.state.lock().log.clone()
    }

    pub fn pages_served(&self) -> usize {
        self.state.lock().log.iter().filter(|arrival| arrival.page.is_some()).count()
    }

    pub fn shortest_gap(&self) -> Measurement {
        let mut last = HashMap::new();
        let gap = |LoggedRequest { at, shop, .. }| Some(at - last.insert(shop, at)?);
        let shortest = self.log().into_iter().filter_map(gap).min().unwrap_or_default();
        let both = [shortest, SPACING].map(|gap| gap.as_secs_f64());
        Measurement::new("shortest gap in a shop's log / spacing", both, "s", Target::AtLeast(1.0))
    }
}

async fn answer(State(state): State<Shared>, request: Request) -> Response {
    let at = Instant::now();
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let number = |host: &str| host.strip_prefix("shop")?.split('.').next()?.parse().ok();
    let Some((authority, shop)) = host.zip(host.and_then(number)) else {
        return StatusCode::MISDIRECTED_REQUEST.into_response();
    };
    let page = request.uri().query().and_then(|query| query.strip_prefix("page=")?.parse().ok());
    let page = (request.uri().path() != "/robots.txt").then_some(page.unwrap_or(1));
    let mut state = state.lock();
    state.log.push(LoggedRequest { at, shop, page });
    let Some(page) = page else { return ROBOTS.into_response() };
    if let Some(feed) = state.feed {
        return ([(header::CONTENT_TYPE, "text/csv")], feed.text(authority, state.day))
            .into_response();
    }
    let etag = format!("\"{}\"", state.day);
    let has_etag = state.has_validators && page.is_multiple_of(2);
    if has_etag && request.headers().get(header::IF_NONE_MATCH).is_some_and(|given| *given == *etag)
    {
        state.not_modified += 1;
        return StatusCode::NOT_MODIFIED.into_response();
    }
    let listing = GeneratedListing {
        authority,
        shop,
        page,
        is_last: page >= state.pages,
        day: state.day,
        reduced: state.reduced,
    };
    drop(state);
    (has_etag.then_some([(header::ETAG, etag)]), Html(listing.html())).into_response()
}
