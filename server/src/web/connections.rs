//! Accepting connections, within limits that `axum::serve` does not have.

use std::{io, net::SocketAddr, pin::pin, time::Duration};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    serve::Listener,
};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt;

use super::{Metrics, api};

/// For a request's head to arrive, which also ends a connection that idles between requests.
const HEAD_TIMEOUT: Duration = Duration::from_secs(20);
const HEAD_BYTES: usize = 64 * 1024;
/// After this long, open connections no longer hold up a shutdown.
const DRAIN: Duration = Duration::from_secs(10);
const REFUSALS_AT_ONCE: usize = 256;
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(1);
const FULL: &str = "HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\nconnection: close\r\n";

/// Returns once `shutdown` has come and the requests under way are answered.
pub async fn serve(
    mut listener: TcpListener,
    site: Router,
    most: usize,
    metrics: &Metrics,
    shutdown: CancellationToken,
) {
    let (open, refusals) = (TaskTracker::new(), TaskTracker::new());
    // axum's `accept` waits out errors such as running out of file handles.
    while let Some((stream, peer)) =
        shutdown.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        if open.len() < most {
            let talk = converse(stream, peer, site.clone(), shutdown.clone());
            let gauge = metrics.connections.clone();
            open.spawn(async move {
                gauge.inc();
                talk.await;
                gauge.dec();
            });
        } else {
            metrics.shed.inc();
            if refusals.len() < REFUSALS_AT_ONCE {
                refusals.spawn(timeout(REFUSAL_TIMEOUT, refuse(stream)));
            }
        }
    }
    drop(listener);
    open.close();
    let _ = timeout(DRAIN, open.wait()).await;
}

async fn converse(stream: TcpStream, peer: SocketAddr, site: Router, shutdown: CancellationToken) {
    // Pages are streamed in parts, and each would wait for the last one's acknowledgement.
    let _ = stream.set_nodelay(true);
    let site = site.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_header_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(site));
    let mut connection = pin!(connection);
    // An error here is a client that left or spoke nonsense, and hyper has told it so.
    if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

async fn refuse(mut stream: TcpStream) -> io::Result<()> {
    let api_call = format!("GET {}", api::PREFIX);
    let mut start = vec![0; api_call.len()];
    // Whoever says nothing in time is refused all the same.
    let _ = timeout(REFUSAL_TIMEOUT / 2, stream.read_exact(&mut start)).await;
    let (headers, body) = if start == api_call.as_bytes() {
        let headers = "content-type: application/json\r\naccess-control-allow-origin: *\r\n";
        (headers, api::unavailable().to_string())
    } else {
        ("", String::new())
    };
    let answer = format!("{FULL}{headers}content-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and could lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}
