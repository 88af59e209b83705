//! Finding one thing at several shops. Only codes make two offers the same; a title can only keep
//! them apart.

use std::collections::HashMap;

use model::{gtin::Gtin, offer::Condition, pack::Pack};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr, FromQueryResult, Value};

use super::agreement::{differ, same_condition};
use crate::platform::{database::sql, json_column::AsJson};

/// A shorter maker's number says too little.
const SHORTEST_MPN: usize = 3;
/// For all the variants that are asked about together.
const MOST_OFFERS: usize = 2_000;

const COLUMNS: &str =
    "variants.id, variants.product_id, seller, variants.gtin, brand, variants.mpn,
    variants.condition, variants.pack, variants.currency";

/// A variant, as far as comparing it goes.
#[derive(Clone, Debug, FromQueryResult)]
pub struct Comparable {
    pub id: i64,
    pub product_id: i64,
    pub seller: String,
    pub currency: Option<String>,
    /// Of an offer that is in stock, at any time. [`super::OfferedProducts`] knows what it costs now.
    pub lowest: i64,
    gtin: Option<String>,
    brand: Option<String>,
    mpn: Option<String>,
    condition: Option<Condition>,
    pack: Option<AsJson<Pack>>,
}

impl Comparable {
    fn gtin(&self) -> Option<&String> {
        self.gtin.as_ref().filter(|code| code.parse().is_ok_and(Gtin::is_global))
    }

    fn mpn(&self) -> Option<&String> {
        self.mpn.as_ref().filter(|mpn| self.brand.is_some() && mpn.len() >= SHORTEST_MPN)
    }

    fn is(&self, other: &Self) -> bool {
        let agree = |one: Option<&String>, other: Option<&String>| {
            one.zip(other).is_some_and(|(a, b)| a.to_lowercase() == b.to_lowercase())
        };
        let has_its_code = agree(self.gtin(), other.gtin())
            || !differ(&self.gtin(), &other.gtin())
                && agree(self.mpn(), other.mpn())
                && agree(self.brand.as_ref(), other.brand.as_ref());
        let [own, pack] = [self, other].map(|it| it.pack.unwrap_or_default().0);
        has_its_code
            && same_condition(self.condition, other.condition)
            && own.agrees_with(pack)
            && !(own.is_bundle || own.needs_contract)
    }
}

/// By the id of each of `variants`, those of other sellers that are the same thing, cheapest first.
pub async fn same_things(
    connection: &impl ConnectionTrait,
    variants: &[i64],
) -> Result<HashMap<i64, Vec<Comparable>>, DbErr> {
    if variants.is_empty() {
        return Ok(HashMap::new());
    }
    let own = format!(
        "SELECT {COLUMNS}, CAST(0 AS bigint) AS lowest FROM variants JOIN products ON products.id = product_id
         WHERE variants.id IN ({}) AND (variants.gtin IS NOT NULL OR variants.mpn IS NOT NULL)",
        id_list(variants.iter().copied())
    );
    let own = Comparable::find_by_statement(sql(connection, &own, [])).all(connection).await?;
    let gtins: Vec<_> = own.iter().filter_map(Comparable::gtin).collect();
    let mpns: Vec<_> = own.iter().filter_map(Comparable::mpn).collect();
    let (mut values, mut found) = (Vec::<Value>::new(), Vec::new());
    for (column, spelling, codes) in [("gtin", "", gtins), ("mpn", "lower", mpns)] {
        let mut place = |code: &String| {
            values.push(code.as_str().into());
            format!("{spelling}(${})", values.len())
        };
        let places: Vec<_> = codes.into_iter().map(&mut place).collect();
        if !places.is_empty() {
            found.push(format!(
                "SELECT id FROM variants WHERE {column} IS NOT NULL AND {spelling}({column}) IN ({})",
                places.join(", ")
            ));
        }
    }
    if found.is_empty() {
        return Ok(HashMap::new());
    }
    let query = format!(
        "SELECT {COLUMNS}, min(CASE WHEN sale_price < price THEN sale_price ELSE price END) AS lowest
         FROM variants JOIN products ON products.id = variants.product_id
         JOIN offers ON offers.product_id = products.id AND variant_id = variants.id
         WHERE variants.id IN ({}) AND NOT sold_out
         GROUP BY variants.id, products.id ORDER BY lowest LIMIT {MOST_OFFERS}",
        found.join(" UNION ")
    );
    let all =
        Comparable::find_by_statement(sql(connection, &query, values)).all(connection).await?;
    let parted = parted_from(connection, own.iter().map(|own| own.product_id)).await?;
    let of = |own: &Comparable| {
        let is_parted = |other: &Comparable| parted.contains(&(own.product_id, other.product_id));
        let others =
            all.iter().filter(|it| it.seller != own.seller && own.is(it) && !is_parted(it));
        (own.id, others.cloned().collect())
    };
    Ok(own.iter().map(of).collect())
}

/// Each of `products` with each product that staff have said is another thing. That holds for
/// whatever either has become by a merge.
pub async fn parted_from(
    connection: &impl ConnectionTrait,
    products: impl Iterator<Item = i64>,
) -> Result<Vec<(i64, i64)>, DbErr> {
    let query = format!(
        "SELECT coalesce(own.merged_into, own.id), coalesce(other.merged_into, other.id)
         FROM parted_products JOIN products AS own ON own.id = product_id
         JOIN products AS other ON other.id = other_id
         WHERE product_id IN (SELECT id FROM products WHERE id IN ({ids}) UNION ALL
             SELECT id FROM products WHERE merged_into IN ({ids}))",
        ids = id_list(products)
    );
    let rows = connection.query_all_raw(sql(connection, &query, [])).await?;
    rows.iter().map(|row| row.try_get_many_by_index()).collect()
}

/// Keeps two products from ever being compared, or takes that back. Returns whether that is a change.
pub async fn set_parted(
    transaction: &DatabaseTransaction,
    products: [i64; 2],
    is_parted: bool,
) -> Result<bool, DbErr> {
    let statement = match is_parted {
        true => {
            "INSERT INTO parted_products (product_id, other_id)
             SELECT one.id, other.id FROM products AS one, products AS other
             WHERE one.id IN ($1, $2) AND other.id IN ($1, $2) AND one.id <> other.id
             ON CONFLICT DO NOTHING"
        }
        false => {
            "WITH pair AS (SELECT id FROM products WHERE id IN ($1, $2) OR merged_into IN ($1, $2))
             DELETE FROM parted_products
             WHERE product_id IN (SELECT id FROM pair) AND other_id IN (SELECT id FROM pair)"
        }
    };
    let done =
        transaction.execute_raw(sql(transaction, statement, products.map(Into::into))).await?;
    Ok(done.rows_affected() > 0)
}

fn id_list(ids: impl Iterator<Item = i64>) -> String {
    ids.map(|id| id.to_string()).collect::<Vec<_>>().join(", ")
}
