//! The shops, countries, currencies and categories that have deals. Each is found by one step along
//! its index. A list of them counts each one's deals only up to a limit, so it does not grow with the
//! table. Only a shop's own page counts all its deals.

use contract::{
    browsing::{
        FilterChoices, LEAST_JUDGED, ListedShop, MOST_COUNTED, ShopDetail, ShopPage, VerdictCounts,
    },
    deal::Review,
    search::{CountryFilter, Search, Sort},
};
use jiff::Timestamp;
use model::{category::Category, domain::Domain, limits::LIMITS, price_history::PriceVerdict};
use sea_orm::{DatabaseConnection, Statement, entity::prelude::*};

use super::{
    row::{self, Column},
    search::Filter,
    takedown,
};
use crate::{
    catalogue,
    platform::{
        database::{Moment, parsed, sql},
        host_path, json_rows,
    },
};

/// A longer menu is no help, and the list of shops has the rest.
const MOST_CHOICES: u32 = 200;

/// The values of `column` that come after `after`, each with its deals counted up to `most`.
async fn values(
    pool: &DatabaseConnection,
    column: &str,
    after: &str,
    limit: u32,
    most: u32,
) -> Result<Vec<(String, u32)>, DbErr> {
    let next = |value| {
        format!(
            "(SELECT {column} FROM listed_deals WHERE {column} > {value} ORDER BY {column} LIMIT 1)"
        )
    };
    // With it PostgreSQL reads the index, also for a value that it takes to be common.
    let next_in_index = if column == "category" { "country" } else { "published_at" };
    let count = match most {
        0 => "0".to_owned(),
        _ => format!(
            "(SELECT count(*) FROM (SELECT 1 FROM listed_deals WHERE {column} = value
                 ORDER BY {next_in_index} LIMIT {most}) AS counted)"
        ),
    };
    let text = format!(
        "WITH RECURSIVE found (value, number) AS (
             SELECT {}, 1
             UNION ALL SELECT {}, number + 1 FROM found WHERE value IS NOT NULL AND number < {limit})
         SELECT number, value, {count} AS deals FROM found WHERE value IS NOT NULL",
        next("$1"),
        next("value")
    );
    let query = sql(pool, &text, [after.into()]);
    let mut found: Vec<(u32, String, u32)> =
        json_rows::all(pool, "number, value, deals", query).await?;
    found.sort_unstable();
    Ok(found.into_iter().map(|(_, value, deals)| (value, deals)).collect())
}

async fn choices<T>(pool: &DatabaseConnection, column: &str) -> Result<Vec<T>, DbErr>
where
    T: std::str::FromStr<Err: std::fmt::Display>,
{
    let found = values(pool, column, "", MOST_CHOICES, 0).await?;
    found.iter().map(|(value, _)| parsed(value)).collect()
}

/// A country, category or currency is offered only if the page that it leads to has a card.
pub(super) async fn filter_choices(
    pool: &DatabaseConnection,
    search: &Search,
    now: Timestamp,
) -> Result<FilterChoices, DbErr> {
    let &Search { country, category, min_discount, sort, .. } = search;
    let list = Search { country, category, min_discount, sort, ..Search::default() };
    let chooses = search.text.is_none() && search.shop.is_none();
    let offered = Offered { pool, now, is_worth_a_card: chooses.then(|| is_on_a_page(search)) };
    let in_country = |country| Search {
        country: Some(CountryFilter { country, or_unknown: false }),
        ..list.clone()
    };
    let in_currency =
        |currency| Search { currency: Some(currency), min_discount, ..Search::default() };
    let in_category = |category| Search { category: Some(category), ..list.clone() };
    Ok(FilterChoices {
        shops: choices(pool, "shop").await?,
        countries: offered.among(choices(pool, "country").await?, in_country).await?,
        currencies: offered.among(choices(pool, "currency").await?, in_currency).await?,
        categories: offered.among(Category::ALL.to_vec(), in_category).await?,
    })
}

/// Members' deals have places of their own in `best`.
fn is_on_a_page(search: &Search) -> Filter {
    let submitted = (search.sort == Sort::Best).then(|| Filter::new("is_submitted", []));
    Filter::any(&Vec::from_iter([Filter::is_worth_a_card(search)].into_iter().chain(submitted)))
}

struct Offered<'a> {
    pool: &'a DatabaseConnection,
    now: Timestamp,
    /// `None` if the page shows every match.
    is_worth_a_card: Option<Filter>,
}

impl Offered<'_> {
    /// Those of `values` whose `list` is not empty. Its filters are from closed sets, and bind no value.
    async fn among<T: Copy>(
        &self,
        mut values: Vec<T>,
        list: impl Fn(T) -> Search,
    ) -> Result<Vec<T>, DbErr> {
        let has_card = |value: &T| {
            let search = list(*value);
            let filters = Filter::of(&search).into_iter().chain(self.is_worth_a_card.clone());
            let conditions: String = filters.map(|it| format!(" AND {}", it.condition)).collect();
            let mut countries = Filter::countries(&search);
            if countries.is_empty() {
                countries.push(Filter::new("TRUE", []));
            }
            let exists = |country: &Filter| {
                let own = &country.condition;
                format!(
                    "EXISTS (SELECT 1 FROM listed_deals WHERE {own}{conditions} AND expires_at > $1)"
                )
            };
            Vec::from_iter(countries.iter().map(exists)).join(" OR ")
        };
        if values.is_empty() {
            return Ok(values);
        }
        let text = format!("SELECT {}", Vec::from_iter(values.iter().map(has_card)).join(", "));
        let query = sql(self.pool, &text, [Moment::from(self.now).into()]);
        let Some(row) = self.pool.query_one_raw(query).await? else { return Ok(values) };
        let have_cards = (0..values.len()).map(|column| row.try_get_by_index(column));
        let mut have_cards = have_cards.collect::<Result<Vec<bool>, _>>()?.into_iter();
        values.retain(|_| have_cards.next() == Some(true));
        Ok(values)
    }
}

pub(super) async fn categories(pool: &DatabaseConnection) -> Result<Vec<(Category, u32)>, DbErr> {
    let found = values(pool, "category", "", MOST_CHOICES, MOST_COUNTED).await?;
    let count = |code| found.iter().find(|(value, _)| value == code).map_or(0, |(_, count)| *count);
    Ok(Category::ALL.iter().map(|category| (*category, count(category.code()))).collect())
}

pub(super) async fn shops(
    pool: &DatabaseConnection,
    after: Option<&Domain>,
    limit: u32,
) -> Result<ShopPage, DbErr> {
    let after = after.map_or("", Domain::as_str);
    let mut found = values(pool, "shop", after, limit + 1, MOST_COUNTED).await?;
    let has_more = found.len() > limit as usize;
    found.truncate(limit as usize);
    let domains: Vec<_> = found.iter().map(|(domain, _)| domain.clone()).collect();
    let mut profiles = catalogue::shop_profiles(pool, &domains).await?;
    let shop = |(domain, deals): (String, u32)| {
        let profile = profiles.remove(&domain).unwrap_or_default();
        ListedShop { domain, profile, deals }
    };
    let next = domains.last().filter(|_| has_more).cloned();
    Ok(ShopPage { shops: found.into_iter().map(shop).collect(), next })
}

pub(super) async fn shop(
    pool: &DatabaseConnection,
    domain: &Domain,
    now: Timestamp,
) -> Result<Option<ShopDetail>, DbErr> {
    if !takedown::covering(pool, &[domain]).await?.is_empty() {
        return Ok(None);
    }
    let listed = "SELECT verdict, count(*) FROM listed_deals WHERE shop = $1 GROUP BY verdict";
    let listed = verdict_counts(pool, sql(pool, listed, [domain.as_str().into()])).await?;
    let deals = listed.iter().map(|(_, count)| count).sum::<u32>();
    if deals == 0 {
        let ended = row::Entity::find()
            .filter(Column::Shop.eq(domain.as_str()))
            .filter(host_path::within(Column::HostPath, domain.as_str()))
            .filter(Column::PublishedAt.is_not_null())
            .filter(Column::Review.eq(Review::Accepted))
            .filter(Column::TakenDown.eq(false));
        if ended.one(pool).await?.is_none() {
            return Ok(None);
        }
    }
    // The conditions are spelled as in the partial index `deals_on_record`.
    let record = "SELECT verdict_on_record, count(*) FROM deals
        WHERE verdict_on_record IS NOT NULL AND review = 'accepted' AND merged_into IS NULL
            AND NOT taken_down AND shop = $1 AND ended_at >= $2 GROUP BY verdict_on_record";
    let since = Moment::from(now - LIMITS.price_record);
    let record = verdict_counts(pool, sql(pool, record, [domain.as_str().into(), since.into()]));
    let record = record.await?;
    let domain = domain.to_string();
    let profiles = catalogue::shop_profiles(pool, std::slice::from_ref(&domain)).await?;
    let profile = profiles.into_values().next().unwrap_or_default();
    let [verdicts, reductions] = [listed, record].map(|counts| Some(counts).filter(is_fair));
    Ok(Some(ShopDetail { shop: ListedShop { domain, profile, deals }, verdicts, reductions }))
}

/// For every verdict. `query` gives those that occur.
async fn verdict_counts(
    pool: &DatabaseConnection,
    query: Statement,
) -> Result<VerdictCounts, DbErr> {
    let mut counts: VerdictCounts = PriceVerdict::ALL.iter().map(|verdict| (*verdict, 0)).collect();
    for row in pool.query_all_raw(query).await? {
        let (verdict, count): (PriceVerdict, i64) = row.try_get_many_by_index()?;
        let own = counts.iter_mut().filter(|(known, _)| *known == verdict);
        own.for_each(|(_, own)| *own = count.try_into().unwrap_or(u32::MAX));
    }
    Ok(counts)
}

fn is_fair(counts: &VerdictCounts) -> bool {
    let judged = counts.iter().filter(|(verdict, _)| *verdict != PriceVerdict::Unknown);
    judged.map(|(_, count)| count).sum::<u32>() >= LEAST_JUDGED
}
