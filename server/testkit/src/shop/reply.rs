//! What a fake shop answers to one request.

use std::{io::Write, sync::Arc, time::Duration};

use bytes::Bytes;
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use futures::{FutureExt, future::BoxFuture};

#[derive(Clone, Default)]
pub struct Reply {
    pub(super) status: u16,
    pub(super) headers: Vec<(String, String)>,
    pub(super) body: Bytes,
    pub(super) tail: Tail,
    pub(super) set_up: Duration,
    pub(super) delay: Duration,
    pub(super) meanwhile: Option<Arc<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>>,
}

/// What follows the body.
#[derive(Clone, Default)]
pub(super) enum Tail {
    #[default]
    End,
    /// A space every second, for ever.
    Drip,
    /// These bytes again and again, as fast as they are read.
    Flood(Bytes),
    /// The connection breaks.
    Break,
}

impl Reply {
    pub fn status(status: u16) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn text(body: impl Into<Vec<u8>>) -> Self {
        Self { body: body.into().into(), ..Self::status(200) }
    }

    pub fn html(body: impl Into<Vec<u8>>) -> Self {
        Self::text(body).header("content-type", "text/html; charset=utf-8")
    }

    pub fn redirect(location: &str) -> Self {
        Self::status(302).header("location", location)
    }

    /// With `etag` or `last-modified`, a request that names the same value gets a 304.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    /// The request takes this long to reach the shop's log, as behind a slow handshake.
    pub fn arriving_after(self, set_up: Duration) -> Self {
        Self { set_up, ..self }
    }

    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Does something once the request has arrived, and answers when that is done.
    pub fn meanwhile<F>(self, action: impl Fn() -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        Self { meanwhile: Some(Arc::new(move || action().boxed())), ..self }
    }

    pub fn dripping(self) -> Self {
        Self { tail: Tail::Drip, ..self }
    }

    pub fn broken_off(self) -> Self {
        Self { tail: Tail::Break, ..self }
    }

    pub fn gzipped(self) -> Self {
        self.in_gzip().header("content-encoding", "gzip")
    }

    /// Compresses the body, and does not say so.
    pub fn in_gzip(self) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&self.body).unwrap();
        Self { body: encoder.finish().unwrap().into(), ..self }
    }

    pub fn in_zlib(self) -> Self {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&self.body).unwrap();
        Self { body: encoder.finish().unwrap().into(), ..self }
    }

    /// Gzip that inflates to the body and then to spaces without end, a thousand to the byte.
    pub fn inflating_for_ever(self) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let mut block = |bytes: &[u8]| {
            encoder.write_all(bytes).unwrap();
            encoder.flush().unwrap();
            std::mem::take(encoder.get_mut())
        };
        // A flushed block that refers back only to spaces can follow any other such block.
        let spaces = vec![b' '; 100_000];
        let body = [block(&self.body), block(&spaces)].concat().into();
        let tail = Tail::Flood(block(&spaces).into());
        Self { body, tail, ..self }.header("content-encoding", "gzip")
    }
}

/// A listing in JSON-LD. Each product is its name, its price and its previous price (or nothing),
/// and lives at `/p/NAME`.
pub fn listing(products: &[(&str, &str, &str)], next_page: Option<&str>) -> String {
    let product = |(name, price, previous): &(&str, &str, &str)| {
        let previous = (!previous.is_empty()).then(|| {
            format!(
                r#","priceSpecification":{{"@type":"UnitPriceSpecification","price":"{previous}",
                "priceCurrency":"EUR","priceType":"https://schema.org/StrikethroughPrice"}}"#
            )
        });
        format!(
            r#"<script type="application/ld+json">{{"@context":"https://schema.org",
            "@type":"Product","name":"{name}","url":"/p/{name}","image":"/i/{name}.jpg",
            "offers":{{"@type":"Offer","price":"{price}","priceCurrency":"EUR"{}}}}}</script>"#,
            previous.unwrap_or_default()
        )
    };
    let products: String = products.iter().map(product).collect();
    let next = next_page.map(|url| format!(r#"<link rel="next" href="{url}">"#));
    format!("<!doctype html><title>Sale</title>{}<body>{products}", next.unwrap_or_default())
}
