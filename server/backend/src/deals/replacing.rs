//! One address is listed once. Of the accepted deals there, a source's replaces those of members, and
//! among members the lowest price replaces the others. Only a cheaper voucher stands beside a source's.
//!
//! Replacing changes none of a deal's values, and is worked out anew whenever a deal at the address
//! changes. So a deal comes back by itself when what replaced it is refused, withdrawn or undone.

use std::collections::BTreeSet;

use contract::deal::Review;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use super::{
    merging,
    notify::notify_sender,
    row::{self, Column},
    submission::SUBMISSIONS_LOCK,
};
use crate::{
    catalogue::{self, OfferedProducts, VariantChoice},
    platform::{
        batches::BATCH_ROWS,
        database::{Moment, lock, sql},
    },
};

/// The deals at one address.
struct DealsAtAddress {
    /// Those that are neither withdrawn nor over, the earliest published first.
    submitted: Vec<row::Model>,
    /// Those that are on sale, or that one of the others leads to.
    crawled: Vec<row::Model>,
}

fn submitted_at(address: &str, now: Timestamp) -> Select<row::Entity> {
    row::Entity::find()
        .filter(Column::AddressKey.eq(address))
        .filter(Column::ExpiresAt.gt(Moment::from(now)))
        .filter(Expr::cust("replaces IS NULL AND (on_sale OR merged_into IS NOT NULL)"))
        .order_by_asc(Column::Id)
}

impl DealsAtAddress {
    async fn of(
        connection: &impl ConnectionTrait,
        address: &str,
        mut submitted: Vec<row::Model>,
    ) -> Result<Self, DbErr> {
        submitted.sort_by_key(|deal| (deal.published(), deal.id));
        let crawled = "SELECT * FROM deals WHERE review = 'accepted'
            AND product_id IN (SELECT product_id FROM product_keys WHERE key = $1)
            AND (on_sale OR id IN (SELECT merged_into FROM deals WHERE address_key = $1)) ORDER BY id";
        let crawled = row::Entity::find().from_raw_sql(sql(connection, crawled, [address.into()]));
        Ok(Self { submitted, crawled: crawled.all(connection).await? })
    }

    /// The id of the deal that is listed in the place of `deal`, if any is.
    fn replacement(&self, deal: &row::Model) -> Option<i64> {
        let may_be_listed = |deal: &&row::Model| deal.review == Review::Accepted && !deal.expired;
        let deal = Some(deal).filter(may_be_listed)?;
        let left = self.submitted.iter().filter(may_be_listed);
        let left = left.filter(|other| self.source_s_deal(other).is_none());
        let lowest = left.reduce(|first, later| match first.is_undercut_by(&later.typed()) {
            true => later,
            false => first,
        });
        self.source_s_deal(deal).or(lowest).map(|other| other.id).filter(|id| *id != deal.id)
    }

    fn source_s_deal(&self, deal: &row::Model) -> Option<&row::Model> {
        let is_better =
            |it: &&row::Model| it.on_sale && !it.expired && !it.is_undercut_by(&deal.typed());
        // If we have seen the reduction end since the member wrote, their plain price is over too.
        let has_outdated_it = |it: &&row::Model| {
            deal.merged_into == Some(it.id)
                && deal.voucher_code.is_none()
                && it.ended_at > deal.last_seen_at
        };
        self.crawled.iter().find(is_better).or_else(|| self.crawled.iter().find(has_outdated_it))
    }
}

/// What listing a member's deal would do at its address.
#[derive(Default)]
pub(crate) struct ReplacementPreview {
    pub replaced_by: Option<i64>,
    /// A member's deal that is listed now.
    pub replaces: Option<i64>,
}

/// As if `deal` were stored as it is given. Nothing is written.
pub(crate) async fn preview_replacement(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    now: Timestamp,
) -> Result<ReplacementPreview, DbErr> {
    let is_rival = !deal.is_withdrawn() && deal.expires_at > now.into();
    let Some(address) = deal.address_key.as_ref().filter(|_| is_rival) else {
        return Ok(ReplacementPreview::default());
    };
    let others = submitted_at(address, now).filter(Column::Id.ne(deal.id)).all(connection).await?;
    let at_address =
        DealsAtAddress::of(connection, address, [others, vec![deal.clone()]].concat()).await?;
    let gives_way =
        |other: &&row::Model| other.on_sale && at_address.replacement(other) == Some(deal.id);
    let replaces = at_address.submitted.iter().find(gives_way).map(|other| other.id);
    Ok(ReplacementPreview { replaced_by: at_address.replacement(deal), replaces })
}

/// Brings members' deals at these addresses in line with each other and with the product there, whose
/// picture they show. Returns the ids of those that were replaced or have come back.
pub(crate) async fn follow(
    transaction: &DatabaseTransaction,
    addresses: BTreeSet<String>,
    now: Timestamp,
) -> Result<Vec<i64>, DbErr> {
    let mut moved = Vec::new();
    for address in &addresses {
        lock(transaction, SUBMISSIONS_LOCK).await?;
        let submitted = submitted_at(address, now).lock_exclusive().all(transaction).await?;
        if submitted.is_empty() {
            continue;
        }
        let at_address = DealsAtAddress::of(transaction, address, submitted).await?;
        let product = match catalogue::product_at(transaction, address).await? {
            Some(id) => {
                let offered = OfferedProducts::load(transaction, &[id], now.into()).await?;
                offered.variant(id, VariantChoice::Best).map(|variant| variant.product)
            }
            None => None,
        };
        for old in &at_address.submitted {
            let mut deal = lead_to(transaction, old.clone(), at_address.replacement(old)).await?;
            if let Some(product) = &product {
                (deal.image_url, deal.country) =
                    (product.image_url.clone(), product.country.clone());
                deal.category = deal.category.or(product.category);
            }
            if deal != *old {
                deal.store(transaction, now).await?;
            }
            if deal.merged_into != old.merged_into {
                notify_sender(transaction, &deal, now).await?;
                moved.push(deal.id);
            }
        }
    }
    Ok(moved)
}

/// The member's deal, leading to `replacement` with its votes or else standing for itself. The caller
/// stores it.
pub(crate) async fn lead_to(
    transaction: &DatabaseTransaction,
    deal: row::Model,
    replacement: Option<i64>,
) -> Result<row::Model, DbErr> {
    if let Some(former) = deal.merged_into.filter(|former| Some(*former) != replacement) {
        merging::uncopy_votes(transaction, deal.id, former).await?;
    }
    if let Some(new) = replacement.filter(|new| Some(*new) != deal.merged_into) {
        merging::copy_votes(transaction, deal.id, new).await?;
    }
    Ok(row::Model { merged_into: replacement, on_sale: replacement.is_none(), ..deal })
}

/// Where members have deals for these products.
pub(super) async fn addresses_of_products(
    connection: &impl ConnectionTrait,
    products: &[i64],
) -> Result<BTreeSet<String>, DbErr> {
    let mut addresses = BTreeSet::new();
    for products in products.chunks(BATCH_ROWS) {
        let places = Vec::from_iter((1..=products.len()).map(|place| format!("${place}")));
        let query = format!(
            "SELECT address_key FROM product_keys CROSS JOIN deals
             WHERE product_keys.product_id IN ({}) AND address_key = key AND NOT expired",
            places.join(", ")
        );
        let query = sql(connection, &query, products.iter().copied().map(Value::from));
        for row in connection.query_all_raw(query).await? {
            addresses.insert(row.try_get_by_index(0)?);
        }
    }
    Ok(addresses)
}

/// Like [`follow`], wherever one of `deals` is a rival.
pub(crate) async fn follow_deals(
    transaction: &DatabaseTransaction,
    deals: &[row::Model],
    now: Timestamp,
) -> Result<Vec<i64>, DbErr> {
    let products = Vec::from_iter(deals.iter().filter_map(|deal| deal.product_id));
    let mut addresses = addresses_of_products(transaction, &products).await?;
    addresses.extend(deals.iter().filter_map(|deal| deal.address_key.clone()));
    follow(transaction, addresses, now).await
}
