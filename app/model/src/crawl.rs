//! What the crawler did and why, as codes that pages word in the reader's language.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::{
    code::{codes, stored_codes},
    time::Utc,
};

stored_codes! {
    /// Why a request was sent.
    RequestReason {
        /// A page of a source, on its schedule.
        Source = "source",
        /// A page of a source, because staff asked.
        ByHand = "by_hand",
        /// robots.txt, before a page of a source.
        Robots = "robots",
        LinkCheck = "link_check",
    }
}

stored_codes! {
    /// How one request ended.
    RequestOutcome {
        /// The shop answered, with any status.
        Answered = "answered",
        TimedOut = "timed_out",
        /// The name, the connection or TLS failed, so the shop's log may not show the request.
        NetworkError = "network_error",
        /// It is under way, or our process ended before the answer came.
        Unknown = "unknown",
    }
}

stored_codes! {
    /// Why no source is read from a host until its robots.txt is next asked for.
    Closure {
        RobotsUnobtainable = "robots_unobtainable",
        CrawlDelayTooLong = "crawl_delay_too_long",
    }
}

stored_codes! {
    SourceState {
        Unapproved = "unapproved",
        Approved = "approved",
        /// Approved, and not read for now.
        Paused = "paused",
        Retired = "retired",
    }
}

stored_codes! {
    #[derive(Default)]
    SourceKind {
        /// One list, feed or shop API with its further pages.
        #[default]
        Listing = "listing",
        /// All the products of one shop in one country, found from its home page.
        Catalogue = "catalogue",
        /// A feed that staff load. It causes no request.
        File = "file",
    }
}

stored_codes! {
    /// Where a catalogue's products are read, the cheapest first.
    CatalogueMethod {
        Api = "api",
        Categories = "categories",
        Sitemap = "sitemap",
    }
}

/// What a catalogue would cover, as far as a read by hand shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CataloguePlan {
    pub method: CatalogueMethod,
    pub sections: Vec<PlannedSection>,
    /// A small shop may have them all there, and no section.
    pub products_on_home: u64,
}

/// The size of a plan, without the sections that staff have left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanSize {
    pub products: u64,
    /// Some sections have not been counted, or not to their end.
    pub is_lower_bound: bool,
    pub requests_a_day: u64,
    pub most_requests_a_day: u64,
}

/// A category, a sitemap or an API.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedSection {
    pub url: Url,
    pub label: String,
    pub is_sale: bool,
    /// `None` unless it was read, and had some.
    pub products: Option<u32>,
    /// The requests that it takes to read it once.
    pub pages: u32,
    /// It may have more products than were counted.
    pub is_partly_counted: bool,
}

impl PlannedSection {
    pub fn new(url: Url, label: String, is_sale: bool) -> Self {
        Self { url, label, is_sale, products: None, pages: 1, is_partly_counted: true }
    }
}

stored_codes! {
    /// How a read of a source ended. Only one that got the whole listing ends deals that it lacks.
    ReadOutcome {
        Complete = "complete",
        /// The source has more listing or detail pages than one read may request.
        OverBudget = "over_budget",
        /// A page was larger than the size limit, and its start was used.
        Cut = "cut",
        /// A page stopped before its end, and what had come was used.
        BrokenOff = "broken_off",
        /// A file had wrong rows, and its others were loaded.
        WrongRows = "wrong_rows",
        /// A page said that it does not exist, with a status of success.
        NotFound = "not_found",
        /// A page answered, and no offer was found on it.
        Empty = "empty",
        BotWall = "bot_wall",
        /// The page shows its offers only by running scripts.
        ScriptShell = "script_shell",
        Unreadable = "unreadable",
        /// A status other than success, 429 and 503.
        ErrorStatus = "error_status",
        /// 429 or 503, to the last retry or with a long `Retry-After`.
        Refused = "refused",
        TimedOut = "timed_out",
        NetworkError = "network_error",
        TooManyRedirects = "too_many_redirects",
        /// A redirect left the approved domain.
        LeftDomain = "left_domain",
        BadAddress = "bad_address",
        NotPublic = "not_public",
        /// The host is on the do-not-fetch list.
        Blocklisted = "listed",
        Disallowed = "disallowed",
        RobotsUnobtainable = "robots_unobtainable",
        CrawlDelayTooLong = "crawl_delay_too_long",
        /// The host is being left alone after a long `Retry-After`.
        HostResting = "host_resting",
        /// The host's turn was too far off for someone who is waiting.
        Postponed = "postponed",
        /// All fetching is paused.
        Paused = "paused",
        /// The site has neither a public address nor an operator's email to give shops.
        NoContact = "no_contact",
        /// The source was changed, or the process stopped, before the end.
        Interrupted = "interrupted",
    }
}

impl ReadOutcome {
    /// Those of a read that got what it came for.
    pub const SOUND: [Self; 2] = [Self::Complete, Self::OverBudget];
}

codes! {
    /// Why a read may be wrong or partial, although its pages came.
    Doubt {
        /// Far fewer products than the shop says that the listing has.
        FewerThanStated = "fewer_than_stated",
        /// The listing goes on beyond any page that we have read, or too far to be kept current.
        PassUnfinished = "pass_unfinished",
        /// A sale page on which nothing is called reduced.
        NoFormerPrices = "no_former_prices",
        EqualTitles = "equal_titles",
        /// Far fewer products than a recent read had.
        FewerOffers = "fewer_offers",
        PricesJumped = "prices_jumped",
        NoCurrency = "no_currency",
        /// Many cards have lost their former price, and ask what they did before.
        FormerPricesLost = "former_prices_lost",
        /// Cards show a higher amount beside the price, and nothing says what it is.
        UnnamedAmounts = "unnamed_amounts",
        LayoutChanged = "layout_changed",
        /// Product pages show other prices than the cards of the same products.
        CardsDisagree = "cards_disagree",
        /// The shop's API refuses its later pages.
        ApiLimit = "api_limit",
        /// The feed has a network's links, and the source is not tied to the shop behind them.
        TrackingLinks = "tracking_links",
        /// The catalogue has more pages than its calendar can keep current, or its queue is full.
        CatalogueTooLarge = "catalogue_too_large",
    }
}

stored_codes! {
    /// What a link check found.
    LinkVerdict {
        Responds = "responds",
        Gone = "gone",
        RefusesBots = "refuses_bots",
        NoAnswer = "no_answer",
        TooSlow = "too_slow",
        /// Its name, its server or its certificate is at fault.
        Unreachable = "unreachable",
        OptedOut = "opted_out",
        /// It got no turn in time, fetching is paused, or it led where we do not go.
        NotChecked = "not_checked",
    }
}

/// Where a link check stands, for the member who watches it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum LinkState {
    Waiting,
    Asking,
    Redirected,
    Retrying {
        in_seconds: u64,
    },
    Done {
        verdict: LinkVerdict,
        status: Option<u16>,
        final_url: Option<String>,
        detour: Option<Detour>,
    },
}

codes! {
    /// Where a link led, if that is not likely to be the page that was meant.
    Detour {
        FrontPage = "front_page",
        OtherSite = "other_site",
        /// Of the same shop, at an address that does not show it to be the same product.
        OtherPage = "other_page",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum AddressError {
    #[error("this is not a web address such as https://shop.example/sale")]
    Malformed,
    #[error("the address is too long")]
    TooLong,
    #[error("only http and https addresses can be requested")]
    Scheme,
    #[error("the address may not hold a user name or password")]
    Credentials,
    #[error("only ports 80 and 443 can be checked")]
    Port,
    #[error("the address is not on the public internet")]
    NotPublic,
}

/// One line of the record of our own requests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentRequest {
    /// Newer requests have greater ids.
    pub id: i64,
    pub at: Utc,
    pub url: String,
    pub reason: RequestReason,
    pub outcome: RequestOutcome,
    pub status: Option<u16>,
}

stored_codes! {
    /// What a shop answered, as the dashboard charts it.
    ResponseClass {
        /// Success, "not modified" or a redirect.
        Fine = "fine",
        Error = "error",
        /// 429 or 503.
        SlowDown = "slow_down",
        None = "none",
    }
}
