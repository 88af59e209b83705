//! Sources as staff see and try them.

use contract::{deal::Deal, problem::Problem};
use model::{
    crawl::{
        CatalogueMethod, Doubt, PlanSize, PlannedSection, ReadOutcome, SourceKind, SourceState,
    },
    feed_file::FeedReport,
    offer::Offer,
    selectors::Selectors,
    shop::{ShopCoverage, ShopProfile},
    suggestion::SuggestionKind,
    time::Utc,
};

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
