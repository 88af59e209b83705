//! Feeds that staff load from a file.

use std::io::Write;

use backend::crawl::crawler::{LoadError, LoadOptions};
use model::feed_file::{FeedErrorKind, FeedReport};
use tokio::sync::watch;

use super::{cards::told, *};

const HEADER: &str = "id,title,link,price,sale_price\n";

fn row(number: usize, sale_price: &str) -> String {
    format!("{number},Lamp {number},http://shop.example/p/{number},100 EUR,{sale_price}\n")
}

/// Every hundredth product is reduced.
fn table(numbers: std::ops::Range<usize>) -> String {
    let rows = numbers.map(|number| row(number, if number % 100 == 0 { "70 EUR" } else { "" }));
    HEADER.to_owned() + &rows.collect::<String>()
}

impl World {
    async fn file_source(&self) -> i64 {
        self.approved(&SourceDraft { kind: Some("file".into()), ..hourly("shop.example/") }).await
    }

    async fn load(
        &self,
        id: i64,
        bytes: impl AsRef<[u8]>,
        options: LoadOptions,
    ) -> (Result<(), LoadError>, FeedReport) {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes.as_ref()).unwrap();
        let progress = watch::Sender::default();
        self.clock.advance(HOUR);
        let loaded = self.crawler.load_file(&staff(), id, file, options, &progress).await;
        (loaded, progress.borrow().clone())
    }
}

#[tokio::test]
async fn files_give_a_history_as_reads_do() {
    let world = World::new().await;
    let source = world.file_source().await;
    for sale_price in ["", "", "", "70 EUR"] {
        world.clock.advance(if sale_price.is_empty() { 10 * DAY } else { DAY });
        world
            .load(source, HEADER.to_owned() + &row(1, sale_price), Default::default())
            .await
            .0
            .unwrap();
    }
    assert_eq!(told(&world.only_deal().await), "70.00 real 100.00");
}

#[tokio::test]
async fn a_file_that_is_cut_or_has_a_wrong_row_says_where_and_ends_no_deal() {
    let world = World::new().await;
    let source = world.file_source().await;
    world.load(source, table(0..201), Default::default()).await.0.unwrap();
    let with_wrong_row = table(0..150).replace(&row(100, "70 EUR"), "100,Lamp 100,,ask us,\n");
    for (file, error) in [
        (table(0..150) + "150,Lam", (FeedErrorKind::Cut, 152)),
        (with_wrong_row.clone(), (FeedErrorKind::WrongRow, 102)),
    ] {
        let (loaded, report) = world.load(source, file, Default::default()).await;
        assert!(matches!(loaded, Err(LoadError::InvalidFile)));
        assert_eq!(Vec::from_iter(report.errors.iter().map(|it| (it.kind, it.line))), [error]);
    }
    for _ in 0..2 {
        let skipping = LoadOptions { skip_wrong_rows: true, ..Default::default() };
        assert_eq!(world.load(source, &with_wrong_row, skipping).await.1.loaded, 149);
        assert_eq!(world.outcome(source).await, ReadOutcome::WrongRows);
    }
    assert_eq!(world.deals().await.len(), 3);
}

#[tokio::test]
async fn a_file_is_refused_unless_its_source_is_approved_and_its_shop_not_barred() {
    let world = World::new().await;
    let load = async |id| world.load(id, table(0..1), Default::default()).await.0.unwrap_err();
    let of_network = SourceDraft { kind: Some("file".into()), ..hourly("network.example/feeds/7") };
    let source = world.add(&of_network).await;
    assert!(matches!(load(source).await, LoadError::NotApproved(_)));
    assert!(matches!(load(world.source(SALE).await).await, LoadError::NotAFile(_)));

    sources::approve(&world.database, &staff(), source, world.now()).await.unwrap();
    world.list("shop.example").await;
    for source in [source, world.file_source().await] {
        assert!(
            matches!(load(source).await, LoadError::Barred(shop) if shop == domain("shop.example"))
        );
    }
    assert_eq!(world.deals().await, []);
}

#[tokio::test]
async fn a_file_is_a_read_that_causes_no_request_and_ends_at_once_what_it_lacks() {
    let world = World::new().await;
    let source = world.file_source().await;
    let dry_run = LoadOptions { dry_run: true, ..Default::default() };
    let (_, report) = world.load(source, table(0..700), dry_run).await;
    assert_eq!((report.products, report.reduced, world.deals().await.len()), (700, 7, 0));

    for (numbers, deals) in [(0..700, 7), (1..700, 6), (1..700, 6)] {
        let (loaded, report) = world.load(source, table(numbers.clone()), Default::default()).await;
        loaded.unwrap();
        let read = world.last_read(source).await;
        assert_eq!((report.loaded as usize, read.offers as usize), (numbers.len(), numbers.len()));
        assert_eq!((read.deals as usize, world.deals().await.len()), (deals, deals));
    }
    world.tick_after(DAY).await;
    assert_eq!(world.shop.asked(), [""; 0]);
}
