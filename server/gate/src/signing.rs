//! Web Bot Auth: Ed25519 HTTP message signatures (RFC 9421) that let a shop or its CDN tell us from
//! someone who only copied our User-Agent.

use std::time::Duration;

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use ed25519_dalek::{Signer, SigningKey};
use http::{HeaderMap, HeaderName, HeaderValue};
use jiff::Timestamp;
use sha2::{Digest, Sha256};
use url::{Position, Url};

/// Where verifiers look for our keys. It must answer 200 without a redirect.
pub const DIRECTORY_PATH: &str = "/.well-known/http-message-signatures-directory";
/// How long a verifier may cache the directory.
pub const DIRECTORY_MAX_AGE: Duration = Duration::from_hours(1);
/// Short, because whoever sees a signature can replay it to the same host until then.
const REQUEST_LIFETIME: Duration = Duration::from_secs(60);

pub struct Key {
    secret: SigningKey,
    /// The public key, as a JWK spells it.
    x: String,
    id: String,
}

/// The key directory's response, whose status is 200.
#[derive(Clone, Debug)]
pub struct Directory {
    pub headers: HeaderMap,
    pub body: String,
}

/// The parameters of one signature.
struct SignatureParameters<'a> {
    created: Timestamp,
    lifetime: Duration,
    nonce: Option<&'a str>,
    tag: &'a str,
}

impl Key {
    pub fn from_seed(seed: &[u8; 32]) -> Self {
        let secret = SigningKey::from_bytes(seed);
        let x = BASE64_URL_SAFE_NO_PAD.encode(secret.verifying_key());
        let jwk = format!(r#"{{"crv":"Ed25519","kty":"OKP","x":"{x}"}}"#);
        Self { secret, x, id: BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(jwk)) }
    }

    /// The JWK thumbprint (RFC 7638), which signatures carry as `keyid`.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn sign_request(&self, authority: &str, site: &Url, now: Timestamp) -> HeaderMap {
        let mut nonce = [0; 64];
        let nonce = getrandom::fill(&mut nonce).ok().map(|()| BASE64_STANDARD.encode(nonce));
        self.request_headers(authority, site, now, REQUEST_LIFETIME, nonce.as_deref())
    }

    fn request_headers(
        &self,
        authority: &str,
        site: &Url,
        created: Timestamp,
        lifetime: Duration,
        nonce: Option<&str>,
    ) -> HeaderMap {
        // The string form: older verifiers know no other, and newer ones still accept it.
        let agent = format!("\"{}\"", site.origin().ascii_serialization());
        let covered = [(r#""@authority""#, authority), (r#""signature-agent""#, &agent)];
        let terms = SignatureParameters { created, lifetime, nonce, tag: "web-bot-auth" };
        let (input, signature) = self.sign("sig1", covered, &terms);
        headers([("signature-agent", agent), ("signature-input", input), ("signature", signature)])
    }

    /// The members of `Signature-Input` and `Signature` under `label`.
    fn sign(
        &self,
        label: &str,
        covered: [(&str, &str); 2],
        terms: &SignatureParameters<'_>,
    ) -> (String, String) {
        let names = covered.map(|(name, _)| name).join(" ");
        let (created, expires) = (terms.created, terms.created + terms.lifetime);
        let parameters = format!(
            r#"({names});created={};keyid="{}";alg="ed25519";expires={}{};tag="{}""#,
            created.as_second(),
            self.id,
            expires.as_second(),
            terms.nonce.map(|nonce| format!(r#";nonce="{nonce}""#)).unwrap_or_default(),
            terms.tag,
        );
        let lines = covered.map(|(name, value)| format!("{name}: {value}\n")).concat();
        let base = format!("{lines}\"@signature-params\": {parameters}");
        let signature = BASE64_STANDARD.encode(self.secret.sign(base.as_bytes()).to_bytes());
        (format!("{label}={parameters}"), format!("{label}=:{signature}:"))
    }
}

impl Directory {
    /// Each key signs the response, which shows that `site` holds it and did not just copy it.
    pub fn of(keys: &[Key], site: &Url, now: Timestamp) -> Self {
        // Outlives any cached copy.
        Self::lasting(keys, site, now, 2 * DIRECTORY_MAX_AGE)
    }

    fn lasting(keys: &[Key], site: &Url, created: Timestamp, lifetime: Duration) -> Self {
        let jwk = |Key { id, x, .. }: &Key| {
            format!(r#"{{"kty":"OKP","crv":"Ed25519","kid":"{id}","x":"{x}","use":"sig"}}"#)
        };
        let body =
            format!(r#"{{"keys":[{}]}}"#, keys.iter().map(jwk).collect::<Vec<_>>().join(","));
        let digest = format!("sha-256=:{}:", BASE64_STANDARD.encode(Sha256::digest(&body)));
        let authority = &site[Position::BeforeHost..Position::AfterPort];
        let covered = [(r#""@authority";req"#, authority), (r#""content-digest""#, &digest)];
        let terms = SignatureParameters {
            created,
            lifetime,
            nonce: None,
            tag: "http-message-signatures-directory",
        };
        let bind =
            |(index, key): (usize, &Key)| key.sign(&format!("binding{index}"), covered, &terms);
        let (inputs, signatures): (Vec<_>, Vec<_>) = keys.iter().enumerate().map(bind).unzip();
        let headers = headers([
            ("content-type", "application/http-message-signatures-directory+json".to_owned()),
            // The digest is of these very bytes, so nothing on the way may compress them.
            ("cache-control", format!("max-age={}, no-transform", DIRECTORY_MAX_AGE.as_secs())),
            ("content-digest", digest),
            ("signature-input", inputs.join(", ")),
            ("signature", signatures.join(", ")),
        ]);
        Self { headers, body }
    }
}

fn headers<const N: usize>(pairs: [(&'static str, String); N]) -> HeaderMap {
    let header = |(name, value)| {
        (
            HeaderName::from_static(name),
            HeaderValue::try_from(value).expect("ASCII by construction"),
        )
    };
    pairs.into_iter().map(header).collect()
}

/// The expected values are the Ed25519 examples of the Web Bot Auth drafts, made with the test key
/// of RFC 9421. Ed25519 is deterministic, so they must come out byte for byte.
#[cfg(test)]
mod tests {
    use super::*;

    const CREATED: Timestamp = Timestamp::constant(1_735_689_600, 0);

    fn example() -> (Key, Url) {
        let seed = BASE64_URL_SAFE_NO_PAD.decode("n4Ni-HpISpVObnQMW0wOhCKROaIKqKtW_2ZYb2p9KcU");
        let key = Key::from_seed(&seed.unwrap().try_into().unwrap());
        (key, "https://signature-agent.test".parse().unwrap())
    }

    #[test]
    fn a_request_is_signed_as_in_the_published_vector() {
        let (key, site) = example();
        let nonce = "e8N7S2MFd/qrd6T2R3tdfAuuANngKI7LFtKYI/vowzk4lAZYadIX6wW25MwG7DCT9RUKAJ0qVkU0mEeLElW1qg==";
        let hour = Duration::from_hours(1);
        let headers = key.request_headers("example.com", &site, CREATED, hour, Some(nonce));
        assert_eq!(key.id(), "poqkLGiymh_W0uP6PZFw-dvez3QJT5SolqXBCW38r0U");
        assert_eq!(headers["signature-agent"], r#""https://signature-agent.test""#);
        assert_eq!(
            headers["signature"],
            "sig1=:jdq0SqOwHdyHr9+r5jw3iYZH6aNGKijYp/EstF4RQTQdi5N5YYKrD+mCT1HA1nZDsi6nJKuHxUi/5Syp3rLWBA==:"
        );
    }

    #[test]
    fn the_directory_is_signed_as_in_the_published_vector() {
        let (key, site) = example();
        let lifetime = Duration::from_secs(4_889_289_600 - 1_735_689_600);
        let Directory { headers, .. } = Directory::lasting(&[key], &site, CREATED, lifetime);
        assert_eq!(
            headers["content-digest"],
            "sha-256=:CADMT2aBdV/rqQr/NIru64ERQkCobVvllA4V0fLFDu0=:"
        );
        assert_eq!(
            headers["signature"],
            "binding0=:yiHq0TXrbpzbmlttAQMpYoAufitFJUWuNsakB7QQMoN0EHbo5o51bZRVR8az/ptTWCwllix9clrKXfGKwdPzBg==:"
        );
    }
}
