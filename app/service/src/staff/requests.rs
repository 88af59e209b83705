//! Owners' requests as staff see them, with the replies' templates and the lists of domains.

use contract::{
    deal::Deal,
    mail::MailState,
    opt_out::{Decision, DomainState, Evidence, NoteTrust, Purpose, RequestState, ScopeChoice},
};
use model::{
    crawl::SourceState, domain::Domain, language::Language, price_history::VariantPrice, time::Utc,
};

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
