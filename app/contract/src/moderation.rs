//! What staff can do, and the fields of their forms.

use serde::{Deserialize, Serialize};
use translation::Localize;

use crate::{account::Role, opt_out::Purpose, statement::Ground};
use model::code::codes;
use translation::Translator;

/// The largest file that the dashboard imports: an export of about 200,000 entries.
pub const UPLOAD_BYTES: usize = 10_000_000;
/// Rows to a page, and so the most that one act can be about.
pub const PAGE_ROWS: usize = 50;
/// How long a page that was read by hand stays in memory.
pub const PREVIEW_LIFETIME: std::time::Duration = std::time::Duration::from_mins(15);
/// Stands for the request's domain in a reply template.
pub const DOMAIN_PLACEHOLDER: &str = "[domain]";

macro_rules! staff_actions {
    ($($(#[$note:meta])* $variant:ident = $code:literal, $role:expr;)+) => {
        codes! {
            /// One thing that staff can do. Its code is what a button sends and the audit log records.
            StaffAction { $($(#[$note])* $variant = $code,)+ }
        }

        impl StaffAction {
            /// Who may do it in the dashboard. `None` if it has no button there.
            pub const fn least_role(self) -> Option<Role> {
                match self {
                    $(Self::$variant => $role,)+
                }
            }
        }
    };
}

const MODERATOR: Option<Role> = Some(Role::Moderator);
const ADMIN: Option<Role> = Some(Role::Admin);
const NO_BUTTON: Option<Role> = None;

staff_actions! {
    AcceptRequest = "request.accept", MODERATOR;
    DeclineRequest = "request.decline", MODERATOR;
    CloseRequest = "request.close", MODERATOR;
    AcceptProposal = "proposal.accept", MODERATOR;
    DeclineProposal = "proposal.decline", MODERATOR;
    AcceptCorrection = "correction.accept", MODERATOR;
    DeclineCorrection = "correction.decline", MODERATOR;
    /// Of a product that has no deal. This and the next are recorded as for any other price.
    StrikeClaimedPrice = "correction.strike", MODERATOR;
    RestoreClaimedPrice = "correction.restore", MODERATOR;
    AcceptNotice = "notice.accept", MODERATOR;
    DeclineNotice = "notice.decline", MODERATOR;
    EditTemplate = "template.edit", MODERATOR;
    TakeDown = "deals.take_down", MODERATOR;
    LiftTakedown = "deals.lift_takedown", MODERATOR;
    AddToBlocklist = "blocklist.add", MODERATOR;
    RemoveFromBlocklist = "blocklist.remove", MODERATOR;
    /// Recorded as an addition of many domains.
    ImportBlocklist = "blocklist.import", MODERATOR;
    AddSource = "source.add", MODERATOR;
    /// Recorded as any other addition.
    AddSuggestion = "source.add_suggestion", MODERATOR;
    EditSource = "source.edit", MODERATOR;
    ReadSource = "source.read", MODERATOR;
    /// Recorded as any other addition or edit, as are the next two.
    ProposeCatalogue = "source.propose_catalogue", MODERATOR;
    ExcludeSection = "source.exclude_section", MODERATOR;
    IncludeSection = "source.include_section", MODERATOR;
    LoadFeed = "source.load", MODERATOR;
    BringReadForward = "source.bring_forward", MODERATOR;
    ApproveSource = "source.approve", MODERATOR;
    PauseSource = "source.pause", MODERATOR;
    RetireSource = "source.retire", MODERATOR;
    ImportSources = "source.import", MODERATOR;
    ApproveDeal = "deal.approve", MODERATOR;
    EditDeal = "deal.edit", MODERATOR;
    RefuseDeal = "deal.refuse", MODERATOR;
    ExpireDeal = "deal.expire", MODERATOR;
    RestoreDeal = "deal.restore", MODERATOR;
    /// Of a member's deal: the one that was typed, or the one that it led to.
    ChooseAddress = "deal.choose_address", MODERATOR;
    /// Its targets are entries of the audit log.
    UndoDecision = "deal.undo", MODERATOR;
    DismissReports = "deal.dismiss_reports", MODERATOR;
    /// It changes nothing, and leads to the screen that has the next.
    PreviewMerge = "deal.preview_merge", MODERATOR;
    MergeDeals = "deal.merge", MODERATOR;
    /// Says that another shop's product is not the same thing.
    PartProducts = "deal.part", MODERATOR;
    CompareProducts = "deal.compare", MODERATOR;
    SplitDeal = "deal.split", MODERATOR;
    StrikePrice = "price.strike", MODERATOR;
    RestorePrice = "price.restore", MODERATOR;
    StrikeDoubted = "source.strike_doubted", MODERATOR;
    KeepDoubted = "source.keep_doubted", MODERATOR;
    SetRole = "account.role", ADMIN;
    Ban = "account.ban", ADMIN;
    Unban = "account.unban", ADMIN;
    PauseFetching = "fetching.pause", ADMIN;
    ResumeFetching = "fetching.resume", ADMIN;
    TestMail = "mail.test", ADMIN;
    AddAccount = "account.add", NO_BUTTON;
    RotateKey = "signing_key.rotate", NO_BUTTON;
    Restore = "site.restore", NO_BUTTON;
}

impl StaffAction {
    /// The one that accepts or declines an inquiry.
    pub const fn answering(purpose: Purpose, accepts: bool) -> Self {
        match (purpose, accepts) {
            (Purpose::Join, true) => Self::AcceptProposal,
            (Purpose::Join, false) => Self::DeclineProposal,
            (Purpose::Correct, true) => Self::AcceptCorrection,
            (Purpose::Correct, false) => Self::DeclineCorrection,
            (Purpose::Notice, true) => Self::AcceptNotice,
            (Purpose::Notice, false) => Self::DeclineNotice,
            (Purpose::Stop | Purpose::Record, true) => Self::AcceptRequest,
            (Purpose::Stop | Purpose::Record, false) => Self::DeclineRequest,
        }
    }

    /// The id of its `label`, `hint` or `done`.
    pub fn message(self, part: &str) -> String {
        format!("action-{}-{part}", self.code().replace('.', "-"))
    }
}

codes! {
    /// The name of a field in one of the dashboard's forms.
    FormField {
        Reason = "reason",
        Ground = "ground",
        Trigger = "trigger",
        Reply = "reply",
        Domain = "domain",
        File = "file",
        Pasted = "pasted",
        WholeDomain = "whole_domain",
        /// Ticked, an import says what it would do and writes nothing.
        DryRun = "dry_run",
        /// Where a piece of a file begins, and the size of the whole: `2000000/5300000`.
        Piece = "piece",
        SkipWrongRows = "skip_wrong_rows",
        Role = "role",
        Title = "title",
        Price = "price",
        PreviousPrice = "previous_price",
        Currency = "currency",
        VoucherCode = "voucher_code",
        EndsOn = "ends_on",
        Conditions = "conditions",
        OtherDeal = "other_deal",
        Url = "url",
        Kind = "kind",
        Seller = "seller",
        Schedule = "schedule",
        TimeZone = "time_zone",
        Language = "language",
        ShopName = "shop_name",
        Country = "country",
        Category = "category",
        ItemSelector = "item_selector",
        TitleSelector = "title_selector",
        UrlSelector = "url_selector",
        ImageSelector = "image_selector",
        PriceSelector = "price_selector",
        PreviousPriceSelector = "previous_price_selector",
        DiscountSelector = "discount_selector",
        NextPageSelector = "next_page_selector",
    }
}

impl From<model::selectors::SelectorField> for FormField {
    fn from(field: model::selectors::SelectorField) -> Self {
        use model::selectors::SelectorField as Field;
        match field {
            Field::Item => Self::ItemSelector,
            Field::Title => Self::TitleSelector,
            Field::Url => Self::UrlSelector,
            Field::Image => Self::ImageSelector,
            Field::Price => Self::PriceSelector,
            Field::PreviousPrice => Self::PreviousPriceSelector,
            Field::Discount => Self::DiscountSelector,
            Field::NextPage => Self::NextPageSelector,
        }
    }
}

codes! {
    /// One value of a thing that staff act on. The audit log stores its code.
    Attribute {
        Review = "review",
        Reason = "reason",
        Ground = "ground",
        Trigger = "trigger",
        Expired = "expired",
        OnSale = "on_sale",
        Title = "title",
        Url = "url",
        Price = "price",
        PreviousPrice = "previous_price",
        Currency = "currency",
        VoucherCode = "voucher_code",
        EndsOn = "ends_on",
        Conditions = "conditions",
        OpenReports = "open_reports",
        SourceState = "source_state",
        Schedule = "schedule",
        TimeZone = "time_zone",
        Language = "language",
        ShopName = "shop_name",
        Country = "country",
        Category = "category",
        Selectors = "selectors",
        Kind = "kind",
        Seller = "seller",
        ExcludedSections = "excluded_sections",
        Role = "role",
        Banned = "banned",
        RequestState = "request_state",
        NoteTrust = "note_standing",
        Decided = "decided",
        Reply = "reply",
        Since = "since",
        Count = "count",
    }
}

impl Attribute {
    /// A stored value in words.
    pub fn value(self, stored: &str, translator: Translator) -> String {
        let set = match self {
            _ if stored.is_empty() => return "–".to_owned(),
            Self::Review => "staff-review",
            Self::Expired | Self::OnSale | Self::Banned | Self::Decided => "staff-flag",
            Self::SourceState => "staff-source",
            Self::Kind => "staff-kind",
            Self::Category => "category",
            Self::Role => "staff-role",
            Self::Ground => "staff-ground",
            Self::Trigger => "staff-trigger",
            Self::RequestState => "staff-request",
            Self::NoteTrust => "staff-note",
            _ => return stored.to_owned(),
        };
        translator.get(&format!("{set}-{stored}"))
    }
}

impl Localize for Attribute {
    fn localize(&self, translator: Translator) -> String {
        translator.get(&format!("staff-field-{}", self.code()))
    }
}

/// The audit log stores it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ValueChange {
    pub attribute: Attribute,
    pub old: String,
    pub new: String,
}

impl Localize for ValueChange {
    fn localize(&self, translator: Translator) -> String {
        let value = |stored| self.attribute.value(stored, translator);
        let value = match self.old.as_str() {
            "" => value(&self.new),
            old => format!("{} → {}", value(old), value(&self.new)),
        };
        let name = self.attribute.localize(translator);
        translator.with("staff-value", [("name", name.into()), ("value", value.into())])
    }
}

codes! {
    /// Why an import did not take a row as data.
    SkipReason {
        Comment = "comment",
        /// It stands above the header.
        Title = "title",
        /// It repeats the header, or was taken for one without naming a column that we know.
        Header = "header",
    }
}

/// Ready-made reasons for refusing a deal, each worded by the message `staff-refusal-{name}`,
/// with the rule that it rests on.
pub const REFUSALS: [(&str, Ground); 4] = [
    ("no-deal", Ground::FalsePrice),
    ("price", Ground::FalsePrice),
    ("duplicate", Ground::Spam),
    ("spam", Ground::Spam),
];
