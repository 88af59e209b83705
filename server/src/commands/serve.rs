//! `serve`: the site, the scheduler and the worker, on one runtime.

use std::{net::SocketAddr, sync::Arc};

use anyhow::{Context, Result};
use backend::{
    crawl::crawler::Crawler,
    deals::Deals,
    members::{
        accounts::{Accounts, Sessions, first_admin},
        saved_searches::SavedSearches,
        submissions::Submissions,
        watches::Watches,
    },
    operations::background,
    owners::{OptOut, OwnerTools},
    platform::{clock::SystemClock, jobs::Worker, mail::Mailer},
    staff::Moderation,
};
use contract::clock::SharedClock;
use futures::future::OptionFuture;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::{output::say, settings::Settings, web};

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

impl Server {
    /// Does all that can fail: checks the settings, takes the port and opens the database.
    pub async fn prepare(settings: &Settings) -> Result<Self> {
        let listener = bind(settings.listen()?).await?;
        let metrics_listener = OptionFuture::from(settings.metrics_listen()?.map(bind));
        let metrics_listener = metrics_listener.await.transpose()?;
        let (load, metrics) = (settings.load()?, web::Metrics::default());
        // With port 0, only now is the address known.
        let listen = Some(listener.local_addr()?.to_string());
        let settings = Settings { listen, ..settings.clone() };

        let public_url = settings.public_url()?;
        let (relay, from) = (settings.relay()?, settings.mail_from()?);
        let (opt_out, trusted_proxies) = (settings.opt_out()?, settings.trusted_proxies()?);
        let (operator, caps) = (opt_out.operator.clone(), opt_out.caps);
        let database = settings.database().await?;
        let clock: SharedClock = Arc::new(SystemClock);
        let crawler = settings.crawler(database.clone())?;

        let owners = OptOut {
            database: database.clone(),
            clock: clock.clone(),
            key: settings.site_key()?,
            settings: opt_out,
        };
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
        let deals = Arc::new(Deals {
            database: database.clone(),
            clock: clock.clone(),
            suffixes: settings.suffixes()?,
        });
        let site = web::router(web::Site {
            back_end: app::BackEnd {
                moderation: Arc::new(moderation),
                owners: Arc::new(owners),
                owner_tools: Arc::new(OwnerTools::new(database.clone(), clock.clone())),
                accounts: Arc::new(Accounts::new(database.clone(), clock.clone())),
                submissions,
                deals,
                searches,
                watches: Arc::new(Watches { database: database.clone(), clock: clock.clone() }),
            },
            crawler: crawler.clone(),
            database: database.clone(),
            sessions: Sessions::new(database.clone(), clock.clone()),
            public_url: public_url.clone(),
            operator: operator.clone(),
            caps,
            is_demo: settings.is_demo,
            trusted_proxies,
            load,
            metrics: metrics.clone(),
        });
        if settings.operator_is_unnamed()? {
            tracing::warn!(
                "the legal page names {} as its contact; set DEALSFORME_OPERATOR_NAME and DEALSFORME_OPERATOR_EMAIL",
                operator.contact
            );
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

async fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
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
