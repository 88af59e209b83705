//! The site's key, which lives outside the database, and the tokens in mailed links.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::problem::Problem;
use hmac::{Hmac, Mac};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::private_files;

pub const KEY_FILE: &str = "site.key";
const KEY_BYTES: usize = 32;
/// Half of an HMAC-SHA-256, the least that RFC 2104 advises.
const TAG_BYTES: usize = 16;

/// Keys every hash that a copy of the database alone must not be able to undo or forge.
#[derive(Clone)]
pub struct SiteKey {
    mac: Arc<Hmac<Sha256>>,
    /// As its file and a backup hold it.
    text: Arc<str>,
}

impl SiteKey {
    /// Reads the key in `data_dir`, making it first if there is none.
    pub fn open(data_dir: &Path) -> io::Result<Self> {
        let path = data_dir.join(KEY_FILE);
        if !path.exists() {
            // Of two processes that start together, one wins.
            match written_aside(data_dir, &random_text(KEY_BYTES))?.persist_noclobber(&path) {
                Err(lost) if lost.error.kind() != io::ErrorKind::AlreadyExists => {
                    return Err(lost.error);
                }
                _ => {}
            }
        }
        Self::read(data_dir)?.ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// `None` if `data_dir` has none.
    pub fn read(data_dir: &Path) -> io::Result<Option<Self>> {
        let path = data_dir.join(KEY_FILE);
        private_files::restrict(&path);
        let damaged = || io::Error::other(format!("{} is damaged", path.display()));
        match fs::read_to_string(&path) {
            Ok(text) => Self::parse(&text).ok_or_else(damaged).map(Some),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(cause),
        }
    }

    /// Makes this the key in `data_dir`. Another one there is kept, and its new path returned.
    pub(crate) fn install(&self, data_dir: &Path) -> io::Result<Option<PathBuf>> {
        let (path, new) = (data_dir.join(KEY_FILE), written_aside(data_dir, &self.text)?);
        let kept = match fs::read(&path) {
            Ok(other) if other.trim_ascii() == self.text.as_bytes() => return Ok(None),
            Ok(other) => {
                let name = &fingerprint(&String::from_utf8_lossy(&other))[..8];
                let kept = private_files::with_suffix(&path, &format!(".replaced-{name}"));
                fs::rename(&path, &kept)?;
                Some(kept)
            }
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        new.persist(path)?;
        Ok(kept)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let key = BASE64_URL_SAFE_NO_PAD.decode(text.trim()).ok();
        let key = key.filter(|key| key.len() == KEY_BYTES)?;
        Some(Self { mac: Arc::new(Hmac::new_from_slice(&key).ok()?), text: text.trim().into() })
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.text
    }

    /// Tells this key from others, and gives nothing of it away.
    pub(super) fn identity(&self) -> String {
        self.tag("key identity", "")
    }

    /// A keyed hash of `text`. One made for one `purpose` is worthless for another.
    pub fn tag(&self, purpose: &str, text: &str) -> String {
        let hash = self.mac(purpose, text).finalize().into_bytes();
        BASE64_URL_SAFE_NO_PAD.encode(&hash[..TAG_BYTES])
    }

    /// Compares in constant time.
    pub fn verifies(&self, purpose: &str, text: &str, tag: &str) -> bool {
        BASE64_URL_SAFE_NO_PAD.decode(tag).is_ok_and(|tag| {
            tag.len() == TAG_BYTES && self.mac(purpose, text).verify_truncated_left(&tag).is_ok()
        })
    }

    fn mac(&self, purpose: &str, text: &str) -> Hmac<Sha256> {
        Hmac::clone(&self.mac).chain_update(purpose).chain_update([0]).chain_update(text)
    }
}

/// Readable by its owner alone, and moved into place whole, so that nobody sees half a key.
fn written_aside(data_dir: &Path, text: &str) -> io::Result<NamedTempFile> {
    private_files::create_folder(data_dir)?;
    let mut file = NamedTempFile::new_in(data_dir)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// The secret in a mailed link. It has no `Debug` and no `Display`, so it cannot slip into a log.
pub(crate) struct Token(String);

impl Token {
    pub fn new() -> Self {
        Self(random_text(KEY_BYTES))
    }

    /// Why `typed` opens nothing: a mail program has cut it, or else the cause is `if_whole`.
    pub fn refusal(typed: &str, if_whole: Problem) -> Problem {
        match BASE64_URL_SAFE_NO_PAD.decode(typed.trim()) {
            Ok(bytes) if bytes.len() == KEY_BYTES => if_whole,
            _ => Problem::UnknownLink,
        }
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

/// What the database keeps in place of a random secret, which is too long to guess from it.
pub(crate) fn fingerprint(secret: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}

/// `bytes` random bytes, spelled so that they can stand in an address.
pub fn random_text(bytes: usize) -> String {
    let mut random = vec![0; bytes];
    getrandom::fill(&mut random).expect("the operating system gives random bytes");
    BASE64_URL_SAFE_NO_PAD.encode(random)
}
