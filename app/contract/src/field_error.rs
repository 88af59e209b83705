//! What can be wrong with one field of a form.

use serde::{Deserialize, Serialize};
use translation::Localize;

use model::{
    code::codes, crawl::AddressError, domain::DomainError, email::EmailError,
    limits::LAST_DAY_WITHIN, typed_price::PriceError,
};
use translation::Translator;

/// What is wrong with one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FieldError {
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
    Inquiry(InquiryFieldError),
    Staff(StaffFieldError),
}

impl Localize for FieldError {
    fn localize(&self, translator: Translator) -> String {
        translator.get(match *self {
            Self::Domain(DomainError::Empty) => "field-error-domain-empty",
            Self::Domain(DomainError::TooLong) => "field-error-domain-too-long",
            Self::Domain(DomainError::Several) => "field-error-domain-several",
            Self::Domain(DomainError::IpAddress) => "field-error-domain-ip-address",
            Self::Domain(DomainError::EmailAddress) => "field-error-domain-email-address",
            Self::Domain(DomainError::Malformed) => "field-error-domain-malformed",
            Self::Domain(DomainError::PublicSuffix) => "field-error-domain-public-suffix",
            Self::Email(EmailError::Empty) => "field-error-email-empty",
            Self::Email(EmailError::TooLong) => "field-error-email-too-long",
            Self::Email(EmailError::Several) => "field-error-email-several",
            Self::Email(EmailError::Malformed) => "field-error-email-malformed",
            Self::Link(AddressError::Malformed) => "field-error-link-malformed",
            Self::Link(AddressError::TooLong) => "field-error-link-too-long",
            Self::Link(AddressError::Scheme) => "field-error-link-scheme",
            Self::Link(AddressError::Credentials) => "field-error-link-credentials",
            Self::Link(AddressError::Port) => "field-error-link-port",
            Self::Link(AddressError::NotPublic) => "field-error-link-not-public",
            Self::Price(PriceError::Malformed) => "field-error-price-malformed",
            Self::Price(PriceError::Ambiguous) => "field-error-price-ambiguous",
            Self::Price(PriceError::TooPrecise) => "field-error-price-too-precise",
            Self::Price(PriceError::TooLarge) => "field-error-price-too-large",
            Self::Price(PriceError::OtherCurrency) => "field-error-price-other-currency",
            Self::Price(PriceError::NotHigher) => "field-error-price-not-higher",
            Self::UnknownCurrency => "field-error-unknown-currency",
            Self::WrongPassword => "field-error-wrong-password",
            Self::TooShort { least } => {
                return translator
                    .with("field-error-too-short", [("least", translator.number(least).into())]);
            }
            Self::BelowMinimum => "field-error-below-minimum",
            Self::ZeroTarget => "field-error-zero-target",
            Self::TargetInOtherCurrency => "field-error-target-in-other-currency",
            Self::NotAPercentage => "field-error-not-a-percentage",
            Self::NotACount { most } => {
                return translator.with("field-error-not-a-count", [("most", most.into())]);
            }
            Self::NotATime => "field-error-not-a-time",
            Self::UnknownValue => "field-error-unknown-value",
            Self::NotADate => "field-error-not-a-date",
            Self::AmbiguousDate => "field-error-ambiguous-date",
            Self::PastDate => "field-error-past-date",
            Self::FarDate => {
                return translator.with("field-error-far-date", [("days", LAST_DAY_WITHIN.into())]);
            }
            Self::Missing => "field-error-missing",
            Self::NotAWebAddress => "field-error-not-a-web-address",
            Self::ProvesNothing => "field-error-proves-nothing",
            Self::Inquiry(field_error) => {
                return translator.get(&format!("field-error-{}", field_error.code()));
            }
            Self::Staff(field_error) => {
                return translator.get(&format!("field-error-staff-{}", field_error.code()));
            }
            Self::TooLong { most } => {
                return translator
                    .with("field-error-too-long", [("most", translator.number(most).into())]);
            }
        })
    }
}

impl From<DomainError> for FieldError {
    fn from(error: DomainError) -> Self {
        Self::Domain(error)
    }
}

impl From<EmailError> for FieldError {
    fn from(error: EmailError) -> Self {
        Self::Email(error)
    }
}

impl From<AddressError> for FieldError {
    fn from(error: AddressError) -> Self {
        Self::Link(error)
    }
}

impl From<PriceError> for FieldError {
    fn from(error: PriceError) -> Self {
        Self::Price(error)
    }
}

codes! {
    /// An error in an inquiry or a preview, or a box that must be ticked. Each is worded by the
    /// message `field-error-{code}`.
    InquiryFieldError {
        NoDealHere = "no_deal_here",
        NotOurPage = "not_our_page",
        NoContent = "no_content",
        Unticked = "unticked",
    }
}

impl From<InquiryFieldError> for FieldError {
    fn from(field_error: InquiryFieldError) -> Self {
        Self::Inquiry(field_error)
    }
}

codes! {
    /// An error in what only staff type. Each is worded by the message `field-error-staff-{code}`.
    StaffFieldError {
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
        InvalidFeed = "invalid_feed",
        UploadBroken = "upload_broken",
        LoadUnderWay = "load_under_way",
        NotApproved = "not_approved",
        BarredShop = "barred_shop",
        StillBlocklisted = "still_listed",
    }
}

impl From<StaffFieldError> for FieldError {
    fn from(field_error: StaffFieldError) -> Self {
        Self::Staff(field_error)
    }
}
