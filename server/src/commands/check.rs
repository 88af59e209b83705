//! `check`: tries all that `serve` needs, says how each part did, and upgrades nothing.

use std::{io, net::SocketAddr, time::Duration};

use anyhow::{Result, ensure};
use backend::{
    crawl::pause,
    platform::{mail::Relay, restore_hold, schema::SchemaState, secrets::SiteKey},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use super::serve::{ServerSettings, bind};
use crate::{
    output::{error_line, say},
    settings::Settings,
    site::{FoundSite, OpenMode},
};

const HEALTH_PATIENCE: Duration = Duration::from_secs(5);

pub async fn run(settings: &Settings) -> Result<()> {
    let mut failed = Vec::new();
    let mut report = |part, finding: Result<String>| match finding {
        Ok(finding) => say(format!("ok      {part:<10}{finding}")),
        Err(error) => {
            failed.push(part);
            say(format!("FAILED  {part:<10}{}", error_line(&error)))
        }
    };
    report("settings", values(settings).await)?;
    report("database", database(settings).await)?;
    report("mail", mail(settings).await)?;
    // Wrong settings have been reported already. A site runs without these, so none fails the check.
    if let Ok(ServerSettings { site_pages, .. }) = ServerSettings::read(settings) {
        say(match site_pages.unfilled.join(", ").as_str() {
            "" => {
                format!("ok      {:<10}the imprint and the privacy notice are filled in", "legal")
            }
            unfilled => format!("MISSING {:<10}not filled in: {unfilled}", "legal"),
        })?;
    }
    ensure!(failed.is_empty(), "the check failed for: {}", failed.join(", "));
    Ok(())
}

async fn values(settings: &Settings) -> Result<String> {
    let ServerSettings { opt_out, crawling, .. } = ServerSettings::read(settings)?;
    let ports = ports(settings).await?;
    let (address, operator) = (crawling.contact.public_url, opt_out.operator);
    let silence = settings.ensure_shops_can_reach_us().err().map(|why| format!("; {why}"));
    let (name, contact, silence) = (operator.name, operator.contact, silence.unwrap_or_default());
    Ok(format!("{address} is run by {name} <{contact}>; {ports}{silence}"))
}

async fn ports(settings: &Settings) -> Result<String> {
    let (listen, metrics) = (settings.listen()?, settings.metrics_listen()?);
    let _listener = match bind(listen).await {
        Ok(listener) => listener,
        Err(_) if is_served_at(listen, settings).await => return Ok(format!("served on {listen}")),
        Err(refusal) => return Err(refusal),
    };
    if let Some(metrics) = metrics {
        bind(metrics).await?;
    }
    Ok(format!("{listen} is free"))
}

/// Whether a server of ours has the port, and this site has a running process.
async fn is_served_at(address: SocketAddr, settings: &Settings) -> bool {
    let ask = async {
        let (mut stream, mut answer) = (TcpStream::connect(address).await?, String::new());
        stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").await?;
        stream.take(4096).read_to_string(&mut answer).await?;
        io::Result::Ok(answer.ends_with("\r\n\r\nok\n"))
    };
    let is_in_use = async { FoundSite::find(settings).await?.is_in_use().await };
    matches!(timeout(HEALTH_PATIENCE, ask).await, Ok(Ok(true))) && is_in_use.await.unwrap_or(false)
}

async fn database(settings: &Settings) -> Result<String> {
    let found = FoundSite::find(settings).await?;
    found.ensure_not_moved()?;
    if let SchemaState::Older { .. } = found.state {
        found.ensure_no_older_process().await?;
        SiteKey::read(&settings.data_dir()?)?;
        return Ok(format!("{} is of an older release; `serve` or `init` upgrades it", found.name));
    }
    let site = found.open(OpenMode::Existing).await?;
    site.database.try_writing().await?;
    site.key().await?;
    // It sets up the HTTP client. Wrong settings have been reported already.
    if settings.crawling().is_ok() {
        settings.crawler(site.database.clone())?;
    }
    let fetching = match pause::since(site.database.pool()).await? {
        None => "on",
        Some(_) if restore_hold::is_on(site.database.pool()).await? => {
            "paused after a restore, and no deal is public"
        }
        Some(_) => "paused",
    };
    Ok(format!("{} is up to date and writable; fetching is {fetching}", site.name))
}

async fn mail(settings: &Settings) -> Result<String> {
    let relay = settings.relay()?;
    relay.probe().await?;
    Ok(match relay {
        Relay::Terminal => "printed to the terminal".to_owned(),
        Relay::Smtp(_) => "the server took our connection and login".to_owned(),
    })
}
