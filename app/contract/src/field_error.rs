//! What can be wrong with one field of a form.

use translation::Localize;
use serde::{Deserialize, Serialize};

use model::{code::codes, crawl::AddressError, domain::DomainError, email::EmailError, limits::LAST_DAY_WITHIN, typed_price::PriceError};
use translation::Translator;

/// What is wrong with one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    Domain(DomainError),
    Email(EmailError),
    Link(AddressError),
    Price(PriceError),
    UnknownCurrency,
    WrongPassword,
    TooShort {
        least: usize,
    },
    Missing,
    /// The upper end of a range is below the lower.
    BelowMinimum,
    ZeroTarget,
    TargetInOtherCurrency,
    NotAPercentage,
    NotACount {
        most: u32,
    },
    NotATime,
    UnknownValue,
    TooLong {
        most: usize,
    },
    NotAWebAddress,
    NotADate,
    /// Day and month could be either way round.
    AmbiguousDate,
    PastDate,
    /// A last day is too far away.
    FarDate,
    /// Only an address that proves the domain may see our requests to it.
    ProvesNothing,
    Inquiry(InquiryFlaw),
    Staff(StaffFlaw),
}


impl Localize for Flaw {
    fn localize(&self, translator: Translator) -> String {
        translator.get(match *self {
            Self::Domain(DomainError::Empty) => "flaw-domain-empty",
            Self::Domain(DomainError::TooLong) => "flaw-domain-too-long",
            Self::Domain(DomainError::Several) => "flaw-domain-several",
            Self::Domain(DomainError::IpAddress) => "flaw-domain-ip-address",
            Self::Domain(DomainError::EmailAddress) => "flaw-domain-email-address",
            Self::Domain(DomainError::Malformed) => "flaw-domain-malformed",
            Self::Domain(DomainError::PublicSuffix) => "flaw-domain-public-suffix",
            Self::Email(EmailError::Empty) => "flaw-email-empty",
            Self::Email(EmailError::TooLong) => "flaw-email-too-long",
            Self::Email(EmailError::Several) => "flaw-email-several",
            Self::Email(EmailError::Malformed) => "flaw-email-malformed",
            Self::Link(AddressError::Malformed) => "flaw-link-malformed",
            Self::Link(AddressError::TooLong) => "flaw-link-too-long",
            Self::Link(AddressError::Scheme) => "flaw-link-scheme",
            Self::Link(AddressError::Credentials) => "flaw-link-credentials",
            Self::Link(AddressError::Port) => "flaw-link-port",
            Self::Link(AddressError::NotPublic) => "flaw-link-not-public",
            Self::Price(PriceError::Malformed) => "flaw-price-malformed",
            Self::Price(PriceError::Ambiguous) => "flaw-price-ambiguous",
            Self::Price(PriceError::TooPrecise) => "flaw-price-too-precise",
            Self::Price(PriceError::TooLarge) => "flaw-price-too-large",
            Self::Price(PriceError::OtherCurrency) => "flaw-price-other-currency",
            Self::Price(PriceError::NotHigher) => "flaw-price-not-higher",
            Self::UnknownCurrency => "flaw-unknown-currency",
            Self::WrongPassword => "flaw-wrong-password",
            Self::TooShort { least } => {
                return translator
                    .with("flaw-too-short", [("least", translator.number(least).into())]);
            }
            Self::BelowMinimum => "flaw-below-minimum",
            Self::ZeroTarget => "flaw-zero-target",
            Self::TargetInOtherCurrency => "flaw-target-in-other-currency",
            Self::NotAPercentage => "flaw-not-a-percentage",
            Self::NotACount { most } => {
                return translator.with("flaw-not-a-count", [("most", most.into())]);
            }
            Self::NotATime => "flaw-not-a-time",
            Self::UnknownValue => "flaw-unknown-value",
            Self::NotADate => "flaw-not-a-date",
            Self::AmbiguousDate => "flaw-ambiguous-date",
            Self::PastDate => "flaw-past-date",
            Self::FarDate => {
                return translator.with("flaw-far-date", [("days", LAST_DAY_WITHIN.into())]);
            }
            Self::Missing => "flaw-missing",
            Self::NotAWebAddress => "flaw-not-a-web-address",
            Self::ProvesNothing => "flaw-proves-nothing",
            Self::Inquiry(flaw) => return translator.get(&format!("flaw-{}", flaw.code())),
            Self::Staff(flaw) => return translator.get(&format!("flaw-staff-{}", flaw.code())),
            Self::TooLong { most } => {
                return translator
                    .with("flaw-too-long", [("most", translator.number(most).into())]);
            }
        })
    }
}

impl From<DomainError> for Flaw {
    fn from(error: DomainError) -> Self {
        Self::Domain(error)
    }
}

impl From<EmailError> for Flaw {
    fn from(error: EmailError) -> Self {
        Self::Email(error)
    }
}

impl From<AddressError> for Flaw {
    fn from(error: AddressError) -> Self {
        Self::Link(error)
    }
}

impl From<PriceError> for Flaw {
    fn from(error: PriceError) -> Self {
        Self::Price(error)
    }
}

codes! {
    /// A flaw in an inquiry or a preview, or a box that must be ticked. Each is worded by the
    /// message `flaw-{code}`.
    InquiryFlaw {
        NoDealHere = "no_deal_here",
        NotOurPage = "not_our_page",
        NoContent = "no_content",
        Unticked = "unticked",
    }
}

impl From<InquiryFlaw> for Flaw {
    fn from(flaw: InquiryFlaw) -> Self {
        Self::Inquiry(flaw)
    }
}

codes! {
    /// A flaw in what only staff type. Each is worded by the message `flaw-staff-{code}`.
    StaffFlaw {
        Schedule = "schedule",
        NeverDue = "never_due",
        TimeZone = "time_zone",
        LanguageTag = "language_tag",
        Country = "country",
        Selector = "selector",
        KnownSource = "known_source",
        UnknownDeal = "unknown_deal",
        SameDeal = "same_deal",
        OtherShop = "other_shop",
        FileTooLarge = "file_too_large",
        FileChanged = "file_changed",
        TooManyRows = "too_many_rows",
        NotText = "not_text",
        Undecodable = "undecodable",
        EndlessRow = "endless_row",
        NoRows = "no_rows",
        ExtraCells = "extra_cells",
        SeveralDomains = "several_domains",
        Section = "section",
        FeedTooLarge = "feed_too_large",
        FlawedFeed = "flawed_feed",
        UploadBroken = "upload_broken",
        LoadUnderWay = "load_under_way",
        NotApproved = "not_approved",
        BarredShop = "barred_shop",
        StillListed = "still_listed",
    }
}

impl From<StaffFlaw> for Flaw {
    fn from(flaw: StaffFlaw) -> Self {
        Self::Staff(flaw)
    }
}
