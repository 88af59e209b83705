//! Deals and their products as staff see them.

use contract::{
    deal::{Deal, OtherShop},
    deal_state::DealState,
    deal_terms::DealTerms,
    moderation::ValueChange,
    report::ReportReason,
};
use model::{
    crawl::{Detour, LinkVerdict},
    language::Language,
    money::Currency,
    price_history::RecordedPrice,
    product_address::ProductAddress,
    time::Utc,
};
use rust_decimal::Decimal;

use super::paging::Excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFilter {
    Waiting,
    Reported,
    Published,
    Refused,
    /// By staff.
    Expired,
    One(i64),
}

#[derive(Clone, Debug)]
pub struct QueuedDeal {
    pub version: String,
    pub deal: Deal,
    pub state: DealState,
    /// Unless it is approved and not expired already.
    pub if_approved: Option<ApprovalEffect>,
    pub terms: DealTerms,
    /// The deal that it is a change to, and how it differs from that.
    pub replaces: Option<(i64, Vec<ValueChange>)>,
    pub is_sender_banned: bool,
    pub detour: Option<LinkRedirect>,
    pub since: Utc,
    /// Read from a source.
    pub crawled: bool,
    /// Its card and its own page disagree, or too many of its source's do.
    pub is_disputed: bool,
    /// The address and language of the member who sent it in.
    pub sender: Option<(String, Language)>,
    pub link: Option<LinkVerdict>,
    pub reports: Excerpt<(ReportReason, Option<String>)>,
}

/// What approving a deal, or restoring an expired one, would come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApprovalEffect {
    /// For a change, that of the deal which it changes.
    pub state: DealState,
    /// The member's deal that would leave the lists for it.
    pub replaces: Option<i64>,
    /// It changes a deal that staff have refused, ended or not yet approved, and approves that too.
    pub approves_original: bool,
}

/// Of a submitted link that did not end where it began.
#[derive(Clone, Debug)]
pub struct LinkRedirect {
    pub kind: Detour,
    pub typed: String,
    pub destination: String,
    /// The deal shows the latter.
    pub is_followed: bool,
}

#[derive(Clone, Debug)]
pub struct ProductDetail {
    pub version: String,
    pub deal: Deal,
    pub addresses: Vec<ProductAddress>,
    /// Newest first.
    pub prices: Vec<RecordedPrice>,
    pub other_shops: Vec<OtherShop>,
    /// The products that staff have said are other things, each with its id and an address.
    pub parted: Vec<(i64, String)>,
}

/// What a merge would come to.
#[derive(Clone, Debug)]
pub struct MergeEffect {
    pub before: [Deal; 2],
    pub after: Deal,
    /// Of the deal that stays.
    pub state: DealState,
    pub score: i64,
    /// Of the two deals as they are now.
    pub versions: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct DealEdit {
    pub title: String,
    pub price: Decimal,
    pub previous_price: Option<Decimal>,
    pub currency: Currency,
    /// `None` leaves them as they are.
    pub terms: Option<DealTerms>,
}
