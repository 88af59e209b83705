//! Running `extract` on a fetched page, off the async threads and on a bounded number of cores.

use std::sync::Arc;

use extract::{Outline, ReadOptions, Reading, Sitemap, Suggestion};
use jiff::{Timestamp, tz::TimeZone};

use super::{CrawlerState, source_offers};
use crate::crawl::sources::Source;

impl Source {
    pub(super) fn read_options(&self, now: Timestamp) -> ReadOptions {
        let zone = TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC);
        ReadOptions { now, zone, currency: self.set_currency(), layout: self.layout.clone() }
    }

    pub(super) fn page<'a>(
        &'a self,
        url: &'a url::Url,
        content_type: Option<&'a str>,
        body: &'a [u8],
    ) -> extract::Page<'a> {
        let (language, selectors) = (self.language.as_deref(), &self.selectors);
        extract::Page { body, url, content_type, language, selectors }
    }
}

impl CrawlerState {
    /// The offers on a page. `None` if it cannot be read.
    pub(super) async fn extract(
        &self,
        source: &Source,
        answer: Arc<gate::Page>,
    ) -> Option<Reading> {
        let options = source.read_options(self.clock.now());
        let reading =
            self.parse(source, answer.clone(), move |page, _| extract::read_with(page, &options));
        let warn = |error: &_| tracing::warn!(source.id, %error, "unreadable page");
        let mut reading = reading.await?.inspect_err(warn).ok()?;
        source_offers::heed_headers(&mut reading, &answer);
        Some(reading)
    }

    pub(super) async fn outline(&self, source: &Source, answer: Arc<gate::Page>) -> Outline {
        let outline =
            |page: &extract::Page, it: &Source| extract::outline(page, it.defaults.country);
        self.parse(source, answer, outline).await.unwrap_or_default()
    }

    pub(super) async fn sitemap(&self, source: &Source, answer: Arc<gate::Page>) -> Sitemap {
        let sitemap = |page: &extract::Page, it: &Source| {
            extract::sitemap(page, &it.url, it.defaults.country)
        };
        self.parse(source, answer, sitemap).await.unwrap_or_default()
    }

    pub(super) async fn suggestions(
        &self,
        source: &Source,
        answer: Arc<gate::Page>,
    ) -> Vec<Suggestion> {
        self.parse(source, answer, |page, _| extract::suggest(page)).await.unwrap_or_default()
    }

    async fn parse<T: Send + 'static>(
        &self,
        source: &Source,
        answer: Arc<gate::Page>,
        parse: impl FnOnce(&extract::Page, &Source) -> T + Send + 'static,
    ) -> Option<T> {
        let source = source.clone();
        self.run_blocking(move || {
            parse(&source.page(&answer.url, answer.content_type(), &answer.body), &source)
        })
        .await
    }

    /// For work that grows with a page, and would hold up visitors on an async thread. `None` if it
    /// panics.
    pub(super) async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let core = self.cores.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _core = core;
            work()
        });
        done.await.ok()
    }
}
