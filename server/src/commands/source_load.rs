//! `source load`: a feed file as today's read of a `file` source.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    time::Duration,
};
use translation::Localize;

use anyhow::{Context, Result, ensure};
use backend::{
    audit::Staff,
    crawl::crawler::{Crawler, LoadError, LoadOptions},
};
use model::{
    crawl::Doubt,
    feed_file::{FILE_BYTES, FeedReport},
    language::Language,
};
use tokio::sync::watch;
use translation::Translator;

use crate::output::say;

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn run(crawler: &Crawler, id: i64, path: &Path, options: LoadOptions) -> Result<()> {
    crawler.source_to_load(id, options).await?;
    let file = seekable(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (progress, staff) = (watch::Sender::default(), Staff::at_command_line());
    let loaded = tokio::select! {
        loaded = crawler.load_file(&staff, id, file, options, &progress) => loaded,
        never = show_progress(&progress) => never,
    };
    let report = progress.borrow().clone();
    let english = Translator(Language::En);
    report.errors.iter().for_each(|error| eprintln!("{}", error.localize(english)));
    if report.untied > 0 {
        eprintln!(
            "note: {} products are left out. {}",
            report.untied,
            Doubt::TrackingLinks.localize(english)
        );
    }
    let FeedReport { rows, products, reduced, wrong_rows, loaded: stored, .. } = report;
    let read = format!(
        "{rows} rows read, {wrong_rows} wrong; {products} products, {reduced} of them reduced"
    );
    match loaded {
        Err(error @ LoadError::InvalidFile) if wrong_rows > 0 && !options.skip_wrong_rows => {
            Err(error).context(format!("{read}; --skip-wrong-rows would load the other rows"))
        }
        Err(error) => Err(error.into()),
        Ok(()) if options.dry_run => say(format!("{read}; nothing was written")),
        Ok(()) => say(format!("{read}; {stored} loaded")),
    }
}

/// The file is read twice, so a pipe is first copied to a temporary one.
fn seekable(path: &Path) -> Result<File> {
    if path != Path::new("-") && path.is_file() {
        return Ok(File::open(path)?);
    }
    let mut copy = tempfile::tempfile()?;
    let bytes = io::copy(&mut super::open_file(path)?.take(FILE_BYTES + 1), &mut copy)?;
    ensure!(bytes <= FILE_BYTES, "a pipe may give {FILE_BYTES} bytes at most; name a file instead");
    Ok(copy)
}

async fn show_progress<Never>(progress: &watch::Sender<FeedReport>) -> Never {
    loop {
        tokio::time::sleep(PROGRESS_EVERY).await;
        match *progress.borrow() {
            FeedReport { rows, loaded: 0, .. } => eprintln!("{rows} rows checked"),
            FeedReport { products, loaded, .. } => {
                eprintln!("{loaded} of {products} products loaded")
            }
        }
    }
}
