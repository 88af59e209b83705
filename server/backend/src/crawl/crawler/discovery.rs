//! How a catalogue's queue grows: from its platform's API, its menus and its sitemaps.

use std::{collections::HashSet, sync::Arc};

use extract::{Outline, PageKind, Section, Sitemap};
use model::{
    crawl::{CatalogueMethod, ReadOutcome},
    limits::LIMITS,
    offer::Origin,
    product_address::product_address,
};
use url::Url;

use super::{
    outcome,
    parsing::ParsedPage,
    read::{Fetched, PageError, RunningRead},
    writes::UpdateQueue,
};
use crate::{
    catalogue::{KnownPage, PageRole},
    crawl::{
        queue::{ENTRIES_AT_ONCE, PAGES_FORGOTTEN_AT_ONCE, QueueEntry},
        sources::Source,
    },
};

/// The depth of the home page's links, and of those on a page that has brought new products.
const MENU_DEPTH: i32 = 1;
const BRANCH_DEPTH: i32 = 2;
/// An index may name indexes, and no deeper.
const DEEPEST_SITEMAP: i32 = 2;

impl RunningRead<'_> {
    /// Returns how many entries were new.
    pub(super) async fn update_queue(&self, mut update: UpdateQueue) -> Result<u64, PageError> {
        let database = &self.work.crawler.database;
        let (source_id, now) = (self.source.id, self.now());
        // From its end, so that an interruption leaves a list its first page.
        update.forgotten.sort_by_key(|key| (key.len(), key.clone()));
        update.forgotten.dedup();
        while update.forgotten.len() > PAGES_FORGOTTEN_AT_ONCE {
            let forgotten =
                update.forgotten.split_off(update.forgotten.len() - PAGES_FORGOTTEN_AT_ONCE);
            database
                .write_grouped(UpdateQueue { source_id, now, forgotten, ..Default::default() })
                .await?;
        }
        let spent = Some((self.id, self.spent));
        Ok(database.write_grouped(UpdateQueue { source_id, now, spent, ..update }).await?)
    }

    /// Adds as many of `entries` as there is room for, except what staff have left out.
    pub(super) async fn enqueue(&mut self, mut entries: Vec<QueueEntry>) -> Result<(), PageError> {
        entries.retain(|entry| !self.source.excludes(&entry.url));
        let mut entries = entries.into_iter().peekable();
        while let Some(is_list) = entries.peek().map(|entry| entry.role == PageRole::List) {
            let for_lists = i64::from(LIMITS.queued_sections) - self.tally.sections;
            let room = if is_list { self.room.min(for_lists) } else { self.room };
            if room <= 0 {
                break;
            }
            let added = entries.by_ref().take(ENTRIES_AT_ONCE.min(room as usize)).collect();
            let new = self.update_queue(UpdateQueue { added, ..UpdateQueue::default() }).await?;
            self.room -= new.cast_signed();
            self.tally.sections += if is_list { new.cast_signed() } else { 0 };
        }
        Ok(())
    }

    async fn set_method(&mut self, method: CatalogueMethod) -> Result<(), PageError> {
        if self.source.method.replace(method) != Some(method) {
            self.update_queue(UpdateQueue { method: Some(method), ..UpdateQueue::default() })
                .await?;
        }
        Ok(())
    }

    /// If the platform's API turns out to have no products, the home page is read again for its menus.
    pub(super) async fn note_api(&mut self, has_products: bool) -> Result<(), PageError> {
        if has_products {
            return self.set_method(CatalogueMethod::Api).await;
        }
        if self.source.method == Some(CatalogueMethod::Api) {
            self.set_method(CatalogueMethod::Categories).await?;
            let sections = std::mem::take(&mut self.tally.unfollowed);
            let home = sections.is_empty().then(|| QueueEntry::root(self.source.url.clone()));
            self.update_queue(UpdateQueue { put: home, ..UpdateQueue::default() }).await?;
            self.enqueue(sections).await?;
        }
        Ok(())
    }

    /// A link in a menu may lead to one product, and a next page to something that is no list.
    pub(super) async fn sort_out(
        &mut self,
        entry: &QueueEntry,
        parsed: &mut ParsedPage,
    ) -> Result<(), PageError> {
        let here = product_address(&parsed.url);
        let is_here = |url: &Url| product_address(url) == here;
        let is_product = parsed.kind == PageKind::Product
            && parsed.offers.first().is_some_and(|own| own.url.as_ref().is_none_or(is_here));
        if is_product && !entry.is_root() {
            // Without structured data it may as well be a category with one product.
            let is_declared = parsed.offers[0].origins.values().any(|it| *it != Origin::Markup);
            (parsed.offers, parsed.page.incomplete, parsed.page.next_page) = Default::default();
            self.enqueue(Vec::from_iter(
                is_declared.then(|| QueueEntry::product(parsed.url.clone())),
            ))
            .await?;
        }
        parsed.page.next_page.take_if(|next| extract::is_private(next));
        Ok(())
    }

    /// Queues the sections that a list's first page links to. Away from the home page, only pages
    /// that bring new products lead far, so that calendars and filters end after a few steps.
    pub(super) async fn follow_links(
        &mut self,
        entry: &QueueEntry,
        answer: &Arc<gate::Page>,
        parsed: &mut ParsedPage,
        has_own_products: bool,
    ) -> Result<(), PageError> {
        let leads_on = has_own_products
            || entry.depth <= MENU_DEPTH
            || entry.depth <= BRANCH_DEPTH && parsed.offers.is_empty();
        let is_hub = !matches!(parsed.kind, PageKind::Feed | PageKind::Product) || entry.is_root();
        if !leads_on || !is_hub || outcome::of_answer(answer).is_some() {
            return Ok(());
        }
        let Outline { api, sections, .. } =
            self.work.crawler.outline(&self.source, answer.clone()).await;
        let depth =
            if has_own_products && !entry.is_root() { BRANCH_DEPTH } else { entry.depth + 1 };
        let products = parsed.offers.iter().filter_map(|offer| offer.url.as_ref());
        let sections = without_products(sections, products).into_iter();
        let sections = sections.map(|it| QueueEntry::section(it.url, it.is_sale, depth)).collect();
        if entry.is_root() {
            let has_api = api.is_some();
            self.enqueue(Vec::from_iter(api.map(|api| QueueEntry::section(api, false, 0)))).await?;
            match self.source.method {
                None | Some(CatalogueMethod::Api) if has_api => {
                    self.tally.unfollowed = sections;
                    (parsed.offers, parsed.page.incomplete) = Default::default();
                    (parsed.page.next_page, parsed.page.summary) = Default::default();
                    return self.set_method(CatalogueMethod::Api).await;
                }
                None => self.set_method(CatalogueMethod::Categories).await?,
                Some(_) => {}
            }
        }
        match self.source.method {
            Some(CatalogueMethod::Api) => Ok(()),
            _ => self.enqueue(sections).await,
        }
    }

    pub(super) async fn enqueue_sitemaps(&mut self) -> Result<(), PageError> {
        let Some(named) = self.reader.sitemaps() else { return Ok(()) };
        let sitemaps = first_sitemaps(named, &self.source).into_iter();
        self.enqueue(sitemaps.map(|url| QueueEntry::sitemap(url, 0)).collect()).await
    }

    /// Returns whether it has entries.
    pub(super) async fn read_sitemap(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
    ) -> Result<bool, PageError> {
        let page = match self.fetch(entry, known).await? {
            Fetched::Unchanged(page) => *page,
            Fetched::Answer(answer) => {
                if let Some(outcome) = outcome::of_answer(&answer) {
                    return Err(PageError::Answer(outcome, answer.status));
                }
                let sitemap = self.work.crawler.sitemap(&self.source, answer.clone()).await;
                if sitemap == Sitemap::default() {
                    return Ok(false);
                }
                self.enqueue_entries(sitemap, entry.depth).await?;
                let page = KnownPage {
                    parsed_at: Some(self.now().into()),
                    validators: answer.validators(),
                    content_hash: self.content_hash(&answer),
                    read_error: answer.cut.then_some(ReadOutcome::Cut),
                    ..entry.blank_page()
                };
                self.keep(entry, known, page, Some(Vec::new())).await?
            }
        };
        self.tally.note(page.read_error.map(|read_error| (read_error, None)));
        Ok(true)
    }

    async fn enqueue_entries(&mut self, sitemap: Sitemap, depth: i32) -> Result<(), PageError> {
        let parts = sitemap.parts.into_iter().filter(|_| depth < DEEPEST_SITEMAP);
        self.enqueue(parts.map(|part| QueueEntry::sitemap(part.url, depth + 1)).collect()).await?;
        for pages in sitemap.pages.chunks(ENTRIES_AT_ONCE) {
            self.set_method(CatalogueMethod::Sitemap).await?;
            let entries =
                Vec::from_iter(pages.iter().map(|it| QueueEntry::product(it.url.clone())));
            let dated = entries.iter().zip(pages);
            let changed =
                dated.filter_map(|(it, page)| Some((it.key.clone(), page.changed_at?.into())));
            let changed = Vec::from_iter(changed);
            if !changed.is_empty() {
                self.update_queue(UpdateQueue { changed, ..UpdateQueue::default() }).await?;
            }
            self.enqueue(entries).await?;
        }
        Ok(())
    }
}

/// The widest first, since a parent's pages often make its children's needless.
pub(super) fn without_products<'a>(
    mut sections: Vec<Section>,
    products: impl Iterator<Item = &'a Url>,
) -> Vec<Section> {
    let products: HashSet<String> = products.map(product_address).collect();
    sections.retain(|section| !products.contains(&product_address(&section.url)));
    sections.sort_by_key(|section| section.url.path().trim_end_matches('/').matches('/').count());
    sections
}

/// Those that robots.txt names or, if it names none, the usual one.
pub(super) fn first_sitemaps(mut named: Vec<Url>, source: &Source) -> Vec<Url> {
    if named.is_empty() {
        named.extend(source.url.join("/sitemap.xml"));
    }
    extract::keep_product_sitemaps(&mut named, |url| url);
    named
}
