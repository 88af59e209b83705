//! What a missing product proves, and what it does not.

use super::{cards::*, *};

const SECOND: &str = "shop.example/sale?page=2";

fn cards(names: &str) -> Vec<String> {
    names
        .chars()
        .map(|name| card(&format!("/p/{name}"), &format!("Lamp {name}"), "45", "60"))
        .collect()
}

async fn listed(world: &World) -> String {
    world.titles().await.iter().map(|title| &title[5..]).collect()
}

async fn two_pages() -> (World, i64) {
    let world = World::new().await;
    let source = world.source(SALE).await;
    world.shop.serve(SECOND, page(&cards("def"), None));
    world.read_after(DAY, page(&cards("abc"), Some("?page=2"))).await;
    (world, source)
}

#[tokio::test]
async fn a_product_that_slips_between_two_pages_stays_and_one_that_two_passes_lack_ends() {
    let (world, _) = two_pages().await;
    let slipped = world.deals().await.into_iter().find(|deal| deal.title == "Lamp d").unwrap();
    world.shop.serve(SECOND, page(&cards("efg"), None));
    world.tick_after(DAY).await;
    assert_eq!(listed(&world).await, "abcdefg");
    world.read_after(DAY, page(&cards("bcd"), Some("?page=2"))).await;
    assert_eq!(listed(&world).await, "abcdefg");
    world.tick_after(DAY).await;
    assert_eq!(listed(&world).await, "bcdefg");
    assert_eq!(world.history(slipped.id).await, "0-0 45.00, 2-3 45.00", "missing is a gap");
}

#[tokio::test]
async fn a_body_that_stops_in_the_fourth_of_eight_cards_ends_nothing() {
    let world = World::new().await;
    let (source, whole) = (world.source(SALE).await, html(&cards("abcdefgh"), None));
    world.read_after(DAY, Reply::html(whole.clone())).await;
    let fourth = whole.find("Lamp d").unwrap();
    for stop in [0, 20, 38, 39, 40, 41] {
        let stop = whole.floor_char_boundary(fourth + stop);
        world.read_after(DAY, Reply::html(&whole[..stop]).header("etag", "1")).await;
        assert_eq!(world.outcome(source).await, ReadOutcome::BrokenOff);
        assert_eq!(Vec::from_iter(world.deals().await.iter().map(told)), ["45.00 unknown"; 8]);
    }
    assert!(world.shop.log().iter().all(|arrival| arrival.header("if-none-match").is_none()));
}

#[tokio::test]
async fn a_page_that_says_not_found_with_status_200_fails_the_read() {
    let (world, source) = two_pages().await;
    let not_found = html(&cards("xyz"), None).replace("Sale", "Page not found");
    world
        .shop
        .serve(SECOND, Reply::html(not_found.replace("<main>", "<main><h1>Page not found</h1>")));
    for _ in 0..4 {
        world.tick_after(DAY).await;
        assert_eq!(world.outcome(source).await, ReadOutcome::NotFound);
        assert_eq!(listed(&world).await, "abcdef");
    }
}

#[tokio::test]
async fn a_page_that_brings_nothing_new_ends_a_whole_pass() {
    let world = World::new().await;
    let source = world.source(SALE).await;
    // The fourth page is that of the missing deal.
    for (first, pages, left) in [("abc", 3, "abcdef"), ("ab", 4, "abcdef"), ("ab", 4, "abdef")] {
        for number in 2..9 {
            let names = if number == 2 { "def" } else { first };
            let reply = page(&cards(names), Some(&format!("?page={}", number + 1)));
            world.shop.serve(&format!("{SALE}?page={number}"), reply);
        }
        world.read_after(DAY, page(&cards(first), Some("?page=2"))).await;
        let read = world.last_read(source).await;
        assert_eq!((read.outcome, read.pages), (Some(ReadOutcome::Complete), pages));
        assert_eq!(listed(&world).await, left);
    }
}

#[tokio::test]
async fn a_product_that_moves_to_an_earlier_page_and_is_no_longer_reduced_ends_at_once() {
    let (world, _) = two_pages().await;
    world.shop.serve(SECOND, Reply::status(500));
    let moved = [cards("abc"), vec![card("/p/d", "Lamp d", "60", "")]].concat();
    world.read_after(DAY, page(&moved, Some("?page=2"))).await;
    assert_eq!(listed(&world).await, "abcef");
}
