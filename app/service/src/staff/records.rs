//! What staff see of the database. A `version` is a [`super::Snapshot::version`].

use contract::{
    account::Account,
    deal::{Deal, OtherShop},
    deal_state::DealState,
    deal_terms::DealTerms,
    moderation::{SkipReason, ValueChange},
    opt_out::{
        Decision, DomainState, Evidence, MailState, NoteTrust, Purpose, RequestState, ScopeChoice,
    },
    problem::Problem,
    report::ReportReason,
};
use model::{
    crawl::{
        CatalogueMethod, Closure, Detour, Doubt, LinkVerdict, PlanSize, PlannedSection,
        ReadOutcome, ResponseClass, SourceKind, SourceState,
    },
    domain::Domain,
    feed_file::FeedReport,
    language::Language,
    money::Currency,
    offer::Offer,
    price_history::PriceSpan,
    selectors::Selectors,
    shop::{ShopCoverage, ShopProfile},
    suggestion::SuggestionKind,
    time::Utc,
};
use rust_decimal::Decimal;

use super::Subject;

#[derive(Clone, Debug, Default)]
pub struct ListQuery {
    /// Empty finds everything.
    pub text: String,
    /// A page's `next`.
    pub after: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ListPage<T> {
    pub rows: Vec<T>,
    pub next: Option<String>,
}

impl<T> ListPage<T> {
    pub fn try_map<U, E>(self, change: impl FnMut(T) -> Result<U, E>) -> Result<ListPage<U>, E> {
        Ok(ListPage {
            rows: self.rows.into_iter().map(change).collect::<Result<_, _>>()?,
            next: self.next,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueueSize {
    pub count: u64,
    pub since: Option<Utc>,
}

#[derive(Clone, Debug)]
pub struct Counts {
    pub now: Utc,
    pub requests: QueueSize,
    pub deals: QueueSize,
    pub reports: QueueSize,
    pub unapproved_sources: QueueSize,
    pub paused_since: Option<Utc>,
    pub fetching_version: String,
    /// Why the mail server refuses our mail, if the cause is on our side.
    pub mail_trouble: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Overview {
    pub next_wake: Utc,
    pub due_sources: u64,
    pub failing_sources: u64,
    pub closed_hosts: Excerpt<ClosedHost>,
    pub stuck_mail: Excerpt<StuckMail>,
    /// Newest first.
    pub undelivered_mail: Excerpt<UndeliveredMail>,
    /// The crawler's requests, hour by hour.
    pub sent: Vec<Period<ResponseClass>>,
    /// Owners' requests to stop, day by day.
    pub received: Vec<Period<RequestState>>,
}

#[derive(Clone, Debug)]
pub struct Excerpt<T> {
    pub total: u64,
    pub first: Vec<T>,
}

#[derive(Clone, Debug)]
pub struct Period<Kind> {
    pub start: Utc,
    pub counts: Vec<(Kind, u64)>,
}

#[derive(Clone, Debug)]
pub struct ClosedHost {
    pub host: String,
    /// `None` after a long `Retry-After`.
    pub closure: Option<Closure>,
    pub until: Utc,
}

#[derive(Clone, Debug)]
pub struct StuckMail {
    pub since: Utc,
    pub recipient: String,
    pub error: String,
}

#[derive(Clone, Debug)]
pub struct UndeliveredMail {
    pub at: Utc,
    pub recipient: String,
    pub failure: MailState,
    pub error: String,
    /// Set if it was about an owner's request to stop: whether that is decided.
    pub request_is_decided: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct QueuedRequest {
    pub version: String,
    pub id: i64,
    pub sent_at: Utc,
    pub domain: Domain,
    pub email: String,
    pub proved: bool,
    pub language: Language,
    pub state: RequestState,
    pub note: Option<(String, NoteTrust)>,
    /// `None` until the DNS has answered, and for a decided request.
    pub evidence: Option<Evidence>,
    pub domain_state: DomainState,
    pub choice: Option<ScopeChoice>,
    pub link_mail: Option<MailState>,
    pub reply_mail: Option<MailState>,
    pub inquiry: Option<QueuedInquiry>,
}

pub type VariantPrice = (Option<String>, RecordedPrice);

/// What a request has besides if it is an inquiry.
#[derive(Clone, Debug)]
pub struct QueuedInquiry {
    pub purpose: Purpose,
    pub url: String,
    pub sender_name: Option<String>,
    /// The proposed one, with its state and version.
    pub source: Option<(i64, SourceState, String)>,
    /// With what its verdict rests on.
    pub deal: Option<(Deal, Option<model::price_history::Evidence>)>,
    /// If there is no deal: its title, and its prices with their variants' labels.
    pub product: Option<(String, Vec<VariantPrice>)>,
    /// Staff have changed that deal or product since the inquiry came.
    pub is_deal_changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub version: String,
    pub decision: Decision,
    pub language: Language,
    /// `None` unless staff have rewritten it.
    pub text: Option<String>,
}

/// An entry of the do-not-fetch list, or a takedown.
#[derive(Clone, Debug)]
pub struct DomainEntry {
    pub version: String,
    pub domain: Domain,
    pub since: Utc,
    pub by_owner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceFilter {
    All,
    /// Approved, and its latest read failed, no longer found deals, or doubts itself.
    Failing,
    In(SourceState),
}

#[derive(Clone, Debug)]
pub struct SourceEntry {
    pub version: String,
    pub id: i64,
    pub url: String,
    pub kind: SourceKind,
    pub state: SourceState,
    pub next_read: Option<Utc>,
    /// The latest read on schedule that says something about the source.
    pub last_read: Option<ReadEntry>,
    /// That read found no deal, and an earlier one did.
    pub dried_up: bool,
    /// Those of that read's that still stand.
    pub doubts: Vec<Doubt>,
    /// The latest read by hand, if it came after that one.
    pub later_read: Option<ReadEntry>,
    /// The later read got the page that the one on schedule failed at.
    pub is_repaired: bool,
    /// The do-not-fetch list covers its host.
    pub is_blocklisted: bool,
}

#[derive(Clone, Debug)]
pub struct ReadEntry {
    pub at: Utc,
    pub by_hand: bool,
    /// `None` while it is under way.
    pub outcome: Option<ReadOutcome>,
    pub status: Option<u16>,
    pub offers: u32,
    pub deals: u32,
    pub stated_total: Option<u32>,
    /// The next read goes on with its pass.
    pub goes_on: bool,
    pub doubts: Vec<Doubt>,
    /// The host that a redirect led to.
    pub left_for: Option<String>,
}

#[derive(Clone, Debug)]
pub struct SourceDetail {
    pub entry: SourceEntry,
    pub form: SourceForm,
    /// What holds for its offers, set or proposed.
    pub shop: ShopProfile,
    /// Newest first.
    pub reads: Vec<ReadEntry>,
    /// Products whose price came out otherwise once staff had changed how the source is read.
    pub doubted_prices: u64,
    pub is_being_read_by_hand: bool,
    /// A read that publishes is under way, or was brought forward.
    pub is_being_read: bool,
    pub method: Option<CatalogueMethod>,
    /// The addresses of the first few that a catalogue reads.
    pub sections: Vec<String>,
    pub excluded_sections: Vec<String>,
    pub coverage: ShopCoverage,
    /// All that is read of its shop shows a product only once it is reduced.
    pub has_only_sales: bool,
    pub load: Option<FeedLoad>,
}

/// A file that was uploaded for a source.
#[derive(Clone, Debug)]
pub struct FeedLoad {
    pub is_dry_run: bool,
    pub report: FeedReport,
    /// `None` while it is under way.
    pub end: Option<Result<(), Problem>>,
}

#[derive(Clone, Debug)]
pub struct PlanPreview {
    pub method: CatalogueMethod,
    /// Each with the section that was left out, if it lies in one.
    pub sections: Vec<(PlannedSection, Option<String>)>,
    pub size: PlanSize,
}

/// As typed. An empty field takes its default.
#[derive(Clone, Debug, Default)]
pub struct SourceForm {
    pub url: String,
    pub kind: String,
    pub seller: String,
    pub schedule: String,
    pub time_zone: String,
    pub language: String,
    pub shop_name: String,
    pub country: String,
    pub currency: String,
    pub category: String,
    pub selectors: Selectors,
}

#[derive(Clone, Debug)]
pub struct SourceTrial {
    pub next_reads: Vec<Utc>,
    /// `None` unless the address was read by hand a short while ago.
    pub preview: Option<SourcePreview>,
}

#[derive(Clone, Debug)]
pub struct SourcePreview {
    pub outcome: ReadOutcome,
    pub status: Option<u16>,
    pub robots: Option<PreviewRobots>,
    /// Each with whether it would be a deal.
    pub offers: Vec<(Offer, bool)>,
    /// The first few of those that would.
    pub deals: Vec<Deal>,
    pub next_page: Option<String>,
    pub stated_total: Option<u32>,
    pub doubts: Vec<Doubt>,
    pub left_for: Option<String>,
    pub suggestions: Vec<SuggestedSource>,
    pub plan: Option<PlanPreview>,
    /// The saved source's.
    pub version: String,
}

#[derive(Clone, Debug)]
pub struct SuggestedSource {
    pub url: String,
    pub why: SuggestionKind,
    /// The source that has this address already.
    pub known_as: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct PreviewRobots {
    pub allowed: bool,
    pub group: Option<&'static str>,
    pub crawl_delay: Option<f64>,
}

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

/// What was understood of a file to import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportPreview {
    /// As the file heads them. None for a plain list.
    pub used_columns: Vec<String>,
    pub ignored_columns: Vec<String>,
    /// The first few, as they would be stored.
    pub first_rows: Vec<String>,
    pub rows: u64,
    /// Those that are not there already, each counted once.
    pub new: u64,
    /// They are not among `rows`. Nor are empty rows and the header.
    pub skipped: Vec<SkippedRows>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedRows {
    pub reason: SkipReason,
    pub count: u64,
    /// The numbers of the first few.
    pub first: Vec<u32>,
}

/// The rows of an imported list that had names with `www.`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WwwRows {
    pub widened: u64,
    /// How many leave their wider domain open.
    pub narrow: u64,
    /// The numbers of the first few of those.
    pub first_narrow: Vec<u32>,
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
pub struct ProductAddress {
    /// What an action names it by.
    pub key: String,
    pub url: String,
}

#[derive(Clone, Copy, Debug)]
pub struct RecordedPrice {
    pub id: i64,
    pub span: PriceSpan,
    pub validity: PriceValidity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceValidity {
    Counted,
    /// It counts for nothing until staff have said whether it was misread.
    Doubted,
    Struck,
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

#[derive(Clone, Debug)]
pub struct AuditEntry {
    pub id: i64,
    pub at: Utc,
    pub actor: String,
    pub action: String,
    /// Its name.
    pub subject: String,
    pub about: Option<Subject>,
    pub reason: Option<String>,
    pub changes: Vec<ValueChange>,
    pub can_be_undone: bool,
}

#[derive(Clone, Debug)]
pub struct MemberEntry {
    pub version: String,
    pub account: Account,
    pub since: Utc,
    pub banned: bool,
    pub is_own: bool,
}
