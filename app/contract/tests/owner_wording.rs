//! What an owner reads, in every state and language.

use contract::{
    mail::MailState,
    opt_out::{
        BlocklistEntry, DomainState, Forecast, Occasion, OwnerText, OwnerWording, Proof, Purpose,
        RequestStatus, TxtRecord,
    },
};
use model::{domain::Domain, language::Language, time::Utc};
use translation::{Translator, prose};

const DOMAIN: &str = "www.eu.shop.example";
const EMAIL: &str = "a**n`a@shop.example";
const CONTACT: &str = "legal@deals.example";

fn domain(name: &str) -> Domain {
    name.parse().expect("a domain")
}

fn states() -> Vec<DomainState> {
    let entries = [
        (None, None),
        (Some(DOMAIN), Some("eu.shop.example")),
        (Some("eu.shop.example"), Some("shop.example")),
        (Some("shop.example"), None),
    ];
    let deals = [(None, 0), (None, 1), (None, 1_200), (Some("shop.example"), 0)];
    let states = entries.into_iter().flat_map(|(entry, parent)| {
        deals.map(|(takedown, shown_deals)| DomainState {
            blocklisted: entry
                .map(|entry| BlocklistEntry { domain: domain(entry), since: Utc(1_800_000_000) }),
            parent_not_blocklisted: parent.map(domain),
            takedown: takedown.map(domain),
            shown_deals,
            note_waits: false,
        })
    });
    states.collect()
}

/// Those that a request can have while its domain is in `state`, each with its mail.
fn statuses(state: &DomainState) -> Vec<(Purpose, RequestStatus, Option<MailState>)> {
    use MailState::{Bounced, Delayed, GivenUp, Queued, Sent};
    let mut all = Vec::new();
    for &purpose in Purpose::ALL {
        let waiting =
            |mail| RequestStatus::WaitingForConfirmation { mail_delayed: mail == Delayed };
        all.extend([Queued, Delayed, Sent].map(|mail| (purpose, waiting(mail), Some(mail))));
        all.push((purpose, RequestStatus::Expired, Some(Sent)));
    }
    all.extend(
        [Bounced, GivenUp].map(|mail| (Purpose::Record, RequestStatus::Undeliverable, Some(mail))),
    );
    let person =
        RequestStatus::WaitingForPerson(TxtRecord { name: String::new(), value: String::new() });
    all.extend(
        [None, Some(Bounced), Some(GivenUp)].map(|mail| (Purpose::Stop, person.clone(), mail)),
    );
    let settled = match &state.blocklisted {
        Some(entry) => vec![RequestStatus::Blocklisted(entry.clone())],
        None => vec![RequestStatus::Declined, RequestStatus::Lifted],
    };
    for mail in [None, Some(Queued), Some(Delayed), Some(Bounced), Some(GivenUp)] {
        all.extend(settled.iter().map(|status| (Purpose::Stop, status.clone(), mail)));
    }
    all
}

struct Reading<'a> {
    wording: &'a OwnerWording<'a>,
    text: String,
}

impl<'a> Reading<'a> {
    fn new(wording: &'a OwnerWording<'a>, occasion: Occasion) -> Self {
        let OwnerText { title, lead, paragraphs } = wording.of(occasion);
        Self::of(wording, [vec![title, lead], paragraphs].concat())
    }

    fn of(wording: &'a OwnerWording<'a>, lines: Vec<String>) -> Self {
        let lines: Vec<_> = lines.iter().map(|line| prose::plain(line)).collect();
        assert!(
            lines.iter().enumerate().all(|(at, line)| !lines[..at].contains(line)),
            "{lines:#?}"
        );
        Self { wording, text: lines.join("\n") }
    }

    /// Whether it has the message, filled in with the facts.
    fn says(&self, id: &str) -> bool {
        let OwnerWording { translator, state, .. } = self.wording;
        let entry = state.blocklisted.as_ref().map(|entry| entry.domain.to_string());
        let texts = [
            ("domain", DOMAIN.to_owned()),
            ("entry", entry.unwrap_or_default()),
            ("since", translator.date_and_time(Utc(1_800_000_000))),
            (
                "parent",
                state.parent_not_blocklisted.as_ref().map(Domain::to_string).unwrap_or_default(),
            ),
            ("email", "EMAIL".to_owned()),
            ("contact", CONTACT.to_owned()),
            ("deals", translator.number(state.shown_deals)),
        ];
        let arguments = texts.into_iter().map(|(name, text)| (name, text.into()));
        let message = translator.with(id, arguments.chain([("count", state.shown_deals.into())]));
        self.text.contains(&message.replace("**", "").replace("EMAIL", EMAIL))
    }

    /// Each claim is made exactly when it is true.
    #[track_caller]
    fn assert_claims(&self, claims: &[(&str, bool)]) {
        for (id, is_true) in claims {
            assert_eq!(
                self.says(id),
                *is_true,
                "{id} for {:?} in:\n{}",
                self.wording.state,
                self.text
            );
        }
    }

    #[track_caller]
    fn assert_tells_the_state(&self) {
        let DomainState { blocklisted, parent_not_blocklisted, takedown, shown_deals, .. } =
            self.wording.state;
        self.assert_claims(&[
            ("state-listed", blocklisted.is_some()),
            ("state-unlisted", blocklisted.is_none()),
            (
                "state-covered",
                blocklisted.as_ref().is_some_and(|entry| entry.domain.as_str() != DOMAIN),
            ),
            ("state-parent-unlisted", parent_not_blocklisted.is_some()),
            ("state-deals-taken-down", takedown.is_some()),
            ("state-deals-shown", *shown_deals > 0),
            ("state-deals-none", takedown.is_none() && *shown_deals == 0),
        ]);
    }
}

fn in_every_state(check: impl Fn(&OwnerWording)) {
    let (domain, email) = (&domain(DOMAIN), EMAIL.parse().expect("an address"));
    for (language, state) in
        Language::ALL.iter().flat_map(|it| states().into_iter().map(move |state| (*it, state)))
    {
        let translator = Translator(language);
        check(&OwnerWording {
            translator,
            contact: CONTACT,
            domain,
            email: Some(&email),
            state: &state,
        });
    }
}

#[test]
fn a_status_page_says_what_holds_and_nothing_else() {
    in_every_state(|wording| {
        let (is_blocklisted, is_whole) =
            (wording.state.blocklisted.is_some(), wording.state.parent_not_blocklisted.is_none());
        for (purpose, status, mail) in statuses(wording.state) {
            let page = Reading::new(wording, Occasion::Status { purpose, status: &status, mail });
            if purpose == Purpose::Stop {
                page.assert_tells_the_state();
            }
            let awaits_confirmation =
                matches!(status, RequestStatus::WaitingForConfirmation { .. });
            let awaits_person = matches!(status, RequestStatus::WaitingForPerson(_));
            page.assert_claims(&[
                ("state-link-queued", awaits_confirmation && mail == Some(MailState::Queued)),
                ("state-link-sent", awaits_confirmation && mail == Some(MailState::Sent)),
                ("state-link-delayed", awaits_confirmation && mail == Some(MailState::Delayed)),
                ("state-reply-delayed", !awaits_confirmation && mail == Some(MailState::Delayed)),
                ("state-mail-bounced", mail == Some(MailState::Bounced)),
                ("state-mail-given-up", mail == Some(MailState::GivenUp)),
                (
                    "request-status-press-what",
                    awaits_confirmation && purpose == Purpose::Stop && !is_blocklisted,
                ),
                ("request-status-person-next", awaits_person && mail.is_none() && !is_blocklisted),
                ("request-status-listed-title", is_blocklisted && is_whole && status.is_settled()),
            ]);
        }
    });
}

#[test]
fn a_mail_says_what_holds_when_it_is_sent() {
    in_every_state(|wording| {
        let is_blocklisted = wording.state.blocklisted.is_some();
        let [blocklisted, declined, answered] =
            [Occasion::BlocklistedMail, Occasion::DeclinedMail, Occasion::AnsweredMail]
                .map(|it| Reading::new(wording, it));
        for mail in [&blocklisted, &declined, &answered] {
            mail.assert_tells_the_state();
        }
        blocklisted.assert_claims(&[
            ("mail-listed-subject", is_blocklisted),
            ("mail-listed-what", is_blocklisted),
        ]);
        declined.assert_claims(&[
            ("mail-declined-subject", !is_blocklisted),
            ("mail-declined-what", !is_blocklisted),
        ]);
        for has_note in [false, true] {
            let link =
                Reading::new(wording, Occasion::LinkMail { purpose: Purpose::Stop, has_note });
            link.assert_claims(&[
                ("state-listed", is_blocklisted),
                ("mail-note-link-why", is_blocklisted && has_note),
            ]);
        }
    });
}

#[test]
fn the_form_and_the_button_promise_only_what_will_happen() {
    in_every_state(|wording| {
        let is_blocklisted = wording.state.blocklisted.is_some();
        for has_note in [false, true] {
            for has_choice in [false, true] {
                Reading::new(
                    wording,
                    Occasion::Button { purpose: Purpose::Stop, has_note, has_choice },
                )
                .assert_claims(&[
                    ("confirm-what", !is_blocklisted && !has_choice),
                    ("confirm-listed-what", is_blocklisted),
                    ("state-listed", is_blocklisted),
                ]);
            }
            for proof in
                [None, Some(Proof::Proves), Some(Proof::Provider), Some(Proof::OtherDomain)]
            {
                let forecast = Forecast { proof, ..Forecast::default() };
                let proves = proof == Some(Proof::Proves);
                Reading::of(wording, wording.forecast(Purpose::Stop, &forecast, has_note))
                    .assert_claims(&[
                        ("forecast-link", proves && !is_blocklisted),
                        ("forecast-note-link", proves && is_blocklisted && has_note),
                        ("forecast-provider", proof == Some(Proof::Provider) && !is_blocklisted),
                        ("stop-already-listed", is_blocklisted && !has_note),
                    ]);
                Reading::of(wording, wording.forecast(Purpose::Record, &forecast, false))
                    .assert_claims(&[("forecast-link", proves), ("stop-already-listed", false)]);
            }
        }
    });
}

#[test]
fn an_inquiry_is_worded_at_every_stage_and_says_only_what_holds() {
    in_every_state(|wording| {
        let unproved = RequestStatus::WaitingForPerson(TxtRecord {
            name: String::new(),
            value: String::new(),
        });
        for purpose in [Purpose::Join, Purpose::Correct, Purpose::Notice] {
            for status in [
                &RequestStatus::Received,
                &unproved,
                &RequestStatus::Accepted,
                &RequestStatus::Declined,
            ] {
                let page = Occasion::Status { purpose, status, mail: None };
                for occasion in [page, Occasion::InquiryMail { purpose, status }] {
                    let may_join = purpose == Purpose::Join && *status != RequestStatus::Declined;
                    Reading::new(wording, occasion).assert_claims(&[
                        ("join-while-listed", may_join && wording.state.blocklisted.is_some()),
                        (
                            "correct-is-public",
                            (purpose, status) == (Purpose::Correct, &RequestStatus::Received),
                        ),
                        ("notice-redress", purpose == Purpose::Notice && status.is_settled()),
                        ("inquiry-unproved", *status == unproved),
                    ]);
                }
            }
        }
    });
}
