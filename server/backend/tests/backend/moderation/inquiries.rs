//! A shop proposes a source or asks for a correction, and anybody reports illegal content.

use backend::operations::retention;
use contract::{
    field_error::{FieldError, InquiryFieldError, StaffFieldError},
    inquiry::{Inquiry, InquiryForm, PriceReview, ReviewOutcome},
    opt_out::{ConfirmForm, IntakeResult, Purpose, RequestStatus},
    problem::Cap,
};
use model::{
    crawl::{SourceKind, SourceState},
    price_history::PriceVerdict,
};
use service::{OptOutApi, staff::QueuedRequest};

use super::{
    products::{DAY, DONE},
    *,
};

const OWNER: &str = "ana@shop.example";
const WORDS: &str = "We never asked 250";

pub fn typed(url: &str, email: &str) -> InquiryForm {
    InquiryForm {
        url: url.into(),
        email: email.into(),
        note: WORDS.into(),
        name: "Ana Ruiz".into(),
        is_in_good_faith: true,
        is_about_abuse: false,
    }
}

impl World {
    /// Returns the status page's reference.
    pub async fn inquire(&self, purpose: Purpose, form: InquiryForm) -> Result<String, Problem> {
        let inquiry = form.parse(purpose, Language::En)?;
        match self.owners.take_inquiry(inquiry, [192, 0, 2, 1].into()).await? {
            IntakeResult::LinkMailed { reference }
            | IntakeResult::WaitingForPerson { reference } => Ok(reference),
            other => panic!("{other:?}"),
        }
    }

    pub async fn mail_to(&self, address: &str) -> Vec<CaughtMail> {
        self.mail().await.into_iter().filter(|mail| mail.to == address).collect()
    }

    async fn inquiry_token(&self, purpose: Purpose, url: &str) -> String {
        self.inquire(purpose, typed(url, OWNER)).await.unwrap();
        self.mail_to(OWNER).await.pop().unwrap().token()
    }

    async fn confirmed(&self, purpose: Purpose, url: &str) {
        let token = self.inquiry_token(purpose, url).await;
        self.owners.confirm_inquiry(purpose, &token).await.unwrap();
        self.mail().await;
    }

    async fn all_sources(&self) -> Vec<(String, SourceKind, SourceState)> {
        let sources = backend::crawl::sources::list(&self.database).await.unwrap();
        sources.into_iter().map(|it| (it.url.into(), it.kind, it.state)).collect()
    }

    async fn review_of(&self, deal: i64) -> Option<PriceReview> {
        super::deals::detail(self, deal).await.review
    }

    /// A sofa at 500 for weeks, once misread as 250, and now at 300 "was 500".
    async fn misjudged_deal(&self, session: &dyn StaffApi) -> i64 {
        self.crawled(session, &[("sofa", "500", "")]).await;
        for (days, price, was) in
            [(10, "500", ""), (10, "500", ""), (1, "250", ""), (1, "500", ""), (5, "300", "500")]
        {
            self.clock.advance(days * DAY);
            self.read(&[("sofa", price, was)]).await;
        }
        let deal = self.deals().await.remove(0);
        assert_eq!(deal.verdict, PriceVerdict::NoSaving);
        deal.id
    }
}

async fn waiting(session: &dyn StaffApi) -> Vec<QueuedRequest> {
    session.requests(false, &search("")).await.unwrap().rows
}

/// Answers the oldest request in the queue.
async fn answer(
    session: &dyn StaffApi,
    accepts: bool,
    reply: &str,
) -> Result<ActionResult, Problem> {
    let QueuedRequest { id, inquiry, .. } = waiting(session).await.remove(0);
    let inquiry = inquiry.unwrap();
    let action = StaffAction::answering(inquiry.purpose, accepts);
    let versions = Vec::from_iter(inquiry.source.map(|(.., version)| version));
    session
        .act(&ActionRequest { versions, ..press(action, &[id], &[(FormField::Reply, reply)]) })
        .await
}

#[tokio::test]
async fn a_proposal_is_an_unapproved_source_until_staff_accept_it() {
    let world = World::new().await;
    let session = world.moderator().await;
    let inquiry = typed(" www.Shop.example ", OWNER).parse(Purpose::Join, Language::It).unwrap();
    let inquiry = Inquiry { page_key: Some("one page".into()), ..inquiry };
    for _double_press in 0..2 {
        world.owners.take_inquiry(inquiry.clone(), [192, 0, 2, 1].into()).await.unwrap();
    }
    let [link] = &world.mail().await[..] else { panic!("one mail") };
    assert_eq!(link.subject, "Conferma la tua proposta per shop.example");
    assert!(link.text.contains("/it/bot/join?token=") && !link.text.contains(WORDS));

    let shown = world.owners.inquiry(Purpose::Join, &link.token()).await.unwrap();
    assert_eq!(
        (shown.url.as_deref(), shown.note.as_deref()),
        (Some("https://www.shop.example/"), Some(WORDS))
    );
    assert_eq!((world.all_sources().await, waiting(&*session).await.len()), (vec![], 0));

    for _second_press in 0..2 {
        let confirmed = world.owners.confirm_inquiry(Purpose::Join, &link.token()).await;
        assert_eq!(confirmed.unwrap().status, RequestStatus::Received);
    }
    let source = |state| [("https://www.shop.example/".to_owned(), SourceKind::Catalogue, state)];
    assert_eq!(world.all_sources().await, source(SourceState::Unapproved));
    let told = Vec::from_iter(world.mail().await.into_iter().map(|mail| mail.to));
    assert_eq!(told, [OWNER, "mia@deals.example"]);
    world.clock.advance(2 * DAY);
    world.crawler.tick().await.unwrap();
    let record = backend::crawl::request_record::for_domain(
        &world.database,
        &crate::domain("shop.example"),
        None,
        9,
        world.clock.now(),
    )
    .await;
    assert_eq!(record.unwrap(), []);

    assert_eq!(answer(&*session, true, "Benvenuti").await, DONE);
    assert_eq!(world.all_sources().await, source(SourceState::Approved));
    let reply = world.mail_to(OWNER).await.remove(0);
    assert_eq!(reply.subject, "La tua proposta per shop.example è stata accolta");
    assert!(reply.text.contains("> Benvenuti"), "{}", reply.text);
    assert_eq!(world.actions().await, ["source.approve", "proposal.accept"]);
}

#[tokio::test]
async fn a_proposal_from_a_blocklisted_domain_needs_the_entry_removed_first() {
    let world = World::new().await;
    let session = world.moderator().await;
    let list = submit(StaffAction::AddToBlocklist, &[(FormField::Domain, "shop.example")]);
    session.act(&list).await.unwrap();
    let token = world.inquiry_token(Purpose::Join, "eu.shop.example/feed.xml").await;
    world.owners.confirm_inquiry(Purpose::Join, &token).await.unwrap();
    assert!(
        world.mail_to(OWNER).await[0].text.contains("shop.example is on the do-not-fetch list")
    );

    let refusal = Problem::in_field("reply", StaffFieldError::StillBlocklisted);
    assert_eq!(answer(&*session, true, "").await, Err(refusal));
    assert_eq!(backend::blocklist::entries(&world.database).await.unwrap().len(), 1);
    let remove = press(
        StaffAction::RemoveFromBlocklist,
        &["shop.example"],
        &[(FormField::Reason, "They join")],
    );
    session.act(&remove).await.unwrap();
    assert_eq!(answer(&*session, true, "").await, DONE);
    let feed = "https://eu.shop.example/feed.xml".to_owned();
    assert_eq!(world.all_sources().await, [(feed, SourceKind::Listing, SourceState::Approved)]);
}

#[tokio::test]
async fn declining_needs_a_reason_and_retires_only_a_source_that_the_proposal_added() {
    let world = World::new().await;
    let session = world.moderator().await;
    add_source(&*session).await;
    world.clock.advance(HOUR);
    for url in ["http://shop.example/sale", "http://shop.example/feed"] {
        let reference = world.inquire(Purpose::Join, typed(url, "ana@gmail.com")).await.unwrap();
        let status = async || world.owners.status(&reference).await.unwrap().status;
        assert!(matches!(status().await, RequestStatus::WaitingForPerson(_)));
        assert_eq!(
            answer(&*session, false, " ").await,
            Err(Problem::in_field("reply", FieldError::Missing))
        );
        assert_eq!(answer(&*session, false, "Not yours").await, DONE);
        assert_eq!(status().await, RequestStatus::Declined);
    }
    let states = Vec::from_iter(world.all_sources().await.into_iter().map(|(.., state)| state));
    assert_eq!(states, [SourceState::Unapproved, SourceState::Retired]);
}

#[tokio::test]
async fn each_kind_of_link_opens_only_its_own_page_and_expires() {
    let world = World::new().await;
    let token = world.inquiry_token(Purpose::Join, "shop.example").await;
    assert_eq!(
        world.owners.confirm(&token, ConfirmForm::default()).await,
        Err(Problem::UnknownLink)
    );
    for purpose in [Purpose::Stop, Purpose::Record, Purpose::Correct, Purpose::Notice] {
        assert_eq!(world.owners.confirm_inquiry(purpose, &token).await, Err(Problem::UnknownLink));
    }
    world.clock.advance(DAY + HOUR);
    assert_eq!(
        world.owners.confirm_inquiry(Purpose::Join, &token).await,
        Err(Problem::ExpiredLink)
    );
    assert_eq!(world.all_sources().await, []);
    assert!(backend::blocklist::entries(&world.database).await.unwrap().is_empty());
}

#[tokio::test]
async fn inquiries_have_the_caps_of_the_opt_out_and_a_count_of_their_own() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "300", "500")]).await;
    let page = format!("/en/deals/{}", world.deals().await[0].id);
    for (purpose, url, sixth) in [
        (Purpose::Join, "shop.example", Some(Problem::Capped(Cap::Domain))),
        (Purpose::Correct, &page, Some(Problem::Capped(Cap::Domain))),
        (Purpose::Notice, &page, None),
    ] {
        let ask = async |name| {
            world.inquire(purpose, typed(url, &format!("{name}@shop.example"))).await.err()
        };
        assert_eq!([ask("a").await, ask("a").await, ask("a").await], [None, None, None]);
        assert_eq!(ask("a").await, Some(Problem::Capped(Cap::Email)));
        assert_eq!([ask("b").await, ask("c").await, ask("d").await], [None, None, sixth]);
    }
}

#[tokio::test]
async fn a_struck_price_turns_the_verdict_and_the_outcome_outlasts_the_request() {
    let world = World::new().await;
    let session = world.moderator().await;
    let deal = world.misjudged_deal(&*session).await;
    let token =
        world.inquiry_token(Purpose::Correct, &format!("deals.example/fr/deals/{deal}")).await;
    assert_eq!(world.review_of(deal).await, None);
    world.owners.confirm_inquiry(Purpose::Correct, &token).await.unwrap();
    assert_eq!(world.review_of(deal).await.unwrap().decided, None);
    world.mail().await;

    let claim = waiting(&*session).await.remove(0);
    let evidence = claim.inquiry.unwrap().deal.unwrap().1.unwrap();
    assert_eq!((claim.note.unwrap().0.as_str(), evidence.prior_price), (WORDS, 250.into()));
    let prices = session.product(deal).await.unwrap().unwrap().prices;
    let misread = prices.iter().find(|it| it.span.price == 250.into()).unwrap().id;
    let set = async |action| session.act(&press(action, &[format!("{deal}:{misread}")], &[])).await;
    assert_eq!(answer(&*session, true, "").await, OVERTAKEN, "nothing is corrected yet");
    decided(set(StaffAction::StrikePrice).await);
    decided(set(StaffAction::RestorePrice).await);
    assert_eq!(answer(&*session, true, "").await, OVERTAKEN, "the strike was taken back");
    decided(set(StaffAction::StrikePrice).await);
    assert_eq!(answer(&*session, false, "It stands").await, OVERTAKEN);
    assert_eq!(answer(&*session, true, "Sorry").await, DONE);

    assert_eq!(world.deals().await[0].verdict, PriceVerdict::Real);
    let reply = world.mail_to(OWNER).await.remove(0);
    assert_eq!(reply.subject, "We have made a correction for shop.example");
    assert!(
        reply.text.contains("> Sorry") && reply.text.contains("Real saving: 40%"),
        "{}",
        reply.text
    );
    world.clock.advance(400 * DAY);
    retention::sweep(&world.database, world.clock.now()).await.unwrap();
    assert!(session.requests(true, &search("")).await.unwrap().rows.is_empty());
    assert_eq!(world.review_of(deal).await.unwrap().decided.unwrap().0, ReviewOutcome::Corrected);
}

#[tokio::test]
async fn a_kept_price_is_on_record_and_a_later_read_is_no_correction() {
    let world = World::new().await;
    let session = world.moderator().await;
    let deal = world.misjudged_deal(&*session).await;
    let in_shop = world.deals().await[0].url.clone() + "?utm_source=mail";
    world.confirmed(Purpose::Correct, &in_shop).await;
    world.read(&[("sofa", "280", "500")]).await;
    assert_eq!(answer(&*session, true, "").await, OVERTAKEN);
    assert_eq!(answer(&*session, false, "We read 250 twice").await, DONE);
    assert_eq!(world.review_of(deal).await.unwrap().decided.unwrap().0, ReviewOutcome::Kept);
    assert!(world.mail_to(OWNER).await[0].text.contains("changed nothing"));
}

#[tokio::test]
async fn a_price_of_a_product_that_never_was_a_deal_can_be_struck() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "250", "")]).await;
    world.read(&[("sofa", "500", "")]).await;
    world.confirmed(Purpose::Correct, "/en/products/1-sofa").await;
    let prices = async || waiting(&*session).await.remove(0).inquiry.unwrap().product.unwrap().1;
    let (_, misread) = prices().await.pop().unwrap();
    assert_eq!(misread.span.price, 250.into());
    assert_eq!(answer(&*session, true, "").await, OVERTAKEN);

    let strike = press(StaffAction::StrikeClaimedPrice, &[format!("1:{}", misread.id)], &[]);
    assert_eq!((session.act(&strike).await, session.act(&strike).await), (DONE, OVERTAKEN));
    assert_eq!(
        prices().await.pop().unwrap().1.validity,
        model::price_history::PriceValidity::Struck
    );
    assert_eq!(answer(&*session, false, "It stands").await, OVERTAKEN);
    assert_eq!(answer(&*session, true, "").await, DONE);
    assert_eq!(world.actions().await[2..], ["price.strike", "correction.accept"]);
}

#[tokio::test]
async fn a_correction_that_proves_nothing_reaches_staff_and_not_the_public() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "300", "500")]).await;
    let deal = world.deals().await[0].id;
    for email in ["ana@gmail.com", "bo@rival.example"] {
        world.inquire(Purpose::Correct, typed(&format!("/en/deals/{deal}"), email)).await.unwrap();
        assert_eq!(world.mail_to(email).await.len(), 0);
        assert!(!waiting(&*session).await[0].proved);
        assert_eq!(answer(&*session, false, "No").await, DONE);
        assert_eq!((world.review_of(deal).await, world.mail_to(email).await.len()), (None, 1));
    }
}

#[tokio::test]
async fn an_address_that_names_nothing_is_refused_in_its_field() {
    let world = World::new().await;
    for (purpose, url, field_error) in [
        (
            Purpose::Correct,
            "https://deals.example/en/deals/99",
            InquiryFieldError::NoDealHere.into(),
        ),
        (Purpose::Correct, "https://shop.example/en/deals/1", InquiryFieldError::NoDealHere.into()),
        (Purpose::Notice, "https://elsewhere.example/", InquiryFieldError::NotOurPage.into()),
        (Purpose::Notice, "//elsewhere.example/", InquiryFieldError::NotOurPage.into()),
        (Purpose::Join, "myshopify.com", model::domain::DomainError::PublicSuffix.into()),
        (Purpose::Join, " ", FieldError::Missing),
    ] {
        let refusal = world.inquire(purpose, typed(url, OWNER)).await.unwrap_err();
        assert_eq!(refusal.field_error("url"), Some(field_error), "{url}");
    }
}

#[tokio::test]
async fn a_notice_gets_a_receipt_and_a_decision_that_says_what_was_done() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("fake", "30", "50")]).await;
    let deal = world.deals().await[0].id;
    let form = typed(&format!("https://deals.example/en/deals/{deal}"), "bo@gmail.com");
    world.inquire(Purpose::Notice, form).await.unwrap();
    let receipt = world.mail_to("bo@gmail.com").await.remove(0);
    assert_eq!(receipt.subject, "We have received your notice");
    assert!(!receipt.text.contains(WORDS) && !receipt.text.contains("Ana Ruiz"));
    assert_eq!(world.review_of(deal).await, None);

    assert_eq!(answer(&*session, true, "").await, OVERTAKEN, "the deal is still shown");
    let refuse = press(StaffAction::RefuseDeal, &[deal], &[(FormField::Reason, "Counterfeit")]);
    session.act(&refuse).await.unwrap();
    assert_eq!(answer(&*session, true, "").await, DONE);
    let decision = world.mail_to("bo@gmail.com").await.remove(0).text;
    for said in ["no longer shown", "No automated means", "To contest this decision"] {
        assert!(decision.contains(said), "{decision}");
    }
}

#[tokio::test]
async fn only_a_notice_of_child_abuse_may_be_anonymous() {
    let world = World::new().await;
    let session = world.moderator().await;
    let blank = InquiryForm { url: "/en/shops".into(), ..InquiryForm::default() };
    let Err(Problem::Invalid(field_errors)) = world.inquire(Purpose::Notice, blank).await else {
        panic!()
    };
    assert_eq!(Vec::from_iter(field_errors.keys()), ["email", "good_faith", "name", "note"]);

    let anonymous =
        InquiryForm { name: String::new(), is_about_abuse: true, ..typed("/en/shops", "") };
    let mut references = Vec::new();
    for _beyond_the_cap_of_one_address in 0..4 {
        references.push(world.inquire(Purpose::Notice, anonymous.clone()).await.unwrap());
    }
    assert_eq!(answer(&*session, false, "Nothing there").await, DONE);
    assert!(world.mail().await.iter().all(|mail| mail.to == "mia@deals.example"));
    let status = world.owners.status(&references[0]).await.unwrap();
    assert_eq!((status.status, status.email), (RequestStatus::Declined, None));
}
