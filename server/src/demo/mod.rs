//! `demo`: the real server in a folder of its own, with sample shops that it really crawls.

mod shops;

use std::{net::Ipv4Addr, time::Duration};

use anyhow::Result;
use backend::{
    blocklist,
    crawl::{crawler::Crawler, sources, sources::SourceDraft},
    members::{accounts, accounts::NewAccount},
    platform::{audit::Staff, clock::SystemClock, database::Database, secrets::random_text},
};
use contract::{account::Role, clock::Clock, language::Language};
use shops::{LISTING_PATH, SHOPS, SampleShop};
use tokio::net::TcpListener;

use crate::{
    commands::serve::{Server, on_signal},
    output::say,
    settings::Settings,
};

pub async fn run(settings: &Settings) -> Result<()> {
    let shutdown = on_signal()?;
    let folder = tempfile::Builder::new().prefix("dealsforme-demo-").tempdir()?;
    let shop_listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let shop_address = shop_listener.local_addr()?;
    // Whatever the environment says, the demo touches no real database and reaches no real shop.
    let settings = Settings {
        data_dir: Some(folder.path().display().to_string()),
        database_url: None,
        connect_to: Some(format!("*={shop_address}")),
        ..settings.clone()
    };
    let server = Server::prepare(&settings).await?;
    let (database, crawler) = (server.mailer.database.clone(), server.crawler.clone());
    let (staff, now) = (Staff::at_command_line(), SystemClock.now());

    let mut sources = Vec::new();
    for shop in SHOPS.iter() {
        let listing = format!("http://{}:{}{LISTING_PATH}", shop.host, shop_address.port());
        let id =
            sources::add(&database, &staff, &settings.suffixes()?, &SourceDraft::new(listing), now)
                .await?;
        sources::approve(&database, &staff, id, now).await?;
        sources.push((shop, id));
    }
    let mut logins = String::new();
    for role in [Role::Admin, Role::Moderator, Role::Visitor] {
        let (email, password) = (format!("{role}@demo.example").parse()?, random_text(9));
        let new = NewAccount { email: &email, password: &password, role, language: Language::En };
        accounts::add(&database, &staff, new, now).await?;
        logins += &format!("  {:<24}{password}\n", email.to_string());
    }
    let (site, shop, data) = (&server.mailer.public_url, &SHOPS[0].host, folder.path().display());
    say(format!(
        "\ndealsforme is running at {site}\n\nLogins:\n{logins}\n\
         To try the opt-out, open {site}bot and enter {shop} with owner@{shop}.\n\
         Mail and the sample shops' access logs appear below.\n\
         For other commands, add --data-dir {data}. Ctrl-C ends the demo and deletes that folder.\n"
    ))?;

    tokio::select! {
        () = server.run(shutdown) => Ok(()),
        served = axum::serve(shop_listener, shops::router()) => Ok(served?),
        watched = show_opt_outs(&database, &crawler, sources) => watched,
    }
}

/// The next scheduled read is hours away, so as soon as a shop is listed this tries one, and tells
/// what the shop saw of it.
async fn show_opt_outs(
    database: &Database,
    crawler: &Crawler,
    mut unlisted: Vec<(&SampleShop, i64)>,
) -> Result<()> {
    loop {
        SystemClock.sleep(Duration::from_secs(1)).await;
        for (shop, source) in std::mem::take(&mut unlisted) {
            if blocklist::covering(database.pool(), &shop.host).await?.is_none() {
                unlisted.push((shop, source));
                continue;
            }
            let before = shop.crawler_requests();
            let outcome = crawler.read_by_hand(&Staff::at_command_line(), source).await?.outcome;
            let (host, sent) = (&shop.host, shop.crawler_requests() - before);
            say(format!(
                "{host} has opted out, so we tried to read it again. Outcome: {}. New lines in its \
                 access log: {sent}.",
                outcome.code()
            ))?;
        }
    }
}
