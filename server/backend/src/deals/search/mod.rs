//! One page of the deals that match a search.
//!
//! There are two ways to get it without reading the table. When few deals pass some filter, fetch
//! those through that filter's index and sort them. When many pass each, walk the order's index
//! until the page is full. [`sqlite`] and [`postgres`] choose.

mod families;
mod filter;
mod forms;
mod matches;
mod member_cards;
mod news;
mod order;
mod planner;
mod postgres;
pub(super) mod products;
mod relevance;
mod scan;
mod spread;
mod sqlite;
mod terms;
mod typos;
mod vocabulary;

use std::cmp::Reverse;

use contract::{
    deal::{DealCursor, DealPage},
    search::{Search, Sort},
};
use families::OnePerFamily;
pub(super) use filter::Filter;
use jiff::Timestamp;
use member_cards::MemberCards;
use model::category::Category;
pub(crate) use news::News;
use order::{Order, Place};
use scan::{Candidate, Scan};
use sea_orm::{DatabaseConnection, DbErr};
use spread::Spread;
use terms::SearchTerms;
pub(crate) use typos::corrected as corrected_words;

use super::{presenting::listed_deals, products::deals_named_by, rank::RankTier};
use crate::platform::database::Database;

pub(crate) struct DealQuery<'a> {
    pub search: &'a Search,
    pub after: Option<DealCursor>,
    pub limit: u32,
    pub audience: Audience,
}

#[derive(Clone, Copy)]
pub(crate) enum Audience {
    /// Gets a choice of the matches, in any order.
    Page,
    /// Gets every match, unless it asks for the best.
    Program,
    /// Gets every match that is news, of the words as they were typed.
    Digest(News),
}

/// The deals of a page, and perhaps some that follow it.
#[derive(Default)]
struct Selection {
    found: Vec<Candidate>,
    next: Option<DealCursor>,
}

impl DealQuery<'_> {
    pub async fn run(&self, database: &Database, now: Timestamp) -> Result<DealPage, DbErr> {
        let pool = database.pool();
        let mut selection = self.select(pool, self.search.text.as_deref(), now).await?;
        let mut corrected = None;
        if selection.found.is_empty() && !matches!(self.audience, Audience::Digest(_)) {
            corrected = typos::corrected(pool, self.search, now).await?;
        }
        if corrected.is_some() {
            selection = self.select(pool, corrected.as_deref(), now).await?;
        }
        let Selection { mut found, next } = selection;
        let categories = if self.search.text.is_some() { categories(&found) } else { Vec::new() };
        found.truncate(self.limit as usize);

        let ids: Vec<_> = found.iter().map(|candidate| candidate.id).collect();
        let mut listed = listed_deals(database, &ids, now).await?;
        // Until the next refresh, the table still has those that have just gone unseen too long.
        let deals = found.iter().filter_map(|Candidate { id, variants, .. }| {
            listed.remove(id).map(|deal| contract::deal::ListedDeal { variants: *variants, ..deal })
        });
        Ok(DealPage { deals: deals.collect(), next, corrected, categories })
    }

    /// Whoever names words or a shop wants all there is.
    fn is_chosen(&self) -> bool {
        let Search { text, shop, sort, .. } = self.search;
        let wants_choice = matches!(self.audience, Audience::Page) || *sort == Sort::Best;
        wants_choice && text.is_none() && shop.is_none()
    }

    async fn select(
        &self,
        pool: &DatabaseConnection,
        text: Option<&str>,
        now: Timestamp,
    ) -> Result<Selection, DbErr> {
        let (search, limit) = (self.search, self.limit as usize);
        let mut scan = Scan::new(pool, search, now);
        if let Audience::Digest(news) = self.audience {
            scan.filters.extend(news.filters(search));
        }
        if let Some(ids) = deals_named_by(pool, text.unwrap_or_default(), now).await? {
            if ids.is_empty() {
                return Ok(Selection::default());
            }
            // A page's country is not the visitor's choice, and they have named the very thing.
            if matches!(self.audience, Audience::Page) {
                scan.countries.clear();
            }
            let ids = ids.into_iter().map(Into::into).collect();
            scan.filters.push(Filter::among("id", "IN", ids).found_by(Order::BY_ID.index));
        } else if let Some(text) = text {
            let Some(terms) = SearchTerms::of(pool, text).await? else {
                return Ok(Selection::default());
            };
            if search.sort == Sort::Relevance {
                return relevance::page(&scan, &terms, self.after.as_ref(), limit).await;
            }
            scan.terms = Some(terms);
        }

        let after = self.after.as_ref().map(|after| Place { rank: after.rank, id: after.id });
        let found = if self.is_chosen() {
            let (mut cursor, mut members) = (self.after.clone(), MemberCards::default());
            // Only members' deals have vouchers, so that list has no others to leave room for.
            if search.sort == Sort::Best && !search.needs_voucher {
                members = MemberCards::read(&scan, cursor.as_mut(), limit, now).await?;
                scan.filters.push(Filter::new("NOT is_submitted", []));
            }
            let mut one_per_family = OnePerFamily::of(scan.with([Filter::is_worth_a_card(search)]));
            let last_resort = match search.sort {
                Sort::Best => Some(RankTier::Slight.lowest_rank()),
                Sort::New | Sort::Hot => Some(i64::MIN),
                Sort::Relevance | Sort::Saving | Sort::Price => None,
            };
            if let Some(last_resort) = last_resort {
                return Spread::new(one_per_family, limit, last_resort)
                    .page(cursor.as_ref(), members)
                    .await;
            }
            one_per_family.read_enough(Vec::new(), after, limit + 1).await?
        } else {
            planner::read(&scan, after, limit + 1).await?
        };
        let next = found.get(limit).and(found.get(limit.saturating_sub(1))).map(|last| {
            // A page takes a cursor without any state for one in the order of time.
            let state = if search.sort == search.page_sort() || search.sort == Sort::Best {
                vec![0]
            } else {
                Vec::new()
            };
            DealCursor { rank: last.place, id: last.id, state }
        });
        Ok(Selection { found, next })
    }
}

fn categories(found: &[Candidate]) -> Vec<Category> {
    let count = |category| found.iter().filter(|found| found.category == Some(category)).count();
    let mut categories: Vec<_> =
        Category::ALL.iter().copied().filter(|it| count(*it) > 0).collect();
    categories.sort_by_key(|category| Reverse(count(*category)));
    categories
}
