//! Ctrl-C and SIGTERM.

use anyhow::{Result, bail};
use tokio_util::sync::CancellationToken;

/// Drops `work` at a signal, so that its temporary files are removed.
pub async fn until_signal(work: impl Future<Output = Result<()>>) -> Result<()> {
    match on_signal()?.run_until_cancelled(work).await {
        Some(outcome) => outcome,
        None => bail!("stopped by a signal before it was complete"),
    }
}

/// A token that Ctrl-C or SIGTERM cancels.
pub fn on_signal() -> Result<CancellationToken> {
    #[cfg(unix)]
    let signal = {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        let mut interrupt = signal(SignalKind::interrupt())?;
        async move {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
        }
    };
    #[cfg(not(unix))]
    let signal = async { drop(tokio::signal::ctrl_c().await) };

    let shutdown = CancellationToken::new();
    let token = shutdown.clone();
    tokio::spawn(async move {
        signal.await;
        token.cancel();
    });
    Ok(shutdown)
}
