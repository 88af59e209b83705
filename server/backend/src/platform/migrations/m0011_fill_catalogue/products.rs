//! One shop's rows of `deals` as products: which are duplicates, their keys, and their verdicts.

use std::collections::{BTreeMap, HashMap};

use contract::deal::Review;
use model::{
    limits::LIMITS,
    money::{discount_percent, from_thousandths, to_thousandths},
    product_address::{image_address, offer_address, product_address, without_session},
    time::Utc,
};
use sea_orm::{
    ConnectionTrait, DbErr, FromQueryResult, Value,
    sea_query::{Expr, Query},
};
use url::Url;

use super::{
    old_deal::OldDeal,
    spans::{self, Holes, MigratedSpan, Point},
    verdicts::{Assessment, PriceSpan, assess, known_prices},
};
use crate::platform::{
    digest::grouped_digest,
    stored::{parsed, sql},
};

const OF_THE_SHOP: &str = "source_id IN (SELECT id FROM sources WHERE domain = $1)";
/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 250;

#[derive(Default)]
struct NewRows {
    keys: Vec<[Value; 4]>,
    prices: Vec<[Value; 9]>,
    twins: Vec<[Value; 2]>,
    findings: Vec<[Value; 9]>,
}

/// Returns how many rows the shop had.
pub async fn convert(connection: &impl ConnectionTrait, domain: &str) -> Result<usize, DbErr> {
    let query = |text: String| sql(connection, &text, [domain.into()]);
    let deals = query(format!(
        "SELECT id, key, url, shop, title, image_url, price, previous_price, stated_discount, on_sale,
             expired, review, review_note, first_seen_at, published_at, last_seen_at, expires_at, source_id
         FROM deals WHERE {OF_THE_SHOP} ORDER BY id"
    ));
    let deals = OldDeal::find_by_statement(deals).all(connection).await?;
    let all_points = query(format!(
        "SELECT deal_id, since, price, currency FROM price_history
         WHERE deal_id IN (SELECT id FROM deals WHERE {OF_THE_SHOP}) ORDER BY since, id"
    ));
    let mut points = HashMap::<i64, Vec<Point>>::new();
    for point in Point::find_by_statement(all_points).all(connection).await? {
        points.entry(point.deal_id).or_default().push(point);
    }
    let holes = Holes::load(connection, domain).await?;

    let mut products = BTreeMap::<_, Vec<(&OldDeal, Url)>>::new();
    for deal in &deals {
        let url = without_session(&parsed(&deal.url)?);
        products
            .entry((product_address(&url), deal.title.to_lowercase()))
            .or_default()
            .push((deal, url));
    }
    let mut rows = NewRows::default();
    for mut twins in products.into_values() {
        twins
            .sort_by_key(|(deal, _)| (!deal.expired, deal.on_sale, deal.last_seen_at, -deal.price));
        let all: Vec<_> = twins.iter().map(|(deal, _)| *deal).collect();
        let Some((survivor, url)) = twins.last() else { continue };
        let teller = if survivor.shop == domain { "" } else { domain };
        rows.add_keys(&twins, survivor.id, teller);
        let spans = spans::of_twins(&all, &points, &holes);
        rows.add_prices(survivor, &address_key(&offer_address(url), "", ""), &spans);
        rows.add_findings(survivor, url, &all, &spans);
    }
    rows.insert(connection).await?;
    Ok(deals.len())
}

fn address_key(address: &str, title: &str, teller: &str) -> String {
    grouped_digest(address.split(['/', '?']).next().unwrap_or_default(), &[address, title, teller])
}

impl NewRows {
    fn add_keys(&mut self, twins: &[(&OldDeal, Url)], product: i64, teller: &str) {
        let mut keys = BTreeMap::new();
        for (OldDeal { key, shop, title, image_url, .. }, url) in twins {
            let exact = offer_address(url);
            // Products without a page of their own were told apart by title.
            let by_title =
                if *key == address_key(&exact, title, teller) { title.as_str() } else { "" };
            for address in [product_address(url), exact] {
                keys.insert(address_key(&address, by_title, teller), Some(url.to_string()));
            }
            let image = image_url.as_deref().map(image_address).unwrap_or_default();
            keys.insert(
                grouped_digest(shop, &["look", shop, teller, &title.trim().to_lowercase(), image]),
                None,
            );
        }
        self.keys.extend(
            keys.into_iter()
                .map(|(key, url)| [key.into(), product.into(), url.into(), false.into()]),
        );
    }

    fn add_prices(&mut self, deal: &OldDeal, address_key: &str, spans: &[MigratedSpan]) {
        for (index, span) in spans.iter().enumerate() {
            let is_open = index + 1 == spans.len() && !deal.expired;
            self.prices.push([
                deal.id.into(),
                "".into(),
                address_key.into(),
                span.since.into(),
                (!is_open).then_some(span.until).into(),
                span.price.into(),
                span.currency.clone().into(),
                span.announced.into(),
                false.into(),
            ]);
        }
    }

    fn add_findings(
        &mut self,
        deal: &OldDeal,
        url: &Url,
        all: &[&OldDeal],
        spans: &[MigratedSpan],
    ) {
        let twins = all.iter().filter(|twin| twin.id != deal.id);
        self.twins.extend(twins.map(|twin| [twin.id.into(), deal.id.into()]));
        let mut history: Vec<_> = spans.iter().map(known).collect();
        let history = history.pop().map_or_else(Vec::new, |present| known_prices(history, present));
        let assessment = assess(&history);
        if assessment == Assessment::UNKNOWN && all.len() == 1 && url.as_str() == deal.url {
            return;
        }
        let price = from_thousandths(deal.price);
        let has_fallen = !deal.expired && !deal.is_announced() && assessment.is_large_fall(price);
        let fall = assessment
            .lowest_prior_price
            .filter(|_| has_fallen)
            .and_then(|lowest| discount_percent(price, lowest));
        let decided = all.iter().find(|twin| twin.review == Review::Refused).unwrap_or(&deal);
        let review = match decided.review {
            Review::Accepted if fall > Some(LIMITS.plausible_discount.into()) => Review::Waiting,
            review => review,
        };
        let published = all.iter().filter_map(|twin| twin.published_at).min();
        let published = fall.and(spans.last()).map(|fallen| fallen.since).or(published);
        self.findings.push([
            deal.id.into(),
            assessment.verdict.into(),
            assessment.lowest_prior_price.and_then(to_thousandths).into(),
            fall.and_then(to_thousandths).into(),
            url.as_str().into(),
            all.iter().map(|twin| twin.first_seen_at).min().into(),
            published.into(),
            review.into(),
            decided.review_note.clone().into(),
        ]);
    }

    async fn insert(self, connection: &impl ConnectionTrait) -> Result<(), DbErr> {
        insert(connection, "product_keys", "key product_id url by_staff", self.keys).await?;
        let columns = "product_id variant address_key since until price currency announced struck";
        insert(connection, "prices", columns, self.prices).await?;
        insert(connection, "twins", "id survivor", self.twins).await?;
        let columns = "id verdict lowest fall url first_seen_at published_at review review_note";
        insert(connection, "findings", columns, self.findings).await
    }
}

fn known(span: &MigratedSpan) -> PriceSpan {
    let [since, until] = [span.since, span.until].map(|time| Utc(time / 1_000_000));
    let currency = span.currency.as_deref().and_then(|code| code.parse().ok());
    PriceSpan {
        since,
        until,
        price: from_thousandths(span.price),
        currency,
        is_announced: span.announced,
    }
}

async fn insert<const N: usize>(
    connection: &impl ConnectionTrait,
    table: &'static str,
    columns: &'static str,
    rows: Vec<[Value; N]>,
) -> Result<(), DbErr> {
    let mut rows = rows.into_iter().peekable();
    while rows.peek().is_some() {
        let mut insert = Query::insert();
        insert.into_table(table).columns(columns.split(' '));
        rows.by_ref().take(BATCH).for_each(|row| _ = insert.values_panic(row.map(Expr::value)));
        connection.execute(&insert).await?;
    }
    Ok(())
}
