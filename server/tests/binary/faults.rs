//! Processes that are killed, stopped or many, and a database that goes away.

use std::time::Duration;

use backend::platform::database::{Database, Location};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use url::Url;

use super::*;

/// `reply`, once the returned token is cancelled.
fn held(reply: Reply) -> (Reply, CancellationToken) {
    let go = CancellationToken::new();
    let waiting = go.clone();
    (reply.meanwhile(move || waiting.clone().cancelled_owned()), go)
}

#[tokio::test]
async fn a_server_and_commands_share_the_work_and_the_spacing() {
    let site = Site::new().await;
    let addresses: Vec<_> = (0..6).map(|n| format!("shop{}.example/{n}", n % 3)).collect();
    for address in &addresses {
        site.shop.serve(address, sale(&address.replace('/', "-"), None));
        site.source(address).await;
    }
    let by_hand = site.run("source add http://shop0.example/by-hand").await;
    site.shop.serve("shop0.example/by-hand", sale("lamp", None));
    let _server = site.start("serve");
    let by_hand = format!("source read {by_hand}");
    tokio::join!(site.run("tick"), site.run("tick"), site.run(&by_hand));

    assert_eq!(site.rows("deals").await.len(), 6);
    assert!(addresses.iter().all(|address| site.shop.times(address).len() == 1));
}

#[tokio::test]
async fn a_read_that_is_killed_in_mid_request_is_finished_by_the_next_process() {
    let site = Site::new().await;
    let (never, _) = held(Reply::status(500));
    site.shop.serve(SALE, sale("lamp", Some("/2")));
    site.shop.serve_in_turn("shop.example/2", [never, sale("chair", None)]);
    site.source(SALE).await;
    let mut first = site.start("tick");
    site.shop.until_asked("shop.example/2", 1).await;
    first.kill().await.unwrap();

    site.run("tick").await;
    assert_eq!(site.shop.asked(), [ROBOTS, SALE, "shop.example/2", "shop.example/2"]);
    assert_eq!(site.rows("deals").await.len(), 2);
}

#[tokio::test]
async fn sigterm_finishes_the_request_under_way_and_hands_back_the_rest() {
    let site = Site::new().await;
    let (first_page, go) = held(sale("lamp", Some("/2")));
    site.shop.serve(SALE, first_page.after(Duration::from_secs(2)));
    site.shop.serve("shop.example/2", sale("chair", None));
    site.source(SALE).await;
    let mut first = site.start("tick");
    site.shop.until_asked(SALE, 1).await;
    let terminate = format!("kill -TERM {}", first.id().unwrap());
    assert!(Command::new("sh").args(["-c", &terminate]).status().await.unwrap().success());
    go.cancel();
    assert!(first.wait().await.unwrap().success());
    assert_eq!(site.shop.asked(), [ROBOTS, SALE]);
    assert_eq!(site.rows("deals").await.len(), 1);

    site.run("tick").await;
    assert_eq!(site.shop.asked(), [ROBOTS, SALE, "shop.example/2"]);
}

#[tokio::test]
async fn an_outage_loses_no_read_and_no_retry_after() {
    let site = Site::new().await;
    let (page, go) = held(sale("lamp", Some("/2")));
    let (refusal, refuse) = held(Reply::status(429).header("retry-after", "900"));
    site.shop.serve(SALE, page);
    site.shop.serve("shop.example/2", sale("chair", None));
    site.shop.serve("busy.example/a", refusal);
    for address in [SALE, "busy.example/a", "busy.example/b"] {
        site.source(address).await;
    }
    let outage = Outage::prepare(site.database.url()).await;
    let mut tick = site.command("tick");
    let tick = tick.env("DEALSFORME_DATABASE_URL", &outage.url).stdout(Stdio::null()).spawn();
    site.shop.until_asked(SALE, 1).await;
    site.shop.until_asked("busy.example/a", 1).await;

    let answer = || [&go, &refuse].into_iter().for_each(CancellationToken::cancel);
    outage.during(answer).await;
    assert!(tick.unwrap().wait().await.unwrap().success());
    assert_eq!(site.rows("deals").await.len(), 2);
    assert_eq!(site.shop.times(SALE).len(), 1);
    assert_eq!(site.shop.times("busy.example/b").len(), 0);
    assert_eq!(site.rows("source list").await[2]["outcome"], "host_resting");
}

/// PostgreSQL is reached through a relay that can be cut. A SQLite file is locked instead.
struct Outage {
    url: String,
    cut: Option<tokio::sync::watch::Sender<bool>>,
}

impl Outage {
    /// Longer than a query waits for a connection or a lock.
    const LASTS: Duration = Duration::from_secs(12);

    async fn prepare(database_url: &str) -> Self {
        let mut url = Url::parse(database_url).unwrap();
        if url.scheme() == "sqlite" {
            return Self { url: database_url.to_owned(), cut: None };
        }
        let server = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (cut, is_cut) = tokio::sync::watch::channel(false);
        tokio::spawn(async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let mut server = TcpStream::connect(&*server).await.unwrap();
                let mut is_cut = is_cut.clone();
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = is_cut.wait_for(|is_cut| *is_cut) => {}
                        _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
                    }
                });
            }
        });
        Self { url: url.into(), cut: Some(cut) }
    }

    async fn during(&self, action: impl FnOnce()) {
        let outage = async {
            action();
            tokio::time::sleep(Self::LASTS).await;
        };
        if let Some(cut) = &self.cut {
            cut.send_replace(true);
            outage.await;
            cut.send_replace(false);
        } else {
            let database = Database::open(&Location::Url(self.url.clone())).await.unwrap();
            let lock = database.write().await.unwrap();
            outage.await;
            lock.rollback().await.unwrap();
        }
    }
}
