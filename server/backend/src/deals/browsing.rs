//! The shops, countries, currencies and categories that have deals. Each is found by one step along
//! its index. A list of them counts each one's deals only up to a limit, so it does not grow with the
//! table. Only a shop's own page counts all its deals.

use contract::{
    browsing::{
        FilterChoices, LEAST_JUDGED, ListedShop, MOST_COUNTED, SHOPS_IN_MENU, ShopDetail, ShopPage,
        VerdictCounts,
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

/// More than there are countries, currencies or categories.
const MOST_VALUES: u32 = 300;

/// A query for the first `limit` values of `column` after `$1`, as `value` with its `number`.
fn values_query(column: &str, limit: u32) -> String {
    let next = |value| {
        format!(
            "(SELECT {column} FROM listed_deals WHERE {column} > {value} ORDER BY {column} LIMIT 1)"
        )
    };
    format!(
        "WITH RECURSIVE found (value, number) AS (
             SELECT {}, 1
             UNION ALL SELECT {}, number + 1 FROM found WHERE value IS NOT NULL AND number < {limit})
         SELECT value, number FROM found WHERE value IS NOT NULL",
        next("$1"),
        next("value")
    )
}

/// The values of `column` that come after `after`, each with its deals counted up to [`MOST_COUNTED`].
async fn counted_values(
    pool: &DatabaseConnection,
    column: &str,
    after: &str,
    limit: u32,
) -> Result<Vec<(String, u32)>, DbErr> {
    // With it PostgreSQL reads the index, also for a value that it takes to be common.
    let next_in_index = if column == "category" { "country" } else { "published_at" };
    let text = format!(
        "SELECT value, (SELECT count(*) FROM (SELECT 1 FROM listed_deals WHERE {column} = value
             ORDER BY {next_in_index} LIMIT {MOST_COUNTED}) AS counted)
         FROM ({}) AS found ORDER BY number",
        values_query(column, limit)
    );
    let rows = pool.query_all_raw(sql(pool, &text, [after.into()])).await?;
    let counted = |row: &QueryResult| {
        let (value, count): (String, i64) = row.try_get_many_by_index()?;
        Ok((value, count.try_into().unwrap_or(MOST_COUNTED)))
    };
    rows.iter().map(counted).collect()
}

/// Whatever some listed deal has.
async fn all_choices(pool: &DatabaseConnection) -> Result<FilterChoices, DbErr> {
    let menus = [("shop", SHOPS_IN_MENU + 1), ("country", MOST_VALUES), ("currency", MOST_VALUES)];
    let menus = menus.map(|(column, limit)| {
        format!("SELECT '{column}' AS menu, value FROM ({}) AS found", values_query(column, limit))
    });
    let query = sql(pool, &menus.join(" UNION ALL "), ["".into()]);
    let mut found: Vec<(String, String)> = json_rows::all(pool, "menu, value", query).await?;
    found.sort_unstable();
    let of = |column| found.iter().filter(move |(menu, _)| menu == column).map(|(_, value)| value);
    let shops = Vec::from_iter(of("shop").cloned());
    Ok(FilterChoices {
        shops: if shops.len() > SHOPS_IN_MENU as usize { Vec::new() } else { shops },
        countries: of("country").map(|it| parsed(it)).collect::<Result<_, _>>()?,
        currencies: of("currency").map(|it| parsed(it)).collect::<Result<_, _>>()?,
        categories: Category::ALL.to_vec(),
    })
}

/// A country, category or currency is offered only if the page that it leads to has a card.
pub(super) async fn filter_choices(
    pool: &DatabaseConnection,
    search: &Search,
    now: Timestamp,
) -> Result<FilterChoices, DbErr> {
    let &Search { country, category, min_discount, sort, .. } = search;
    let list = Search { country, category, min_discount, sort, ..Search::default() };
    let in_country = |&country| Search {
        country: Some(CountryFilter { country, or_unknown: false }),
        ..list.clone()
    };
    let in_currency =
        |&currency| Search { currency: Some(currency), min_discount, ..Search::default() };
    let in_category = |&category| Search { category: Some(category), ..list.clone() };

    let mut choices = all_choices(pool).await?;
    let lists = choices.countries.iter().map(in_country);
    let lists = lists.chain(choices.currencies.iter().map(in_currency));
    let lists = lists.chain(choices.categories.iter().map(in_category));
    let chooses = search.text.is_none() && search.shop.is_none();
    let is_shown = chooses.then(|| is_on_a_page(search));
    let tests = Vec::from_iter(lists.map(|list| has_card(&list, is_shown.clone())));
    let query = sql(pool, &format!("SELECT {}", tests.join(", ")), [Moment::from(now).into()]);
    let Some(row) = pool.query_one_raw(query).await? else { return Ok(choices) };
    let have_cards = (0..tests.len()).map(|column| row.try_get_by_index(column));
    let mut have_cards = have_cards.collect::<Result<Vec<bool>, _>>()?.into_iter();
    choices.countries.retain(|_| have_cards.next() == Some(true));
    choices.currencies.retain(|_| have_cards.next() == Some(true));
    choices.categories.retain(|_| have_cards.next() == Some(true));
    Ok(choices)
}

/// Members' deals have places of their own in `best`.
fn is_on_a_page(search: &Search) -> Filter {
    let submitted = (search.sort == Sort::Best).then(|| Filter::new("is_submitted", []));
    Filter::any(&Vec::from_iter([Filter::is_worth_a_card(search)].into_iter().chain(submitted)))
}

/// SQL for whether `list` has a deal at the time `$1`. Its filters are from closed sets, and bind no
/// value. `is_shown` is `None` if the page shows every match.
fn has_card(list: &Search, is_shown: Option<Filter>) -> String {
    let filters = Filter::of(list).into_iter().chain(is_shown);
    let conditions: String = filters.map(|it| format!(" AND {}", it.condition)).collect();
    let mut countries = Filter::countries(list);
    if countries.is_empty() {
        countries.push(Filter::new("TRUE", []));
    }
    let exists = |country: &Filter| {
        let own = &country.condition;
        format!("EXISTS (SELECT 1 FROM listed_deals WHERE {own}{conditions} AND expires_at > $1)")
    };
    Vec::from_iter(countries.iter().map(exists)).join(" OR ")
}

pub(super) async fn categories(pool: &DatabaseConnection) -> Result<Vec<(Category, u32)>, DbErr> {
    let found = counted_values(pool, "category", "", MOST_VALUES).await?;
    let count = |code| found.iter().find(|(value, _)| value == code).map_or(0, |(_, count)| *count);
    Ok(Category::ALL.iter().map(|category| (*category, count(category.code()))).collect())
}

pub(super) async fn shops(
    pool: &DatabaseConnection,
    after: Option<&Domain>,
    limit: u32,
) -> Result<ShopPage, DbErr> {
    let after = after.map_or("", Domain::as_str);
    let mut found = counted_values(pool, "shop", after, limit + 1).await?;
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
