//! The outline of the legal page. Its sentences are in `locales/*/policy.ftl`, and its figures come
//! from the values that the code enforces.

pub mod kept;
pub mod privacy;
pub mod terms;

use jiff::civil::{Date, date};
use kept::Kept;

use crate::{
    account::SESSION_LIFETIME,
    mail::{MAIL_PATIENCE, UNDELIVERED_RECORD},
    opt_out::Caps,
};
use model::limits::{AGENT, FORMER_AGENT, LIMITS};
use translation::{Translator, Value, rule_figures};

/// The day on which the text or a figure last changed. A test fails until it is moved along.
pub const UPDATED: Date = date(2027, 1, 1);

pub const SUMMARY: &[&str] = &["summary-what", "summary-pace", "summary-stop"];

pub struct Section {
    /// Its title is the message `{anchor}-title`.
    pub anchor: &'static str,
    pub blocks: &'static [Block],
}

/// Each string is a message's id.
pub enum Block {
    Text(&'static str),
    Heading(&'static str),
    Points(&'static [&'static str]),
    Kept(&'static [Kept]),
    UserAgents,
    ReadyLines,
    Tester,
    /// To other pages: each one's path below the language, and its label.
    Links(&'static [(&'static str, &'static str)]),
    StopForm,
}

use Block::{Heading, Points, Text};

pub const SECTIONS: &[Section] = &[
    Section {
        anchor: "why",
        blocks: &[
            Text("why-intro"),
            Points(&["why-source", "why-link"]),
            Text("why-reading"),
            Points(&["why-listing", "why-catalogue", "why-file"]),
            Text("why-pictures"),
        ],
    },
    Section {
        anchor: "recognise",
        blocks: &[
            Text("recognise-agent"),
            Block::UserAgents,
            Text("recognise-signature"),
            Text("recognise-headers"),
        ],
    },
    Section {
        anchor: "robots",
        blocks: &[
            Points(&[
                "robots-first",
                "robots-api",
                "robots-groups",
                "robots-delay",
                "robots-copy",
                "robots-missing",
                "robots-closed",
                "robots-links",
            ]),
            Block::ReadyLines,
            Heading("tester-title"),
            Text("tester-intro"),
            Block::Tester,
        ],
    },
    Section {
        anchor: "pace",
        blocks: &[Points(&[
            "pace-spacing",
            "pace-time",
            "pace-redirects",
            "pace-size",
            "pace-retries",
            "pace-retry-after",
            "pace-links",
            "pace-addresses",
        ])],
    },
    Section {
        anchor: "kept",
        blocks: &[
            Text("kept-intro"),
            Heading("kept-source-title"),
            Block::Kept(kept::FROM_A_SOURCE),
            Text("kept-expiry"),
            Text("kept-verdict"),
            Heading("kept-link-title"),
            Block::Kept(kept::FROM_A_LINK),
            Heading("kept-own-title"),
            Block::Kept(kept::OF_OUR_REQUESTS),
        ],
    },
    Section {
        anchor: "record",
        blocks: &[Text("record-intro"), Block::Links(&[("/bot/record", "page-record")])],
    },
    Section {
        anchor: "answer",
        blocks: &[
            Points(&["answer-join", "answer-correct"]),
            Text("answer-proof"),
            Block::Links(&[
                ("/bot/join", "page-join"),
                ("/bot/correct", "page-correct"),
                ("/bot/preview", "page-preview"),
            ]),
        ],
    },
    Section {
        anchor: "list",
        blocks: &[Points(&[
            "list-effect",
            "list-timing",
            "list-deals",
            "list-submitted",
            "list-removal",
        ])],
    },
    Section {
        anchor: "proof",
        blocks: &[
            Text("proof-intro"),
            Points(&["proof-link", "proof-press", "proof-person", "proof-dns", "proof-note"]),
            Text("proof-above"),
            Text("proof-caps"),
        ],
    },
    Section {
        anchor: "data",
        blocks: &[
            Text("data-intro"),
            Block::Kept(kept::FROM_THE_FORM),
            Text("data-period"),
            Text("data-site"),
            Block::Kept(kept::OF_THE_SITE),
            Text("data-cookies"),
            Text("data-operator"),
            Block::Links(&[("/privacy", "page-rights")]),
        ],
    },
    Section { anchor: "stop", blocks: &[Block::StopForm] },
];

/// The arguments that any message of the legal page may use, already worded.
pub struct Figures {
    translator: Translator,
    values: Vec<(&'static str, String)>,
}

impl Figures {
    pub fn new(translator: Translator, caps: Caps, operator: &crate::operator::Operator) -> Self {
        let durations = [
            ("wake", LIMITS.wake_every),
            ("spacing", LIMITS.spacing),
            ("source-timeout", LIMITS.source_timeout),
            ("link-timeout", LIMITS.link_timeout),
            ("retry-after-wait", LIMITS.retry_after_wait),
            ("retry-after-rest", LIMITS.retry_after_rest),
            ("robots-lifetime", LIMITS.robots_lifetime),
            ("robots-record", LIMITS.robots_record),
            ("crawl-delay", LIMITS.crawl_delay),
            ("link-patience", LIMITS.link_patience),
            ("link-check-record", LIMITS.link_check_record),
            ("validator-lifetime", LIMITS.validator_lifetime),
            ("deal-unseen", LIMITS.deal_unseen),
            ("request-record", LIMITS.request_record),
            ("read-record", LIMITS.read_record),
            ("price-record", LIMITS.price_record),
            ("owner-request-record", LIMITS.owner_request_record),
            ("link-lifetime", LIMITS.link_lifetime),
            ("cap-window", LIMITS.cap_window),
            ("mail-patience", MAIL_PATIENCE),
            ("undelivered-record", UNDELIVERED_RECORD),
            ("session-lifetime", SESSION_LIFETIME),
        ];
        let counts = [
            ("source-redirects", LIMITS.source_redirects),
            ("link-redirects", LIMITS.link_redirects),
            ("robots-redirects", LIMITS.robots_redirects),
            ("listing-pages", LIMITS.listing_pages),
            ("detail-pages", LIMITS.detail_pages),
            ("catalogue-pages", LIMITS.catalogue_pages),
            ("queued-pages", LIMITS.queued_pages),
            ("links-per-visitor", LIMITS.link_checks_per_account),
            ("links-per-domain", LIMITS.link_checks_per_domain),
            ("passes-to-end", LIMITS.passes_to_end),
            ("cap-domain", caps.per_domain),
            ("cap-email", caps.per_email),
            ("cap-ip", caps.per_ip),
        ];
        let [waits @ .., last_wait] = LIMITS.retry_waits;
        let waits = waits.map(|wait| translator.number(wait.as_secs())).join(", ");
        let waits = [("first", waits.into()), ("last", translator.duration(last_wait).into())];
        let megabytes = rust_decimal::Decimal::new(LIMITS.body_bytes as i64, 6).normalize();
        let others = [
            ("agent", AGENT.to_owned()),
            ("former-agent", FORMER_AGENT.to_owned()),
            ("retries", translator.number(LIMITS.retry_waits.len())),
            ("retry-waits", translator.with("list-and", waits)),
            ("body-bytes", translator.number(LIMITS.body_bytes)),
            (
                "body-size",
                translator.with("megabytes", [("number", translator.number(megabytes).into())]),
            ),
            ("updated", translator.date(UPDATED)),
            ("operator", operator.name.clone()),
            ("contact", operator.contact.clone()),
        ];
        let durations = durations.map(|(name, duration)| (name, translator.duration(duration)));
        let counts = counts.map(|(name, count)| (name, translator.number(count)));
        let values =
            durations.into_iter().chain(counts).chain(others).chain(rule_figures(translator));
        Self { translator, values: values.collect() }
    }

    /// With further arguments, which only one page needs.
    pub fn with(mut self, values: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        self.values.extend(values);
        self
    }

    pub fn say(&self, id: &str) -> String {
        let values = self.values.iter().map(|(name, value)| (*name, Value::from(value.as_str())));
        self.translator.with(id, values)
    }
}
