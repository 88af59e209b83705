//! The Fluent files, and the legal page that is made from them.

use std::{collections::BTreeSet, time::Duration};

use contract::{
    operator::Operator,
    opt_out::Caps,
    policy::{self, Block, Figures},
};
use fluent_syntax::ast::Entry;
use model::language::Language;
use sha2::{Digest, Sha256};
use translation::{Translator, source_files};

/// Each message's id, with the arguments that it uses.
fn messages(name: &str, source: &str) -> Vec<(String, BTreeSet<String>)> {
    let resource = fluent_syntax::parser::parse(source);
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("{name}: {errors:?}"));
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let with_arguments = messages.map(|message| {
        let tree = format!("{:?}", message.value);
        let uses = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let names = uses.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()));
        (message.id.name.to_owned(), names.collect())
    });
    with_arguments.collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let mut ids = BTreeSet::new();
    let mut arguments = 0;
    let [english, others @ ..] = Language::ALL.map(source_files);
    assert!(others.iter().all(|other| other.keys().eq(english.keys())));
    for (name, english) in &english {
        let english = messages(name, english);
        for (other, language) in others.iter().zip(&Language::ALL[1..]) {
            let other = messages(name, &other[name]);
            let differs = english.iter().zip(&other).find(|(english, other)| english != other);
            assert_eq!(differs, None, "{language}/{name}");
            assert_eq!(other.len(), english.len(), "{language}/{name}");
        }
        for (id, used) in english {
            arguments += used.len();
            assert!(ids.insert(id.clone()), "{id} is defined twice");
        }
    }
    assert!(arguments > 0, "arguments are no longer recognised");
}

fn figures(language: Language) -> Figures {
    let operator = Operator { name: "Operator".into(), contact: "legal@deals.example".into() };
    Figures::new(Translator(language), Caps::DEFAULT, &operator)
}

fn policy_sources() -> [String; 4] {
    Language::ALL.map(|language| source_files(language)["policy.ftl"].clone())
}

#[test]
fn the_last_updated_date_moves_with_the_text() {
    let mut text = Sha256::new();
    for (language, source) in Language::ALL.into_iter().zip(policy_sources()) {
        let figures = figures(language);
        let ids =
            messages("policy", &source).into_iter().filter(|(_, used)| !used.contains("updated"));
        ids.for_each(|(id, _)| text.update(figures.say(&id)));
    }
    let fingerprint = format!("{} {:.16x}", policy::UPDATED, text.finalize());
    assert_eq!(
        fingerprint,
        include_str!("../../../locales/policy.updated").trim(),
        "the legal page has changed: set policy::UPDATED to today, then put the left value in \
         locales/policy.updated"
    );
}

#[test]
fn every_sentence_of_the_policy_is_on_the_page() {
    let mut shown: BTreeSet<String> = policy::SUMMARY.iter().map(ToString::to_string).collect();
    for section in policy::SECTIONS {
        shown.insert(format!("{}-title", section.anchor));
        for block in section.blocks {
            match block {
                Block::Text(id) | Block::Heading(id) => shown.extend([id.to_string()]),
                Block::Points(ids) => shown.extend(ids.iter().map(ToString::to_string)),
                Block::Kept(list) => shown.extend(list.iter().map(|kept| kept.message.to_owned())),
                _ => {}
            }
        }
    }
    let written = messages("policy", &policy_sources()[0]).into_iter().map(|(id, _)| id);
    // Those that begin with `page-` belong to the frame around the outline.
    assert_eq!(written.filter(|id| !id.starts_with("page-")).collect::<BTreeSet<_>>(), shown);
}

#[test]
fn the_privacy_notice_words_all_that_an_account_stores() {
    let blocks = policy::privacy::SECTIONS.iter().flat_map(|section| section.blocks);
    let listed = blocks.flat_map(|block| match block {
        Block::Kept(list) => *list,
        _ => &[],
    });
    let listed: BTreeSet<_> = listed.map(|kept| kept.message.to_owned()).collect();
    let source = &source_files(Language::En)["privacy.ftl"];
    let written = messages("privacy", source).into_iter().map(|(id, _)| id);
    let written: BTreeSet<_> = written.filter(|id| id.starts_with("account-kept-")).collect();
    assert_eq!(written, listed);
}

#[test]
fn the_page_prints_the_promised_figures() {
    let english = figures(Language::En);
    for (id, figure) in [
        ("pace-spacing", "at least 2 seconds apart"),
        ("pace-time", "after 15 seconds, or 8 seconds"),
        ("pace-size", "2\u{a0}MB (2,000,000 bytes"),
        ("pace-retries", "up to 4 times, waiting 1, 2, 4 and 8 seconds"),
        ("robots-copy", "24 hours"),
    ] {
        assert!(english.say(id).contains(figure), "{}", english.say(id));
    }
}

#[test]
fn amounts_and_times_are_written_as_each_language_does() {
    let price = |translator: Translator| {
        translator.price("12345.9".parse().expect("a number"), "EUR".parse().ok())
    };
    assert_eq!(
        Language::ALL.map(|language| price(Translator(language))),
        ["€12,345.90", "12.345,90\u{a0}€", "12.345,90\u{a0}€", "12\u{202f}345,90\u{a0}€"]
    );
    let french = Translator(Language::Fr);
    assert_eq!(french.date(jiff::civil::date(2027, 8, 1)), "1er août 2027");
    assert_eq!(
        [1, 60, 120, 3_600, 86_400, 604_800].map(|s| french.duration(Duration::from_secs(s))),
        ["1 seconde", "60 secondes", "2 minutes", "1 heure", "24 heures", "7 jours"]
    );
}

#[test]
fn every_code_that_the_dashboard_shows_has_its_words() {
    use contract::{
        deal_state::{EndCause, Hold, ListPlace},
        field_error::StaffFieldError,
        mail::MailState,
        moderation::*,
        opt_out::{Evidence, NoteTrust, RequestState},
        report::ReportReason,
    };
    use model::crawl::*;
    macro_rules! ids {
        ($($prefix:literal $set:ty),+) => {
            [$(Vec::from_iter(<$set>::ALL.iter().map(|value| format!("{}-{}", $prefix, value.code())))),+]
        };
    }
    let ids = ids!(
        "staff-answer" ResponseClass, "staff-field" FormField, "staff-dns" Evidence, "staff-hold" Hold,
        "staff-link" LinkVerdict, "staff-mail" MailState, "staff-note" NoteTrust, "staff-outcome" Closure,
        "staff-outcome" ReadOutcome, "staff-report" ReportReason, "staff-request" RequestState,
        "staff-source" SourceState, "staff-field" Attribute, "staff-state" EndCause,
        "staff-state" ListPlace, "status" EndCause, "status" ListPlace, "deal-state" EndCause,
        "staff-doubt" Doubt, "check" LinkVerdict,
        "staff-detour" Detour, "check" Detour, "hold" Hold, "field-error-staff" StaffFieldError,
        "staff-skipped" SkipReason
    );
    let labels = StaffAction::ALL.iter().filter(|action| action.least_role().is_some());
    let labels = labels.map(|action| action.message("label"));
    let actions = labels.chain(StaffAction::ALL.iter().map(|action| action.message("done")));
    let files = source_files(Language::En);
    let written = files.iter().flat_map(|(name, source)| messages(name, source));
    let written: BTreeSet<_> = written.map(|(id, _)| id).collect();
    for id in ids.concat().into_iter().chain(actions) {
        assert!(written.contains(&id), "no message {id}");
    }
}
