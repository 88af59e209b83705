//! `demo`: the real server in a folder of its own, with sample shops that it really crawls.

mod samples;
mod shops;

use std::{
    net::Ipv4Addr,
    pin::pin,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use anyhow::Result;
use backend::{
    audit::Staff,
    blocklist,
    crawl::{
        crawler::Crawler,
        sources::{self, SourceDraft},
    },
    members::accounts::{self, NewAccount},
    platform::{
        clock::{FastForwardClock, SystemClock},
        database::Database,
        secrets::random_text,
    },
};
use contract::account::Role;
use jiff::Timestamp;
use model::{clock::Clock, crawl::SourceKind, language::Language};
use samples::{PAST_READS, SHOPS, SampleShop};
use shops::DAYS_AGO;
use tokio::net::TcpListener;

use crate::{
    commands::{serve::Server, signals::on_signal},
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
        is_demo: true,
        ..settings.clone()
    };
    let server = Server::prepare(&settings).await?;
    let (database, crawler) = (server.mailer.database.clone(), server.crawler.clone());
    let (staff, now) = (Staff::at_command_line(), SystemClock.now());

    let (mut sources, first_read) = (Vec::new(), days_before(now, PAST_READS[0]));
    for shop in SHOPS.iter() {
        let home = format!("http://{}:{}/", shop.host, shop_address.port());
        let draft = SourceDraft {
            kind: Some(SourceKind::Catalogue.code().to_owned()),
            shop_name: Some(shop.name.clone()),
            country: Some(shop.country.to_string()),
            currency: Some(shop.currency.to_string()),
            ..SourceDraft::new(home)
        };
        let id = sources::add(&database, &staff, &settings.suffixes()?, &draft, first_read).await?;
        sources::approve(&database, &staff, id, first_read).await?;
        sources.push((shop, id));
    }
    let mut sample_shops = pin!(axum::serve(shop_listener, shops::router()).into_future());
    say("Reading nine weeks of the sample shops, on a fast clock")?;
    tokio::select! {
        read = read_the_past(&settings, &server, now) => read?,
        served = &mut sample_shops => return Ok(served?),
        () = shutdown.cancelled() => return Ok(()),
    }

    let mut logins = String::new();
    for role in [Role::Admin, Role::Moderator, Role::Member] {
        let (email, password) = (format!("{role}@demo.example").parse()?, random_text(9));
        let new = NewAccount { email: &email, password: &password, role, language: Language::En };
        accounts::add(&database, &staff, new, now).await?;
        logins += &format!("  {:<24}{password}\n", email.to_string());
    }
    let (site, shop, data) = (&server.mailer.public_url, &SHOPS[0].host, folder.path().display());
    say(format!(
        "\ndealsforme is running at {site}\n\nLogins:\n{logins}\n\
         The shops are made up, and so are their prices.\n\
         To try the opt-out, open {site}bot and enter {shop} with owner@{shop}.\n\
         Mail and the sample shops' access logs appear here.\n\
         For other commands, add --data-dir {data}. Ctrl-C ends the demo and deletes that folder.\n"
    ))?;

    tokio::select! {
        () = server.run(shutdown) => Ok(()),
        served = sample_shops => Ok(served?),
        watched = show_opt_outs(&database, &crawler, sources) => watched,
    }
}

fn days_before(time: Timestamp, days: u32) -> Timestamp {
    time - Duration::from_hours(24) * days
}

/// A verdict takes weeks of prices. Today's read is left to the server, in real time.
async fn read_the_past(settings: &Settings, server: &Server, now: Timestamp) -> Result<()> {
    let clock = Arc::new(FastForwardClock::at(now));
    let mut crawling = settings.crawling()?;
    crawling.contact.public_url = server.mailer.public_url.clone();
    let crawler = Crawler::new(server.mailer.database.clone(), clock.clone(), crawling)?;
    for days in PAST_READS {
        DAYS_AGO.store(days, Ordering::Relaxed);
        clock.set(days_before(now, days));
        crawler.tick().await?;
    }
    DAYS_AGO.store(0, Ordering::Relaxed);
    Ok(())
}

/// The next scheduled read is hours away, so as soon as a shop is blocklisted this tries one, and tells
/// what the shop saw of it.
async fn show_opt_outs(
    database: &Database,
    crawler: &Crawler,
    mut not_blocklisted: Vec<(&SampleShop, i64)>,
) -> Result<()> {
    loop {
        SystemClock.sleep(Duration::from_secs(1)).await;
        for (shop, source) in std::mem::take(&mut not_blocklisted) {
            if blocklist::covering(database.pool(), &shop.host).await?.is_none() {
                not_blocklisted.push((shop, source));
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
