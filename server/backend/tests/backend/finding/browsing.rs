use backend::{
    audit::Staff,
    deals::{lift_takedown, take_down},
};
use contract::{
    browsing::{MOST_COUNTED, SHOPS_IN_MENU},
    deal::DealCursor,
};
use model::{category::Category, price_history::PriceVerdict};

use super::*;
use crate::domain;

#[tokio::test]
async fn shops_and_categories_are_listed_while_they_have_deals() {
    let seeded = SeededSite::new().await;
    seeded.stock("b.example", MOST_COUNTED + 1, "category = 'pets', country = 'IT'").await;
    seeded.stock("a.example", 2, "category = 'home', currency = 'GBP'").await;
    seeded.stock("c.example", 1, "").await;
    seeded.stock("ended.example", 1, "on_sale = false, category = 'kids'").await;

    let first = seeded.catalogue.shops(None, 2).await.unwrap();
    let counts = Vec::from_iter(first.shops.iter().map(|shop| (shop.name(), shop.deals)));
    assert_eq!(counts, [("a.example", 2), ("b.example", MOST_COUNTED)]);
    let second = seeded.catalogue.shops(Some(&domain(&first.next.unwrap())), 2).await.unwrap();
    assert_eq!((second.shops.len(), second.next), (1, None));

    let choices = seeded.catalogue.filter_choices(&Search::default()).await.unwrap();
    assert_eq!(choices.categories, [Category::Home, Category::Pets]);
    assert_eq!([choices.shops.len(), choices.countries.len(), choices.currencies.len()], [3, 1, 2]);
    for (country, categories) in
        [("IT", &[Category::Pets][..]), ("FR,unknown", &[Category::Home]), ("FR", &[])]
    {
        let choices =
            seeded.catalogue.filter_choices(&search(&format!("country={country}"))).await.unwrap();
        assert_eq!(choices.categories, categories, "{country}");
    }
    assert!(seeded.catalogue.categories().await.unwrap().contains(&(Category::Home, 2)));

    let deals = async |name| Some(seeded.catalogue.shop(&domain(name)).await.unwrap()?.shop.deals);
    assert_eq!(deals("www.b.example").await, Some(MOST_COUNTED + 1));
    assert_eq!((deals("ended.example").await, deals("other.example").await), (Some(0), None));
    let staff = Staff::at_command_line();
    take_down(&seeded.database, &staff, &domain("a.example"), seeded.clock.now()).await.unwrap();
    assert_eq!(deals("a.example").await, None);
    assert_eq!(
        seeded.catalogue.filter_choices(&Search::default()).await.unwrap().shops,
        ["b.example", "c.example"]
    );
}

#[tokio::test]
async fn the_menu_of_shops_has_all_of_them_or_none() {
    let seeded = SeededSite::new().await;
    let in_menu =
        async || seeded.catalogue.filter_choices(&Search::default()).await.unwrap().shops.len();
    for number in 0..SHOPS_IN_MENU {
        seeded.stock(&format!("shop{number}.example"), 1, "").await;
    }
    assert_eq!(in_menu().await, SHOPS_IN_MENU as usize);
    seeded.stock("one-more.example", 1, "").await;
    assert_eq!(in_menu().await, 0);
}

#[tokio::test]
async fn menus_offer_only_what_has_a_card_and_a_least_discount_shows_small_ones() {
    let seeded = SeededSite::new().await;
    let small = "computed_discount = 8000";
    seeded
        .stock(
            "a.example",
            1,
            &format!("category = 'pets', country = 'FR', currency = 'CHF', {small}"),
        )
        .await;
    seeded.stock("b.example", 1, "category = 'home', country = 'IT'").await;
    seeded.stock("c.example", 1, "category = 'kids', country = 'ES'").await;
    let page = async |query: &str| {
        let (search, _) = Search::parse_page(query, Language::En).unwrap();
        let cards = seeded.catalogue.browse(&search, None).await.unwrap().deals.len();
        let menus = seeded.catalogue.filter_choices(&search).await.unwrap();
        let countries = menus.countries.iter().map(ToString::to_string);
        let categories = menus.categories.iter().map(|category| category.code().into());
        let currencies = menus.currencies.iter().map(ToString::to_string);
        (cards, Vec::from_iter(countries.chain(categories).chain(currencies)).join(" "))
    };
    for (query, cards, menus) in [
        ("", 2, "ES IT home kids EUR"),
        ("category=home", 1, "IT home kids EUR"),
        ("country=ES", 1, "ES IT kids EUR"),
        ("min_discount=5", 3, "ES FR IT home kids pets CHF EUR"),
        ("min_discount=0&sort=price", 3, "ES FR IT home kids pets CHF EUR"),
        ("min_discount=9", 2, "ES IT home kids EUR"),
    ] {
        assert_eq!(page(query).await, (cards, menus.to_owned()), "{query}");
    }
}

#[tokio::test]
async fn a_shop_s_verdicts_are_counted_once_ten_deals_have_one() {
    let seeded = SeededSite::new().await;
    let verdicts =
        async || seeded.catalogue.shop(&domain("a.example")).await.unwrap().unwrap().verdicts;
    seeded.stock("a.example", 30, "").await;
    seeded.stock("a.example", 9, "verdict = 'usual_price'").await;
    assert_eq!(verdicts().await, None);
    seeded.stock("a.example", 1, "verdict = 'no_saving'").await;
    let counts = PriceVerdict::ALL.iter().copied().zip([0, 1, 9, 30]);
    assert_eq!(verdicts().await, Some(counts.collect()));
}

#[tokio::test]
async fn changes_tell_of_deals_that_come_go_and_come_back() {
    let seeded = SeededSite::new().await;
    let changes_since = async |time: jiff::Timestamp| {
        let (mut told, rank) = (Vec::new(), time.as_microsecond());
        let mut after = Some(DealCursor { rank, id: 0, state: Vec::new() });
        while let Some(place) = after {
            let page = seeded.catalogue.changes(place, 2).await.unwrap();
            told.extend(page.deals.iter().map(|change| (change.id, change.listed.is_some())));
            after = page.next;
        }
        told
    };
    let (staff, shop, began) = (Staff::at_command_line(), domain("a.example"), seeded.clock.now());
    seeded.stock("a.example", 1, "").await;
    seeded.stock("b.example", 3, "").await;
    assert_eq!(changes_since(began).await, [1, 2, 3, 4].map(|id| (id, true)));

    seeded.clock.advance(DAY);
    assert_eq!(changes_since(seeded.clock.now()).await, []);
    take_down(&seeded.database, &staff, &shop, seeded.clock.now()).await.unwrap();
    assert_eq!(changes_since(seeded.clock.now()).await, [(1, false)]);
    seeded.clock.advance(DAY);
    lift_takedown(&seeded.database, &staff, &shop, seeded.clock.now()).await.unwrap();
    assert_eq!(changes_since(seeded.clock.now()).await, [(1, true)]);
}
