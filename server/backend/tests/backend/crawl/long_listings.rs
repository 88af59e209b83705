//! Listings that take more than one read, and shops' APIs.

use model::crawl::Doubt;

use super::*;

fn serve_pages(world: &World, last: u32) {
    for page in 1..=last {
        let next = (page < last).then(|| format!("/{}", page + 1));
        let reply = sale(&[&format!("lamp-{page}")], next.as_deref());
        world.shop.serve(&format!("shop.example/{page}"), reply);
    }
}

#[tokio::test]
async fn a_read_ends_after_a_hundred_listing_pages_and_the_next_goes_on_there() {
    let world = World::new().await;
    serve_pages(&world, 103);
    let source = world.source("shop.example/1").await;
    let read = async || {
        let before = world.shop.asked().len();
        world.tick_after(HOUR).await;
        let (asked, read) = (world.shop.asked().split_off(before), world.last_read(source).await);
        let pages: Vec<_> =
            asked.iter().filter(|it| *it != ROBOTS && !it.contains("/p/")).collect();
        let range =
            format!("{} to {}", pages[0], pages[pages.len() - 1]).replace("shop.example/", "");
        (range, read.outcome.unwrap(), read.offers, read.doubts, world.deals().await.len())
    };
    use ReadOutcome::{Complete, OverBudget};
    assert_eq!(
        read().await,
        ("1 to 100".into(), OverBudget, 100, vec![Doubt::PassUnfinished], 100)
    );
    assert_eq!(read().await, ("101 to 103".into(), Complete, 103, vec![], 103));

    serve_pages(&world, 102);
    assert_eq!(read().await, ("1 to 100".into(), OverBudget, 100, vec![], 103));
    assert_eq!(read().await, ("101 to 102".into(), Complete, 102, vec![], 103));
    assert_eq!(read().await.4, 103, "half a pass proves nothing");
    assert_eq!(read().await.4, 102);
}

#[tokio::test]
async fn a_listing_of_exactly_a_hundred_pages_is_one_read() {
    let world = World::new().await;
    serve_pages(&world, 100);
    assert_eq!(world.read("shop.example/1").await, ReadOutcome::Complete);
}

fn products(numbers: std::ops::Range<usize>, padding: usize) -> Reply {
    let product = |id: usize| {
        let variant = serde_json::json!({"id": id, "price": "10", "compare_at_price": "20", "available": true});
        serde_json::json!({"id": id, "title": format!("Shirt {id}"), "handle": format!("shirt-{id}"),
            "body_html": " ".repeat(padding), "variants": [variant]})
    };
    let products = serde_json::json!({"products": Vec::from_iter(numbers.map(product))});
    Reply::text(products.to_string()).header("content-type", "application/json")
}

#[tokio::test]
async fn an_api_is_asked_for_the_largest_pages_that_fit() {
    for padding in [0, 9_000] {
        let world = World::new().await;
        for limit in [250, 125, 50] {
            let address = format!("shop.example/products.json?limit={limit}");
            world.shop.serve(&address, products(0..limit, padding));
            for page in 1..=260 / limit + 2 {
                let numbers = ((page - 1) * limit).min(260)..(page * limit).min(260);
                world.shop.serve(&format!("{address}&page={page}"), products(numbers, padding));
            }
        }
        assert_eq!(world.read("shop.example/products.json").await, ReadOutcome::Complete);
        assert_eq!(world.deals().await.len(), 260, "{:?}", world.shop.asked());
    }
}
