//! Members' votes on deals. The database keeps their sum in `deals.score`.

use contract::deal::{Vote, VoteTally};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{listing::relist, row};
use crate::platform::database::{Database, sql};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "votes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub deal_id: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub account_id: i64,
    /// 1 or -1.
    pub value: i32,
    /// The deal that it was cast on, if that was merged into this one.
    pub merged_from: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

pub(crate) async fn cast(
    database: &Database,
    member: i64,
    deal: i64,
    vote: Vote,
) -> Result<(), DbErr> {
    let transaction = database.write_alone(&format!("votes on {deal}")).await?;
    let withdraw = "DELETE FROM votes WHERE account_id = $1
                    AND (deal_id = $2 OR deal_id IN (SELECT id FROM deals WHERE merged_into = $2))";
    transaction.execute_raw(sql(&transaction, withdraw, [member.into(), deal.into()])).await?;
    if vote != Vote::Neither {
        let value = Set(if vote == Vote::Up { 1 } else { -1 });
        let row = ActiveModel {
            deal_id: Set(deal),
            account_id: Set(member),
            value,
            ..Default::default()
        };
        Entity::insert(row).exec_without_returning(&transaction).await?;
    }
    relist(&transaction, &[deal]).await?;
    transaction.commit().await
}

/// Takes back all that a member has cast.
pub(crate) async fn withdraw_all(
    transaction: &DatabaseTransaction,
    member: i64,
) -> Result<(), DbErr> {
    let own = Entity::find().filter(Column::AccountId.eq(member));
    let deals: Vec<i64> =
        own.select_only().column(Column::DealId).into_tuple().all(transaction).await?;
    Entity::delete_many().filter(Column::AccountId.eq(member)).exec(transaction).await?;
    relist(transaction, &deals).await
}

pub(crate) async fn tally(
    connection: &impl ConnectionTrait,
    deal: i64,
    viewer: Option<i64>,
) -> Result<VoteTally, DbErr> {
    let score = row::Entity::find_by_id(deal).select_only().column(row::Column::Score).into_tuple();
    let score = score.one(connection).await?.unwrap_or(0);
    let own = match viewer {
        Some(member) => cast_by(connection, member, &[deal]).await?.pop(),
        None => None,
    };
    Ok(VoteTally { score, own: own.map_or(Vote::Neither, |(_, vote)| vote) })
}

/// The member's votes on any of `deals`.
pub(super) async fn cast_by(
    connection: &impl ConnectionTrait,
    member: i64,
    deals: &[i64],
) -> Result<Vec<(i64, Vote)>, DbErr> {
    let own = Entity::find().filter(Column::AccountId.eq(member));
    let own = own.filter(Column::DealId.is_in(deals.iter().copied())).all(connection).await?;
    let vote = |own: Model| (own.deal_id, if own.value > 0 { Vote::Up } else { Vote::Down });
    Ok(own.into_iter().map(vote).collect())
}
