//! What a read has found so far. No I/O.

use std::collections::HashMap;

use model::crawl::{Doubt, ReadOutcome};

use crate::{
    catalogue::{KnownPage, PageRole, PageSummary},
    crawl::queue::QueueEntry,
};

#[derive(Default)]
pub struct ReadTally {
    /// The read that began its pass.
    pub first_read_id: i64,
    pub pages: usize,
    /// The lowest price of each product on those pages: before the read, and now.
    pub prices_before: HashMap<i64, i64>,
    pub prices: HashMap<i64, i64>,
    /// The products that its pass has seen.
    pub products: usize,
    /// Of the pass's lists.
    pub summary: PageSummary,
    /// The first reason why the read is not complete, with its status.
    pub read_error: Option<(ReadOutcome, Option<u16>)>,
    pub doubts: Vec<Doubt>,
    /// It has ended a pass that got every list, and each of them whole.
    pub is_whole: bool,
    /// Its whole list is one answer of a feed or an API.
    pub is_one_feed: bool,
    /// The next read goes on with its pass.
    pub goes_on: bool,
    /// Some pages are left for the next read.
    pub is_over_budget: bool,
    /// A page had nothing to read without its scripts.
    pub has_script_shell: bool,
    /// A section has ended far short of the total that it states.
    pub has_short_list: bool,
    /// The pages in a row that have failed.
    pub failures: u32,
    /// The shop is then asked for no more of them in this read.
    pub are_product_pages_failing: bool,
    /// So many disagree with their pages that no deal of the source is to be trusted.
    pub are_cards_unreliable: bool,
    /// How many the queue has.
    pub sections: i64,
    /// The home page's links, which are followed only if the platform's API fails.
    pub unfollowed: Vec<QueueEntry>,
}

impl ReadTally {
    pub fn new(read_id: i64) -> Self {
        Self { first_read_id: read_id, ..Self::default() }
    }

    /// Counts a page that the read has got.
    pub fn add(&mut self, before: &KnownPage, page: &KnownPage) {
        self.pages += 1;
        if matches!(page.role, PageRole::List | PageRole::Detail) || page.summary.offers > 0 {
            keep_lowest(&mut self.prices_before, &before.products);
            keep_lowest(&mut self.prices, &page.products);
        }
    }

    pub fn note(&mut self, read_error: Option<(ReadOutcome, Option<u16>)>) {
        self.read_error = self.read_error.or(read_error);
    }

    pub fn doubt_if(&mut self, applies: bool, doubt: Doubt) {
        if applies && !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    pub fn outcome(&self) -> (ReadOutcome, Option<u16>) {
        let sound = match self.is_over_budget {
            _ if self.products == 0 && self.has_script_shell => ReadOutcome::ScriptShell,
            _ if self.products == 0 => ReadOutcome::Empty,
            true => ReadOutcome::OverBudget,
            false => ReadOutcome::Complete,
        };
        self.read_error.unwrap_or((sound, None))
    }
}

fn keep_lowest(lowest: &mut HashMap<i64, i64>, prices: &[(i64, i64)]) {
    for (product, price) in prices {
        lowest.entry(*product).and_modify(|it| *it = *price.min(it)).or_insert(*price);
    }
}
