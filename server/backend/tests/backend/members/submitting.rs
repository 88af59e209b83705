use backend::{
    blocklist, crawl::link_checks::LinkChecked, deals::take_down, platform::jobs::Worker,
};
use contract::{field_error::FieldError, submission::SUBMISSIONS_PER_DAY};
use model::{
    crawl::{AddressError, LinkVerdict},
    limits::LIMITS,
    typed_price::PriceError,
};
use tokio_util::sync::CancellationToken;

use super::*;
use crate::domain;

#[tokio::test]
async fn a_member_is_new_until_a_moderator_has_accepted_one_of_their_deals() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    for page in ["desk", "chair"] {
        site.shop.serve(&format!("shop.example/{page}"), Reply::html(page));
    }
    let (first, state) = site.send(ana, LAMP).await;
    assert_eq!(state, held(Hold::NewMember));
    assert_eq!(site.send(ana, "shop.example/desk").await.1, held(Hold::NewMember));
    assert!(site.published().await.is_empty());

    let accept = "UPDATE deals SET review = 'accepted', published_at = 1";
    site.execute(&format!("{accept} WHERE id = {first}")).await;
    let (third, state) = site.send(ana, "shop.example/chair").await;
    assert_eq!((state, site.published().await), (LISTED, vec![third, first]));

    site.clock.advance(LIMITS.deal_unseen);
    assert_eq!(
        (site.state(ana, third).await, site.published().await),
        (ended(EndCause::TimeUp), vec![])
    );
}

#[tokio::test]
async fn a_deal_is_stored_as_it_was_meant() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    let typed = SubmissionForm {
        url: " EU.Shop.example/app#/lampada ".into(),
        title: " Lampada\0 \u{202e}<b>rossa</b>\n".into(),
        price: "1.299".into(),
        previous_price: "1.732,00 €".into(),
        currency: " eur".into(),
        language: Language::It,
        ..SubmissionForm::default()
    };
    let id = site.submissions.submit(ana, &typed).await.unwrap();
    let contract::submission::Submission { sent: deal, shown, shop, .. } = site.own(ana, id).await;
    assert_eq!(deal, shown);
    assert_eq!(
        [deal.url, shop, deal.title, deal.price.to_string()],
        ["https://eu.shop.example/app#/lampada", "shop.example", "Lampada <b>rossa</b>", "1299.00"]
    );
    assert_eq!(deal.previous_price, Some(1732.into()));
}

#[tokio::test]
async fn one_refusal_names_every_error_and_starts_no_check() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    let typed =
        SubmissionForm { title: " ".into(), previous_price: "34,9".into(), ..proposal(LAMP) };
    let problem = site.submissions.submit(ana, &typed).await.unwrap_err();
    let field_errors = ["url", "title", "previous_price"].map(|field| problem.field_error(field));
    assert_eq!(field_errors, [None, Some(FieldError::Missing), Some(PriceError::NotHigher.into())]);
    assert_eq!(site.submissions.link_status(ana, &typed.url).await, Ok(LinkStatus::default()));

    for (url, field_error) in [
        ("javascript:alert(1)", AddressError::Scheme),
        ("http://shop.example:8080/", AddressError::Port),
        ("http://me:secret@shop.example/", AddressError::Credentials),
        ("http://localhost/", AddressError::NotPublic),
        ("a lamp", AddressError::Malformed),
    ] {
        let typed = SubmissionForm { url: url.into(), ..proposal(LAMP) };
        assert_eq!(
            site.submissions.submit(ana, &typed).await,
            Err(Problem::in_field("url", field_error))
        );
    }
}

#[tokio::test]
async fn the_check_starts_only_when_asked_for_and_is_not_repeated() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Moderator).await;
    for _ in 0..2 {
        assert_eq!(
            site.submissions.link_status(ana, &proposal(LAMP).url).await,
            Ok(LinkStatus::default())
        );
    }
    let first = site.checked(ana, LAMP).await;
    assert_eq!(site.checked(ana, LAMP).await, first);
    let deal = site.submit(ana, LAMP).await.unwrap();
    assert_eq!(site.published().await, [deal]);
    assert_eq!(site.shop.asked(), [LAMP]);
}

#[tokio::test]
async fn another_process_checks_and_publishes_while_nobody_watches() {
    let site = MemberSite::new().await;
    let deal = site.submit(site.add("ana", Role::Moderator).await, LAMP).await.unwrap();
    assert!(site.published().await.is_empty());

    let database = open(&site.test).await;
    let crawler = crawler(database.clone(), site.clock.clone(), &site.shop);
    let running = Running::start(&crawler);
    let worker = Worker::new(&database, site.clock.clone());
    let submissions = Submissions::new(database, site.clock.clone(), crawler, Suffixes::default());
    let shutdown = CancellationToken::new();
    let worker = worker.with::<LinkChecked>(Arc::new(submissions));
    tokio::join!(worker.run(shutdown.clone()), async {
        assert_eq!(eventually(async || site.published().await.pop()).await, deal);
        shutdown.cancel();
    });
    running.stop().await;
}

#[tokio::test]
async fn a_link_that_does_not_respond_waits_whoever_sent_it() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    for (page, reply, expected) in [
        ("gone", Reply::status(410), LinkVerdict::Gone),
        ("wall", Reply::status(403).header("cf-mitigated", "challenge"), LinkVerdict::RefusesBots),
        ("busy", Reply::status(503), LinkVerdict::NoAnswer),
    ] {
        let address = format!("shop.example/{page}");
        site.shop.serve(&address, reply);
        let (deal, state) = site.send(ana, &address).await;
        assert_eq!(state, held(Hold::LinkUnconfirmed));
        let state =
            site.submissions.status(ana, deal).await.unwrap().unwrap().1.check.unwrap().state;
        assert!(matches!(state, LinkState::Done { verdict, .. } if verdict == expected), "{page}");
    }
}

#[tokio::test]
async fn a_deal_of_a_blocklisted_or_taken_down_shop_waits_also_behind_a_short_link() {
    let site = MemberSite::new().await;
    let (ana, staff) = (site.add("ana", Role::Admin).await, Staff::at_command_line());
    let now = site.clock.now();
    blocklist::add(&site.database, &staff, &[domain("quiet.example")], now).await.unwrap();
    take_down(&site.database, &staff, &domain("shop.example"), now).await.unwrap();
    site.shop.serve("short.example/1", Reply::redirect("http://quiet.example/desk"));
    site.shop.serve("short.example/2", Reply::redirect(&format!("http://{LAMP}")));
    for (address, hold) in [
        ("eu.quiet.example/lamp", Hold::ShopBlocklisted),
        ("short.example/1", Hold::ShopBlocklisted),
        ("shop.example/desk", Hold::ShopTakenDown),
        ("short.example/2", Hold::ShopTakenDown),
    ] {
        assert_eq!(site.send(ana, address).await.1, held(hold), "{address}");
    }
    assert!(!site.shop.asked().iter().any(|address| address.contains("quiet")));

    // A takedown outlasts a moderator's yes.
    site.execute("UPDATE deals SET review = 'accepted', published_at = 1").await;
    assert_eq!(site.published().await.len(), 2);
}

#[tokio::test]
async fn an_implausible_discount_waits() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    let implausible = held(Hold::ImplausibleDiscount);
    for (price, previous, state) in
        [("10", "100", LISTED), ("9", "100", implausible.clone()), ("0", "", implausible)]
    {
        let address = format!("shop.example/{price}");
        site.shop.serve(&address, Reply::html("A lamp"));
        let typed = SubmissionForm {
            price: price.into(),
            previous_price: previous.into(),
            ..proposal(&address)
        };
        let deal = site.submissions.submit(ana, &typed).await.unwrap();
        assert_eq!(site.settled(ana, deal).await, state, "{price}");
    }
}

#[tokio::test]
async fn a_refusal_outlasts_the_check_and_only_the_sender_sees_its_reason() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Admin).await, site.add("bo", Role::Admin).await);
    let deal = site.submit(ana, LAMP).await.unwrap();
    site.execute("UPDATE deals SET review = 'refused', review_note = 'Not a deal'").await;
    let check = site.checked(ana, LAMP).await.check.unwrap().id;
    let refused = DealState::Refused { reason: Some("Not a deal".into()) };
    assert_eq!(site.state(ana, deal).await, refused);
    assert_eq!(site.submissions.own(ana, None).await.unwrap().submissions[0].state, refused);

    assert_eq!(site.submissions.status(bo, deal).await, Ok(None));
    assert_eq!(site.submissions.link_state(bo, check).await, Ok(None));
    assert_eq!(site.submissions.own(bo, None).await.unwrap().submissions, []);
    assert_eq!(site.send(bo, LAMP).await.1, held(Hold::RefusedBefore));
}

#[tokio::test]
async fn past_the_cap_on_checks_a_deal_is_taken_unchecked() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    for n in 0..LIMITS.link_checks_per_account {
        site.submissions.check(ana, &format!("http://shop.example/{n}")).await.unwrap();
    }
    assert_eq!(site.submissions.check(ana, &proposal(LAMP).url).await, Err(Problem::ChecksCapped));
    let deal = site.submit(ana, LAMP).await.unwrap();
    let (submission, link_status) = site.submissions.status(ana, deal).await.unwrap().unwrap();
    assert_eq!((submission.state, link_status.check), (held(Hold::LinkUnconfirmed), None));
}

#[tokio::test]
async fn an_account_sends_only_so_many_deals_a_day_and_can_page_through_them() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    let mut sent = Vec::new();
    for day in 0..2 {
        for n in 0..SUBMISSIONS_PER_DAY {
            sent.insert(0, site.submit(ana, &format!("shop.example/{day}/{n}")).await.unwrap());
        }
        assert_eq!(site.submit(ana, LAMP).await, Err(Problem::SubmissionsCapped));
        let check = site.submissions.check(ana, &proposal(LAMP).url).await;
        assert_eq!(check, Err(Problem::SubmissionsCapped));
        site.clock.advance(DAY);
    }
    let first = site.submissions.own(ana, None).await.unwrap();
    let second = site.submissions.own(ana, first.older).await.unwrap();
    let listed = first.submissions.iter().chain(&second.submissions).map(|own| own.id);
    assert_eq!((listed.collect::<Vec<_>>(), second.older), (sent, None));
}

#[tokio::test]
async fn a_check_that_failed_is_made_anew_when_asked_and_a_reused_one_says_when_it_was_made() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    site.shop.serve_in_turn(LAMP, [Reply::status(500), Reply::html("A lamp")]);
    let failed = site.checked(ana, LAMP).await.check.unwrap();
    let second = site.checked(ana, LAMP).await.check.unwrap();
    assert!(second.id > failed.id);
    site.clock.advance(DAY / 2);
    let reused = site.submissions.check(ana, &proposal(LAMP).url).await.unwrap().check.unwrap();
    assert!(reused == second && reused.made_at.is_some());
    assert_eq!(site.send(ana, LAMP).await.1, LISTED);
    assert_eq!(site.shop.asked(), [LAMP, LAMP]);
}

#[tokio::test]
async fn a_shop_that_we_cannot_connect_to_securely_is_not_called_slow() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Admin).await;
    // The fake shop speaks no TLS.
    let form = SubmissionForm { url: format!("https://{LAMP}"), ..proposal(LAMP) };
    let deal = site.submissions.submit(ana, &form).await.unwrap();
    assert_eq!(site.settled(ana, deal).await, held(Hold::LinkUnconfirmed));
    let state = site.submissions.status(ana, deal).await.unwrap().unwrap().1.check.unwrap().state;
    assert!(
        matches!(state, LinkState::Done { verdict: LinkVerdict::Unreachable, .. }),
        "{state:?}"
    );
}
