//! `serve`: the site, the scheduler and the worker, on one runtime.

use std::{net::SocketAddr, sync::Arc};

use anyhow::{Context, Result};
use backend::{
    crawl::crawler::{CrawlSettings, Crawler},
    deals::Deals,
    members::{
        accounts::{Accounts, Sessions, first_admin},
        saved_searches::SavedSearches,
        submissions::Submissions,
        watches::Watches,
    },
    operations::{background, held_deals::HoldAwareDeals},
    owners::{OptOut, OptOutSettings, OwnerTools},
    platform::{
        clock::SystemClock,
        jobs::Worker,
        mail::{Mailbox, Mailer},
    },
    staff::Moderation,
};
use contract::operator::SitePages;
use futures::future::OptionFuture;
use ipnet::IpNet;
use model::clock::SharedClock;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::signals::on_signal;
use crate::{
    output::say,
    settings::Settings,
    site::{OpenMode, Site, note_database},
    site_pages, web,
};

pub async fn run(settings: &Settings) -> Result<()> {
    let shutdown = on_signal()?;
    let server = Server::prepare(settings).await?;
    say(format!("Serving {} on {}", server.mailer.public_url, server.listener.local_addr()?))?;
    if let Some(listener) = &server.metrics_listener {
        say(format!("Metrics on {}", listener.local_addr()?))?;
    }
    let Mailer { database, clock, public_url, .. } = &server.mailer;
    if let Some(key) = first_admin::invite(database, clock.now()).await? {
        say(format!("This site has no admin yet. Make one at {public_url}en/setup?key={key}"))?;
    }
    server.run(shutdown).await;
    Ok(())
}

pub struct Server {
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    metrics: web::Metrics,
    load: web::Load,
    pub site: axum::Router,
    worker: Worker,
    pub crawler: Crawler,
    pub mailer: Mailer,
}

/// The settings that `serve` reads besides the ports and the mail server. `check` reads them too.
pub struct ServerSettings {
    load: web::Load,
    from: Mailbox,
    pub opt_out: OptOutSettings,
    trusted_proxies: Vec<IpNet>,
    pub crawling: CrawlSettings,
    pub site_pages: SitePages,
}

impl ServerSettings {
    pub fn read(settings: &Settings) -> Result<Self> {
        let opt_out = settings.opt_out()?;
        Ok(Self {
            site_pages: site_pages::read(settings, &opt_out)?,
            load: settings.load()?,
            from: settings.mail_from()?,
            opt_out,
            trusted_proxies: settings.trusted_proxies()?,
            crawling: settings.crawling()?,
        })
    }
}

impl Server {
    /// Does all that can fail: checks the settings, takes the port and opens the database.
    pub async fn prepare(settings: &Settings) -> Result<Self> {
        let listener = bind(settings.listen()?).await?;
        let metrics_listener = OptionFuture::from(settings.metrics_listen()?.map(bind));
        let metrics_listener = metrics_listener.await.transpose()?;
        let metrics = web::Metrics::default();
        // With port 0, only now is the address known.
        let listen = Some(listener.local_addr()?.to_string());
        let settings = Settings { listen, ..settings.clone() };

        let (public_url, relay) = (settings.public_url()?, settings.relay()?);
        let ServerSettings { load, from, opt_out, trusted_proxies, crawling, site_pages } =
            ServerSettings::read(&settings)?;
        let (operator, caps) = (opt_out.operator.clone(), opt_out.caps);
        let unfilled = site_pages.unfilled.join(", ");
        let crawler_contact = crawling.contact.address();
        let site = Site::open(&settings, OpenMode::MakeOrUpgrade).await?;
        let (key, database) = (site.key().await?, site.database);
        settings.served_with()?.write(&database).await?;
        note_database(&settings)?;
        tracing::info!("the site is at {}", site.name);
        let clock: SharedClock = Arc::new(SystemClock);
        let crawler = Crawler::new(database.clone(), clock.clone(), crawling)?;

        let owners =
            OptOut { database: database.clone(), clock: clock.clone(), key, settings: opt_out };
        let submissions = Submissions::new(
            database.clone(),
            clock.clone(),
            crawler.clone(),
            settings.suffixes()?,
        );
        let submissions = Arc::new(submissions);
        let mailer = Mailer {
            database: database.clone(),
            clock: clock.clone(),
            relay,
            from,
            operator: operator.clone(),
            public_url: public_url.clone(),
        };
        let moderation = Moderation::new(owners.clone(), crawler.clone(), mailer.clone());
        let searches = Arc::new(SavedSearches {
            database: database.clone(),
            clock: clock.clone(),
            suffixes: settings.suffixes()?,
        });
        let worker =
            background::worker(&mailer, &crawler, submissions.clone(), searches.clone()).await?;
        let deals = Arc::new(HoldAwareDeals(Deals {
            database: database.clone(),
            clock: clock.clone(),
            suffixes: settings.suffixes()?,
        }));
        let site = web::router(web::Site {
            back_end: app::BackEnd {
                moderation: Arc::new(moderation),
                owners: Arc::new(owners),
                owner_tools: Arc::new(OwnerTools::new(database.clone(), clock.clone())),
                accounts: Arc::new(Accounts::new(database.clone(), clock.clone())),
                submissions,
                products: deals.clone(),
                deals,
                searches,
                watches: Arc::new(Watches { database: database.clone(), clock: clock.clone() }),
                site_pages: Arc::new(site_pages),
            },
            crawler: crawler.clone(),
            database: database.clone(),
            sessions: Sessions::new(database.clone(), clock.clone()),
            public_url: public_url.clone(),
            operator: operator.clone(),
            crawler_contact,
            caps,
            is_demo: settings.is_demo,
            trusted_proxies,
            load,
            metrics: metrics.clone(),
        });
        if let Err(refusal) = settings.ensure_shops_can_reach_us() {
            tracing::warn!("{refusal}");
        }
        if !unfilled.is_empty() && !settings.is_local()? {
            tracing::warn!("the imprint and the privacy notice are incomplete; set {unfilled}");
        }
        Ok(Self { listener, metrics_listener, metrics, load, site, worker, crawler, mailer })
    }

    /// Returns once `shutdown` has come and the work in hand is finished.
    pub async fn run(self, shutdown: CancellationToken) {
        let serve = |listener, routes| {
            let most = self.load.connections;
            web::connections::serve(listener, routes, most, &self.metrics, shutdown.clone())
        };
        let scraped = web::metrics::router(self.metrics.clone(), self.mailer.database.clone());
        tokio::join!(
            serve(self.listener, self.site),
            OptionFuture::from(self.metrics_listener.map(|listener| serve(listener, scraped))),
            self.crawler.run(shutdown.clone()),
            self.worker.run(shutdown.clone())
        );
    }
}

pub async fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
}
