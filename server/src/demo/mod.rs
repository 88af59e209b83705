//! `demo`: the real server in a folder of its own, with sample shops that it really crawls.

mod samples;
mod shops;

use std::{net::Ipv4Addr, pin::pin, time::Duration};

use anyhow::Result;
use backend::{
    blocklist, catalogue,
    crawl::{crawler::Crawler, sources, sources::SourceDraft},
    deals,
    members::{accounts, accounts::NewAccount},
    platform::{audit::Staff, clock::SystemClock, database::Database, secrets::random_text},
};
use contract::{account::Role, clock::Clock, language::Language};
use samples::{SHOPS, SampleShop};
use shops::LISTING_PATH;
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

    let mut sources = Vec::new();
    for shop in SHOPS.iter() {
        let listing = format!("http://{}:{}{LISTING_PATH}", shop.host, shop_address.port());
        let draft = SourceDraft {
            shop_name: Some(shop.name.clone()),
            country: Some(shop.country.to_string()),
            currency: Some(shop.currency.to_string()),
            ..SourceDraft::new(listing)
        };
        let id = sources::add(&database, &staff, &settings.suffixes()?, &draft, now).await?;
        sources::approve(&database, &staff, id, now).await?;
        sources.push((shop, id));
    }
    let mut sample_shops = pin!(axum::serve(shop_listener, shops::router()).into_future());
    say("Reading the sample shops")?;
    tokio::select! {
        read = crawler.tick() => drop(read?),
        served = &mut sample_shops => return Ok(served?),
        () = shutdown.cancelled() => return Ok(()),
    }
    make_up_the_past(&database, shop_address.port()).await?;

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
         The shops are made up, and so are their prices before today.\n\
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

/// A verdict takes weeks of prices.
async fn make_up_the_past(database: &Database, port: u16) -> Result<()> {
    let now = SystemClock.now();
    let offers = SHOPS.iter().flat_map(|shop| shop.offers.iter().map(move |offer| (shop, offer)));
    for (variety, (shop, offer)) in (0..).zip(offers) {
        let dated = |(days, price)| (now - Duration::from_hours(24) * days, price);
        let history: Vec<_> = offer.history(variety).into_iter().map(dated).collect();
        let url = format!("http://{}:{port}/p/{}", shop.host, offer.slug());
        catalogue::backdate(database, &url, &history).await?;
    }
    deals::refresh(database, now).await?;
    Ok(())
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
