//! Finding one product at several shops. Only codes decide that, never titles.

use contract::{deal::ProductDetails, gtin::Gtin, offer::Condition};
use sea_orm::{ConnectionTrait, DbErr, FromQueryResult, Value};

use super::{batch::Batch, changes::ProductState, identity::same_condition};
use crate::platform::database::{Moment, sql};

/// A shorter maker's number says too little.
const SHORTEST_MPN: usize = 3;
/// For all the products that are asked about together.
const MOST_OFFERS: usize = 2_000;

#[derive(Clone, Debug, FromQueryResult)]
pub struct SameProduct {
    pub id: i64,
    pub seller: String,
    /// Of an offer that is in stock, at any time. [`states`] knows what it costs now.
    pub lowest: i64,
    pub currency: Option<String>,
    gtin: Option<String>,
    brand: Option<String>,
    mpn: Option<String>,
    condition: Option<Condition>,
}

fn gtin(product: &ProductDetails) -> Option<&String> {
    product.gtin.as_ref().filter(|code| code.parse().is_ok_and(Gtin::is_global))
}

fn mpn(product: &ProductDetails) -> Option<&String> {
    product.mpn.as_ref().filter(|mpn| product.brand.is_some() && mpn.len() >= SHORTEST_MPN)
}

impl SameProduct {
    fn is(&self, product: &ProductDetails) -> bool {
        let agree = |one: Option<&String>, other: &Option<String>| {
            one.zip(other.as_ref()).is_some_and(|(a, b)| a.to_lowercase() == b.to_lowercase())
        };
        let has_its_code = agree(gtin(product), &self.gtin)
            || agree(mpn(product), &self.mpn) && agree(product.brand.as_ref(), &self.brand);
        has_its_code && same_condition(product.condition, self.condition)
    }
}

/// For each of `products`, those with its codes and condition, cheapest first. It is among them.
pub async fn same_products(
    connection: &impl ConnectionTrait,
    products: &[&ProductDetails],
) -> Result<Vec<Vec<SameProduct>>, DbErr> {
    let gtins: Vec<_> = products.iter().filter_map(|product| gtin(product)).collect();
    let mpns: Vec<_> = products.iter().filter_map(|product| mpn(product)).collect();
    let (mut values, mut found) = (Vec::<Value>::new(), Vec::new());
    for (column, spelling, codes) in [("gtin", "", gtins), ("mpn", "lower", mpns)] {
        let mut place = |code: &String| {
            values.push(code.as_str().into());
            format!("{spelling}(${})", values.len())
        };
        let places: Vec<_> = codes.into_iter().map(&mut place).collect();
        if !places.is_empty() {
            found.push(format!(
                "SELECT id FROM products WHERE {column} IS NOT NULL AND {spelling}({column}) IN ({})",
                places.join(", ")
            ));
        }
    }
    let mut same = Vec::new();
    if !found.is_empty() {
        let query = format!(
            "SELECT products.id, seller, gtin, brand, mpn, condition, currency,
                 min(CASE WHEN sale_price < price THEN sale_price ELSE price END) AS lowest
             FROM products JOIN offers ON product_id = products.id
             WHERE products.id IN ({}) AND NOT sold_out
             GROUP BY products.id, currency ORDER BY lowest LIMIT {MOST_OFFERS}",
            found.join(" UNION ")
        );
        same =
            SameProduct::find_by_statement(sql(connection, &query, values)).all(connection).await?;
    }
    let of = |product: &&ProductDetails| same.iter().filter(|it| it.is(product)).cloned().collect();
    Ok(products.iter().map(of).collect())
}

/// What these products cost at `now`, by what is stored. Nothing is written.
pub async fn states(
    connection: &impl ConnectionTrait,
    ids: &[i64],
    now: Moment,
) -> Result<Vec<ProductState>, DbErr> {
    let mut batch = Batch::load(connection, ids.iter().copied(), now).await?;
    Ok(ids.iter().filter_map(|id| Some(batch.change(*id)?.settle(now))).collect())
}
