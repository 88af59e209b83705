//! Next pages, detail pages, their budgets, and conditional requests.

use model::selectors::SelectorField;

use super::*;

/// A source whose listing names products by their addresses, and gives a price only for the lamp.
async fn price_less_listing(world: &World, addresses: &[&str]) -> i64 {
    let card = |url: &&str| {
        let price = if *url == "/p/lamp" { "<s>€20</s> <b>€10</b>" } else { "" };
        format!(r#"<li><a href="{url}">{}</a> {price}</li>"#, url.rsplit('/').next().unwrap())
    };
    let cards: String = addresses.iter().map(card).collect();
    world.shop.serve(SALE, Reply::html(format!("<ul>{cards}</ul>")).header("etag", "1"));
    let selectors = [(SelectorField::Item, "li"), (SelectorField::Title, "a")];
    let selectors = selectors.map(|(field, css)| (field, css.to_owned())).into();
    world.approved(&SourceDraft { selectors, ..hourly(SALE) }).await
}

fn own_page(name: &str, price: &str) -> Reply {
    Reply::html(listing(&[(name, price, "20")], None))
}

#[tokio::test]
async fn next_pages_are_followed_once_each_and_nothing_else_is() {
    let world = World::new().await;
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")));
    world.shop.serve("shop.example/2", sale(&["chair"], Some("/sale#top")));
    assert_eq!(world.read(SALE).await, ReadOutcome::Complete);
    assert_eq!(world.shop.asked(), [ROBOTS, SALE, "shop.example/2"]);
    assert_eq!(world.titles().await, ["chair", "lamp"]);
}

#[tokio::test]
async fn a_detail_page_is_read_only_for_a_missing_field_in_the_domain_and_if_robots_txt_allows() {
    let world = World::new().await;
    world.shop.serve(ROBOTS, Reply::text("User-agent: *\nDisallow: /p/desk"));
    world.shop.serve("shop.example/p/chair", own_page("chair", "15"));
    let products = ["/p/lamp", "//other.example/p/sofa", "/p/desk", "/p/chair"];
    let source = price_less_listing(&world, &products).await;
    world.tick().await;
    assert_eq!(world.shop.asked(), [ROBOTS, SALE, "shop.example/p/chair"]);
    assert_eq!(world.titles().await, ["chair", "lamp"]);
    assert_eq!(world.outcome(source).await, ReadOutcome::Complete);
}

#[tokio::test]
async fn detail_pages_beyond_thirty_come_first_in_the_next_read() {
    let world = World::new().await;
    let paths: Vec<String> = (0..35).map(|number| format!("/p/lamp-{number}")).collect();
    for path in &paths {
        world.shop.serve(&format!("shop.example{path}"), own_page(&path[3..], "10"));
    }
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    let source = price_less_listing(&world, &paths).await;
    world.tick().await;
    assert_eq!(world.outcome(source).await, ReadOutcome::OverBudget);
    assert_eq!((world.shop.log().len(), world.deals().await.len()), (32, 30));
    world.tick_after(HOUR).await;
    assert_eq!((world.shop.log().len(), world.deals().await.len()), (63, 35));
}

#[tokio::test]
async fn a_later_page_that_is_gone_fails_one_read_and_then_counts_as_the_listing_s_end() {
    let world = World::new().await;
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")));
    world.shop.serve_in_turn("shop.example/2", [sale(&["chair"], None), Reply::status(404)]);
    world.read(SALE).await;
    for listed in [&["chair", "lamp"][..], &["chair", "lamp"], &["lamp"]] {
        world.tick_after(HOUR).await;
        assert_eq!(world.titles().await, listed);
    }
}

#[tokio::test]
async fn unchanged_pages_cost_a_304_each_and_keep_their_deals() {
    let world = World::new().await;
    let date = "Sun, 03 Jan 2027 08:00:00 GMT";
    world.shop.serve(SALE, sale(&["lamp"], Some("/2")).header("etag", "W/\"1\""));
    world.shop.serve("shop.example/2", sale(&["chair"], None).header("last-modified", date));
    let source = world.source(SALE).await;
    world.tick().await;
    world.tick_after(6 * DAY).await;

    let log = world.shop.log();
    assert_eq!(log[4].header("if-none-match"), Some("W/\"1\""));
    assert_eq!(log[5].header("if-modified-since"), Some(date));
    assert_eq!(world.outcome(source).await, ReadOutcome::Complete);
    world.clock.advance(13 * 24 * HOUR);
    assert_eq!(world.titles().await, ["chair", "lamp"]);
}

#[tokio::test]
async fn a_price_from_a_detail_page_is_read_again_though_the_listing_is_unchanged() {
    let world = World::new().await;
    let prices = ["15", "9"].map(|price| own_page("chair", price));
    world.shop.serve_in_turn("shop.example/p/chair", prices);
    price_less_listing(&world, &["/p/chair"]).await;
    world.tick().await;
    world.tick_after(HOUR).await;
    assert_eq!(world.deals().await[0].price.to_string(), "9.00");
}

#[tokio::test]
async fn validators_go_only_to_the_address_that_gave_them() {
    let world = World::new().await;
    world.shop.serve(SALE, Reply::redirect("/winter"));
    world.shop.serve("shop.example/winter", lamp().header("etag", "\"1\""));
    world.read(SALE).await;
    world.tick_after(HOUR).await;
    let log = world.shop.log();
    let sent: Vec<_> = log[3..].iter().map(|arrival| arrival.header("if-none-match")).collect();
    assert_eq!(sent, [None, Some("\"1\"")]);
}

#[tokio::test]
async fn changed_selectors_send_no_validators() {
    let world = World::new().await;
    world.shop.serve(SALE, lamp().header("etag", "\"1\""));
    let source = world.source(SALE).await;
    world.tick().await;
    let selectors = [(SelectorField::NextPage, "a.more".to_owned())].into();
    world.edit(source, &SourceDraft { selectors, ..hourly(SALE) }).await;
    world.tick_after(HOUR).await;
    assert_eq!(world.shop.log()[2].header("if-none-match"), None);
}
