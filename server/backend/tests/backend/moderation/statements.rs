//! The statement of reasons that a member gets for a removed deal and for a ban.

use contract::{
    opt_out::Purpose,
    statement::{Ground, Trigger},
};
use translation::Translator;

use super::{
    inquiries::typed,
    submitted::{UNDO_TIME, decide},
    *,
};

const VIC: &str = "vic@deals.example";
const BANNED: &str = "Your dealsforme account was banned";
const LIFTED: &str = "The ban on your dealsforme account is lifted";

impl World {
    /// The text of the one mail that [`VIC`] gets.
    async fn statement(&self) -> String {
        self.clock.advance(UNDO_TIME);
        let mails = self.mail_to(VIC).await;
        assert_eq!(mails.len(), 1);
        mails[0].text.clone()
    }
}

fn assert_says(text: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(text.contains(sentence), "{sentence:?} is not in {text}");
    }
}

fn ban(account: i64, reason: &str) -> ActionRequest {
    press(StaffAction::Ban, &[account], &[(FormField::Reason, reason)])
}

#[tokio::test]
async fn a_banned_member_is_told_all_that_article_17_lists_and_keeps_their_deals() {
    let world = World::new().await;
    let (ada, vic) = (world.session("ada", Role::Admin).await, world.member("vic").await);
    decide(&*ada, StaffAction::ApproveDeal, world.sent(&vic, "lamp").await).await;
    world.statement().await;
    let refusal = ada.act(&ban(vic.id, " ")).await.unwrap_err();
    assert_eq!(refusal.field_error("reason"), Some(contract::field_error::FieldError::Missing));

    let fields = [
        (FormField::Reason, "Three <b>fake</b> watches"),
        (FormField::Ground, "illegal"),
        (FormField::Trigger, "notice"),
    ];
    ada.act(&press(StaffAction::Ban, &[vic.id], &fields)).await.unwrap();
    assert_says(
        &world.statement().await,
        &[
            "We have banned your account",
            "> Three <b>fake</b> watches",
            "in every country, and has no end date",
            "we consider the content illegal",
            "after a notice of illegal content. A person made the decision",
            "write to legal@deals.example from this address",
            "six months",
            "go to court",
            "https://deals.example/en/terms",
            "https://deals.example/en/privacy",
        ],
    );
    assert_eq!(world.published().await, ["lamp"]);
}

#[tokio::test]
async fn every_ground_and_trigger_is_worded_in_the_members_language() {
    let world = World::new().await;
    let (ada, vic) = (world.session("ada", Role::Admin).await, world.member("vic").await);
    let choices = Ground::ALL.iter().zip(Trigger::ALL.iter().cycle());
    for ((ground, trigger), language) in choices.zip(Language::ALL.into_iter().cycle()) {
        let (ground, trigger) = (ground.code(), trigger.code());
        world.run(&format!("UPDATE accounts SET language = '{language}', banned_at = NULL")).await;
        let fields =
            [(FormField::Reason, "x"), (FormField::Ground, ground), (FormField::Trigger, trigger)];
        ada.act(&press(StaffAction::Ban, &[vic.id], &fields)).await.unwrap();
        let text = world.statement().await;
        assert!(!text.contains("statement-"), "{text}");
        for id in [format!("statement-ground-{ground}"), format!("statement-trigger-{trigger}")] {
            assert_says(&text, &[&Translator(language).get(&id)]);
        }
    }
}

#[tokio::test]
async fn only_a_ban_that_stands_is_mailed_and_only_a_mailed_one_is_lifted_by_mail() {
    let world = World::new().await;
    let (ada, vic) = (world.session("ada", Role::Admin).await, world.member("vic").await);
    let (slip, meant) = (ban(vic.id, "A slip"), ban(vic.id, "Spam again"));
    let lift = press(StaffAction::Unban, &[vic.id], &[]);
    let steps: [(&[&ActionRequest], &[&str]); 5] = [
        (&[&slip, &lift], &[]),
        (&[&slip, &lift, &meant], &[BANNED]),
        (&[&lift, &slip, &lift], &[LIFTED]),
        (&[&meant], &[BANNED]),
        (&[&lift], &[LIFTED]),
    ];
    for (requests, subjects) in steps {
        for request in requests {
            ada.act(request).await.unwrap();
        }
        world.clock.advance(UNDO_TIME);
        let mails = world.mail().await;
        assert_eq!(Vec::from_iter(mails.iter().map(|mail| mail.subject.as_str())), subjects);
        assert!(mails.iter().all(|mail| !mail.text.contains("A slip")));
    }
}

#[tokio::test]
async fn the_mail_about_a_removed_deal_says_what_led_to_it_and_what_it_rests_on() {
    use StaffAction::{ApproveDeal, ExpireDeal, RefuseDeal};
    let world = World::new().await;
    let (mia, vic) = (world.moderator().await, world.member("vic").await);
    let held = world.sent(&vic, "held").await;
    let mut deals = Vec::new();
    for path in ["noticed", "reported", "found"] {
        let deal = world.sent(&vic, path).await;
        decide(&*mia, ApproveDeal, deal).await;
        world.statement().await;
        deals.push(deal);
    }
    let [noticed, reported, found] = deals[..] else { unreachable!() };
    let notice = typed(&format!("/en/deals/{noticed}"), "bo@gmail.com");
    world.inquire(Purpose::Notice, notice).await.unwrap();
    let report = "INSERT INTO reports (deal_id, account_id, reason, created_at)";
    world.run(&format!("{report} VALUES ({reported}, {}, 'spam', 0)", vic.id)).await;

    for (deal, action, [reason, ground], said) in [
        (
            held,
            RefuseDeal,
            ["This is advertising.", "terms"],
            ["against spam", "a program had held"],
        ),
        (
            noticed,
            RefuseDeal,
            ["Fake", "illegal"],
            ["content illegal", "after a notice of illegal"],
        ),
        (reported, ExpireDeal, ["", ""], ["about moderation", "a member or a shop asked"]),
        (found, RefuseDeal, ["It is 20", "false_price"], ["does not ask", "our own initiative"]),
    ] {
        let fields = [(FormField::Reason, reason), (FormField::Ground, ground)];
        mia.act(&press(action, &[deal], &fields)).await.unwrap();
        let text = world.statement().await;
        assert_says(&text, &said);
        assert_says(&text, &[reason, "no end date", "A person made the decision", "go to court"]);
        assert!(!text.contains("bo@gmail.com") && !text.contains("Ana Ruiz"), "{text}");
    }
}
