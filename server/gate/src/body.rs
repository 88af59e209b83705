//! A response's body, with its content codings undone (RFC 9110, 8.4).
//!
//! reqwest would pass on the bytes of any coding that it does not know by its exact spelling, as if
//! they were the page.

use std::{io, pin::Pin};

use async_compression::tokio::bufread::{BrotliDecoder, GzipDecoder, ZlibDecoder};
use http::{HeaderMap, header};
use model::limits::LIMITS;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, BufReader};

pub(crate) const ACCEPT_ENCODING: &str = "gzip,deflate,br";
const MOST_CODINGS: usize = 3;
/// Of what one decoder is fed. Compressed data can go on for ever without giving a byte.
const CODED_BYTES: u64 = 2 * LIMITS.body_bytes as u64;
const GZIP_START: [u8; 2] = [0x1f, 0x8b];

type Layer<'a> = Pin<Box<dyn AsyncBufRead + Send + 'a>>;

#[derive(Clone, Copy)]
enum Coding {
    Gzip,
    Deflate,
    Brotli,
}

impl Coding {
    fn undo(self, coded: Layer<'_>) -> Layer<'_> {
        let coded = coded.take(CODED_BYTES);
        match self {
            Self::Gzip => {
                let mut decoder = GzipDecoder::new(coded);
                decoder.multiple_members(true);
                Box::pin(BufReader::new(decoder))
            }
            Self::Deflate => Box::pin(BufReader::new(ZlibDecoder::new(coded))),
            Self::Brotli => Box::pin(BufReader::new(BrotliDecoder::new(coded))),
        }
    }
}

/// In the order in which they were applied. `None` if we cannot undo them all.
fn codings(headers: &HeaderMap) -> Option<Vec<Coding>> {
    let mut codings = Vec::new();
    let named = [header::CONTENT_ENCODING, header::TRANSFER_ENCODING];
    for value in named.iter().flat_map(|name| headers.get_all(name)) {
        for name in value.to_str().ok()?.to_ascii_lowercase().split(',') {
            codings.push(match name.trim() {
                "" | "identity" | "chunked" => continue,
                "gzip" | "x-gzip" => Coding::Gzip,
                "deflate" => Coding::Deflate,
                "br" => Coding::Brotli,
                _ => return None,
            });
        }
    }
    (codings.len() <= MOST_CODINGS).then_some(codings)
}

/// Up to one byte more than the size limit, which tells that there was more. An error is either
/// one of `wire`, as it came, or means that the body cannot be decoded.
pub(crate) async fn read(
    headers: &HeaderMap,
    wire: impl AsyncBufRead + Send,
) -> io::Result<Vec<u8>> {
    let mut body = Vec::new();
    let mut layer: Layer<'_> = Box::pin(wire);
    if layer.fill_buf().await?.is_empty() {
        return Ok(body);
    }
    for coding in codings(headers).ok_or(io::ErrorKind::Unsupported)?.into_iter().rev() {
        layer = coding.undo(layer);
    }
    // A `.gz` file, or a coding that the shop did not name.
    if layer.fill_buf().await?.starts_with(&GZIP_START) {
        layer = Coding::Gzip.undo(layer);
    }
    layer.take(LIMITS.body_bytes as u64 + 1).read_to_end(&mut body).await?;
    Ok(body)
}
