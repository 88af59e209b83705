//! `check`: tries the settings, the database and the mail server, and says how each did.

use anyhow::{Result, ensure};
use backend::{crawl::pause, platform::mail::Relay};

use crate::{
    output::{error_line, say},
    settings::Settings,
};

pub async fn run(settings: &Settings) -> Result<()> {
    let mut failed = Vec::new();
    let mut report = |part, finding: Result<String>| match finding {
        Ok(finding) => say(format!("ok      {part:<10}{finding}")),
        Err(error) => {
            failed.push(part);
            say(format!("FAILED  {part:<10}{}", error_line(&error)))
        }
    };
    report("settings", values(settings))?;
    report("database", database(settings).await)?;
    report("mail", mail(settings).await)?;
    ensure!(failed.is_empty(), "the check failed for: {}", failed.join(", "));
    Ok(())
}

fn values(settings: &Settings) -> Result<String> {
    settings.listen()?;
    settings.metrics_listen()?;
    settings.load()?;
    settings.trusted_proxies()?;
    settings.crawling()?;
    settings.mail_from()?;
    settings.site_key()?;
    let (address, operator) = (settings.public_url()?, settings.opt_out()?.operator);
    Ok(format!("{address} is run by {} <{}>", operator.name, operator.contact))
}

async fn database(settings: &Settings) -> Result<String> {
    let database = settings.database().await?;
    database.try_writing().await?;
    let paused = pause::since(database.pool()).await?.is_some();
    Ok(format!("migrated and writable; fetching is {}", if paused { "paused" } else { "on" }))
}

async fn mail(settings: &Settings) -> Result<String> {
    let relay = settings.relay()?;
    relay.probe().await?;
    Ok(match relay {
        Relay::Terminal => "printed to the terminal".to_owned(),
        Relay::Smtp(_) => "the server took our connection and login".to_owned(),
    })
}
