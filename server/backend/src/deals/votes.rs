//! Members' votes on deals. The database keeps their sum in `deals.score`.

use contract::deal::{Vote, VoteTally};
use sea_orm::{ActiveValue::Set, QuerySelect, entity::prelude::*};

use crate::{deals::row, platform::database::Database};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "votes")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub deal_id: i64,
    #[sea_orm(primary_key, auto_increment = false)]
    pub account_id: i64,
    /// 1 or -1.
    pub value: i32,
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
    Entity::delete_by_id((deal, member)).exec(&transaction).await?;
    if vote != Vote::Neither {
        let value = Set(if vote == Vote::Up { 1 } else { -1 });
        let row = ActiveModel { deal_id: Set(deal), account_id: Set(member), value };
        Entity::insert(row).exec_without_returning(&transaction).await?;
    }
    transaction.commit().await
}

pub(crate) async fn tally(
    connection: &impl ConnectionTrait,
    deal: i64,
    viewer: Option<i64>,
) -> Result<VoteTally, DbErr> {
    let score = row::Entity::find_by_id(deal).select_only().expr(Expr::col("score")).into_tuple();
    let score = score.one(connection).await?.unwrap_or(0);
    let own = match viewer {
        Some(member) => Entity::find_by_id((deal, member)).one(connection).await?,
        None => None,
    };
    let own = own.map_or(Vote::Neither, |own| if own.value > 0 { Vote::Up } else { Vote::Down });
    Ok(VoteTally { score, own })
}
