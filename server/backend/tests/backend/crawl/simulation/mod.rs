//! 120 days of one shop, held against its own truth after every read.

mod shop;

use std::collections::{BTreeMap, HashMap, HashSet};

use contract::price_history::PriceVerdict;
use shop::{LivingShop, Product, Size};

use super::*;

const DAYS: i64 = 120;
const PER_PAGE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Weather {
    Fine,
    /// Past the last page the first comes again.
    GoesRound,
    /// The second page's first product is on neither page.
    Slip,
    Outage,
    CutPage,
    NotFound,
}

/// What the shop has shown us of one product.
#[derive(Default)]
struct Shown {
    /// By day.
    sizes: BTreeMap<i64, Vec<Size>>,
    /// Whole passes since.
    lacked: u32,
    /// The last day on which a whole pass lacked it.
    last_lacked: Option<i64>,
    deal: Option<i64>,
}

struct Simulation {
    world: World,
    shop: LivingShop,
    day: i64,
    session: u32,
    shown: HashMap<usize, Shown>,
    verdicts: HashSet<PriceVerdict>,
}

#[tokio::test]
async fn the_catalogue_stays_true_to_a_shop_that_lives_for_120_days() {
    // More of them: DEALSFORME_TEST_SEEDS=50
    let seeds = std::env::var("DEALSFORME_TEST_SEEDS").map_or(2, |count| count.parse().unwrap());
    for seeds in Vec::from_iter(0..seeds).chunks(2) {
        futures::future::join_all(seeds.iter().map(|seed| simulate(*seed))).await;
    }
}

async fn simulate(seed: u64) {
    let (world, shop) = (World::new().await, LivingShop::new(seed, 20));
    let source = world.source("shop.example/1").await;
    let (shown, verdicts) = Default::default();
    let mut simulation = Simulation { world, shop, day: 0, session: 0, shown, verdicts };
    let mut yesterday = Weather::Fine;
    for day in 0..DAYS {
        use Weather::*;
        let weather = match simulation.shop.random.u32(..24) {
            _ if day < 3 => Fine,
            0..3 => GoesRound,
            3 => Slip,
            4 | 5 => Outage,
            6 | 7 => CutPage,
            8 => NotFound,
            9..20 if yesterday == Outage && day % 4 > 0 => Outage,
            _ => Fine,
        };
        (simulation.day, yesterday) = (day, weather);
        simulation.live(weather).await;
        let context = format!("seed {seed}, day {day}, {weather:?}");
        let is_complete = simulation.world.outcome(source).await == ReadOutcome::Complete;
        assert_eq!(is_complete, matches!(weather, Fine | GoesRound | Slip), "{context}");
        simulation.check(&context).await;
    }
    assert_eq!(simulation.verdicts.len(), PriceVerdict::ALL.len(), "seed {seed} tried too little");
}

impl Simulation {
    async fn live(&mut self, weather: Weather) {
        self.shop.next_day();
        if weather == Weather::Fine && self.day % 7 == 6 {
            let listing = self.shop.listing();
            self.shop.rename_a_pictured_product(|number| listing.contains(&number));
        }
        // On the days between, pages can be as they were.
        self.session += u32::from(self.day < 2 || self.day % 3 == 0);
        let served = self.serve(weather);
        self.world.tick_after(if self.day == 0 { Duration::ZERO } else { DAY }).await;

        if matches!(weather, Weather::Fine | Weather::GoesRound | Weather::Slip) {
            for (_, shown) in self.shown.iter_mut().filter(|(number, _)| !served.contains(number)) {
                (shown.lacked, shown.last_lacked) = (shown.lacked + 1, Some(self.day));
            }
        }
        for number in served {
            let shown = self.shown.entry(number).or_default();
            shown.sizes.insert(self.day, self.shop.products[number].sizes.clone());
            shown.lacked = 0;
        }
    }

    /// Returns the products that a read will get whole.
    fn serve(&mut self, weather: Weather) -> Vec<usize> {
        let mut listing = self.shop.listing();
        if weather == Weather::Slip
            && self.shown.get(&listing[PER_PAGE]).is_none_or(|it| it.lacked == 0)
        {
            listing.remove(PER_PAGE);
        }
        let mut pages: Vec<_> = listing.chunks(PER_PAGE).collect();
        if weather == Weather::GoesRound {
            pages.extend([pages[0]; 2]);
        }
        for (index, numbers) in pages.iter().enumerate() {
            let cards = numbers.iter().map(|number| self.shop.products[*number].card(self.session));
            let next = (index + 1 < pages.len()).then(|| format!("/{}", index + 2));
            let html = cards::html(&cards.collect::<Vec<_>>(), next.as_deref());
            let reply = match weather {
                Weather::Outage => Reply::status(500),
                Weather::CutPage if index == 1 => {
                    Reply::html(&html[..html.match_indices("<div>").nth(2).unwrap().0 + 60])
                }
                Weather::NotFound if index == 1 => {
                    Reply::html(html.replace("<title>Sale", "<title>Page not found"))
                }
                _ if index % 2 == 0 => Reply::html(html),
                _ => {
                    let hash = html
                        .bytes()
                        .fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
                    Reply::html(html).header("etag", &hash.to_string())
                }
            };
            self.world.shop.serve(&format!("shop.example/{}", index + 1), reply);
        }
        listing.truncate(match weather {
            Weather::Outage => 0,
            Weather::NotFound => PER_PAGE,
            Weather::CutPage => PER_PAGE + 2,
            _ => listing.len(),
        });
        listing
    }

    async fn check(&mut self, context: &str) {
        let mut deals = HashMap::new();
        for deal in self.world.deals().await {
            let twin = deals.insert(Product::at(&deal.url), deal);
            assert_eq!(twin, None, "{context}: a product is listed twice");
        }
        let mut ids = HashSet::new();
        for (number, shown) in &mut self.shown {
            let (deal, (seen, sizes)) = (deals.get(number), shown.sizes.last_key_value().unwrap());
            let context = format!("{context}, product {number}: {deal:?}\n{:?}", shown.sizes);
            let is_there = shown.lacked < 2 && self.day - seen < 14;
            let is_announced =
                sizes.iter().any(|size| size.in_stock && size.was > Some(size.price));
            assert!(
                deal.is_some() || !(is_there && is_announced),
                "a live deal has ended: {context}"
            );
            if let Some(deal) = deal {
                assert!(
                    is_there && (is_announced || deal.unannounced_fall() >= Some(10.into())),
                    "an ended deal is listed: {context}"
                );
                assert_eq!(
                    *shown.deal.get_or_insert(deal.id),
                    deal.id,
                    "its deal is another: {context}"
                );
                let mut asking = (0..sizes.len()).filter(|size| {
                    sizes[*size].in_stock && deal.price == sizes[*size].price.into()
                });
                assert!(
                    asking.any(|size| shown.bears_out(deal, size)),
                    "a false price or verdict: {context}"
                );
                self.verdicts.insert(deal.verdict);
            }
            assert!(
                shown.deal.is_none_or(|id| ids.insert(id)),
                "two products are merged: {context}"
            );
        }
    }
}

impl Shown {
    /// By whole days, and from what the shop has shown alone. A read is some seconds later each day,
    /// so the day at the edge of a period may count either way.
    fn bears_out(&self, deal: &Deal, size: usize) -> bool {
        let days: Vec<(i64, Size)> =
            self.sizes.iter().map(|(day, sizes)| (*day, sizes[size])).collect();
        let days = &days[..];
        let (seen, now) = days[days.len() - 1];
        let start_of = |is_as_now: &dyn Fn(&Size) -> bool| {
            let breaks =
                |pair: &[(i64, Size)]| !is_as_now(&pair[0].1) || pair[1].0 - pair[0].0 >= 30;
            days.windows(2).rposition(breaks).map_or(0, |at| at + 1)
        };
        let fell = start_of(&|size| size.price == now.price);
        let announced =
            start_of(&|size| size.price == now.price && size.was.is_some() == now.was.is_some());
        let surely_before = |start: usize| {
            days[..start].iter().filter(move |it| it.0 > days[start].0 - 30).map(|it| it.1.price)
        };
        let perhaps_before = |start: usize| {
            let held_into =
                days[..=start].windows(2).filter(move |pair| pair[1].0 >= days[start].0 - 30);
            held_into.map(|pair| pair[0].1.price)
        };
        let rests_on = |start| {
            let lowest = deal.lowest_prior_price.unwrap();
            perhaps_before(start).any(|price| lowest == price.into())
                && surely_before(start).all(|price| lowest <= price.into())
        };
        let is_unbroken_since =
            |day: i64| days[0].0 <= day && self.last_lacked.is_none_or(|lacked| lacked < day - 14);
        let (age, watched) = (seen - days[fell].0, days[fell].0 - days[0].0);
        match deal.verdict {
            PriceVerdict::UsualPrice => {
                age >= 30
                    && self.last_lacked.is_none_or(|lacked| lacked <= seen - 30 || lacked > seen)
            }
            _ if age > 30 && is_unbroken_since(seen - 31) => false,
            PriceVerdict::Real => {
                watched >= 14 && rests_on(fell) && deal.lowest_prior_price > Some(deal.price)
            }
            PriceVerdict::NoSaving => {
                (rests_on(fell) || rests_on(announced))
                    && deal.lowest_prior_price <= Some(deal.price)
            }
            PriceVerdict::Unknown => !is_unbroken_since(days[fell].0 - 15),
        }
    }
}
