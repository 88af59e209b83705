//! The read of a catalogue: which of its due addresses get the budget, and when each is next due.

use std::time::Duration;

use gate::Stop;
use model::{
    crawl::{CatalogueMethod, Doubt, ReadOutcome},
    limits::LIMITS,
};

use super::{
    list_walk::ListWalk,
    read::{Fetched, PageError, RunningRead},
    writes::UpdateQueue,
};
use crate::{
    catalogue::{KnownPage, PageRole, PageSummary},
    crawl::{
        queue::{
            self, Priority, QueueEntry, live_deals,
            survey::{self, QueueSize},
        },
        reads::doubts,
    },
    deals,
};

/// Every product is to be seen within this time.
const WEEK: Duration = Duration::from_hours(7 * 24);
/// Kept for the pages of deals, however many lists are waiting.
const DEAL_PAGES: u32 = LIMITS.catalogue_pages / 10;
/// After so many errors in a row it is the shop that is in trouble, and not one page.
const FAILURES_IN_A_ROW: u32 = 3;
/// Fewer cards may disagree with their pages because a price has changed between two requests.
const FEWEST_DISAGREEING: i64 = 3;

impl RunningRead<'_> {
    pub(super) async fn read_catalogue(&mut self) -> Result<(), PageError> {
        let read = self.spend_budget().await;
        if read.as_ref().is_err_and(PageError::interrupts) {
            return read;
        }
        self.sum_up().await?;
        read
    }

    async fn spend_budget(&mut self) -> Result<(), PageError> {
        let (all, size) = (LIMITS.catalogue_pages, self.queue_size().await?);
        // Sales and deals come first, and leave what it takes to get round the shop in a week.
        let weekly = size.productive.unsigned_abs().div_ceil(self.reads_within(WEEK));
        let first =
            all.saturating_sub(weekly.try_into().unwrap_or(all)).clamp(all / 5, all - DEAL_PAGES);
        self.read_due(Priority::Sales, first.min(all / 2)).await?;
        // How much there is to get round is not known until every section has been read once.
        self.read_due(Priority::LiveDeals, if size.unread_sections > 0 { all / 5 } else { first })
            .await?;
        if self.source.method == Some(CatalogueMethod::Sitemap) {
            self.settle_unlisted_deals(self.id).await?;
        }
        self.read_due(Priority::Productive, all - DEAL_PAGES).await?;
        if self.lacks_categories().await? {
            self.enqueue_sitemaps().await?;
            self.read_due(Priority::Productive, all - DEAL_PAGES).await?;
        }
        // A product on several lists has waited for them all, and only now gets or loses its deal.
        deals::settle_after_read(&self.work.crawler.database, &self.source.domain, self.now())
            .await?;
        self.budget = all.min(self.spent + DEAL_PAGES);
        self.settle_unlisted_deals(self.id).await?;
        self.check_cards().await?;
        self.read_due(Priority::Productive, all).await?;
        self.settle_unlisted_deals(self.id).await?;
        self.check_cards().await?;
        self.read_due(Priority::Any, all).await?;
        self.forget_ended_deals().await
    }

    async fn queue_size(&mut self) -> Result<QueueSize, PageError> {
        let size =
            survey::size(self.lookups(), self.source.id, self.began, self.pass_read_id).await?;
        self.room = i64::from(LIMITS.queued_pages) - size.all;
        self.tally.sections = size.sections;
        Ok(size)
    }

    fn reads_within(&self, period: Duration) -> u64 {
        let reads = self.calendar.reads_after(self.work.wake);
        reads.take_while(|read| *read <= self.work.wake + period).count().max(1) as u64
    }

    /// Whether the shop's menus have all been followed, and have led to few of its products.
    async fn lacks_categories(&mut self) -> Result<bool, PageError> {
        if self.source.method.is_none_or(|method| method == CatalogueMethod::Api) {
            return Ok(false);
        }
        let size = self.queue_size().await?;
        Ok(size.unread_sections == 0 && (size.categories == 0 || self.tally.has_short_list))
    }

    /// Reads due entries until the read has asked for `budget` pages in all.
    async fn read_due(&mut self, priority: Priority, budget: u32) -> Result<(), PageError> {
        self.budget = budget;
        while self.pages_left() > 0 {
            let due =
                queue::due(self.lookups(), self.source.id, priority, self.began, self.pages_left());
            let due = due.await?;
            if due.is_empty() {
                break;
            }
            for entry in due {
                if self.pages_left() == 0 {
                    break;
                }
                match entry.role {
                    PageRole::List => self.read_section(entry).await?,
                    _ => self.read_single(entry).await?,
                }
            }
        }
        Ok(())
    }

    async fn read_section(&mut self, entry: QueueEntry) -> Result<(), PageError> {
        let mut walk = self.walk(&entry).await?;
        let matters = walk.had_products || !walk.products.is_empty();
        let is_api = extract::is_api(&entry.url);
        let update = match walk.rest.clone() {
            // A sale that is longer than its share goes on behind the other sections.
            Some(rest) if entry.is_sale => {
                walk.update(&entry, QueueEntry { due_at: self.began, ..rest })
            }
            Some(rest) => {
                let idle_reads = if matters { 0 } else { rest.idle_reads };
                walk.update(&entry, QueueEntry { idle_reads, ..rest })
            }
            None => self.next_turn(&entry, &walk, matters).await?,
        };
        let is_idle = update.put.as_ref().is_some_and(|next| next.idle_reads > 0);
        self.update_queue(update).await?;
        let products = walk.incomplete.iter().filter_map(|offer| offer.url.clone());
        self.enqueue(products.map(QueueEntry::product).collect()).await?;
        if is_api && walk.rest.is_none() && entry.depth == 0 {
            self.note_api(!is_idle).await?;
        }

        self.tally.note(walk.read_error.filter(|_| matters));
        self.tally.doubt_if(walk.is_too_long, Doubt::CatalogueTooLarge);
        let falls_short = doubts::falls_short(walk.products.len(), walk.summary.stated_total);
        self.tally.has_short_list |=
            walk.is_whole() && falls_short && !is_idle && !walk.has_duplicates;
        // Only a sale's own pages can lack former prices, and no section's total is the shop's.
        self.tally.doubt_if(
            doubts::of_pages(&walk.summary).contains(&Doubt::NoFormerPrices),
            Doubt::NoFormerPrices,
        );
        let summary = PageSummary { is_sale_page: false, stated_total: None, ..walk.summary };
        self.tally.summary = PageSummary::total([self.tally.summary, summary]);
        self.tolerate(walk.error.take(), matters || entry.is_root())
    }

    /// A section that brings no product of its own gives up its offers, and is asked for more rarely.
    async fn next_turn(
        &self,
        entry: &QueueEntry,
        walk: &ListWalk,
        matters: bool,
    ) -> Result<UpdateQueue, PageError> {
        let (first, now) = (walk.first(entry), self.now());
        let is_productive = match &walk.error {
            Some(error) => matters || entry.is_root() || !may_be_the_page(error),
            None if !walk.is_whole() => matters,
            None if extract::is_api(&entry.url) => !walk.products.is_empty(),
            None => {
                !walk.incomplete.is_empty()
                    || survey::has_own_product(
                        self.lookups(),
                        self.source.id,
                        entry,
                        &walk.products,
                    )
                    .await?
            }
        };
        if is_productive {
            return Ok(walk.update(entry, first.read_at(now)));
        }
        let is_duplicate = walk.has_duplicates || !walk.products.is_empty();
        let stored = (1..=walk.last_place).map(|place| entry.key_at(place)).filter(|_| matters);
        let forgotten = walk.known.keys().cloned().chain(stored).collect();
        Ok(UpdateQueue {
            forgotten,
            put: Some(first.idle_at(now, is_duplicate)),
            ..UpdateQueue::default()
        })
    }

    /// Reads a sitemap or a product's page.
    async fn read_single(&mut self, entry: QueueEntry) -> Result<(), PageError> {
        let known = self.known_page(&entry).await?;
        let address = std::iter::once(&entry.url);
        let is_listed = entry.role == PageRole::Product
            && !survey::has_own_address(self.lookups(), self.source.id, &entry, address).await?;
        let spent = self.spent;
        let read = match entry.role {
            _ if is_listed => Ok(false),
            PageRole::Sitemap => self.read_sitemap(&entry, &known).await,
            _ => self.read_product(&entry, &known).await,
        };
        // Or a sitemap of addresses that robots.txt forbids would make a read of any length.
        self.spent = self.spent.max(spent + u32::from(!is_listed));
        let matters = entry.idle_reads == 0 && known.read_id > 0;
        let next = match &read {
            Err(error) if error.interrupts() => return read.map(drop),
            Ok(true) => entry.read_at(self.now()),
            Err(error) if !may_be_the_page(error) => entry.read_at(self.now()),
            _ => entry.idle_at(self.now(), is_listed),
        };
        self.update_queue(UpdateQueue { put: Some(next), ..UpdateQueue::default() }).await?;
        self.tolerate(read.err(), matters)
    }

    /// Returns whether the page has a product.
    async fn read_product(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
    ) -> Result<bool, PageError> {
        let page = match self.fetch(entry, known).await? {
            Fetched::Unchanged(page) => *page,
            Fetched::Answer(answer) => {
                let mut parsed = self.parse_page(entry, &answer, known).await?;
                let is_list = parsed.kind == extract::PageKind::Listing;
                let own = parsed.take_own_offer();
                if own.is_none() && is_list && extract::may_be_section(&parsed.url) {
                    self.enqueue(vec![QueueEntry::section(parsed.url.clone(), false, 2)]).await?;
                }
                let without_currency = own.iter().filter(|it| it.currency.is_none()).count() as u32;
                let offers = own.iter().count() as u32;
                parsed.page.summary =
                    PageSummary { offers, without_currency, ..Default::default() };
                parsed.offers.extend(own);
                self.keep_parsed(entry, known, parsed).await?
            }
        };
        self.tally.summary = PageSummary::total([self.tally.summary, page.summary]);
        // One that has just lost its product gets a second chance at once.
        Ok(!page.products.is_empty() || page.read_error.is_some() && !known.products.is_empty())
    }

    /// One broken page must not keep a catalogue's others from being read. It is the read's error if
    /// it `matters`, having had products.
    fn tolerate(&mut self, error: Option<PageError>, matters: bool) -> Result<(), PageError> {
        let Some(error) = error else {
            self.tally.failures = 0;
            return Ok(());
        };
        self.tally.failures += u32::from(!error.is_about_one_page());
        if !may_be_the_page(&error) || self.tally.failures >= FAILURES_IN_A_ROW {
            return Err(error);
        }
        self.tally.note(Some(error.as_outcome()).filter(|_| matters));
        Ok(())
    }

    async fn sum_up(&mut self) -> Result<(), PageError> {
        let size = self.queue_size().await?;
        let (lookups, source) = (self.lookups(), self.source.id);
        let products = survey::count_products(lookups, source).await?;
        let (compared, disagreeing) = live_deals::count_checks(lookups, source).await?;
        let within_reach =
            self.reads_within(LIMITS.deal_unseen).max(2) * u64::from(LIMITS.catalogue_pages);
        let is_too_large = size.productive.unsigned_abs() > within_reach || self.room <= 0;
        let tally = &mut self.tally;
        (tally.products, tally.first_read_id) = (products, 0);
        tally.is_whole =
            size.awaited == 0 && tally.read_error.is_none_or(|(it, _)| it == ReadOutcome::Cut);
        (tally.is_over_budget, tally.goes_on) = (size.overdue > 0, size.overdue > 0);
        tally.doubt_if(is_too_large, Doubt::CatalogueTooLarge);
        tally.doubt_if(disagreeing > 0 && 10 * disagreeing >= compared, Doubt::CardsDisagree);
        tally.are_cards_unreliable =
            disagreeing >= FEWEST_DISAGREEING && 2 * disagreeing >= compared;
        let has_no_sitemap = self.source.method != Some(CatalogueMethod::Sitemap);
        tally.doubt_if(tally.has_short_list && has_no_sitemap, Doubt::FewerThanStated);
        Ok(())
    }
}

/// Whether the page alone may be to blame, and not the host or our side.
fn may_be_the_page(error: &PageError) -> bool {
    error.is_about_one_page()
        || matches!(
            error,
            PageError::Answer(..)
                | PageError::Gate(Stop::TimedOut | Stop::Network | Stop::Undecodable)
        )
}
