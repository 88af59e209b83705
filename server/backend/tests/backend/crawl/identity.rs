//! One product stays one product, and two stay two.

use super::{cards::*, *};

const KITCHEN: &str = "shop.example/kitchen";

fn ids(deals: &[Deal]) -> Vec<(String, i64)> {
    let mut ids: Vec<_> = deals.iter().map(|deal| (deal.title.clone(), deal.id)).collect();
    ids.sort();
    ids
}

#[tokio::test]
async fn a_parameter_that_changes_at_each_read_makes_no_new_deal_and_is_not_published() {
    for tail in [";jsessionid=", "?PHPSESSID=", "?colour=red&xq=", ";visit="] {
        let world = World::new().await;
        world.source(SALE).await;
        let mut seen = Vec::new();
        for (day, mut names) in [["Kettle", "Lamp", "Rug"]; 3].into_iter().enumerate() {
            names.rotate_left(day);
            let link = |name| card(&format!("/p/{name}{tail}z{day}q"), name, "45", "60");
            world.read_after(DAY, page(&names.map(link), None)).await;
            seen.push(ids(&world.deals().await));
        }
        assert_eq!((seen[0].len(), &seen[1], &seen[2]), (3, &seen[0], &seen[0]), "{tail}");
        for deal in world.deals().await {
            assert!(!deal.url.ends_with('q'), "{}", deal.url);
            assert_eq!(deal.url.contains("colour=red"), tail.contains("colour"));
        }
    }
}

#[tokio::test]
async fn two_sources_that_link_through_their_own_collections_give_one_deal() {
    for (sale, kitchen) in [
        ("/collections/sale/products/NAME", "/collections/kitchen/products/NAME"),
        ("/sale/NAME.html", "/home/kitchen/NAME.html"),
        ("/p/NAME?from=sale", "/p/NAME?from=kitchen"),
    ] {
        let world = World::new().await;
        for (source, link) in [(SALE, sale), (KITCHEN, kitchen)] {
            let cards = ["kettle", "toaster"]
                .map(|name| pictured(&link.replace("NAME", name), name, "45", "60"));
            world.shop.serve(source, page(&cards, None));
            world.source(source).await;
        }
        world.tick().await;
        assert_eq!(world.titles().await, ["kettle", "toaster"], "{sale}");
    }
}

#[tokio::test]
async fn a_product_keeps_its_deal_and_history_while_its_sizes_are_reduced_and_sell_out() {
    let world = World::new().await;
    world.source(SALE).await;
    for _ in 0..5 {
        world
            .read_after(
                10 * DAY,
                shopify(&[(1, "30", "", true), (2, "50", "", true), (3, "50", "", true)]),
            )
            .await;
    }
    world
        .read_after(
            DAY,
            shopify(&[(1, "30", "", true), (2, "35", "50", true), (3, "40", "50", true)]),
        )
        .await;
    let first = world.only_deal().await;
    assert_eq!(told(&first), "35.00 real 50.00", "the small size's price is not held against it");

    world
        .read_after(
            DAY,
            shopify(&[(1, "30", "", true), (2, "35", "50", false), (3, "40", "50", true)]),
        )
        .await;
    let second = world.only_deal().await;
    assert_eq!((second.id, told(&second).as_str()), (first.id, "40.00 real 50.00"));
    assert_eq!(world.history(first.id).await, "0-41 50.00, 41-42 40.00");
}

#[tokio::test]
async fn a_cheaper_size_that_is_added_is_no_fall() {
    let world = World::new().await;
    world.source(SALE).await;
    for _ in 0..3 {
        world.read_after(10 * DAY, shopify(&[(2, "50", "", true), (3, "50", "", true)])).await;
    }
    world
        .read_after(DAY, shopify(&[(1, "30", "", true), (2, "50", "", true), (3, "50", "", true)]))
        .await;
    assert_eq!(world.deals().await, []);
}

#[tokio::test]
async fn a_feed_s_sizes_under_one_group_id_are_one_deal_with_the_shop_s_codes() {
    let world = World::new().await;
    let size = |size| {
        format!(
            "<g:id>s{size}</g:id><g:item_group_id>g7</g:item_group_id><title>Boot, size {size}</title>
             <link>http://shop.example/boot-{size}</link><g:price>90 EUR</g:price>
             <g:sale_price>60 EUR</g:sale_price><g:brand>Alto</g:brand><g:mpn>B-1</g:mpn>
             <g:condition>refurbished</g:condition><g:product_type>Shoes</g:product_type>"
        )
    };
    world.source(SALE).await;
    world.read_after(DAY, feed(&Vec::from_iter((38..46).map(size)))).await;
    let deal = world.only_deal().await;
    let product = serde_json::to_value(&deal.product).unwrap();
    let fields =
        ["brand", "mpn", "group_id", "condition", "shop_category"].map(|name| &product[name]);
    assert_eq!(fields, ["Alto", "B-1", "g7", "refurbished", "Shoes"]);

    world.read_after(DAY, feed(&Vec::from_iter((40..46).map(size)))).await;
    assert_eq!(world.only_deal().await.id, deal.id);
}

#[tokio::test]
async fn the_better_of_two_offers_stands_and_a_second_read_changes_nothing() {
    let better = [card("/p/sofa", "Sofa", "300", "600"), card("/p/lamp", "Lamp", "30", "40")];
    let worse = [card("/p/sofa", "Sofa", "300", ""), card("/p/lamp", "Lamp", "35", "40")];
    for (first, second) in [(&better, &worse), (&worse, &better)] {
        for is_a_source in [false, true] {
            let world = World::new().await;
            world.shop.serve(SALE, page(first, (!is_a_source).then_some("/kitchen")));
            world.shop.serve(KITCHEN, page(second, None));
            world.source(SALE).await;
            if is_a_source {
                world.source(KITCHEN).await;
            }
            world.tick().await;
            let stored = world.rows(&["deals", "prices"]).await;
            let mut shown: Vec<_> = world.deals().await.iter().map(told).collect();
            shown.sort();
            assert_eq!(shown, ["30.00 unknown", "300.00 unknown"]);
            world.tick_after(DAY).await;
            assert_eq!(world.rows(&["deals", "prices"]).await, stored);
            assert_eq!(stored[1].len(), 2, "one price each");
        }
    }
}

#[tokio::test]
async fn a_change_on_one_source_outdates_what_a_slower_one_said_alike() {
    let world = World::new().await;
    let reduced = page(&[card("/p/kettle", "Kettle", "45", "60"), other()], None);
    world.shop.serve(KITCHEN, reduced.clone());
    world.approved(&SourceDraft { schedule: "0 0 1 * *".to_owned(), ..hourly(KITCHEN) }).await;
    world.source(SALE).await;
    world.read_after(HOUR, reduced).await;
    world.read_after(DAY, page(&[card("/p/kettle", "Kettle", "60", ""), other()], None)).await;
    assert_eq!(world.deals().await, []);
}

#[tokio::test]
async fn products_that_only_look_alike_stay_apart() {
    for (one, two) in [
        (card("/item.php?id=1", "Mug", "5", "9"), card("/item.php?id=2", "Mug", "5", "9")),
        (pictured("/item.php?id=1", "Mug", "5", "9"), pictured("/item.php?id=2", "Mug", "6", "9")),
        (card("/men/shirt", "Shirt", "5", "9"), card("/women/shirt", "Shirt", "5", "9")),
        (pictured("/p/paint-1", "Paint", "5", "9"), pictured("/p/paint-5", "Paint", "20", "30")),
        (coded("/p/1", "Red kettle", "5", "X1"), coded("/p/2", "Blue kettle", "5", "X1")),
        (coded("/p/1", "Mug", "5", "A1"), coded("/p/2", "Mug", "5", "A2")),
    ] {
        let world = World::new().await;
        world.source(SALE).await;
        world.read_after(DAY, page(&[one.clone(), other()], None)).await;
        // The second takes the first one's place, and pushes it to the next page.
        world.shop.serve("shop.example/2", page(&[one.clone(), other()], None));
        world.read_after(DAY, page(&[two.clone(), other()], Some("/2"))).await;
        assert_eq!(world.deals().await.len(), 2, "{one}");
        world.read_after(DAY, page(&[one.clone(), two, other()], None)).await;
        assert_eq!(world.deals().await.len(), 2, "{one}");
    }
}

#[tokio::test]
async fn a_renamed_address_keeps_its_deal_and_history() {
    for (old, new) in [
        (coded("/p/1", "Kettle", "5", "K1"), coded("/p/2", "Steel kettle", "5", "K1")),
        (coded("/p/1", "Kettle", "5", "K1"), coded("/p/2", "Bollitore", "5", "K1")),
        (pictured("/p/1", "Kettle", "5", "9"), pictured("/p/2", "Kettle", "5", "9")),
        (card("/p/1", "Kettle", "5", "9"), card("/p/2", "Kettle", "5", "9")),
    ] {
        let world = World::new().await;
        world.source(SALE).await;
        world.read_after(DAY, page(&[old, other()], None)).await;
        let id = world.only_deal().await.id;
        world.read_after(DAY, page(&[new.clone(), other()], None)).await;
        let deal = world.only_deal().await;
        assert_eq!((deal.id, deal.url.as_str()), (id, "http://shop.example/p/2"), "{new}");
        assert_eq!(world.history(id).await, "0-1 5.00");
        assert_eq!(world.rows(&["deals"]).await[0].len(), 1, "no other was published meanwhile");
    }
}

#[tokio::test]
async fn an_address_that_passes_to_another_product_does_not_pass_on_its_history() {
    let world = World::new().await;
    world.source(SALE).await;
    for (title, price) in [("Kettle", "20"), ("Oak table", "300")] {
        world
            .read_after(DAY, page(&[pictured("/today", title, price, "400"), other()], None))
            .await;
    }
    let table = world.deals().await.remove(0);
    assert_eq!((table.title.as_str(), told(&table).as_str()), ("Oak table", "300.00 unknown"));
}
