//! A form that carries a file. It is turned into an ordinary one, so that it takes the same way.

use axum::body::Body;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{owner_tools::PREVIEW_UPLOAD_BYTES, problem::Problem};
use model::limits::LIMITS;
use multer::{Constraints, Multipart, SizeLimit};
use url::form_urlencoded::Serializer;

const FIELDS: usize = 12;
/// A little more than is ever read, so that whoever reads a field can tell that it goes on.
const FIELD_BYTES: usize = LIMITS.body_bytes + 16;
/// A pasted page, a file and a few short fields.
const KEPT_BYTES: usize = 3 * LIMITS.body_bytes;

/// The fields in form encoding, with each file in Base64. Only the start of a long one is kept.
pub async fn encoded(body: Body, boundary: String) -> Result<Vec<u8>, Problem> {
    let limit = SizeLimit::new().whole_stream(PREVIEW_UPLOAD_BYTES as u64 + 100_000);
    let constraints = Constraints::new().size_limit(limit);
    let mut parts = Multipart::with_constraints(body.into_data_stream(), boundary, constraints);
    let (mut fields, mut kept) = (Vec::new(), 0);
    while let Some(mut part) = parts.next_field().await.map_err(problem)? {
        let mut bytes = Vec::new();
        while let Some(chunk) = part.chunk().await.map_err(problem)? {
            bytes.extend_from_slice(&chunk[..chunk.len().min(FIELD_BYTES - bytes.len())]);
        }
        kept += bytes.len();
        if fields.len() == FIELDS || kept > KEPT_BYTES {
            return Err(Problem::TooLarge);
        }
        let value = match part.file_name() {
            Some(_) => BASE64_URL_SAFE_NO_PAD.encode(bytes),
            None => String::from_utf8_lossy(&bytes).into_owned(),
        };
        fields.push((part.name().unwrap_or_default().to_owned(), value));
    }
    Ok(Serializer::new(String::new()).extend_pairs(fields).finish().into_bytes())
}

fn problem(error: multer::Error) -> Problem {
    match error {
        multer::Error::StreamSizeExceeded { .. } => Problem::TooLarge,
        _ => Problem::BadRequest,
    }
}
