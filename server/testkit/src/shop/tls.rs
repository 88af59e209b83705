//! HTTPS in front of a fake shop.

use std::sync::Arc;

use rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_util::task::AbortOnDropHandle;

use super::FakeShop;

pub struct TlsFront {
    /// The setting that sends every host here.
    pub connect_to: String,
    /// Self-signed, in PEM, for `SSL_CERT_FILE`.
    pub certificate: String,
    _server: AbortOnDropHandle<()>,
}

impl FakeShop {
    /// Its certificate is valid for `host` alone.
    pub async fn behind_tls(&self, host: &str) -> TlsFront {
        let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        #[expect(deprecated, reason = "ring is the only provider that is built")]
        let config = ServerConfig::builder().with_no_client_auth();
        let config = config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap();
        let acceptor = TlsAcceptor::from(Arc::new(config));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (connect_to, shop) = (format!("*={}", listener.local_addr().unwrap()), self.address);
        let server = tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let handshake = acceptor.accept(client);
                tokio::spawn(async move {
                    let (mut client, mut shop) =
                        (handshake.await?, TcpStream::connect(shop).await?);
                    tokio::io::copy_bidirectional(&mut client, &mut shop).await
                });
            }
        });
        let certificate = made.cert.pem();
        TlsFront { connect_to, certificate, _server: AbortOnDropHandle::new(server) }
    }
}
