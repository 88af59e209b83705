//! An inquiry is a request about one address that staff answer: a shop's proposal of a source, its
//! request for a correction, or anybody's notice of illegal content. It shares the proof, the caps,
//! the queue and the mail of [`crate::opt_out`].

use serde::{Deserialize, Serialize};

use crate::{
    field_error::{FieldError, InquiryFieldError},
    opt_out::{Purpose, parse_note},
    problem::{FieldErrors, Problem},
    typed_line::parse_line,
};
use model::{code::stored_codes, email::Email, language::Language, limits::LIMITS, time::Utc};

pub const NAME_CHARACTERS: usize = 200;

/// As typed.
#[derive(Clone, Debug, Default)]
pub struct InquiryForm {
    pub url: String,
    pub email: String,
    pub note: String,
    /// This and the next two belong to a notice.
    pub name: String,
    pub is_in_good_faith: bool,
    /// It is about child sexual abuse, and so needs neither name nor address (Regulation (EU)
    /// 2022/2065, article 16(2)(c)).
    pub is_about_abuse: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    pub purpose: Purpose,
    /// Only the server can tell what it names.
    pub url: String,
    pub email: Option<Email>,
    pub name: Option<String>,
    pub note: Option<String>,
    pub language: Language,
    pub page_key: Option<String>,
}

impl InquiryForm {
    pub fn parse(&self, purpose: Purpose, language: Language) -> Result<Inquiry, Problem> {
        if !purpose.is_inquiry() {
            return Err(Problem::BadRequest);
        }
        let is_notice = purpose == Purpose::Notice;
        let is_given = |typed: &str| !(is_notice && self.is_about_abuse && typed.trim().is_empty());
        let email = is_given(&self.email).then(|| self.email.parse::<Email>());
        let name = (is_notice && is_given(&self.name)).then(|| parse_name(&self.name));
        let good_faith = (!is_notice || self.is_in_good_faith).then_some(());
        let mut field_errors = FieldErrors::default();
        match (
            field_errors.check("url", parse_url(&self.url)),
            field_errors.check("email", email.transpose()),
            field_errors.check("name", name.transpose()),
            field_errors.check("note", parse_explanation(purpose, &self.note)),
            field_errors.check("good_faith", good_faith.ok_or(InquiryFieldError::Unticked)),
        ) {
            (Some(url), Some(email), Some(name), Some(note), Some(())) => {
                Ok(Inquiry { purpose, url, email, name, note, language, page_key: None })
            }
            _ => Err(field_errors.into()),
        }
    }
}

pub fn parse_url(typed: &str) -> Result<String, FieldError> {
    parse_line(typed, LIMITS.address_bytes)
}

pub fn parse_name(typed: &str) -> Result<String, FieldError> {
    parse_line(typed, NAME_CHARACTERS)
}

/// Only a proposal can do without one.
pub fn parse_explanation(purpose: Purpose, typed: &str) -> Result<Option<String>, FieldError> {
    match parse_note(typed)? {
        None if purpose != Purpose::Join => Err(FieldError::Missing),
        note => Ok(note),
    }
}

stored_codes! {
    ReviewOutcome {
        /// Staff struck or corrected a price, or withdrew the deal.
        Corrected = "corrected",
        Kept = "kept",
    }
}

/// A shop's proved request for a correction, as its deal's page tells of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriceReview {
    pub asked: Utc,
    /// `None` while it is open.
    pub decided: Option<(ReviewOutcome, Utc)>,
}
