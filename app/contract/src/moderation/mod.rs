//! What staff can do, and why they may be turned down.

#[cfg(not(target_arch = "wasm32"))]
mod desk;
#[cfg(not(target_arch = "wasm32"))]
mod records;

#[cfg(not(target_arch = "wasm32"))]
pub use desk::{Act, AdminAct, AdminDesk, Desk, Done, Moderation};
#[cfg(not(target_arch = "wasm32"))]
pub use records::*;
use serde::{Deserialize, Serialize};

use crate::{account::Role, code::codes, problem::Flaw, words::Words};

/// The largest file that the dashboard imports: an export of about 200,000 entries.
pub const UPLOAD_BYTES: usize = 10_000_000;
/// Rows to a page, and so the most that one act can be about.
pub const PAGE_ROWS: usize = 50;
/// How long a page that was read by hand stays in memory.
pub const PREVIEW_LIFETIME: std::time::Duration = std::time::Duration::from_mins(15);
/// Stands for the request's domain in a reply template.
pub const DOMAIN_PLACEHOLDER: &str = "[domain]";

codes! {
    /// One kind of act. Its code is the action that the audit log records.
    Deed {
        AcceptRequest = "request.accept",
        DeclineRequest = "request.decline",
        CloseRequest = "request.close",
        EditTemplate = "template.edit",
        TakeDown = "deals.take_down",
        LiftTakedown = "deals.lift_takedown",
        List = "blocklist.add",
        Unlist = "blocklist.remove",
        /// Recorded as an addition of many domains.
        ImportList = "blocklist.import",
        AddSource = "source.add",
        EditSource = "source.edit",
        ReadSource = "source.read",
        ApproveSource = "source.approve",
        PauseSource = "source.pause",
        RetireSource = "source.retire",
        ImportSources = "source.import",
        ApproveDeal = "deal.approve",
        EditDeal = "deal.edit",
        RefuseDeal = "deal.refuse",
        ExpireDeal = "deal.expire",
        DismissReports = "deal.dismiss_reports",
        SetRole = "account.role",
        Ban = "account.ban",
        Unban = "account.unban",
        PauseFetching = "fetching.pause",
        ResumeFetching = "fetching.resume",
        TestMail = "mail.test",
    }
}

codes! {
    /// An act that the audit log records and the dashboard has no button for.
    Upkeep {
        AddAccount = "account.add",
        RotateKey = "signing_key.rotate",
        Restore = "site.restore",
    }
}

impl Upkeep {
    /// The id of its words in the audit log.
    pub fn message(self) -> String {
        format!("upkeep-{}", self.code().replace('.', "-"))
    }
}

impl Deed {
    /// The id of its `label`, `hint` or `done`.
    pub fn message(self, part: &str) -> String {
        format!("deed-{}-{part}", self.code().replace('.', "-"))
    }

    pub const fn least_role(self) -> Role {
        match self {
            Self::SetRole
            | Self::Ban
            | Self::Unban
            | Self::PauseFetching
            | Self::ResumeFetching
            | Self::TestMail => Role::Admin,
            _ => Role::Moderator,
        }
    }
}

codes! {
    /// The name of a field in one of the dashboard's forms.
    Blank {
        Reason = "reason",
        Reply = "reply",
        Domain = "domain",
        File = "file",
        Pasted = "pasted",
        Role = "role",
        Title = "title",
        Price = "price",
        PreviousPrice = "previous_price",
        Currency = "currency",
        Url = "url",
        Schedule = "schedule",
        TimeZone = "time_zone",
        Language = "language",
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

impl From<crate::selectors::SelectorField> for Blank {
    fn from(field: crate::selectors::SelectorField) -> Self {
        use crate::selectors::SelectorField as Field;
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
    /// A flaw in what only staff type. Each is worded by the message `flaw-staff-{code}`.
    StaffFlaw {
        Schedule = "schedule",
        NeverDue = "never_due",
        TimeZone = "time_zone",
        LanguageTag = "language_tag",
        Selector = "selector",
        KnownSource = "known_source",
        FileTooLarge = "file_too_large",
        FileChanged = "file_changed",
        TooManyRows = "too_many_rows",
        NotText = "not_text",
        NotUtf8 = "not_utf8",
        NoRows = "no_rows",
        ExtraCells = "extra_cells",
    }
}

impl From<StaffFlaw> for Flaw {
    fn from(flaw: StaffFlaw) -> Self {
        Self::Staff(flaw)
    }
}

/// Why an act that staff may do was not done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    /// What it is about has gone, or someone else was quicker.
    Overtaken,
    /// Admins cannot demote or ban themselves, so there is always one left.
    OwnAccount,
    /// The first wrong row of a file, of which nothing was imported.
    Row { number: usize, cell: String, flaw: Flaw },
    /// With the mail server's own words.
    MailUnsent(String),
}

impl Objection {
    pub const fn status(&self) -> u16 {
        match self {
            Self::Overtaken | Self::OwnAccount | Self::MailUnsent(_) => 409,
            Self::Row { .. } => 422,
        }
    }

    pub fn worded(&self, words: Words) -> String {
        match self {
            Self::Overtaken => words.get("objection-overtaken"),
            Self::OwnAccount => words.get("objection-own-account"),
            Self::Row { number, cell, flaw } => {
                let parts = [
                    ("row", number.to_string()),
                    ("cell", cell.clone()),
                    ("flaw", flaw.worded(words)),
                ];
                words.with("objection-row", parts.map(|(name, part)| (name, part.into())))
            }
            Self::MailUnsent(reason) => words.with("objection-mail", [("reason", reason.into())]),
        }
    }
}

impl From<Objection> for crate::problem::Problem {
    fn from(objection: Objection) -> Self {
        Self::Objection(objection)
    }
}
