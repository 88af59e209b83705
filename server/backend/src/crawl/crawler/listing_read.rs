//! The read of a listing: its list, then the product pages that settle what the list leaves open.

use std::collections::HashSet;

use gate::Stop;
use jiff::Timestamp;
use model::{crawl::Doubt, limits::LIMITS, offer::Offer, product_address::offer_address};
use url::Url;

use super::{
    list_walk::ListWalk,
    read::{Fetched, PageError, RunningRead},
    writes::UpdateQueue,
};
use crate::{
    catalogue::{self, KnownPage, PageRole, PageSelection, PageSummary},
    crawl::{
        queue::{self, Priority, QueueEntry, survey},
        reads::doubts,
    },
    platform::digest::digest,
};

/// Its own, and that of WooCommerce's sizes.
const MOST_LISTS: u32 = 2;

impl RunningRead<'_> {
    pub(super) async fn read_listing(
        &mut self,
        next_due: Option<Timestamp>,
    ) -> Result<(), PageError> {
        (self.spent, self.budget) = (0, LIMITS.listing_pages);
        let (mut walked, mut incomplete, mut products) = (Vec::new(), Vec::new(), HashSet::new());
        let mut is_whole = true;
        while let Some(entry) = self.next_list(&walked).await? {
            let mut walk = self.walk(&entry).await?;
            self.move_on(&entry, &walk).await?;
            self.tally.note(walk.read_error.filter(|_| entry.is_root() || walk.had_products));
            self.tally.summary = PageSummary::total([self.tally.summary, walk.summary]);
            self.tally.goes_on |= walk.rest.is_some();
            let is_unfinished = walk.rest.is_some() || walk.is_too_long;
            self.tally.is_over_budget |= is_unfinished;
            let is_behind = is_unfinished && !self.keeps_up(&entry, &walk, next_due);
            self.tally.doubt_if(is_behind, Doubt::PassUnfinished);
            is_whole &= walk.is_whole();
            self.tally.is_one_feed =
                walked.is_empty() && walk.summary.is_feed && walk.last_place == 1;
            products.extend(walk.products);
            self.tally.products = products.len();
            walk.error.map_or(Ok(()), Err)?;
            incomplete.append(&mut walk.incomplete);
            walked.push(entry.section);
        }
        if walked.len() > 1 {
            let size = survey::size(self.lookups(), self.source.id, self.began, self.pass_read_id);
            is_whole &= size.await?.awaited == 0;
        }
        // What a feed in one answer lacks ends without a question.
        let asks = is_whole && !products.is_empty() && !self.tally.is_one_feed;
        self.read_product_pages(&incomplete, asks).await?;
        products.extend(self.tally.prices.keys());
        self.tally.products = products.len();
        self.tally.is_whole = is_whole && self.tally.read_error.is_none() && !products.is_empty();
        let falls_short = doubts::falls_short(products.len(), self.tally.summary.stated_total);
        let has_all = self.tally.is_whole && !self.tally.is_over_budget;
        self.tally.doubt_if(has_all && falls_short, Doubt::FewerThanStated);
        Ok(())
    }

    async fn next_list(&self, walked: &[String]) -> Result<Option<QueueEntry>, PageError> {
        if !walked.is_empty() && extract::variations_address(&self.source.url).is_none() {
            return Ok(None);
        }
        let due = queue::due(self.lookups(), self.source.id, Priority::Any, self.began, MOST_LISTS);
        let is_wanted =
            |it: &QueueEntry| it.role == PageRole::List && !walked.contains(&it.section);
        Ok(due.await?.into_iter().find(is_wanted))
    }

    /// A listing's lists are due at every read. After a failure they begin at their first page.
    async fn move_on(&mut self, entry: &QueueEntry, walk: &ListWalk) -> Result<(), PageError> {
        if walk.error.as_ref().is_some_and(PageError::interrupts) {
            return Ok(());
        }
        let first = match entry.is_root() {
            true => QueueEntry::root(extract::first_address(&self.source.url)),
            false => walk.first(entry),
        };
        let update = walk.update(entry, walk.rest.clone().unwrap_or(first));
        if update.set_aside.is_some() || !update.forgotten.is_empty() {
            self.update_queue(update).await?;
        }
        Ok(())
    }

    /// Whether an earlier pass got beyond where this one stopped, and neither that page nor the
    /// first will have gone unseen too long when its turn can come at the earliest.
    fn keeps_up(&self, entry: &QueueEntry, walk: &ListWalk, next_due: Option<Timestamp>) -> bool {
        let expiry = |key: &str| walk.known.get(key).and_then(|page| page.expires_at);
        let lasts = |expiry: Option<_>, until: Option<Timestamp>| {
            until.is_some_and(|until| expiry >= Some(until.into()))
        };
        let first = match entry.place() {
            1 => Some(self.calendar.unseen_until(self.began.into()).into()),
            _ => expiry(&entry.key_at(1)),
        };
        let after_next = next_due.and_then(|due| self.calendar.next_after(due));
        walk.rest
            .as_ref()
            .is_some_and(|it| lasts(expiry(&it.key), next_due) && lasts(first, after_next))
    }

    /// Those of deals that a whole pass lacks come first, then those that fill a card's gaps.
    async fn read_product_pages(
        &mut self,
        incomplete: &[Offer],
        asks_about_unlisted: bool,
    ) -> Result<(), PageError> {
        let (lookups, source) = (self.lookups(), self.source.id);
        let asked = catalogue::known_pages(lookups, source, PageSelection::Products).await?;
        let is_got = |page: &&KnownPage| page.read_id == self.id && page.role == PageRole::Product;
        (self.spent, self.budget) =
            (asked.values().filter(is_got).count() as u32, LIMITS.detail_pages);
        if asks_about_unlisted {
            self.settle_unlisted_deals(self.tally.first_read_id).await?;
        }
        let mut details = detail_entries(incomplete);
        // Those that this read has already got, then those longest unread: over several reads a
        // source with more than the budget is still covered.
        details.sort_by_key(|(entry, _)| {
            let last_read = asked.get(&entry.key).map(|page| page.read_id);
            (last_read != Some(self.id), last_read)
        });
        for (entry, listed) in &details {
            if self.pages_left() == 0 {
                self.tally.is_over_budget = true;
                break;
            }
            let known = asked.get(&entry.key).cloned().unwrap_or_default();
            match self.detail_page(entry, &known, listed).await {
                Ok(page) => self.tally.note(page.read_error.map(|read_error| (read_error, None))),
                // A link that we may not follow is no error: it will never be part of the source.
                Err(PageError::Gate(Stop::Disallowed | Stop::LeftDomain | Stop::Address(_)))
                    if !self.reader.sent_for_last_page() => {}
                Err(error) if error.is_about_one_page() => {
                    self.tally.note(Some(error.as_outcome()))
                }
                Err(error) => return Err(error),
            }
        }
        let current: HashSet<_> = details.iter().map(|(entry, _)| &entry.key).collect();
        let former = asked
            .iter()
            .filter(|(key, page)| page.role == PageRole::Detail && !current.contains(key));
        let forgotten = Vec::from_iter(former.map(|(key, _)| key.clone()));
        if !forgotten.is_empty() && !self.tally.goes_on && self.tally.read_error.is_none() {
            self.update_queue(UpdateQueue { forgotten, ..UpdateQueue::default() }).await?;
        }
        if asked.values().any(|page| page.role == PageRole::Product) {
            self.forget_ended_deals().await?;
        }
        Ok(())
    }

    async fn detail_page(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
        listed: &Offer,
    ) -> Result<KnownPage, PageError> {
        let answer = match self.fetch(entry, known).await? {
            Fetched::Unchanged(page) => return Ok(*page),
            Fetched::Answer(answer) => answer,
        };
        let mut parsed = self.parse_page(entry, &answer, known).await?;
        let own = parsed.offers.into_iter().take(1);
        parsed.offers = own.map(|own| completed(listed, own)).collect();
        self.keep_parsed(entry, known, parsed).await
    }
}

fn detail_entries(incomplete: &[Offer]) -> Vec<(QueueEntry, &Offer)> {
    let (mut entries, mut addresses) = (Vec::new(), HashSet::new());
    for offer in incomplete {
        if let Some(url) = offer.url.as_ref().filter(|url| addresses.insert(offer_address(url))) {
            let (key, role) = (detail_key(url, offer), PageRole::Detail);
            entries.push((QueueEntry { key, role, ..QueueEntry::product(url.clone()) }, offer));
        }
    }
    entries
}

/// It also covers what the listing said, so that a changed listing is not answered from a 304.
fn detail_key(url: &Url, listed_as: &Offer) -> String {
    let said = serde_json::to_string(&Offer { url: None, ..listed_as.clone() });
    digest(&[&offer_address(url), &said.unwrap_or_default()])
}

/// The listing's offer, with its gaps filled from the product's own page.
fn completed(listed: &Offer, own: Offer) -> Offer {
    let mut listed = listed.clone();
    listed.fill_details(&own);
    let priced = if listed.price.is_some() { listed.clone() } else { own.clone() };
    Offer {
        title: listed.title.or(own.title),
        url: listed.url,
        image_url: listed.image_url.or(own.image_url),
        price: priced.price,
        is_from_price: priced.is_from_price,
        previous_price_kind: match listed.previous_price {
            Some(_) => listed.previous_price_kind,
            None => own.previous_price_kind,
        },
        previous_price: listed.previous_price.or(own.previous_price),
        stated_lowest_price: listed.stated_lowest_price.or(own.stated_lowest_price),
        delivery_cost: listed.delivery_cost.or(own.delivery_cost),
        currency: listed.currency.or(own.currency),
        stated_discount: listed.stated_discount.or(own.stated_discount),
        availability: own.availability.or(listed.availability),
        origins: own.origins,
        sale: listed.sale.or(own.sale),
        variants: if listed.variants.is_empty() { own.variants } else { listed.variants },
        ..listed
    }
}
