//! Real price histories, served day by day as one feed a shop and read by the crawler. After each
//! day the deals are held against the verdicts that follow from the complete rows.

use std::{collections::BTreeMap, fs::File, path::Path};

use serde::Deserialize;

use super::{
    oracle::{Day, cents, judge},
    *,
};

#[derive(Deserialize)]
pub struct Row {
    pub day: jiff::civil::Date,
    pub shop: String,
    pub id: String,
    pub title: String,
    pub price: String,
    pub previous_price: Option<String>,
    pub currency: String,
    pub in_stock: u8,
}

impl Row {
    fn cents(&self) -> i64 {
        cents(self.price.parse().unwrap())
    }

    fn is_announced(&self) -> bool {
        self.previous_price.as_ref().is_some_and(|was| cents(was.parse().unwrap()) > self.cents())
    }

    fn url(&self) -> String {
        let id: String = url::form_urlencoded::byte_serialize(self.id.as_bytes()).collect();
        format!("http://{}/p/{id}", self.shop)
    }

    fn item(&self) -> String {
        let Self { price, currency, .. } = self;
        let title = self.title.replace('&', "&amp;").replace('<', "&lt;");
        let prices = match self.previous_price.as_ref().filter(|_| self.is_announced()) {
            Some(was) => format!(
                "<g:price>{was} {currency}</g:price><g:sale_price>{price} {currency}</g:sale_price>"
            ),
            None => format!("<g:price>{price} {currency}</g:price>"),
        };
        let stock = if self.in_stock == 1 { "in_stock" } else { "out_of_stock" };
        format!(
            "<g:id>{}</g:id><title>{title}</title><link>{}</link>{prices}<g:availability>{stock}</g:availability>",
            self.id,
            self.url()
        )
    }
}

/// Each count is of one product on one day.
#[derive(Debug, Default)]
pub struct Score {
    pub real: usize,
    pub real_found: usize,
    pub listed: usize,
    /// We called it real and it is not, or by too much; or we spoke against it without cause.
    pub false_or_unfair: usize,
    /// The shop no longer asks the listed price.
    pub over: usize,
    /// Of those, the ones whose product is gone. A listing must lack it twice before its deal ends.
    pub gone: usize,
    /// Our verdict or its prior price is not exactly the one of the complete rows.
    pub different: usize,
    /// Products that their address or their title does not find at the end.
    pub not_found: usize,
}

pub fn rows_of(name: &str) -> impl Iterator<Item = Row> + use<> {
    let folder = std::env::var("DEALSFORME_TEST_DATA").unwrap();
    let file =
        File::open(Path::new(&folder).join(format!("price-histories/{name}.csv.gz"))).unwrap();
    csv::Reader::from_reader(flate2::read::GzDecoder::new(file))
        .into_deserialize()
        .map(Result::unwrap)
}

async fn replay(name: &str, is_served: fn(&Row) -> bool) -> Score {
    let mut by_day = BTreeMap::<_, BTreeMap<String, Vec<Row>>>::new();
    for row in rows_of(name) {
        by_day.entry(row.day).or_default().entry(row.shop.clone()).or_default().push(row);
    }
    let all = by_day.values().flat_map(BTreeMap::values).flatten();
    let mut products: BTreeMap<_, _> =
        all.map(|row| (row.url(), (row.shop.clone(), Vec::new()))).collect();
    let shops = std::collections::BTreeSet::from_iter(products.values().map(|it| it.0.clone()));

    let (world, mut score) = (World::new().await, Score::default());
    let mut titles = BTreeMap::new();
    for shop in &shops {
        world.source(&format!("{shop}/feed.xml")).await;
    }
    let (mut day, last) = (*by_day.keys().next().unwrap(), *by_day.keys().next_back().unwrap());
    while day <= last {
        let today = by_day.remove(&day).unwrap_or_default();
        for shop in &shops {
            let items = |rows: &Vec<Row>| {
                Vec::from_iter(rows.iter().filter(|it| is_served(it)).map(Row::item))
            };
            let reply =
                today.get(shop).map_or(Reply::status(500), |rows| cards::feed(&items(rows)));
            world.shop.serve(&format!("{shop}/feed.xml"), reply);
        }
        world.tick().await;
        let rows: BTreeMap<_, _> = today.values().flatten().map(|row| (row.url(), row)).collect();
        let offered = rows.iter().filter(|(_, row)| is_served(row) && row.in_stock == 1);
        titles.extend(offered.map(|(url, row)| (url.clone(), row.title.clone())));
        let deals: BTreeMap<_, _> =
            world.deals().await.into_iter().map(|it| (it.url.clone(), it)).collect();
        for (url, (shop, days)) in &mut products {
            days.push(match rows.get(url) {
                _ if !today.contains_key(shop) => Day::Unread,
                None => Day::Missing,
                Some(row) if row.in_stock == 0 => Day::SoldOut,
                Some(row) => Day::Offered { price: row.cents(), is_announced: row.is_announced() },
            });
            if today.contains_key(shop) {
                score.add(days, deals.get(url));
            }
        }
        day = day.tomorrow().unwrap();
        // Back to ten o'clock, however long the reads took.
        let late = (world.now().as_second() - 10 * 3_600).rem_euclid(86_400);
        world.clock.advance(DAY - Duration::from_secs(late.unsigned_abs()));
    }
    for (url, title) in &titles {
        let at_address = world.look_up(url).await.products.pop().map(|product| product.id);
        let by_title = world.look_up(title).await.products;
        score.not_found += usize::from(!by_title.iter().any(|it| Some(it.id) == at_address));
    }
    println!("{name}: {} products, {score:?}", titles.len());
    score
}

impl Score {
    pub fn add(&mut self, days: &[Day], deal: Option<&Deal>) {
        let truth = judge(days).filter(|_| days.last() != Some(&Day::Missing));
        let is_real = truth.is_some_and(|truth| truth.is_deal && truth.verdict == "real");
        self.real += usize::from(is_real);
        let Some(deal) = deal else { return };
        self.listed += 1;
        let Some(truth) = truth.filter(|truth| truth.price == cents(deal.price)) else {
            self.over += 1;
            self.gone += usize::from(days.last() == Some(&Day::Missing));
            return;
        };
        let (verdict, prior_price) = (deal.verdict.code(), deal.lowest_prior_price.map(cents));
        self.real_found += usize::from(is_real && verdict == "real");
        self.different += usize::from((verdict, prior_price) != (truth.verdict, truth.prior_price));
        self.false_or_unfair += usize::from(match verdict {
            "real" => !is_real || prior_price > truth.prior_price,
            "unknown" => false,
            _ => matches!(truth.verdict, "real" | "unknown"),
        });
    }
}

#[tokio::test]
#[ignore = "reads the public price histories"]
async fn the_grocers_whole_catalogues_get_exactly_the_right_verdicts() {
    assert_exact(&replay("grocers", |_| true).await);
}

#[tokio::test]
#[ignore = "reads the public price histories"]
async fn best_prices_without_any_announcement_get_exactly_the_right_verdicts() {
    assert_exact(&replay("best-prices", |_| true).await);
}

fn assert_exact(score: &Score) {
    assert!(score.real > 100 && score.real_found == score.real, "{score:?}");
    assert_eq!((score.false_or_unfair, score.over, score.different), (0, 0, 0), "{score:?}");
    assert_eq!(score.not_found, 0);
}

#[tokio::test]
#[ignore = "reads the public price histories"]
async fn feeds_of_reduced_products_only_are_judged_fairly() {
    let score = replay("grocers", Row::is_announced).await;
    assert!(score.listed > 1_000, "{score:?}");
    assert!(
        score.false_or_unfair * 200 < score.listed && score.over * 50 < score.listed,
        "{score:?}"
    );
}
