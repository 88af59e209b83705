//! What an owner sees of their shop, and of a page that they paste.

use backend::owners::OwnerTools;
use contract::{
    field_error::InquiryFieldError,
    opt_out::{OptOutRequest, Purpose},
    owner_tools::{PREVIEWS_A_MINUTE, parse_tested_address},
};
use model::{crawl::ReadOutcome, limits::LIMITS};
use service::{OptOutApi, OwnerToolsApi, owners::ListStarts};
use translation::Translator;

use super::*;

impl World {
    fn tools(&self) -> OwnerTools {
        OwnerTools::new(self.database.clone(), self.clock.clone())
    }

    async fn record_token(&self, domain: &str) -> String {
        let email = format!("ana@{domain}");
        let request = OptOutRequest::parse(Purpose::Record, domain, &email, "", Language::En);
        self.owners.take(request.unwrap(), [192, 0, 2, 1].into()).await.unwrap();
        self.mail().await.iter().find(|mail| mail.to == email).unwrap().token()
    }
}

#[tokio::test]
async fn an_owner_sees_sources_products_deals_and_what_was_not_read() {
    let world = World::new().await;
    let session = world.moderator().await;
    let names = Vec::from_iter((0..30).map(|number| format!("rug{number}")));
    let mut products = Vec::from_iter(names.iter().map(|name| (name.as_str(), "40", "")));
    products.push(("sofa", "300", "500"));
    world.crawled(&*session, &products).await;
    world.read_again(Reply::status(500)).await;
    let (tools, token) = (world.tools(), world.record_token("shop.example").await);

    let first = tools.overview(&token, ListStarts::default()).await.unwrap();
    let read = first.sources[0].last_read.as_ref().unwrap();
    assert_eq!(
        (&*first.sources[0].url, read.outcome, read.status),
        ("http://shop.example/sale", ReadOutcome::ErrorStatus, Some(500))
    );
    assert_eq!(first.coverage.map(|it| (it.products, it.deals)), Some((31, 1)));
    let [own] = &first.deals[..] else { panic!("one deal") };
    assert_eq!((&*own.deal.title, own.has_page, own.is_in_lists), ("sofa", true, true));
    let rest = tools.overview(&token, first.next).await.unwrap();
    assert_eq!(
        (first.products.len(), rest.products.len(), rest.next),
        (25, 6, ListStarts::default())
    );
    let sofa = first.products.iter().chain(&rest.products).find(|it| it.title == "sofa");
    assert_eq!(sofa.unwrap().price, Some((300.into(), "EUR".parse().ok())));

    world.clock.advance(LIMITS.link_lifetime + HOUR);
    assert_eq!(tools.overview(&token, first.next).await.err(), Some(Problem::ExpiredLink));
}

#[tokio::test]
async fn a_page_that_was_cut_is_named() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "300", "500")]).await;
    let long = listing(&[("sofa", "300", "500")], None) + &" ".repeat(LIMITS.body_bytes);
    world.read_again(Reply::html(long)).await;
    let token = world.record_token("shop.example").await;
    let overview = world.tools().overview(&token, ListStarts::default()).await.unwrap();
    assert_eq!(overview.unread, [(format!("http://{SALE}"), Some(ReadOutcome::Cut))]);
}

#[tokio::test]
async fn a_subdomain_or_another_shop_shows_nothing_of_this_one() {
    let world = World::new().await;
    let session = world.moderator().await;
    world.crawled(&*session, &[("sofa", "300", "500")]).await;
    for domain in ["eu.shop.example", "notshop.example"] {
        let token = world.record_token(domain).await;
        let seen = world.tools().overview(&token, ListStarts::default()).await.unwrap();
        let counts = (seen.sources.len(), seen.deals.len(), seen.products.len(), seen.coverage);
        assert_eq!(counts, (0, 0, 0, None), "{domain}");
    }
}

#[tokio::test]
async fn a_preview_gives_offers_and_reasons_within_its_limits() {
    let world = World::new().await;
    let tools = world.tools();
    let preview = async |body: &str| {
        tools.preview(body.into(), "shop.example/sale", [192, 0, 2, 1].into()).await
    };
    let card = |name| {
        format!(
            "<li><img src='/{name}.jpg'><a href='/p/{name}'>Coffee {name}</a> <s>12,00 €</s> <b>8,00 €</b> <i>16,00 €/kg</i></li>"
        )
    };
    let page = format!("<html lang=it><ul>{}{}</ul></html>", card("Alba"), card("Bora"));
    let read = preview(&page).await.unwrap();
    let (offer, is_reduced) = &read.offers[0];
    assert_eq!((read.found, read.read_error, *is_reduced), (2, None, true));
    assert_eq!(offer.url.as_ref().unwrap().as_str(), "https://shop.example/p/Alba");
    let reasons = Vec::from_iter(read.amounts.iter().take(3).map(|it| (it.taken, it.why)));
    assert_eq!(
        reasons,
        [(Some("former_price"), "struck"), (Some("price"), "likeliest"), (None, "per_unit")]
    );

    let feed =
        preview("title,link,price,sale_price\nLamp,https://shop.example/lamp,40 EUR,30 EUR\n")
            .await;
    assert_eq!(feed.unwrap().offers[0].0.price, Some(30.into()));
    let long = preview(&(page + &" ".repeat(LIMITS.body_bytes))).await.unwrap();
    assert_eq!((long.found, long.read_error), (2, Some(ReadOutcome::Cut)));
    assert_eq!(
        preview("").await.err(),
        Some(Problem::in_field("content", InquiryFieldError::NoContent))
    );
    let mut refusal = None;
    for _ in 0..2 * PREVIEWS_A_MINUTE {
        refusal = preview("Hello").await.err();
    }
    assert_eq!(refusal, Some(Problem::TooFast));
    let token = world.record_token("shop.example").await;
    assert_eq!(tools.record(&token, None).await.unwrap().requests, []);
    assert!(tools.overview(&token, ListStarts::default()).await.unwrap().products.is_empty());
}

#[test]
fn every_reason_has_its_words() {
    for reason in extract::Reason::ALL {
        let id = format!("reason-{}", reason.code());
        assert_ne!(Translator(Language::En).get(&id), id);
    }
}

#[tokio::test]
async fn the_tester_and_the_crawler_agree_on_an_api_s_address() {
    for (own, rule, judged, is_read) in [
        ("/products.json", "/products.json$", "/products.json", false),
        ("/products.json", "/*limit=", "/products.json?limit=250", false),
        ("/products.json?limit=50", "/*limit=50$", "/products.json?limit=50", false),
        ("/products.json", "/cart", "/products.json?limit=250", true),
    ] {
        let world = World::new().await;
        let (session, address) = (world.moderator().await, format!("http://shop.example{own}"));
        let file = format!("User-agent: *\nDisallow: {rule}");
        let (tools, tested) = (world.tools(), parse_tested_address(&address).unwrap());
        let verdict = tools.test_robots(file.clone(), tested, [192, 0, 2, 1].into()).await.unwrap();
        assert_eq!((verdict.would_read, &*verdict.path), (is_read, judged), "{rule}");

        world.shop.serve("shop.example/robots.txt", Reply::text(file));
        session.act(&submit(StaffAction::AddSource, &[(FormField::Url, &address)])).await.unwrap();
        let by_hand = world.crawler.read_by_hand(&Staff::at_command_line(), 1).await.unwrap();
        assert_eq!(by_hand.robots.unwrap().allowed, is_read, "{rule}");
        session.act(&press(StaffAction::ApproveSource, &[1], &[])).await.unwrap();
        world.clock.advance(HOUR);
        world.crawler.tick().await.unwrap();
        let sent = tools.record(&world.record_token("shop.example").await, None).await.unwrap();
        let pages = sent.requests.iter().filter(|it| it.url.contains("products.json")).count();
        assert_eq!(pages, if is_read { 2 } else { 0 }, "{rule}");
    }
}
