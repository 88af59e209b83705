//! A shop's country and currency, and a source's category.

use model::{category::Category, crawl::Doubt};

use super::{cards::*, *};

const API: &str = "shop.example/products.json";

fn serve_shirt(world: &World, price: &str) {
    let shirt = shopify(&[(1, price, "90", true)]).header("etag", price);
    world.shop.serve(&format!("{API}?limit=250"), shirt);
}

fn some(text: &str) -> Option<String> {
    Some(text.to_owned())
}

async fn country_and_currency(world: &World) -> String {
    let deal = world.deals().await.into_iter().find(|deal| deal.title == "Shirt").unwrap();
    let known = [deal.country.map(String::from), deal.currency.map(String::from)];
    known.map(|known| known.unwrap_or("?".into())).join(" ")
}

#[tokio::test]
async fn a_currency_comes_from_the_source_s_language_its_country_or_its_shop() {
    let swiss = SourceDraft { country: some("ch"), ..hourly("shop.example/other") };
    for (draft, other, known) in [
        (SourceDraft { language: some("it-IT"), ..hourly(API) }, None, "IT EUR"),
        (SourceDraft { country: some("uk"), ..hourly(API) }, None, "GB GBP"),
        (hourly(API), Some(swiss.clone()), "CH CHF"),
        (SourceDraft { language: some("fr-FR"), ..hourly(API) }, Some(swiss), "FR EUR"),
        (hourly(API), None, "? ?"),
    ] {
        let world = World::new().await;
        serve_shirt(&world, "45");
        world.approved(&draft).await;
        if let Some(other) = other {
            world.add(&other).await;
        }
        world.tick().await;
        assert_eq!(country_and_currency(&world).await, known);
    }
}

#[tokio::test]
async fn setting_a_currency_corrects_the_deals_and_history_that_are_stored() {
    let world = World::new().await;
    let source = world.source(API).await;
    for price in ["50", "45"] {
        serve_shirt(&world, price);
        world.tick_after(DAY).await;
    }
    assert_eq!(world.last_read(source).await.doubts, [Doubt::NoCurrency]);
    let (deal, asked) = (world.only_deal().await.id, world.shop.asked());

    for currency in ["usd", "CAD"] {
        let settings = SourceDraft { country: some("CA"), currency: some(currency), ..hourly(API) };
        world.edit(source, &settings).await;
        assert_eq!(country_and_currency(&world).await, format!("CA {}", currency.to_uppercase()));
        assert_eq!(world.history(deal).await, "0-1 50.00, 1-1 45.00");
    }
    assert_eq!(world.shop.asked(), asked);
    world.tick_after(DAY).await;
    assert_eq!(world.history(deal).await, "0-1 50.00, 1-2 45.00");
    assert_eq!(world.last_read(source).await.doubts, []);
}

#[tokio::test]
async fn a_source_s_category_counts_only_where_the_page_tells_none() {
    let world = World::new().await;
    let cards = [card("/p/a", "Zq 7", "4", "9"), card("/p/b", "Washing machine", "4", "9")];
    world.shop.serve(SALE, page(&cards, None));
    let source = world.approved(&SourceDraft { category: some("Pets"), ..hourly(SALE) }).await;
    world.tick().await;
    let categories = async || {
        let mut deals = world.deals().await;
        deals.sort_by_key(|deal| deal.url.clone());
        Vec::from_iter(deals.into_iter().map(|deal| deal.category))
    };
    assert_eq!(categories().await, [Some(Category::Pets), Some(Category::Appliances)]);
    world.edit(source, &hourly(SALE)).await;
    assert_eq!(categories().await, [None, Some(Category::Appliances)]);
}
