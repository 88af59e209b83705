//! 120 days of one shop in two countries, held against its own truth after every read.

mod shop;

use std::collections::{HashMap, HashSet};

use model::price_history::PriceVerdict;
use shop::{Product, SimulatedShop, Size};

use super::{
    oracle::{Day, cents, judge},
    *,
};

const DAYS: usize = 120;
const PER_PAGE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ReadCondition {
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
    /// For each size, what each day's read said of it since its pack last changed.
    days: Vec<Vec<Day>>,
    grams: Option<u32>,
    /// As they were last shown, and on which day.
    sizes: Vec<Size>,
    seen: usize,
    /// Whole passes since.
    lacked: u32,
    /// Yesterday's, unless it is another thing today.
    deal: Option<i64>,
    /// That deal has been real, so a rise or a long gap ends it.
    was_real: bool,
}

/// The shop in one country. Each has the same titles, codes and pictures, and prices of its own.
struct Storefront {
    country: &'static str,
    source: i64,
    shop: SimulatedShop,
    condition: ReadCondition,
    session: u32,
    shown: HashMap<usize, Shown>,
}

#[tokio::test]
async fn the_catalogue_stays_true_to_a_shop_that_lives_for_120_days() {
    // More of them: DEALSFORME_TEST_SEEDS=50
    let seeds = std::env::var("DEALSFORME_TEST_SEEDS").map_or(1, |count| count.parse().unwrap());
    for seeds in Vec::from_iter(0..seeds).chunks(2) {
        futures::future::join_all(seeds.iter().map(|seed| simulate(*seed))).await;
    }
}

async fn simulate(seed: u64) {
    let (world, mut storefronts) = (World::new().await, Vec::new());
    for (index, country) in (0..).zip(["it", "fr"]) {
        let draft = hourly(&format!("shop.example/{country}/1"));
        let source = world.approved(&SourceDraft { country: Some(country.into()), ..draft }).await;
        let (shop, condition) = (SimulatedShop::new(2 * seed + index, 20), ReadCondition::Fine);
        storefronts.push(Storefront {
            country,
            source,
            shop,
            condition,
            session: 0,
            shown: HashMap::new(),
        });
    }
    let (mut verdicts, mut owners) = (HashSet::new(), HashMap::new());
    for day in 0..DAYS {
        storefronts.iter_mut().for_each(|storefront| storefront.live(&world, day));
        world.tick_after(if day == 0 { Duration::ZERO } else { DAY }).await;
        let deals = world.deals().await;
        verdicts.extend(deals.iter().map(|deal| deal.verdict));
        for storefront in &mut storefronts {
            let Storefront { country, condition, .. } = *storefront;
            let context = format!("seed {seed}, day {day}, {country}, {condition:?}");
            let is_complete = world.outcome(storefront.source).await == ReadOutcome::Complete;
            assert_eq!(is_complete, condition.is_whole(), "{context}");
            let mut own = HashMap::new();
            for deal in deals.iter().filter(|deal| deal.url.contains(&format!("/{country}/"))) {
                let product = (country, Product::at(&deal.url));
                assert_eq!(deal.country, country.parse().ok(), "{context}");
                assert_eq!(*owners.entry(deal.id).or_insert(product), product, "{context}: merged");
                assert_eq!(own.insert(product.1, deal), None, "{context}: listed twice");
            }
            for (number, shown) in &mut storefront.shown {
                shown.check(own.get(number).copied(), day, &format!("{context}, product {number}"));
            }
        }
    }
    assert_eq!(verdicts.len(), PriceVerdict::ALL.len(), "seed {seed} tried too little");
}

impl ReadCondition {
    fn is_whole(self) -> bool {
        matches!(self, Self::Fine | Self::GoesRound | Self::Slip)
    }
}

impl Storefront {
    /// Lives one day, serves its pages, and notes what a read will see of them.
    fn live(&mut self, world: &World, day: usize) {
        use ReadCondition::*;
        self.condition = match self.shop.random.u32(..24) {
            _ if day < 3 => Fine,
            0..3 => GoesRound,
            3 => Slip,
            4 | 5 => Outage,
            6 | 7 => CutPage,
            8 => NotFound,
            9..20 if self.condition == Outage && !day.is_multiple_of(4) => Outage,
            _ => Fine,
        };
        self.shop.next_day();
        if self.condition == Fine && day % 7 == 6 {
            let listing = self.shop.listing();
            self.shop.rename_a_pictured_product(|number| listing.contains(&number));
        }
        // On the days between, pages can be as they were.
        self.session += u32::from(day < 2 || day.is_multiple_of(3));
        let served = self.serve(world, self.condition);
        let is_whole = self.condition.is_whole();
        for (_, shown) in self.shown.iter_mut().filter(|(number, _)| !served.contains(number)) {
            shown.lacked += u32::from(is_whole);
            let said = if is_whole { Day::Missing } else { Day::Unread };
            shown.days.iter_mut().for_each(|days| days.push(said));
        }
        for number in served {
            self.shown.entry(number).or_default().see(&self.shop.products[number], day);
        }
    }

    /// Returns the products that a read will get whole.
    fn serve(&self, world: &World, condition: ReadCondition) -> Vec<usize> {
        let mut listing = self.shop.listing();
        if condition == ReadCondition::Slip
            && self.shown.get(&listing[PER_PAGE]).is_none_or(|it| it.lacked == 0)
        {
            listing.remove(PER_PAGE);
        }
        let mut pages: Vec<_> = listing.chunks(PER_PAGE).collect();
        if condition == ReadCondition::GoesRound {
            pages.extend([pages[0]; 2]);
        }
        for (index, numbers) in pages.iter().enumerate() {
            let cards = numbers
                .iter()
                .map(|number| self.shop.products[*number].card(self.country, self.session));
            let next =
                (index + 1 < pages.len()).then(|| format!("/{}/{}", self.country, index + 2));
            let html = cards::html(&cards.collect::<Vec<_>>(), next.as_deref());
            let reply = match condition {
                ReadCondition::Outage => Reply::status(500),
                ReadCondition::CutPage if index == 1 => {
                    Reply::html(&html[..html.match_indices("<div>").nth(2).unwrap().0 + 60])
                }
                ReadCondition::NotFound if index == 1 => {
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
            world.shop.serve(&format!("shop.example/{}/{}", self.country, index + 1), reply);
        }
        listing.truncate(match condition {
            ReadCondition::Outage => 0,
            ReadCondition::NotFound => PER_PAGE,
            ReadCondition::CutPage => PER_PAGE + 2,
            _ => listing.len(),
        });
        listing
    }
}

impl Shown {
    fn see(&mut self, product: &Product, day: usize) {
        if self.days.is_empty() || self.grams != product.grams {
            *self = Self {
                days: vec![Vec::new(); product.sizes.len()],
                grams: product.grams,
                ..Self::default()
            };
        }
        for (days, size) in self.days.iter_mut().zip(&product.sizes) {
            let (price, is_announced) = (100 * i64::from(size.price), size.was > Some(size.price));
            days.push(if size.in_stock {
                Day::Offered { price, is_announced }
            } else {
                Day::SoldOut
            });
        }
        (self.sizes, self.seen, self.lacked) = (product.sizes.clone(), day, 0);
    }

    fn check(&mut self, deal: Option<&Deal>, day: usize, context: &str) {
        let truths = self.days.iter().filter_map(|days| judge(days));
        let is_there = self.lacked < 2 && day - self.seen < 14;
        let deals: Vec<_> = truths.filter(|truth| is_there && truth.is_deal).collect();
        let context = format!("{context}: {deal:?}\n{deals:?}\n{:?}", self.days);
        let yesterday = std::mem::replace(&mut self.deal, deal.map(|deal| deal.id));
        let Some(deal) = deal else {
            let is_held = self.sizes.iter().any(|size| size.was > Some(10 * size.price));
            return assert!(deals.is_empty() || is_held, "a live deal has ended: {context}");
        };
        let told = (cents(deal.price), deal.verdict.code(), deal.lowest_prior_price.map(cents));
        let is_told = deals.iter().any(|it| (it.price, it.verdict, it.prior_price) == told);
        assert!(is_told, "a false price or verdict: {context}");
        assert!(deals.iter().all(|it| it.price >= told.0), "a dearer size stands: {context}");
        let (is_same, is_real) = (yesterday == Some(deal.id), told.1 == "real");
        let may_be_new = yesterday.is_none() || self.was_real && !is_real;
        assert!(is_same || may_be_new, "its deal is another: {context}");
        self.was_real = is_real || is_same && self.was_real;
    }
}
