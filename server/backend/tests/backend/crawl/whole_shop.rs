//! An HTML shop with real prices, added by its home page alone and read daily for six weeks. Each
//! day its deals are held against the verdicts that follow from all its prices.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    html_shop::*,
    oracle::{Day, cents},
    real_prices::{Score, rows_of},
    *,
};

const DAYS: usize = 43;
/// Recognition is counted over the last week, and false verdicts over all.
const LAST_DAYS: usize = 7;

/// Each product's price on each day on which its grocer was read.
fn histories() -> Vec<Vec<Option<Price>>> {
    let mut days = BTreeMap::<String, BTreeSet<_>>::new();
    let mut products = BTreeMap::<_, BTreeMap<_, _>>::new();
    for row in rows_of("grocers") {
        let amount = |text: &str| u32::try_from(cents(text.parse().unwrap())).unwrap();
        let now = amount(&row.price);
        let former = row.previous_price.as_deref().map(amount).filter(|former| *former > now);
        days.entry(row.shop.clone()).or_default().insert(row.day);
        let price = Price { now, former, is_sold_out: row.in_stock == 0 };
        products.entry((row.shop, row.id)).or_default().insert(row.day, price);
    }
    let history = |((shop, _), prices): ((String, _), BTreeMap<_, Price>)| {
        Vec::from_iter(days[&shop].iter().map(|day| prices.get(day).copied()))
    };
    products.into_iter().map(history).filter(|history| history.len() >= DAYS).collect()
}

#[tokio::test]
#[ignore = "reads the public price histories"]
async fn a_shop_read_from_its_home_page_has_its_real_reductions_recognised_in_six_weeks() {
    let size = std::env::var("DEALSFORME_TEST_PRODUCTS").map_or(120, |it| it.parse().unwrap());
    let histories = histories();
    // There are fewer histories than products, so each is used from several starting days.
    let prices_of = |product: usize| {
        let history = &histories[product * 7 % histories.len()];
        &history[product * 5 % (history.len() - DAYS + 1)..]
    };
    let world = World::new().await;
    let shop = HtmlShop::default().serve(&world, "shop.example");
    let source = world.approved(&catalogue(HOME)).await;
    let (mut told, mut scores) = (vec![Vec::new(); size], [Score::default(), Score::default()]);
    for day in 0..DAYS {
        let prices = Vec::from_iter((0..size).map(|product| prices_of(product)[day]));
        shop.lock().unwrap().prices.clone_from(&prices);
        assert!(world.next_day().await.len() <= 300);
        let deals = all_deals(&world).await;
        for (product, (days, price)) in told.iter_mut().zip(prices).enumerate() {
            days.push(match price {
                None => Day::Missing,
                Some(Price { is_sold_out: true, .. }) => Day::SoldOut,
                Some(Price { now, former, .. }) => {
                    Day::Offered { price: now.into(), is_announced: former.is_some() }
                }
            });
            let deal = deals.get(&format!("http://shop.example/p/article-{product}"));
            scores[usize::from(day >= DAYS - LAST_DAYS)].add(days, deal);
        }
    }
    let ([early, late], read) = (scores, world.last_read(source).await);
    println!("first weeks: {early:?}\nlast week: {late:?}\n{read:?}");
    assert!(late.real >= 20 && late.real_found * 100 >= late.real * 95, "{late:?}");
    assert_eq!((early.false_or_unfair, late.false_or_unfair), (0, 0));
    assert_eq!(late.over, late.gone, "only a product that is gone keeps its deal for a pass");
}

/// By address.
async fn all_deals(world: &World) -> HashMap<String, Deal> {
    let (mut deals, mut after) = (HashMap::new(), None);
    loop {
        let page =
            backend::deals::published(&world.database, after, 500, world.now()).await.unwrap();
        deals.extend(page.deals.into_iter().map(|deal| (deal.url.clone(), deal)));
        after = page.next;
        if after.is_none() {
            return deals;
        }
    }
}
